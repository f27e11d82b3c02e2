//! Fire roars and throws sparks.

use super::School;
use crate::sounds::layers::*;
use crate::tools::synth::*;

pub(super) const SOUNDS: School = School {
    bright: &[("cast-fireball", fireball), ("cast-fire-spray", fire_spray), ("cast-meteor", meteor), ("hit", hit)],
    dull: &[
        ("cast-arc", arc),
        ("cast-blaze", blaze),
        ("cast-phoenix", phoenix),
        ("blast-phoenix", phoenix_blast),
        ("cast-flame-wall", flame_wall),
    ],
};

fn sparks(seed: u64, attack: f32, decay: f32) -> Layer {
    crackle(seed, 110.0, 3700.0).layer(0.45, attack, decay)
}

fn cry(hertz: f32) -> impl FnMut(f32) -> f32 {
    voice(wavering(move |time| hertz * (0.7 + 0.45 * envelope(0.07, 0.35, time)), 19.0, 0.025), [1300.0, 2700.0])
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

/// Fire Spray stutters, once for each flame.
fn fire_spray() -> Vec<i16> {
    let mut jets = noise(39, glide(1500.0, 900.0, 0.4), 1.2);
    let mut sparks = crackle(40, 140.0, 3600.0);
    master(0.9, 0.65, |time| {
        jets(time) * envelope(0.02, 0.4, time) * envelope(0.008, 0.035, time % 0.09)
            + sparks(time) * 0.3 * envelope(0.05, 0.3, time)
    })
}

/// A whistle falls until the meteor lands.
fn meteor() -> Vec<i16> {
    let mut whistle = noise(41, |time| 2600.0 - 1400.0 * time, 25.0);
    let mut roar = noise(42, glide(90.0, 320.0, 1.0), 1.0);
    master(1.4, 0.55, |time| whistle(time) * 0.6 * envelope(0.8, 0.2, time) + roar(time) * envelope(1.1, 0.06, time))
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

/// Two flames leave one after the other, and their pitches meet.
fn arc() -> Vec<i16> {
    mix(
        0.65,
        0.6,
        [
            blow(260.0, 0.6),
            noise(200, glide(3000.0, 1100.0, 0.2), 6.0).layer(1.0, 0.03, 0.18),
            noise(201, glide(320.0, 1100.0, 0.2), 6.0).layer(1.0, 0.03, 0.18).after(0.08),
            sparks(202, 0.05, 0.2),
        ],
    )
}

/// A roar goes by, and leaves the ground crackling.
fn blaze() -> Vec<i16> {
    mix(
        0.8,
        0.7,
        [
            noise(203, |time| 220.0 + 1500.0 * envelope(0.12, 0.09, time), 1.3).layer(1.3, 0.09, 0.1),
            voice(glide(170.0, 60.0, 0.15), [300.0, 700.0]).layer(0.6, 0.05, 0.1),
            crackle(204, 70.0, 1500.0).layer(0.9, 0.3, 0.4),
            sparks(205, 0.3, 0.4),
        ],
    )
}

/// A bird calls twice from the embers.
fn phoenix() -> Vec<i16> {
    mix(
        0.85,
        0.55,
        [
            cry(880.0).layer(2.0, 0.03, 0.06),
            cry(1175.0).layer(2.0, 0.04, 0.16).after(0.2),
            noise(206, |_| 330.0, 1.0).layer(0.45, 0.15, 0.3),
            sparks(207, 0.1, 0.3),
        ],
    )
}

/// The bird screams out of an explosion, and beats its wings.
fn phoenix_blast() -> Vec<i16> {
    mix(
        1.2,
        0.85,
        [
            blow(150.0, 1.4),
            noise(208, glide(2000.0, 200.0, 0.15), 0.8).layer(1.2, 0.004, 0.2),
            cry(1400.0).layer(3.0, 0.08, 0.32).after(0.08),
            noise(209, |_| 520.0, 1.2).layer(0.9, 0.2, 0.4).pulsing(|_| 5.0).after(0.3),
            sparks(210, 0.1, 0.4),
        ],
    )
}

/// Flames catch one after another, and then drone like a furnace.
fn flame_wall() -> Vec<i16> {
    mix(
        0.95,
        0.7,
        [
            noise(211, |time| 250.0 * (1.0 + (time / 0.09).floor().min(4.0)), 2.5)
                .layer(1.3, 0.3, 0.12)
                .chopped(0.09, 0.045),
            noise(212, |_| 240.0, 2.0).layer(0.7, 0.1, 0.5).after(0.3),
            voice(|_| 82.0, [330.0, 660.0]).layer(0.9, 0.1, 0.4).after(0.3),
            sparks(213, 0.4, 0.3),
        ],
    )
}
