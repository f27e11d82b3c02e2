//! A hit by each school of spells: a blow that is felt, under a layer that says what struck. And a fall into a hazard.

use super::Sound;
use crate::tools::synth::*;

pub(super) const SOUNDS: &[Sound] = &[
    ("hit-storm", storm),
    ("hit-wind", wind),
    ("hit-tide", tide),
    ("hit-thorn", thorn),
    ("hit-blood", blood),
    ("hit-void", void),
    ("hit-light", light),
    ("hit-steel", steel),
    ("hit-time", time),
    ("plunge", plunge),
];

/// `layer` over a short blow that falls from `hertz`.
fn struck(seconds: f32, hertz: f32, mut layer: impl FnMut(f32) -> f32) -> Vec<i16> {
    let mut blow = tone(glide(hertz, 58.0, 0.04));
    master(seconds, 0.8, |time| blow(time) * envelope(0.002, 0.07, time) + layer(time))
}

/// Bubbles, each a time and a pitch, which rise as they burst.
fn bubbles(bubbles: &[[f32; 2]], time: f32) -> f32 {
    let bubble = |&[start, hertz]: &[f32; 2]| {
        let age = time - start;
        envelope(0.004, 0.03, age) * (std::f32::consts::TAU * hertz * age * (1.0 + 9.0 * age)).sin()
    };
    bubbles.iter().map(bubble).sum()
}

fn storm() -> Vec<i16> {
    let mut snap = crackle(100, 2500.0, 4200.0);
    let mut buzz = saw(glide(140.0, 95.0, 0.2));
    let mut thunder = noise(101, glide(600.0, 90.0, 0.15), 1.0);
    struck(0.9, 260.0, |time| {
        snap(time) * envelope(0.001, 0.05, time)
            + 0.4 * buzz(time) * envelope(0.005, 0.08, time)
            + 0.9 * thunder(time) * envelope(0.04, 0.22, time)
    })
}

fn wind() -> Vec<i16> {
    let mut slap = noise(102, |_| 1900.0, 0.8);
    let mut whistle = noise(103, glide(2600.0, 600.0, 0.14), 7.0);
    struck(0.6, 220.0, |time| {
        slap(time) * envelope(0.001, 0.015, time) + 0.7 * whistle(time) * envelope(0.02, 0.12, time)
    })
}

fn tide() -> Vec<i16> {
    let mut spray = noise(104, glide(1400.0, 4200.0, 0.1), 0.9);
    struck(0.7, 180.0, |time| {
        0.7 * spray(time) * envelope(0.012, 0.11, time)
            + 0.5 * bubbles(&[[0.02, 380.0], [0.11, 620.0], [0.19, 500.0], [0.3, 840.0]], time)
    })
}

fn thorn() -> Vec<i16> {
    let mut creak = crackle(105, 420.0, 850.0);
    let mut leaves = noise(106, |_| 5200.0, 1.2);
    struck(0.6, 200.0, |time| {
        1.3 * creak(time) * envelope(0.01, 0.13, time) + 0.25 * leaves(time) * envelope(0.05, 0.12, time)
    })
}

/// A wet blow, and then a heartbeat.
fn blood() -> Vec<i16> {
    let mut wet = noise(107, glide(1500.0, 260.0, 0.08), 4.0);
    struck(0.7, 150.0, |time| {
        wet(time) * envelope(0.004, 0.08, time) + bell(68.0, &[[1.0, 0.8, 0.06], [2.0, 0.3, 0.04]], time - 0.24)
    })
}

fn void() -> Vec<i16> {
    let mut low = tone(glide(520.0, 70.0, 0.13));
    let mut beating = tone(glide(545.0, 76.0, 0.13));
    let mut hollow = noise(108, glide(300.0, 1500.0, 0.3), 9.0);
    struck(0.8, 120.0, |time| (0.5 * (low(time) + beating(time)) + 0.35 * hollow(time)) * envelope(0.02, 0.17, time))
}

fn light() -> Vec<i16> {
    const CRYSTAL: [[f32; 3]; 3] = [[1.0, 0.4, 0.14], [2.32, 0.22, 0.09], [4.25, 0.1, 0.05]];
    struck(0.7, 240.0, |time| bell(1174.7, &CRYSTAL, time) + bell(1760.0, &CRYSTAL, time - 0.035))
}

fn steel() -> Vec<i16> {
    const PLATE: [[f32; 3]; 5] =
        [[1.0, 0.5, 0.16], [1.59, 0.45, 0.13], [2.65, 0.4, 0.1], [4.06, 0.3, 0.07], [6.7, 0.2, 0.04]];
    let mut scrape = noise(109, |_| 3800.0, 1.0);
    struck(0.7, 230.0, |time| bell(415.0, &PLATE, time) + 0.6 * scrape(time) * envelope(0.001, 0.015, time))
}

/// A clock's bell, and a spring that runs down.
fn time() -> Vec<i16> {
    let mut ratchet = noise(110, glide(3400.0, 1800.0, 0.3), 8.0);
    struck(0.8, 210.0, |time| {
        bell(587.3, &[[1.0, 0.45, 0.2], [2.4, 0.25, 0.12], [3.0, 0.12, 0.1]], time)
            + ratchet(time) * envelope(0.001, 0.005, time.sqrt() % 0.07) * envelope(0.03, 0.2, time)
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
            + 0.45 * bubbles(&[[0.55, 170.0], [0.74, 230.0], [0.88, 200.0], [1.15, 310.0]], time)
    })
}
