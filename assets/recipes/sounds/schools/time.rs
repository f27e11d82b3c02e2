//! Time ticks and strikes like a clock.

use super::School;
use crate::sounds::layers::*;
use crate::tools::synth::*;

pub(super) const SOUNDS: School = School {
    bright: &[("cast-homing", homing), ("cast-teleport", teleport), ("cast-time-shift", time_shift), ("hit-time", hit)],
    dull: &[
        ("cast-echo", echo),
        ("cast-stasis", stasis),
        ("blast-stasis", stasis_blast),
        ("cast-warp-zone", warp_zone),
    ],
};

const CLOCK: &[[f32; 3]] = &[[1.0, 1.0, 0.2], [2.4, 0.55, 0.12], [3.0, 0.27, 0.1]];

fn homing() -> Vec<i16> {
    let mut warble = tone(|time| glide(420.0, 980.0, 0.25)(time) * (1.0 + 0.06 * (time * 75.0).sin()));
    let mut air = noise(35, |_| 3000.0, 2.0);
    master(0.8, 0.5, |time| warble(time) * envelope(0.03, 0.2, time) + air(time) * 0.25 * envelope(0.05, 0.15, time))
}

/// Teleport swoops up to a bright bell.
fn teleport() -> Vec<i16> {
    let mut swoop = tone(glide(180.0, 2400.0, 0.18));
    master(0.8, 0.55, |time| swoop(time) * envelope(0.03, 0.07, time) + 0.6 * bell(1760.0, &SPARKLE, time - 0.1))
}

/// Time Shift ticks like a clock that slows.
fn time_shift() -> Vec<i16> {
    master(1.2, 0.45, |time| {
        [0.0, 0.09, 0.21, 0.38, 0.62]
            .iter()
            .zip([1568.0, 1175.0].iter().cycle())
            .map(|(late, hertz)| bell(*hertz, &WOOD, time - late))
            .sum::<f32>()
            + 0.4 * bell(294.0, &SPARKLE, time)
    })
}

/// A clock's bell, and a spring that runs down.
fn hit() -> Vec<i16> {
    let mut ratchet = noise(110, glide(3400.0, 1800.0, 0.3), 8.0);
    struck(0.8, 210.0, |time| {
        bell(587.3, &[[1.0, 0.45, 0.2], [2.4, 0.25, 0.12], [3.0, 0.12, 0.1]], time)
            + ratchet(time) * envelope(0.001, 0.005, time.sqrt() % 0.07) * envelope(0.03, 0.2, time)
    })
}

/// A chirp that comes again and again, ever fainter.
fn echo() -> Vec<i16> {
    mix(
        0.8,
        0.7,
        [
            tone(|time| 660.0 + 6000.0 * (time % 0.19).min(0.08)).layer(1.0, 0.003, 0.3).chopped(0.19, 0.04),
            chimes([[0.0, 1568.0], [0.19, 1568.0], [0.38, 1568.0], [0.57, 1568.0]], &WOOD, 1.0).layer(0.7, 0.001, 0.3),
        ],
    )
}

/// A clock is wound tight, for as long as the warning lasts.
fn stasis() -> Vec<i16> {
    mix(
        0.75,
        0.5,
        [
            chimes(
                (0..11_u8).map(f32::from).map(|nth| [0.75 * (1.0 - 0.84_f32.powf(nth)), 880.0 + 70.0 * nth]),
                &WOOD,
                0.8,
            ),
            tone(|_| 587.3).layer(0.45, 0.62, 0.03),
        ],
    )
}

/// The clock strikes, and the note hangs.
fn stasis_blast() -> Vec<i16> {
    mix(
        0.8,
        0.7,
        [blow(210.0, 0.8), chimes([[0.0, 293.7], [0.0, 415.3]], CLOCK, 0.7), tone(|_| 2349.0).layer(0.2, 0.02, 1.5)],
    )
}

/// A clock runs down, and its note sags.
fn warp_zone() -> Vec<i16> {
    mix(
        1.05,
        0.55,
        [
            voice(wavering(glide(740.0, 110.0, 0.35), 5.0, 0.04), [500.0, 1200.0]).layer(0.55, 0.03, 0.5),
            chimes([[0.0, 1568.0], [0.1, 1175.0], [0.25, 830.0], [0.47, 554.0], [0.78, 370.0]], &WOOD, 0.8),
        ],
    )
}
