//! Short phrases for brass and drum that go with the banners. Like the music, they are in D.

use super::Sound;
use super::instruments::D;
use crate::tools::synth::*;

pub(super) const SOUNDS: &[Sound] = &[("sting-round", round), ("sting-victory", victory), ("sting-boss", boss)];

/// Those of the call-outs are brief, and need no treble.
pub(super) const CALLS: &[Sound] = &[
    ("sting-first-blood", || phrase(0.9, &[[0.0, -12.0, 0.07], [0.14, 3.0, 0.25], [0.14, -2.0, 0.25]])),
    ("sting-multi-kill", || phrase(0.9, &[[0.0, 0.0, 0.05], [0.1, 0.0, 0.05], [0.2, 12.0, 0.22], [0.2, 7.0, 0.22]])),
    ("sting-spree", spree),
    ("sting-revenge", || phrase(1.0, &[[0.0, 1.0, 0.08], [0.15, 0.0, 0.08], [0.3, -6.0, 0.25], [0.3, -12.0, 0.25]])),
    ("sting-escape", || phrase(0.8, &[[0.0, 14.0, 0.04], [0.07, 11.0, 0.04], [0.14, 7.0, 0.04], [0.3, 16.0, 0.15]])),
    ("sting-match-point", || phrase(1.2, &[[0.0, -5.0, 0.1], [0.22, -5.0, 0.1], [0.44, 0.0, 0.3], [0.44, 2.0, 0.3]])),
    ("sting-regicide", regicide),
    ("sting-sudden-death", sudden_death),
];

/// Plays notes, each a start, semitones from D and a decay, with a drum under each start.
fn phrase(seconds: f32, notes: &[[f32; 3]]) -> Vec<i16> {
    let player = |&[start, semitones, decay]: &[f32; 3]| {
        let hertz = D * (semitones / 12.0).exp2();
        let mut first = voice(move |_| hertz, [900.0, 1900.0]);
        let mut second = voice(move |time| hertz * (1.004 + 0.003 * (time * 31.0).sin()), [700.0, 1400.0]);
        move |time: f32| {
            (first(time) + second(time)) * envelope(0.025, decay, time - start)
                + bell(D / 4.0, &[[1.0, 0.22, 0.16], [1.5, 0.1, 0.1], [2.0, 0.06, 0.08]], time - start)
        }
    };
    let mut band: Vec<_> = notes.iter().map(player).collect();
    master(seconds, 0.75, |time| band.iter_mut().map(|player| player(time)).sum())
}

fn round() -> Vec<i16> {
    phrase(1.6, &[[0.0, -5.0, 0.09], [0.13, 0.0, 0.09], [0.26, 7.0, 0.45], [0.26, 0.0, 0.45]])
}

fn victory() -> Vec<i16> {
    let call = [[0.0, 0.0, 0.07], [0.12, 0.0, 0.07], [0.24, 0.0, 0.07], [0.36, 8.0, 0.2], [0.66, 10.0, 0.2]];
    let chord = [12.0, 7.0, 4.0, -12.0].map(|semitones| [0.96, semitones, 0.7]);
    phrase(2.8, &[&call[..], &chord].concat())
}

/// Two low notes a semitone apart, and a tritone.
fn boss() -> Vec<i16> {
    phrase(
        2.4,
        &[
            [0.0, -24.0, 0.25],
            [0.0, -12.0, 0.25],
            [0.4, -11.0, 0.25],
            [0.8, -24.0, 0.7],
            [0.8, -12.0, 0.7],
            [0.8, -6.0, 0.7],
        ],
    )
}

fn spree() -> Vec<i16> {
    phrase(1.1, &[[0.0, 0.0, 0.05], [0.08, 3.0, 0.05], [0.16, 7.0, 0.05], [0.24, 10.0, 0.05], [0.32, 15.0, 0.28]])
}

/// A fanfare that falls.
fn regicide() -> Vec<i16> {
    phrase(1.4, &[[0.0, 7.0, 0.1], [0.18, 3.0, 0.1], [0.36, 2.0, 0.1], [0.54, 0.0, 0.35], [0.54, -12.0, 0.35]])
}

/// An alarm of two notes, over a low one.
fn sudden_death() -> Vec<i16> {
    let alarm = [0.0, 0.32].into_iter().flat_map(|start| [[start, 6.0, 0.08], [start + 0.16, 0.0, 0.08]]);
    let chord = [7.0, 6.0, -12.0, -24.0].map(|semitones| [0.64, semitones, 0.45]);
    phrase(1.8, &Vec::from_iter(alarm.chain(chord)))
}
