//! Stone knocks, grinds and rumbles.

use super::School;
use crate::sounds::layers::*;
use crate::tools::synth::*;

pub(super) const SOUNDS: School = School {
    bright: &[],
    dull: &[
        ("cast-fissure", fissure),
        ("cast-leap", leap),
        ("cast-rockfall", rockfall),
        ("cast-magma", magma),
        ("cast-anchor", anchor),
        ("cast-rock-pillar", rock_pillar),
        ("hit-stone", hit),
        ("blast-stone", blast),
    ],
};

const BLOCK: &[[f32; 3]] = &[[1.0, 1.0, 0.03], [1.71, 0.8, 0.022], [2.93, 0.6, 0.015], [4.6, 0.4, 0.01]];

fn rubble(seed: u64, attack: f32, decay: f32) -> Layer {
    crackle(seed, 170.0, 750.0).layer(1.1, attack, decay)
}

fn quake(seed: u64, attack: f32, decay: f32) -> Layer {
    noise(seed, |_| 105.0, 1.8).layer(0.7, attack, decay)
}

/// A stamp, and a crack that runs away.
fn fissure() -> Vec<i16> {
    mix(
        0.8,
        0.75,
        [
            blow(170.0, 1.2),
            noise(260, glide(3400.0, 500.0, 0.3), 2.5).layer(2.2, 0.002, 0.35).chopped(0.047, 0.009),
            rubble(261, 0.03, 0.25),
            quake(262, 0.05, 0.3),
        ],
    )
}

/// A push off the ground, and up.
fn leap() -> Vec<i16> {
    mix(
        0.55,
        0.65,
        [
            chimes([[0.0, 260.0]], BLOCK, 0.9),
            rubble(263, 0.005, 0.07),
            voice(|time| 85.0 + 520.0 * time, [380.0, 820.0]).layer(1.1, 0.06, 0.14),
            noise(264, |time| 400.0 + 3200.0 * time, 5.0).layer(0.4, 0.2, 0.12),
        ],
    )
}

/// Three stones are thrown.
fn rockfall() -> Vec<i16> {
    mix(
        0.6,
        0.7,
        [
            chimes([[0.0, 330.0], [0.14, 440.0], [0.28, 560.0]], BLOCK, 1.0),
            noise(265, glide(700.0, 1500.0, 0.3), 2.0).layer(0.6, 0.02, 0.25).chopped(0.14, 0.05),
            rubble(266, 0.01, 0.1),
        ],
    )
}

/// Thick bubbles, and steam.
fn magma() -> Vec<i16> {
    mix(
        0.95,
        0.7,
        [
            quake(267, 0.06, 0.4),
            bubbles([[0.02, 150.0], [0.17, 230.0], [0.3, 120.0], [0.46, 270.0], [0.63, 180.0]], 1.3),
            rubble(268, 0.2, 0.3),
            noise(269, |_| 4300.0, 2.0).layer(0.22, 0.3, 0.3),
        ],
    )
}

/// A weight drops, and rings dully in the ground.
fn anchor() -> Vec<i16> {
    mix(
        0.7,
        0.75,
        [
            noise(270, glide(1800.0, 300.0, 0.1), 4.0).layer(0.5, 0.09, 0.01),
            blow(150.0, 1.4).after(0.11),
            chimes([[0.11, 147.0]], &[[1.0, 0.7, 0.25], [2.3, 0.7, 0.2], [3.9, 0.6, 0.15], [6.1, 0.4, 0.1]], 0.8),
            rubble(271, 0.01, 0.08).after(0.11),
        ],
    )
}

/// Stone grinds upward, until the pillar's blast takes over.
fn rock_pillar() -> Vec<i16> {
    mix(
        0.55,
        0.65,
        [
            noise(279, |time| 260.0 + 2400.0 * time, 7.0).layer(1.8, 0.3, 0.07).chopped(0.026, 0.01),
            rubble(272, 0.3, 0.08),
            quake(273, 0.05, 0.25),
        ],
    )
}

fn hit() -> Vec<i16> {
    mix(
        0.5,
        0.8,
        [
            blow(170.0, 0.7),
            chimes([[0.0, 380.0], [0.13, 690.0], [0.21, 820.0]], BLOCK, 0.45),
            noise(274, glide(2200.0, 600.0, 0.03), 1.0).layer(1.0, 0.001, 0.05),
            rubble(275, 0.02, 0.1),
        ],
    )
}

/// A heavy fall, and stones that tumble after it.
fn blast() -> Vec<i16> {
    mix(
        0.9,
        0.9,
        [
            blow(120.0, 1.2),
            noise(276, glide(1500.0, 200.0, 0.07), 0.9).layer(1.3, 0.002, 0.1),
            quake(277, 0.02, 0.25),
            chimes(scatter(278, 14, 0.65, [260.0, 900.0]), BLOCK, 0.4),
        ],
    )
}
