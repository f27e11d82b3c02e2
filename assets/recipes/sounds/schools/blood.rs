//! Blood gasps and growls over a heartbeat.

use super::School;
use crate::sounds::layers::*;
use crate::tools::synth::*;

pub(super) const SOUNDS: School = School {
    bright: &[("cast-scourge", scourge), ("cast-drain", drain), ("hit-blood", hit)],
    dull: &[
        ("cast-vengeance", vengeance),
        ("cast-lock-on", lock_on),
        ("cast-doom", doom),
        ("blast-doom", doom_blast),
        ("cast-purge", purge),
        ("cast-control", control),
    ],
};

fn heartbeats(starts: &[f32], level: f32) -> Layer {
    const CHEST: &[[f32; 3]] = &[[1.0, 1.0, 0.05], [2.0, 0.5, 0.035], [3.3, 0.3, 0.02]];
    chimes(starts.iter().zip([68.0, 57.0].into_iter().cycle()).map(|(&start, hertz)| [start, hertz]), CHEST, level)
}

fn wet(seed: u64, level: f32) -> Layer {
    noise(seed, glide(1700.0, 280.0, 0.07), 5.0).layer(level, 0.004, 0.07)
}

/// A growl climbs for as long as Scourge winds up.
fn scourge() -> Vec<i16> {
    let mut growl = voice(glide(55.0, 130.0, 0.6), [420.0, 900.0]);
    let mut wind = noise(31, glide(200.0, 2200.0, 0.9), 2.0);
    master(0.95, 0.6, |time| growl(time) * envelope(0.65, 0.06, time) + wind(time) * 0.4 * envelope(0.68, 0.05, time))
}

/// Drain is a gasp over a heartbeat.
fn drain() -> Vec<i16> {
    let mut gasp = noise(38, glide(1900.0, 350.0, 0.3), 7.0);
    master(0.9, 0.55, |time| {
        gasp(time) * envelope(0.2, 0.15, time)
            + bell(62.0, &[[1.0, 1.2, 0.06]], time)
            + bell(55.0, &[[1.0, 1.0, 0.06]], time - 0.2)
    })
}

/// A wet blow, and then a heartbeat.
fn hit() -> Vec<i16> {
    let mut wet = noise(107, glide(1500.0, 260.0, 0.08), 4.0);
    struck(0.7, 150.0, |time| {
        wet(time) * envelope(0.004, 0.08, time) + bell(68.0, &[[1.0, 0.8, 0.06], [2.0, 0.3, 0.04]], time - 0.24)
    })
}

/// A shout of rage.
fn vengeance() -> Vec<i16> {
    mix(
        0.6,
        0.7,
        [
            heartbeats(&[0.0, 0.12], 0.45),
            voice(wavering(|time| 105.0 + 85.0 * envelope(0.06, 0.2, time), 23.0, 0.03), [720.0, 1200.0])
                .layer(2.4, 0.03, 0.16),
            noise(340, |_| 2400.0, 2.0).layer(0.3, 0.02, 0.12),
        ],
    )
}

/// A sinew is flung out, and draws taut.
fn lock_on() -> Vec<i16> {
    mix(
        0.6,
        0.6,
        [
            wet(341, 1.0),
            heartbeats(&[0.0], 0.5),
            voice(wavering(|time| 120.0 + 1100.0 * time, 24.0, 0.02), [900.0, 2100.0]).layer(1.8, 0.25, 0.07),
        ],
    )
}

/// A knell, and a heart that races.
fn doom() -> Vec<i16> {
    mix(
        1.0,
        0.7,
        [
            chimes([[0.0, 155.6], [0.0, 220.0]], &[[1.0, 0.6, 0.4], [2.4, 0.5, 0.35], [4.1, 0.3, 0.25]], 0.7),
            heartbeats(&[0.0, 0.26, 0.46, 0.61, 0.72, 0.81], 1.1),
            crackle(342, 500.0, 4600.0).layer(0.25, 0.5, 0.4),
        ],
    )
}

/// A wet explosion, and a groan that sinks.
fn doom_blast() -> Vec<i16> {
    mix(
        1.2,
        0.9,
        [
            blow(140.0, 1.6),
            wet(343, 1.5),
            noise(344, glide(1500.0, 120.0, 0.2), 0.8).layer(1.1, 0.004, 0.25),
            voice(glide(233.0, 58.0, 0.5), [480.0, 880.0]).layer(2.6, 0.1, 0.4),
        ],
    )
}

/// A cut, and a long breath out.
fn purge() -> Vec<i16> {
    mix(
        0.85,
        0.55,
        [
            noise(345, glide(5200.0, 2600.0, 0.04), 5.0).layer(1.0, 0.01, 0.025),
            heartbeats(&[0.02, 0.5], 0.8),
            noise(346, glide(900.0, 620.0, 0.4), 9.0).layer(0.6, 0.12, 0.25).after(0.12),
            noise(347, glide(1500.0, 1100.0, 0.4), 9.0).layer(0.45, 0.12, 0.25).after(0.12),
        ],
    )
}

/// Two voices sway, a semitone apart.
fn control() -> Vec<i16> {
    mix(
        0.9,
        0.5,
        [
            voice(wavering(|_| 415.0, 4.0, 0.07), [450.0, 900.0]).layer(0.4, 0.2, 0.35),
            voice(wavering(|_| 440.0, 4.0, -0.07), [1300.0, 2600.0]).layer(0.6, 0.25, 0.3),
            heartbeats(&[0.0, 0.2], 0.35),
        ],
    )
}
