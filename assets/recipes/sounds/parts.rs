//! The parts of a stage, and pickups.

use super::Sound;
use super::layers::{GLASS, SPARKLE, Voice, WOOD, blow, chimes, mix, wavering};
use crate::tools::synth::{crackle, glide, noise, tone};

pub(super) const SOUNDS: &[Sound] =
    &[("bounce", bounce), ("crack", crack), ("ratchet", ratchet), ("pickup-fall", pickup_fall), ("pickup", pickup)];

/// A rubbery note that springs upward.
fn bounce() -> Vec<i16> {
    let spring = |from, to| tone(wavering(glide(from, to, 0.09), 24.0, 0.14));
    mix(
        0.5,
        0.75,
        [blow(220.0, 0.8), spring(130.0, 390.0).layer(1.0, 0.004, 0.13), spring(260.0, 780.0).layer(0.35, 0.004, 0.09)],
    )
}

/// One snap, and smaller ones that run away from it.
fn crack() -> Vec<i16> {
    mix(
        0.55,
        0.65,
        [
            noise(600, glide(3400.0, 1100.0, 0.03), 1.6).layer(1.2, 0.001, 0.025),
            crackle(601, 150.0, 2300.0).layer(1.0, 0.02, 0.17),
            noise(602, glide(520.0, 260.0, 0.2), 14.0).layer(0.35, 0.06, 0.12),
        ],
    )
}

/// A pawl clicks over its wheel, slower and slower.
fn ratchet() -> Vec<i16> {
    let clicks = (0..8_u8).map(f32::from).map(|nth| [0.04 * nth + 0.005 * nth * nth, 980.0 - 35.0 * nth]);
    mix(0.8, 0.55, [chimes(clicks, &WOOD, 1.0), noise(603, glide(420.0, 160.0, 0.4), 6.0).layer(0.25, 0.05, 0.3)])
}

/// A whistle comes down through a glitter.
fn pickup_fall() -> Vec<i16> {
    let whistle = tone(wavering(glide(2350.0, 880.0, 0.5), 9.0, 0.015));
    mix(
        1.0,
        0.45,
        [whistle.layer(0.5, 0.08, 0.35), chimes([[0.0, 1760.0], [0.1, 1480.0], [0.2, 1175.0]], &SPARKLE, 0.6)],
    )
}

/// A chord of D, from the bottom up.
fn pickup() -> Vec<i16> {
    let notes = [[0.0, 587.3], [0.05, 740.0], [0.1, 880.0], [0.15, 1174.7]];
    mix(0.7, 0.6, [chimes(notes, &GLASS, 1.0), blow(260.0, 0.5)])
}
