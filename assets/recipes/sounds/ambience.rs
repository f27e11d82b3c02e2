//! What is heard of a biome itself. Each swells and dies away, so that several can overlap without end.

use std::f32::consts::{PI, TAU};

use super::Sound;
use crate::tools::synth::{bell, crackle, envelope, master, noise, tone};

pub(super) const SOUNDS: &[Sound] = &[
    ("ambience-hammers", hammers),
    ("ambience-blizzard", blizzard),
    ("ambience-frogs", frogs),
    ("ambience-sand", sand),
    ("ambience-surf", surf),
    ("ambience-drone", drone),
];

const SECONDS: f32 = 4.8;

fn swelling(mut voice: impl FnMut(f32) -> f32) -> Vec<i16> {
    master(SECONDS, 0.6, |time| voice(time) * (time / SECONDS * PI).sin())
}

/// A furnace's roar, a breath of steam, and anvils far off.
fn hammers() -> Vec<i16> {
    const ANVIL: &[[f32; 3]] = &[[1.0, 1.0, 0.2], [2.76, 0.6, 0.12], [5.4, 0.3, 0.06]];
    let mut roar = noise(101, |_| 95.0, 1.2);
    let mut steam = noise(102, |_| 4200.0, 0.8);
    swelling(|time| {
        let blows: f32 = [1.2, 1.8, 3.0].iter().map(|at| bell(410.0, ANVIL, time - at)).sum();
        roar(time) + 0.15 * steam(time) * envelope(0.2, 0.4, time - 2.1) + 0.4 * blows
    })
}

/// Wind that howls, and ice that creaks.
fn blizzard() -> Vec<i16> {
    let mut howl = noise(103, |time| 520.0 + 190.0 * (time * 1.1).sin() + 40.0 * (time * 4.3).sin(), 14.0);
    let mut gust = noise(104, |time| 900.0 + 400.0 * (time * 0.8).sin(), 0.8);
    let mut creak = crackle(105, 60.0, 700.0);
    swelling(|time| 0.8 * howl(time) + 0.3 * gust(time) + 0.5 * creak(time) * envelope(0.2, 0.15, time - 2.6))
}

/// Frogs, crickets and thick bubbles.
fn frogs() -> Vec<i16> {
    let mut mud = noise(106, |_| 130.0, 1.5);
    let mut pops = crackle(107, 7.0, 420.0);
    let mut throat = noise(108, |_| 560.0, 9.0);
    let mut cricket = tone(|_| 4300.0);
    swelling(|time| {
        let pulses = |hertz: f32| (TAU * hertz * time).sin().max(0.0).powi(2);
        let croaks: f32 = [1.3, 1.75, 3.1].iter().map(|at| envelope(0.06, 0.09, time - at)).sum();
        let chirps = cricket(time) * pulses(31.0) * pulses(2.3);
        0.4 * mud(time) + 0.6 * pops(time) + 2.5 * throat(time) * croaks * pulses(38.0) + 0.05 * chirps
    })
}

/// A low, dry wind, and sand that runs.
fn sand() -> Vec<i16> {
    let mut wind = noise(109, |time| 260.0 + 110.0 * (time * 0.9).sin(), 3.0);
    let mut grains = crackle(110, 900.0, 5200.0);
    swelling(|time| wind(time) + 0.1 * grains(time) * (0.6 + 0.4 * (time * 2.1).sin()))
}

/// A breaker, with rain over it.
fn surf() -> Vec<i16> {
    let mut breaker = noise(111, |time| 250.0 + 1100.0 * envelope(0.5, 1.2, time - 1.2), 0.6);
    let mut deep = noise(112, |_| 65.0, 1.2);
    let mut rain = crackle(113, 500.0, 3800.0);
    swelling(|time| breaker(time) * (0.25 + envelope(0.6, 0.9, time - 1.2)) + 0.6 * deep(time) + 0.08 * rain(time))
}

/// A hollow drone with glints in it. It is made of noise, so that it is in no key.
fn drone() -> Vec<i16> {
    let mut low = noise(114, |_| 82.0, 18.0);
    let mut middle = noise(115, |time| 240.0 + 25.0 * time, 25.0);
    let mut glints = noise(116, |time| 2600.0 + 500.0 * (time * 0.7).sin(), 60.0);
    swelling(|time| low(time) + 0.45 * middle(time) + 0.12 * glints(time))
}
