//! Light rings in bright, pure chords.

use super::School;
use crate::sounds::layers::*;
use crate::tools::synth::*;

pub(super) const SOUNDS: School = School {
    bright: &[
        ("cast-splitter", splitter),
        ("cast-shield", shield),
        ("hit-light", hit),
        ("cast-return", return_trip),
        ("cast-prism", prism),
    ],
    dull: &[("cast-sunbeam", sunbeam), ("cast-force-field", force_field)],
};

fn chord<const N: usize>(notes: [f32; N], swell: impl Fn(f32) -> f32 + Copy) -> impl FnMut(f32) -> f32 {
    let mut notes = notes.map(|hertz| tone(move |time| hertz * swell(time)));
    move |time| notes.iter_mut().map(|note| note(time)).sum::<f32>() / N as f32
}

/// Splitter rings like ice.
fn splitter() -> Vec<i16> {
    let mut frost = noise(43, |_| 6000.0, 2.0);
    master(0.8, 0.5, |time| {
        frost(time) * 0.25 * envelope(0.01, 0.1, time)
            + bell(1320.0, &SPARKLE, time)
            + 0.7 * bell(1975.0, &SPARKLE, time - 0.045)
    })
}

/// Shield is a clang over a hum.
fn shield() -> Vec<i16> {
    let mut hum = tone(|time| 196.0 + 3.0 * (time * 40.0).sin());
    master(1.2, 0.55, |time| {
        hum(time) * 0.6 * envelope(0.05, 0.35, time)
            + bell(392.0, &[[1.0, 1.0, 0.3], [1.5, 0.6, 0.3], [2.76, 0.5, 0.15]], time)
    })
}

fn hit() -> Vec<i16> {
    const CRYSTAL: [[f32; 3]; 3] = [[1.0, 0.4, 0.14], [2.32, 0.22, 0.09], [4.25, 0.1, 0.05]];
    struck(0.7, 240.0, |time| bell(1174.7, &CRYSTAL, time) + bell(1760.0, &CRYSTAL, time - 0.035))
}

/// A chord that holds for as long as the ray does.
fn sunbeam() -> Vec<i16> {
    mix(
        1.7,
        0.5,
        [
            chimes([[0.0, 1175.0]], &SPARKLE, 0.5),
            chord([293.7, 587.3, 740.0, 880.0, 1175.0, 1760.0], wavering(|_| 1.0, 6.5, 0.006)).layer(1.2, 0.12, 4.0),
            noise(360, |time| 2600.0 + 900.0 * time, 5.0).layer(0.16, 0.2, 3.0),
        ],
    )
}

/// Notes go up, and come back.
fn return_trip() -> Vec<i16> {
    mix(
        0.65,
        0.5,
        [
            chimes([[0.0, 784.0], [0.05, 1175.0], [0.1, 1568.0], [0.28, 1175.0], [0.35, 784.0]], &GLASS, 0.7),
            noise(361, |_| 6000.0, 2.0).layer(0.15, 0.01, 0.06),
        ],
    )
}

/// One note splits into three.
fn prism() -> Vec<i16> {
    mix(
        0.65,
        0.5,
        [
            chimes([[0.0, 2093.0]], &GLASS, 0.8),
            chimes([[0.16, 1661.0], [0.16, 2093.0], [0.16, 3136.0]], &SPARKLE, 0.45).pulsing(|_| 16.0),
        ],
    )
}

/// A warm chord swells and throbs.
fn force_field() -> Vec<i16> {
    mix(
        0.95,
        0.6,
        [
            chord([220.0, 330.0, 440.0, 554.4], glide(0.75, 1.0, 0.06)).layer(1.5, 0.15, 0.45).pulsing(|_| 7.0),
            chimes([[0.12, 1319.0]], &SPARKLE, 0.3),
        ],
    )
}
