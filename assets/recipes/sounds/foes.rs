//! Each foe's cry as it attacks, and a minion's end.

use super::Sound;
use crate::tools::synth::*;

pub(super) const SOUNDS: &[Sound] = &[
    ("scuttler", scuttler),
    ("spitter", spitter),
    ("brute", brute),
    ("bomber", bomber),
    ("colossus", colossus),
    ("broodmother", broodmother),
    ("tyrant", tyrant),
    ("squish", squish),
];

/// The Scuttler's jaws chatter.
fn scuttler() -> Vec<i16> {
    let mut chatter = noise(60, glide(3200.0, 2200.0, 0.2), 6.0);
    master(0.4, 0.45, |time| chatter(time) * envelope(0.01, 0.12, time) * envelope(0.002, 0.008, time % 0.035))
}

fn spitter() -> Vec<i16> {
    let mut hiss = noise(61, glide(2800.0, 5600.0, 0.4), 2.5);
    master(0.7, 0.45, |time| hiss(time) * envelope(0.35, 0.08, time))
}

fn brute() -> Vec<i16> {
    let mut grunt = voice(|time| 72.0 + 40.0 * envelope(0.15, 0.2, time), [480.0, 880.0]);
    let mut breath = noise(62, |_| 700.0, 2.0);
    master(0.8, 0.65, |time| grunt(time) * envelope(0.08, 0.2, time) + breath(time) * 0.2 * envelope(0.08, 0.2, time))
}

fn bomber() -> Vec<i16> {
    let mut fuse = crackle(63, 700.0, 5000.0);
    let mut squeal = tone(glide(500.0, 1900.0, 0.9));
    master(1.0, 0.5, |time| fuse(time) * envelope(0.05, 0.6, time) + squeal(time) * 0.5 * envelope(0.8, 0.04, time))
}

/// The Colossus groans like grinding rock.
fn colossus() -> Vec<i16> {
    let mut groan = voice(|time| 41.0 + 14.0 * envelope(0.4, 0.5, time), [190.0, 460.0]);
    let mut grit = crackle(64, 120.0, 600.0);
    master(1.6, 0.8, |time| groan(time) * envelope(0.25, 0.45, time) + grit(time) * 0.5 * envelope(0.2, 0.45, time))
}

fn broodmother() -> Vec<i16> {
    let mut shriek =
        voice(|time| glide(700.0, 380.0, 0.6)(time) * (1.0 + 0.09 * (time * 130.0).sin()), [1500.0, 2900.0]);
    let mut hiss = noise(65, |_| 4200.0, 1.5);
    master(1.3, 0.6, |time| shriek(time) * envelope(0.12, 0.3, time) + hiss(time) * 0.3 * envelope(0.2, 0.3, time))
}

/// The Tyrant roars with two voices.
fn tyrant() -> Vec<i16> {
    let mut low = voice(|time| 62.0 + 34.0 * envelope(0.25, 0.5, time), [560.0, 1000.0]);
    let mut high = voice(|time| 89.0 + 50.0 * envelope(0.25, 0.5, time), [700.0, 1300.0]);
    let mut fire = noise(66, |_| 900.0, 1.0);
    master(1.6, 0.8, |time| {
        low(time) * envelope(0.12, 0.45, time)
            + high(time) * 0.7 * envelope(0.15, 0.4, time)
            + fire(time) * 0.3 * envelope(0.2, 0.4, time)
    })
}

/// A minion's shell is crushed as it dies.
fn squish() -> Vec<i16> {
    let mut crunch = crackle(67, 1500.0, 1900.0);
    let mut pulp = noise(68, glide(900.0, 220.0, 0.07), 5.0);
    master(0.4, 0.6, |time| crunch(time) * envelope(0.002, 0.04, time) + pulp(time) * envelope(0.01, 0.07, time))
}
