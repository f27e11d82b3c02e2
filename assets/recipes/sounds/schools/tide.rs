//! Tide washes and bubbles.

use super::School;
use crate::sounds::layers::*;
use crate::tools::curves::bump;
use crate::tools::synth::*;

pub(super) const SOUNDS: School = School {
    bright: &[("cast-bouncer", bouncer), ("hit-tide", hit)],
    dull: &[
        ("cast-geyser", geyser),
        ("blast-geyser", geyser_blast),
        ("cast-surf", surf),
        ("cast-tidal-wave", tidal_wave),
        ("cast-mirror", mirror),
        ("cast-whirlpool", whirlpool),
    ],
};

fn bouncer() -> Vec<i16> {
    let mut spring = voice(
        |time| glide(140.0, 330.0, 0.06)(time) + 50.0 * (time * 95.0).sin() * (-7.0 * time).exp(),
        [600.0, 1500.0],
    );
    master(0.6, 0.55, |time| spring(time) * envelope(0.004, 0.13, time))
}

fn hit() -> Vec<i16> {
    let mut spray = noise(104, glide(1400.0, 4200.0, 0.1), 0.9);
    struck(0.7, 180.0, |time| {
        0.7 * spray(time) * envelope(0.012, 0.11, time)
            + 0.5 * bubbling(&[[0.02, 380.0], [0.11, 620.0], [0.19, 500.0], [0.3, 840.0]], time)
    })
}

/// Water comes to the boil, for as long as the warning lasts.
fn geyser() -> Vec<i16> {
    mix(
        0.75,
        0.55,
        [
            bubbles(
                (0..16_u8)
                    .map(f32::from)
                    .map(|nth| [0.165 * nth.sqrt(), 210.0 + 55.0 * nth + 70.0 * (nth * 2.4).sin()]),
                0.8,
            ),
            noise(300, |time| 130.0 + 300.0 * time, 3.0).layer(0.4, 0.55, 0.1),
        ],
    )
}

/// A spout goes up, and rains down.
fn geyser_blast() -> Vec<i16> {
    mix(
        0.95,
        0.85,
        [
            blow(160.0, 1.2),
            noise(301, glide(500.0, 4200.0, 0.15), 1.6).layer(1.3, 0.02, 0.22),
            tone(glide(110.0, 620.0, 0.12)).layer(0.6, 0.01, 0.08),
            bubbles(scatter(302, 16, 0.45, [700.0, 1900.0]), 0.3).after(0.35),
        ],
    )
}

/// A slap on the water, and spray that skips.
fn surf() -> Vec<i16> {
    mix(
        0.75,
        0.6,
        [
            bubbles([[0.0, 300.0], [0.16, 450.0], [0.32, 600.0], [0.48, 800.0]], 0.9),
            noise(303, glide(1500.0, 3600.0, 0.3), 1.5).layer(0.9, 0.02, 0.35).chopped(0.16, 0.08),
            noise(304, |_| 450.0, 1.0).layer(0.3, 0.05, 0.25),
        ],
    )
}

/// A swell rises and breaks.
fn tidal_wave() -> Vec<i16> {
    mix(
        1.3,
        0.6,
        [
            noise(305, |time| 130.0 + 1100.0 * bump(0.55, 0.55, time), 1.3).layer(1.0, 0.4, 0.35),
            noise(306, glide(4500.0, 2200.0, 0.4), 1.0).layer(0.6, 0.1, 0.3).after(0.42),
            bubbles(scatter(307, 9, 0.55, [250.0, 700.0]), 0.3).after(0.55),
        ],
    )
}

/// A drop on still water, and its two reflections.
fn mirror() -> Vec<i16> {
    mix(
        0.75,
        0.5,
        [
            bubbles([[0.0, 900.0], [0.16, 760.0], [0.32, 1070.0]], 1.0),
            tone(wavering(|_| 1480.0, 9.0, 0.025)).layer(0.25, 0.05, 0.25),
            tone(wavering(|_| 2217.0, 7.0, 0.025)).layer(0.15, 0.15, 0.25),
        ],
    )
}

/// Water gurgles down a drain.
fn whirlpool() -> Vec<i16> {
    mix(
        1.0,
        0.6,
        [
            noise(308, wavering(glide(1700.0, 280.0, 0.45), 7.0, 0.35), 7.0).layer(0.9, 0.1, 0.45),
            bubbles((0..9_u8).map(f32::from).map(|nth| [0.05 + 0.095 * nth, 620.0 * 0.84_f32.powf(nth)]), 0.7),
        ],
    )
}
