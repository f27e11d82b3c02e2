//! One note of each instrument, which the game's composer plays at other pitches. Those with a pitch sound a D.

use super::Sound;
use crate::tools::synth::*;

pub(super) const SOUNDS: &[Sound] = &[
    ("harp", harp),
    ("bass", bass),
    ("strings", strings),
    ("choir", choir),
    ("horn", horn),
    ("flute", flute),
    ("drum", drum),
    ("tabor", tabor),
    ("shaker", shaker),
];

/// The D above middle C, in hertz.
pub(super) const D: f32 = 293.665;

/// A string that is plucked near its end: the higher a partial, the sooner it dies.
fn plucked(hertz: f32, decay: f32, seconds: f32) -> Vec<i16> {
    let partials: Vec<_> = (1..=14_u8)
        .map(f32::from)
        .map(|nth| [nth, (nth * 0.6).sin().abs() / nth.powf(1.4), decay / nth.powf(0.7)])
        .collect();
    master(seconds, 0.7, |time| bell(hertz, &partials, time))
}

fn harp() -> Vec<i16> {
    plucked(D, 0.6, 2.2)
}

fn bass() -> Vec<i16> {
    plucked(D / 4.0, 0.45, 1.4)
}

/// An ensemble of detuned voices that swell and then hold.
fn section(hertz: f32, resonances: [f32; 2], players: u8, attack: f32, seconds: f32) -> Vec<i16> {
    let player = |nth: f32| {
        let tuning = 1.0 + 0.0022 * (nth - f32::from(players - 1) / 2.0);
        voice(
            move |time| hertz * tuning * (1.0 + 0.004 * time.min(1.0) * (time * (29.0 + 2.3 * nth) + nth).sin()),
            resonances,
        )
    };
    let mut section: Vec<_> = (0..players).map(f32::from).map(player).collect();
    master(seconds, 0.6, |time| {
        section.iter_mut().map(|player| player(time)).sum::<f32>() * envelope(attack, 8.0, time)
    })
}

fn strings() -> Vec<i16> {
    section(D / 2.0, [300.0, 1100.0], 5, 0.6, 5.0)
}

fn choir() -> Vec<i16> {
    section(D / 2.0, [650.0, 1050.0], 6, 0.4, 5.0)
}

fn horn() -> Vec<i16> {
    section(D, [420.0, 800.0], 2, 0.06, 2.6)
}

fn flute() -> Vec<i16> {
    let pitch = |time: f32| 2.0 * D * (1.0 + 0.005 * time.min(1.0) * (time * 31.0).sin());
    let mut first = tone(pitch);
    let mut second = tone(|time| 2.0 * pitch(time));
    let mut breath = noise(80, |_| 4.0 * D, 6.0);
    master(3.0, 0.5, |time| {
        (first(time) + 0.2 * second(time) + breath(time) * (0.04 + 0.2 * envelope(0.02, 0.06, time)))
            * envelope(0.07, 5.0, time)
    })
}

fn drum() -> Vec<i16> {
    let mut skin = tone(glide(125.0, D / 4.0, 0.03));
    let mut stick = noise(81, glide(900.0, 200.0, 0.04), 1.0);
    master(1.0, 0.85, |time| skin(time) * envelope(0.002, 0.2, time) + 0.5 * stick(time) * envelope(0.001, 0.05, time))
}

fn tabor() -> Vec<i16> {
    let mut skin = tone(glide(300.0, 196.0, 0.02));
    let mut snare = noise(82, |_| 2300.0, 0.8);
    master(0.5, 0.6, |time| skin(time) * envelope(0.001, 0.05, time) + 0.6 * snare(time) * envelope(0.001, 0.06, time))
}

fn shaker() -> Vec<i16> {
    let mut seeds = noise(83, |_| 7000.0, 1.5);
    master(0.2, 0.4, |time| seeds(time) * envelope(0.012, 0.025, time))
}
