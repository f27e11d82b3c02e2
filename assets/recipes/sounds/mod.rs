//! The sound effects. Each is a few layers with envelopes of their own.

mod ambience;
mod foes;
mod instruments;
mod layers;
mod parts;
pub(crate) mod resample;
mod schools;
mod stings;

use crate::Recipe;
use crate::tools::synth::{bell, crackle, envelope, glide, master, noise, tone};
use layers::{GLASS, SPARKLE, WOOD, bubbling, struck};
use schools::SCHOOLS;

type Sound = (&'static str, fn() -> Vec<i16>);

const COMMON: &[Sound] = &[
    ("burn", burn),
    ("chime", chime),
    ("death", death),
    ("gong", gong),
    ("strike", strike),
    ("plunge", plunge),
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

pub(crate) fn recipes() -> impl Iterator<Item = (&'static str, Recipe)> {
    let general = [COMMON, ambience::SOUNDS, stings::SOUNDS, foes::SOUNDS, instruments::SOUNDS];
    let bright = general.into_iter().chain(SCHOOLS.iter().map(|school| school.bright)).flatten();
    let dull = SCHOOLS.iter().flat_map(|school| school.dull).chain(stings::CALLS).chain(parts::SOUNDS);
    bright
        .map(|&(name, make)| (name, Recipe::Sound(make)))
        .chain(dull.map(|&(name, make)| (name, Recipe::DullSound(make))))
}

/// What a spell that is not fire sounds like on a body. The game pitches it by spell.
fn strike() -> Vec<i16> {
    let mut snap = noise(47, glide(3600.0, 900.0, 0.04), 1.5);
    let mut body = tone(glide(320.0, 90.0, 0.04));
    master(0.6, 0.8, |time| {
        snap(time) * envelope(0.001, 0.04, time)
            + body(time) * envelope(0.002, 0.08, time)
            + 0.4 * bell(660.0, &SPARKLE, time)
    })
}

/// A heavy splash, a hiss, and the last bubbles.
fn plunge() -> Vec<i16> {
    let mut gulp = tone(glide(70.0, 240.0, 0.12));
    let mut splash = noise(111, glide(500.0, 2400.0, 0.2), 0.8);
    let mut hiss = noise(112, |_| 5600.0, 1.0);
    struck(1.7, 140.0, |time| {
        0.9 * gulp(time) * envelope(0.03, 0.1, time - 0.06)
            + splash(time) * envelope(0.03, 0.2, time)
            + 0.15 * hiss(time) * envelope(0.3, 0.4, time)
            + 0.45 * bubbling(&[[0.55, 170.0], [0.74, 230.0], [0.88, 200.0], [1.15, 310.0]], time)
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
