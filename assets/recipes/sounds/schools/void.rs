//! Void is hollow, with notes that beat against each other.

use super::School;
use crate::sounds::layers::*;
use crate::tools::synth::*;

pub(super) const SOUNDS: School = School {
    bright: &[("cast-swap", swap), ("cast-gravity", gravity), ("hit-void", hit)],
    dull: &[
        ("cast-shock", shock),
        ("blast-shock", shock_blast),
        ("cast-shade", shade),
        ("cast-collapse", collapse),
        ("blast-collapse", collapse_blast),
        ("cast-ethereal-form", ethereal_form),
    ],
};

fn beating(hertz: impl Fn(f32) -> f32 + Copy) -> impl FnMut(f32) -> f32 {
    let (mut low, mut high) = (tone(hertz), tone(move |time| 1.045 * hertz(time)));
    move |time| 0.5 * (low(time) + high(time))
}

/// Swap is two notes that cross.
fn swap() -> Vec<i16> {
    let mut up = tone(glide(330.0, 990.0, 0.15));
    let mut down = tone(glide(990.0, 330.0, 0.15));
    master(0.7, 0.5, |time| up(time) * envelope(0.02, 0.15, time) + down(time) * envelope(0.02, 0.15, time))
}

fn gravity() -> Vec<i16> {
    let mut throb = voice(glide(110.0, 46.0, 0.4), [140.0, 380.0]);
    master(1.5, 0.7, |time| throb(time) * envelope(0.1, 0.45, time) * (0.7 + 0.3 * (time * 38.0).sin()))
}

fn hit() -> Vec<i16> {
    let mut low = tone(glide(520.0, 70.0, 0.13));
    let mut beating = tone(glide(545.0, 76.0, 0.13));
    let mut hollow = noise(108, glide(300.0, 1500.0, 0.3), 9.0);
    struck(0.8, 120.0, |time| (0.5 * (low(time) + beating(time)) + 0.35 * hollow(time)) * envelope(0.02, 0.17, time))
}

/// A short, hollow blip.
fn shock() -> Vec<i16> {
    mix(
        0.35,
        0.55,
        [
            beating(glide(1900.0, 520.0, 0.045)).layer(1.0, 0.004, 0.08),
            noise(350, glide(500.0, 2600.0, 0.1), 9.0).layer(0.35, 0.05, 0.05),
        ],
    )
}

/// The air is sucked in, and pops.
fn shock_blast() -> Vec<i16> {
    mix(
        0.5,
        0.8,
        [
            beating(|time| 300.0 + 24_000.0 * time.min(0.06)).layer(0.6, 0.04, 0.008),
            blow(260.0, 0.8).after(0.045),
            noise(351, glide(2400.0, 400.0, 0.05), 3.0).layer(1.2, 0.002, 0.07).after(0.045),
            beating(|_| 233.0).layer(0.6, 0.005, 0.12).after(0.045),
        ],
    )
}

/// A whisper, and a lower one that answers it.
fn shade() -> Vec<i16> {
    mix(
        0.85,
        0.5,
        [
            noise(352, glide(3200.0, 1900.0, 0.1), 9.0).layer(0.8, 0.1, 0.04),
            beating(|_| 370.0).layer(0.7, 0.1, 0.07),
            noise(353, glide(1600.0, 950.0, 0.1), 9.0).layer(0.7, 0.12, 0.1).after(0.3),
            beating(|_| 185.0).layer(0.9, 0.12, 0.18).after(0.3),
        ],
    )
}

/// The floor groans and splits, for as long as the warning lasts.
fn collapse() -> Vec<i16> {
    mix(
        1.0,
        0.65,
        [
            beating(|time| 130.0 - 60.0 * time).layer(0.8, 0.1, 1.0),
            noise(354, |time| 950.0 - 600.0 * time, 18.0).layer(0.5, 0.5, 0.4),
            crackle(355, 45.0, 1700.0).layer(1.8, 0.6, 0.3),
        ],
    )
}

/// The floor gives way, and falls for a long time.
fn collapse_blast() -> Vec<i16> {
    mix(
        1.2,
        0.85,
        [
            blow(120.0, 1.4),
            crackle(356, 420.0, 700.0).layer(1.5, 0.005, 0.25),
            beating(glide(880.0, 90.0, 0.45)).layer(0.8, 0.05, 0.45),
            noise(357, glide(700.0, 70.0, 0.3), 1.5).layer(0.8, 0.01, 0.35),
        ],
    )
}

/// A note thins out as it rises.
fn ethereal_form() -> Vec<i16> {
    mix(
        0.9,
        0.45,
        [
            beating(glide(260.0, 780.0, 0.3)).layer(0.9, 0.05, 0.2),
            beating(glide(650.0, 1950.0, 0.3)).layer(0.45, 0.3, 0.2),
            noise(358, glide(1300.0, 3900.0, 0.3), 14.0).layer(0.3, 0.5, 0.2),
        ],
    )
}
