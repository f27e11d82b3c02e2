//! Frost creaks and tinkles.

use super::School;
use crate::sounds::layers::*;
use crate::tools::synth::*;

pub(super) const SOUNDS: School = School {
    bright: &[
        ("cast-ice-lance", ice_lance),
        ("cast-skate", skate),
        ("cast-cluster", cluster),
        ("cast-ice-block", ice_block),
        ("blast-ice-block", ice_block_blast),
        ("cast-sleet", sleet),
        ("hit-frost", hit),
    ],
    dull: &[("cast-snowball", snowball), ("blast-snowball", snowball_blast)],
};

const ICE: &[[f32; 3]] = &[[1.0, 1.0, 0.06], [1.83, 0.6, 0.045], [2.76, 0.4, 0.03]];

fn creak(seed: u64, attack: f32, decay: f32) -> Layer {
    crackle(seed, 700.0, 5200.0).layer(0.5, attack, decay)
}

fn splinters(seed: u64, count: u8, seconds: f32, level: f32) -> Layer {
    chimes(scatter(seed, count, seconds, [1900.0, 4200.0]), ICE, level)
}

/// One thin note, and a whistle that is soon far away.
fn ice_lance() -> Vec<i16> {
    mix(
        0.45,
        0.6,
        [
            creak(220, 0.004, 0.04),
            chimes([[0.0, 2349.0]], ICE, 0.7),
            noise(221, glide(7500.0, 1500.0, 0.13), 22.0).layer(1.0, 0.02, 0.12),
            blow(340.0, 0.5),
        ],
    )
}

/// Two strokes of a blade.
fn skate() -> Vec<i16> {
    mix(
        0.65,
        0.5,
        [
            noise(222, glide(2200.0, 4800.0, 0.12), 7.0).layer(1.0, 0.09, 0.05),
            noise(223, glide(1700.0, 3900.0, 0.12), 7.0).layer(1.0, 0.11, 0.07).after(0.25),
            chimes([[0.0, 1319.0], [0.25, 1568.0]], ICE, 0.5),
            creak(224, 0.3, 0.1),
        ],
    )
}

/// A note for each shard.
fn cluster() -> Vec<i16> {
    mix(
        0.4,
        0.6,
        [
            chimes([[0.0, 3136.0], [0.035, 2637.0], [0.07, 2093.0], [0.105, 1760.0]], ICE, 0.7),
            noise(225, |_| 1300.0, 1.2).layer(1.0, 0.002, 0.1).chopped(0.035, 0.008),
            creak(226, 0.005, 0.05),
        ],
    )
}

/// Snow crunches as it rolls.
fn snowball() -> Vec<i16> {
    mix(
        0.85,
        0.65,
        [
            blow(140.0, 0.8),
            crackle(227, 1300.0, 1500.0).layer(1.0, 0.05, 0.35).pulsing(|time| 5.0 + 6.0 * time),
            noise(228, |_| 170.0, 2.0).layer(0.5, 0.15, 0.3),
            chimes([[0.0, 1047.0]], ICE, 0.4),
        ],
    )
}

/// A soft, heavy burst of powder.
fn snowball_blast() -> Vec<i16> {
    mix(
        0.6,
        0.8,
        [
            blow(130.0, 1.4),
            noise(229, glide(900.0, 300.0, 0.1), 0.9).layer(1.0, 0.012, 0.09),
            crackle(230, 1600.0, 2100.0).layer(0.6, 0.03, 0.16),
        ],
    )
}

/// Water freezes upward, and locks.
fn ice_block() -> Vec<i16> {
    mix(
        0.6,
        0.6,
        [
            crackle(231, 500.0, 2600.0).layer(0.7, 0.18, 0.02),
            noise(232, |time| 700.0 + 14_000.0 * time.min(0.2), 12.0).layer(0.7, 0.18, 0.015),
            chimes([[0.2, 523.0], [0.2, 1245.0]], &[[1.0, 1.0, 0.14], [2.76, 0.6, 0.12], [5.4, 0.4, 0.08]], 0.6),
            blow(240.0, 0.8).after(0.2),
        ],
    )
}

/// The block shatters, and its pieces fall.
fn ice_block_blast() -> Vec<i16> {
    mix(
        0.7,
        0.8,
        [
            noise(233, glide(6000.0, 1800.0, 0.06), 0.8).layer(1.2, 0.001, 0.07),
            blow(180.0, 1.1),
            splinters(234, 30, 0.55, 0.3),
        ],
    )
}

/// Hail patters in a cold wind.
fn sleet() -> Vec<i16> {
    mix(
        0.8,
        0.5,
        [
            crackle(235, 160.0, 6500.0).layer(1.0, 0.15, 0.4),
            splinters(236, 14, 0.65, 0.12),
            noise(237, wavering(|_| 950.0, 3.0, 0.12), 16.0).layer(0.5, 0.25, 0.3),
        ],
    )
}

fn hit() -> Vec<i16> {
    mix(
        0.5,
        0.8,
        [
            blow(270.0, 1.0),
            noise(238, glide(7000.0, 3000.0, 0.03), 0.9).layer(0.9, 0.001, 0.025),
            creak(239, 0.01, 0.06),
            splinters(240, 7, 0.2, 0.28),
        ],
    )
}
