//! The sound effects. Each is a few layers with envelopes of their own.

mod ambience;
mod foes;
mod impacts;
mod instruments;
mod spells;
mod stings;

use crate::tools::synth::{bell, crackle, envelope, glide, master, noise, tone};

type Sound = (&'static str, fn() -> Vec<i16>);

const COMMON: &[Sound] = &[
    ("burn", burn),
    ("cast-fireball", fireball),
    ("chime", chime),
    ("death", death),
    ("gong", gong),
    ("hit", hit),
    ("rumble", rumble),
    ("thud", thud),
    ("blast", blast),
    ("tick", tick),
    ("choose", choose),
    ("back", back),
    ("coin", coin),
    ("ready", ready),
    ("lava", lava),
];

pub(crate) fn all() -> impl Iterator<Item = Sound> {
    [COMMON, ambience::SOUNDS, spells::SOUNDS, impacts::SOUNDS, stings::SOUNDS, foes::SOUNDS, instruments::SOUNDS]
        .into_iter()
        .flatten()
        .copied()
}

/// Fireball is a puff, and then fire that tears away through the air.
fn fireball() -> Vec<i16> {
    let mut puff = tone(glide(260.0, 80.0, 0.05));
    let mut tear = noise(1, |time| 350.0 + 2100.0 * envelope(0.07, 0.16, time), 1.6);
    let mut roar = noise(2, glide(420.0, 160.0, 0.3), 1.0);
    let mut sparks = crackle(3, 90.0, 3800.0);
    master(0.8, 0.7, |time| {
        0.7 * puff(time) * envelope(0.006, 0.06, time)
            + tear(time) * envelope(0.05, 0.14, time)
            + 0.7 * roar(time) * envelope(0.03, 0.2, time)
            + 0.3 * sparks(time) * envelope(0.05, 0.22, time)
    })
}

/// A hit by fire is a crack, a boom and falling embers.
fn hit() -> Vec<i16> {
    let mut crack = noise(4, glide(4200.0, 1400.0, 0.03), 0.7);
    let mut boom = tone(glide(190.0, 52.0, 0.06));
    let mut blast = noise(5, glide(1300.0, 140.0, 0.11), 0.9);
    let mut embers = crackle(6, 70.0, 2600.0);
    master(1.0, 0.9, |time| {
        crack(time) * envelope(0.001, 0.025, time)
            + 1.2 * boom(time) * envelope(0.003, 0.14, time)
            + 1.1 * blast(time) * envelope(0.004, 0.17, time)
            + 0.35 * embers(time) * envelope(0.08, 0.28, time)
    })
}

/// A burn is a sizzle, short enough to repeat while a warlock is in lava.
fn burn() -> Vec<i16> {
    let mut hiss = noise(7, glide(6500.0, 4200.0, 0.2), 1.1);
    let mut spit = crackle(8, 260.0, 3000.0);
    let mut bubble = noise(9, |time| 240.0 + 90.0 * (time * 60.0).sin(), 5.0);
    master(0.55, 0.5, |time| (0.6 * hiss(time) + 0.7 * spit(time) + 0.45 * bubble(time)) * envelope(0.05, 0.2, time))
}

/// A death is a falling wail over a deep bell.
fn death() -> Vec<i16> {
    let mut wail = noise(10, |time| glide(1100.0, 190.0, 0.45)(time) * (1.0 + 0.04 * (time * 42.0).sin()), 14.0);
    let mut drop = tone(glide(130.0, 40.0, 0.2));
    let mut ash = noise(11, glide(2400.0, 500.0, 0.4), 0.8);
    master(1.8, 0.85, |time| {
        0.9 * wail(time) * envelope(0.06, 0.45, time)
            + drop(time) * envelope(0.005, 0.3, time)
            + 0.3 * ash(time) * envelope(0.02, 0.35, time)
            + bell(98.0, &[[1.0, 0.4, 0.7], [2.4, 0.25, 0.5], [3.0, 0.15, 0.4]], time)
    })
}

/// The gong opens and closes a round.
fn gong() -> Vec<i16> {
    const PARTIALS: [[f32; 3]; 8] = [
        [1.0, 1.0, 1.0],
        [1.012, 0.5, 1.0],
        [2.0, 0.6, 0.8],
        [2.38, 0.55, 0.7],
        [3.01, 0.4, 0.55],
        [4.17, 0.3, 0.4],
        [5.43, 0.2, 0.3],
        [8.21, 0.12, 0.15],
    ];
    let mut mallet = noise(12, |_| 700.0, 0.8);
    master(2.6, 0.7, |time| bell(110.0, &PARTIALS, time) + mallet(time) * envelope(0.001, 0.02, time))
}

/// Two rising notes play when someone joins.
fn chime() -> Vec<i16> {
    const PARTIALS: [[f32; 3]; 3] = [[1.0, 1.0, 0.2], [2.0, 0.3, 0.12], [4.2, 0.12, 0.05]];
    master(0.9, 0.45, |time| bell(587.3, &PARTIALS, time) + bell(880.0, &PARTIALS, time - 0.09))
}

/// A thud plays when bodies meet, or when a spell is not ready.
fn thud() -> Vec<i16> {
    let mut body = tone(glide(210.0, 95.0, 0.03));
    let mut cloth = noise(13, |_| 800.0, 0.8);
    master(0.3, 0.6, |time| body(time) * envelope(0.002, 0.05, time) + 0.5 * cloth(time) * envelope(0.001, 0.02, time))
}

/// A rumble plays when the floor sinks.
fn rumble() -> Vec<i16> {
    let mut quake = noise(14, glide(120.0, 55.0, 0.8), 1.6);
    let mut rubble = crackle(15, 55.0, 650.0);
    let mut steam = noise(16, |_| 3600.0, 0.7);
    master(2.0, 0.75, |time| {
        (quake(time) + 0.7 * rubble(time)) * envelope(0.1, 0.6, time) + 0.1 * steam(time) * envelope(0.7, 0.4, time)
    })
}

/// A blast is deeper and longer than a hit.
fn blast() -> Vec<i16> {
    let mut boom = tone(glide(130.0, 36.0, 0.1));
    let mut roar = noise(17, glide(1800.0, 90.0, 0.2), 0.8);
    let mut rubble = crackle(18, 80.0, 1300.0);
    master(1.6, 0.9, |time| {
        1.3 * boom(time) * envelope(0.003, 0.3, time)
            + 1.2 * roar(time) * envelope(0.004, 0.35, time)
            + 0.4 * rubble(time) * envelope(0.15, 0.4, time)
    })
}

const WOOD: [[f32; 3]; 3] = [[1.0, 1.0, 0.035], [2.76, 0.4, 0.02], [5.4, 0.15, 0.01]];
const GLASS: [[f32; 3]; 3] = [[1.0, 1.0, 0.12], [2.0, 0.35, 0.08], [3.0, 0.12, 0.04]];

/// A tick plays on each step through a menu.
fn tick() -> Vec<i16> {
    master(0.2, 0.4, |time| bell(740.0, &WOOD, time))
}

fn choose() -> Vec<i16> {
    master(0.5, 0.45, |time| {
        bell(440.0, &WOOD, time) + 0.7 * bell(587.3, &GLASS, time) + 0.7 * bell(880.0, &GLASS, time - 0.05)
    })
}

fn back() -> Vec<i16> {
    master(0.35, 0.4, |time| bell(440.0, &WOOD, time) + bell(293.7, &WOOD, time - 0.06))
}

fn coin() -> Vec<i16> {
    const SILVER: [[f32; 3]; 3] = [[1.0, 1.0, 0.1], [1.47, 0.6, 0.08], [2.09, 0.4, 0.05]];
    master(0.7, 0.4, |time| {
        [(2350.0, 0.0), (2900.0, 0.06), (2620.0, 0.11)]
            .iter()
            .map(|(hertz, late)| bell(*hertz, &SILVER, time - late))
            .sum()
    })
}

/// A note plays when a spell's cooldown ends.
fn ready() -> Vec<i16> {
    master(0.45, 0.3, |time| bell(1174.7, &GLASS, time))
}

/// The lava's ambience swells and fades, so that overlapping copies make an endless rumble with slow bubbles in it.
fn lava() -> Vec<i16> {
    const SECONDS: f32 = 6.0;
    let mut deep = noise(19, |time| 70.0 + 18.0 * (time * 1.3).sin(), 1.4);
    let mut hiss = noise(20, |_| 2600.0, 0.6);
    let mut spit = crackle(21, 9.0, 1700.0);
    let mut random = fastrand::Rng::with_seed(22);
    let bubbles: [_; 13] = std::array::from_fn(|_| (SECONDS * random.f32(), 70.0 + 110.0 * random.f32()));
    master(SECONDS, 0.6, |time| {
        let bubble = |&(at, hertz): &(f32, f32)| {
            envelope(0.02, 0.05, time - at)
                * (std::f32::consts::TAU * hertz * (time - at) * (1.0 + 3.0 * (time - at))).sin()
        };
        (deep(time) + 0.04 * hiss(time) + 0.12 * spit(time) + 0.8 * bubbles.iter().map(bubble).sum::<f32>())
            * (time / SECONDS * std::f32::consts::PI).sin()
    })
}
