//! Wind is breath alone, with no note struck.

use super::School;
use crate::sounds::layers::*;
use crate::tools::curves::bump;
use crate::tools::synth::*;

pub(super) const SOUNDS: School = School {
    bright: &[("cast-gust", gust), ("cast-boomerang", boomerang), ("cast-wind-walk", wind_walk), ("hit-wind", hit)],
    dull: &[("cast-glide", gliding), ("cast-crosswind", crosswind), ("cast-vector", vector), ("cast-cyclone", cyclone)],
};

fn gust() -> Vec<i16> {
    let mut breath = noise(30, |time| 500.0 + 700.0 * envelope(0.2, 0.2, time), 3.0);
    master(0.8, 0.4, |time| breath(time) * envelope(0.15, 0.2, time))
}

/// Boomerang sounds like blades that chop the air.
fn boomerang() -> Vec<i16> {
    let mut chop = noise(36, |time| 1100.0 + 500.0 * (time * 62.0).sin(), 4.0);
    master(0.9, 0.6, |time| chop(time) * envelope(0.03, 0.3, time) * (0.55 + 0.45 * (time * 62.0).sin()))
}

fn wind_walk() -> Vec<i16> {
    let mut whisper = noise(44, glide(900.0, 5200.0, 0.5), 5.0);
    master(1.0, 0.45, |time| whisper(time) * envelope(0.08, 0.25, time))
}

fn hit() -> Vec<i16> {
    let mut slap = noise(102, |_| 1900.0, 0.8);
    let mut whistle = noise(103, glide(2600.0, 600.0, 0.14), 7.0);
    struck(0.6, 220.0, |time| {
        slap(time) * envelope(0.001, 0.015, time) + 0.7 * whistle(time) * envelope(0.02, 0.12, time)
    })
}

/// Two beats of wings, and a steady draught.
fn gliding() -> Vec<i16> {
    mix(
        0.85,
        0.65,
        [
            noise(280, glide(800.0, 260.0, 0.06), 1.5).layer(1.3, 0.04, 0.04),
            noise(281, glide(950.0, 300.0, 0.06), 1.5).layer(1.3, 0.04, 0.04).after(0.19),
            noise(282, glide(1100.0, 1760.0, 0.2), 28.0).layer(0.6, 0.2, 0.3).after(0.25),
        ],
    )
}

/// One slash that parts into two.
fn crosswind() -> Vec<i16> {
    mix(
        0.55,
        0.6,
        [
            noise(283, glide(1500.0, 5200.0, 0.2), 10.0).layer(1.0, 0.04, 0.14),
            noise(284, glide(1500.0, 350.0, 0.15), 10.0).layer(1.0, 0.04, 0.14),
            noise(285, |_| 2500.0, 0.8).layer(0.9, 0.015, 0.02),
        ],
    )
}

/// A whistle goes once round, and closes with a puff.
fn vector() -> Vec<i16> {
    mix(
        0.65,
        0.5,
        [
            noise(286, |time| 600.0 + 2000.0 * bump(0.2, 0.22, time), 24.0).layer(1.0, 0.05, 0.35),
            noise(287, |_| 420.0, 1.5).layer(1.1, 0.008, 0.04).after(0.42),
        ],
    )
}

/// A howl that climbs as it turns.
fn cyclone() -> Vec<i16> {
    mix(
        1.1,
        0.6,
        [
            noise(288, wavering(|time| 380.0 + 750.0 * time, 5.5, 0.28), 14.0).layer(1.0, 0.4, 0.45),
            noise(289, wavering(|time| 950.0 + 1700.0 * time, 5.5, 0.28), 14.0).layer(0.4, 0.5, 0.35),
            noise(290, |_| 160.0, 1.2).layer(0.5, 0.15, 0.5),
        ],
    )
}
