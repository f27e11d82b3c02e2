//! Thorn creaks, knocks on wood and rustles.

use super::School;
use crate::sounds::layers::*;
use crate::tools::curves::bump;
use crate::tools::synth::*;

pub(super) const SOUNDS: School = School {
    bright: &[("cast-entangle", entangle), ("hit-thorn", hit)],
    dull: &[
        ("cast-poison-bolt", poison_bolt),
        ("cast-vine-swing", vine_swing),
        ("cast-seed-mines", seed_mines),
        ("blast-seed-mines", seed_mines_blast),
        ("cast-repeater", repeater),
        ("cast-brambles", brambles),
    ],
};

fn leaves(seed: u64, attack: f32, decay: f32) -> Layer {
    crackle(seed, 500.0, 5000.0).layer(0.4, attack, decay)
}

fn entangle() -> Vec<i16> {
    let mut creak = voice(|time| 38.0 + 30.0 * time, [520.0, 1300.0]);
    let mut leaves = crackle(46, 500.0, 5200.0);
    master(0.8, 0.55, |time| creak(time) * envelope(0.04, 0.18, time) + leaves(time) * 0.4 * envelope(0.06, 0.2, time))
}

fn hit() -> Vec<i16> {
    let mut creak = crackle(105, 420.0, 850.0);
    let mut leaves = noise(106, |_| 5200.0, 1.2);
    struck(0.6, 200.0, |time| {
        1.3 * creak(time) * envelope(0.01, 0.13, time) + 0.25 * leaves(time) * envelope(0.05, 0.12, time)
    })
}

/// A dart from a pipe, and venom that fizzes.
fn poison_bolt() -> Vec<i16> {
    mix(
        0.6,
        0.55,
        [
            chimes([[0.0, 330.0]], &WOOD, 1.0),
            noise(320, glide(700.0, 2100.0, 0.04), 6.0).layer(1.0, 0.006, 0.04),
            voice(wavering(glide(310.0, 190.0, 0.25), 11.0, 0.1), [700.0, 1400.0]).layer(1.1, 0.08, 0.16),
            leaves(321, 0.12, 0.2),
        ],
    )
}

/// A lash, and a rope that creaks under a weight.
fn vine_swing() -> Vec<i16> {
    mix(
        0.8,
        0.6,
        [
            noise(322, |time| 900.0 + 40_000.0 * time.min(0.08), 3.0).layer(1.0, 0.07, 0.008),
            chimes([[0.08, 880.0]], &WOOD, 0.8),
            voice(|time| 30.0 + 110.0 * bump(0.28, 0.35, time), [640.0, 1700.0]).layer(1.0, 0.15, 0.25).after(0.13),
            leaves(323, 0.4, 0.15),
        ],
    )
}

/// A pod rattles, and three seeds drop.
fn seed_mines() -> Vec<i16> {
    mix(
        0.55,
        0.55,
        [
            noise(324, |_| 4200.0, 2.5).layer(1.0, 0.02, 0.08).chopped(0.028, 0.008),
            chimes([[0.16, 784.0], [0.25, 622.0], [0.36, 494.0]], &WOOD, 0.8),
            leaves(325, 0.2, 0.08),
        ],
    )
}

/// A pod pops, and scatters its husk.
fn seed_mines_blast() -> Vec<i16> {
    mix(
        0.5,
        0.8,
        [
            blow(230.0, 0.7),
            tone(glide(1100.0, 280.0, 0.015)).layer(1.0, 0.001, 0.03),
            noise(326, |_| 1700.0, 1.0).layer(0.9, 0.001, 0.035),
            chimes(scatter(327, 10, 0.3, [700.0, 1500.0]), &WOOD, 0.22),
            leaves(328, 0.03, 0.14),
        ],
    )
}

/// A stalk shoots up, and begins to spit.
fn repeater() -> Vec<i16> {
    mix(
        0.8,
        0.65,
        [
            voice(|time| 45.0 + 900.0 * time, [520.0, 1300.0]).layer(0.9, 0.1, 0.04),
            chimes([[0.2, 1047.0], [0.38, 1047.0], [0.56, 1047.0]], &WOOD, 0.7),
            noise(329, |_| 2700.0, 2.0).layer(0.9, 0.002, 0.6).chopped(0.18, 0.02).after(0.2),
            leaves(330, 0.05, 0.06),
        ],
    )
}

/// Twigs snap as a hedge closes.
fn brambles() -> Vec<i16> {
    mix(
        0.75,
        0.6,
        [
            chimes(scatter(331, 18, 0.5, [900.0, 2200.0]), &[[1.0, 1.0, 0.008], [2.76, 0.6, 0.005]], 0.9),
            voice(glide(70.0, 24.0, 0.25), [300.0, 800.0]).layer(1.0, 0.04, 0.3),
            crackle(332, 900.0, 3400.0).layer(0.5, 0.25, 0.2),
        ],
    )
}
