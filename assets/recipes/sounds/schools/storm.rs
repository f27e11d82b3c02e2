//! Storm buzzes and spits.

use super::School;
use crate::sounds::layers::*;
use crate::tools::synth::*;

pub(super) const SOUNDS: School = School {
    bright: &[
        ("cast-lightning", lightning),
        ("cast-rush", rush),
        ("hit-storm", hit),
        ("cast-ride-the-bolt", ride_the_bolt),
        ("cast-recharge", recharge),
    ],
    dull: &[("cast-burst", burst), ("cast-magnetize", magnetize), ("hit-burst", burst_hit)],
};

fn arcs(seed: u64, attack: f32, decay: f32) -> Layer {
    crackle(seed, 900.0, 4200.0).layer(0.5, attack, decay)
}

fn lightning() -> Vec<i16> {
    let mut crack = noise(32, glide(7000.0, 2500.0, 0.05), 0.6);
    let mut buzz = saw(|time| 110.0 + 60.0 * (time * 170.0).sin());
    let mut arcs = crackle(33, 900.0, 4200.0);
    let mut thunder = noise(34, glide(260.0, 60.0, 0.25), 1.0);
    master(1.2, 0.85, |time| {
        crack(time) * envelope(0.001, 0.05, time)
            + buzz(time) * 0.7 * envelope(0.002, 0.09, time)
            + arcs(time) * 0.6 * envelope(0.002, 0.12, time)
            + thunder(time) * 0.9 * envelope(0.06, 0.3, time)
    })
}

fn rush() -> Vec<i16> {
    let mut engine = voice(glide(90.0, 360.0, 0.25), [700.0, 1900.0]);
    master(0.8, 0.55, |time| engine(time) * envelope(0.12, 0.16, time))
}

fn hit() -> Vec<i16> {
    let mut snap = crackle(100, 2500.0, 4200.0);
    let mut buzz = saw(glide(140.0, 95.0, 0.2));
    let mut thunder = noise(101, glide(600.0, 90.0, 0.15), 1.0);
    struck(0.9, 260.0, |time| {
        snap(time) * envelope(0.001, 0.05, time)
            + 0.4 * buzz(time) * envelope(0.005, 0.08, time)
            + 0.9 * thunder(time) * envelope(0.04, 0.22, time)
    })
}

/// A crack, and a buzz that swerves.
fn ride_the_bolt() -> Vec<i16> {
    mix(
        0.8,
        0.65,
        [
            noise(250, glide(7000.0, 2500.0, 0.05), 0.6).layer(1.0, 0.001, 0.03),
            saw(wavering(glide(160.0, 420.0, 0.1), 6.0, 0.3)).layer(0.7, 0.02, 0.35),
            arcs(251, 0.01, 0.35).pulsing(|_| 12.0),
        ],
    )
}

/// A zap falls, and springs back.
fn recharge() -> Vec<i16> {
    mix(
        0.5,
        0.55,
        [
            saw(glide(2400.0, 170.0, 0.035)).layer(1.0, 0.002, 0.06),
            saw(glide(300.0, 1320.0, 0.05)).layer(0.55, 0.04, 0.07).after(0.17),
            arcs(252, 0.002, 0.06),
        ],
    )
}

/// A dynamo winds up.
fn burst() -> Vec<i16> {
    mix(
        1.4,
        0.55,
        [
            saw(|time| 70.0 + 170.0 * time).layer(0.7, 0.02, 3.0).pulsing(|time| 7.0 + 18.0 * time),
            tone(|time| 560.0 + 1360.0 * time).layer(0.3, 1.0, 0.3),
            arcs(253, 1.1, 0.3),
        ],
    )
}

/// A coil hums, and its pull comes and goes.
fn magnetize() -> Vec<i16> {
    mix(
        0.75,
        0.55,
        [
            voice(|_| 100.0, [500.0, 1700.0]).layer(0.8, 0.01, 0.3),
            noise(257, wavering(|_| 1900.0, 4.5, 0.6), 12.0).layer(1.3, 0.03, 0.3).chopped(0.01, 0.004),
            arcs(254, 0.002, 0.04),
        ],
    )
}

/// A clap of thunder overhead.
fn burst_hit() -> Vec<i16> {
    mix(
        0.9,
        0.9,
        [
            blow(200.0, 1.3),
            noise(255, glide(5000.0, 900.0, 0.06), 0.6).layer(1.2, 0.001, 0.06),
            saw(glide(420.0, 50.0, 0.12)).layer(0.7, 0.003, 0.16),
            noise(256, glide(500.0, 110.0, 0.3), 1.0).layer(1.2, 0.08, 0.3).pulsing(glide(17.0, 6.0, 0.3)),
        ],
    )
}
