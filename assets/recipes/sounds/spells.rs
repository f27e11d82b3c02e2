//! Each spell as it is cast.

use super::Sound;
use crate::tools::synth::*;

pub(super) const SOUNDS: &[Sound] = &[
    ("cast-gust", gust),
    ("cast-scourge", scourge),
    ("cast-lightning", lightning),
    ("cast-homing", homing),
    ("cast-boomerang", boomerang),
    ("cast-teleport", teleport),
    ("cast-thrust", thrust),
    ("cast-swap", swap),
    ("cast-drain", drain),
    ("cast-fire-spray", fire_spray),
    ("cast-bouncer", bouncer),
    ("cast-meteor", meteor),
    ("cast-splitter", splitter),
    ("cast-wind-walk", wind_walk),
    ("cast-shield", shield),
    ("cast-time-shift", time_shift),
    ("cast-rush", rush),
    ("cast-link", link),
    ("cast-gravity", gravity),
    ("cast-entangle", entangle),
    ("strike", strike),
];

const SPARKLE: [[f32; 3]; 3] = [[1.0, 1.0, 0.16], [2.32, 0.5, 0.1], [4.25, 0.25, 0.06]];

fn gust() -> Vec<i16> {
    let mut breath = noise(30, |time| 500.0 + 700.0 * envelope(0.2, 0.2, time), 3.0);
    master(0.8, 0.4, |time| breath(time) * envelope(0.15, 0.2, time))
}

/// A growl climbs for as long as Scourge winds up.
fn scourge() -> Vec<i16> {
    let mut growl = voice(glide(55.0, 130.0, 0.6), [420.0, 900.0]);
    let mut wind = noise(31, glide(200.0, 2200.0, 0.9), 2.0);
    master(0.95, 0.6, |time| growl(time) * envelope(0.65, 0.06, time) + wind(time) * 0.4 * envelope(0.68, 0.05, time))
}

fn lightning() -> Vec<i16> {
    let mut crack = noise(32, glide(7000.0, 2500.0, 0.05), 0.6);
    let mut buzz = saw(|time| 110.0 + 60.0 * (time * 170.0).sin());
    let mut arcs = crackle(33, 900.0, 4200.0);
    let mut thunder = noise(34, glide(260.0, 60.0, 0.25), 1.0);
    master(1.2, 0.85, |time| {
        crack(time) * envelope(0.001, 0.05, time)
            + buzz(time) * 0.7 * envelope(0.002, 0.09, time)
            + arcs(time) * 0.6 * envelope(0.002, 0.12, time)
            + thunder(time) * 0.9 * envelope(0.06, 0.3, time)
    })
}

fn homing() -> Vec<i16> {
    let mut warble = tone(|time| glide(420.0, 980.0, 0.25)(time) * (1.0 + 0.06 * (time * 75.0).sin()));
    let mut air = noise(35, |_| 3000.0, 2.0);
    master(0.8, 0.5, |time| warble(time) * envelope(0.03, 0.2, time) + air(time) * 0.25 * envelope(0.05, 0.15, time))
}

/// Boomerang sounds like blades that chop the air.
fn boomerang() -> Vec<i16> {
    let mut chop = noise(36, |time| 1100.0 + 500.0 * (time * 62.0).sin(), 4.0);
    master(0.9, 0.6, |time| chop(time) * envelope(0.03, 0.3, time) * (0.55 + 0.45 * (time * 62.0).sin()))
}

/// Teleport swoops up to a bright bell.
fn teleport() -> Vec<i16> {
    let mut swoop = tone(glide(180.0, 2400.0, 0.18));
    master(0.8, 0.55, |time| swoop(time) * envelope(0.03, 0.07, time) + 0.6 * bell(1760.0, &SPARKLE, time - 0.1))
}

fn thrust() -> Vec<i16> {
    let mut kick = tone(glide(160.0, 60.0, 0.04));
    let mut air = noise(37, glide(2600.0, 500.0, 0.2), 1.4);
    master(0.7, 0.7, |time| kick(time) * envelope(0.003, 0.07, time) + air(time) * envelope(0.04, 0.16, time))
}

/// Swap is two notes that cross.
fn swap() -> Vec<i16> {
    let mut up = tone(glide(330.0, 990.0, 0.15));
    let mut down = tone(glide(990.0, 330.0, 0.15));
    master(0.7, 0.5, |time| up(time) * envelope(0.02, 0.15, time) + down(time) * envelope(0.02, 0.15, time))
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

/// Fire Spray stutters, once for each flame.
fn fire_spray() -> Vec<i16> {
    let mut jets = noise(39, glide(1500.0, 900.0, 0.4), 1.2);
    let mut sparks = crackle(40, 140.0, 3600.0);
    master(0.9, 0.65, |time| {
        jets(time) * envelope(0.02, 0.4, time) * envelope(0.008, 0.035, time % 0.09)
            + sparks(time) * 0.3 * envelope(0.05, 0.3, time)
    })
}

fn bouncer() -> Vec<i16> {
    let mut spring = voice(
        |time| glide(140.0, 330.0, 0.06)(time) + 50.0 * (time * 95.0).sin() * (-7.0 * time).exp(),
        [600.0, 1500.0],
    );
    master(0.6, 0.55, |time| spring(time) * envelope(0.004, 0.13, time))
}

/// A whistle falls until the meteor lands.
fn meteor() -> Vec<i16> {
    let mut whistle = noise(41, |time| 2600.0 - 1400.0 * time, 25.0);
    let mut roar = noise(42, glide(90.0, 320.0, 1.0), 1.0);
    master(1.4, 0.55, |time| whistle(time) * 0.6 * envelope(0.8, 0.2, time) + roar(time) * envelope(1.1, 0.06, time))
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

fn wind_walk() -> Vec<i16> {
    let mut whisper = noise(44, glide(900.0, 5200.0, 0.5), 5.0);
    master(1.0, 0.45, |time| whisper(time) * envelope(0.08, 0.25, time))
}

/// Shield is a clang over a hum.
fn shield() -> Vec<i16> {
    let mut hum = tone(|time| 196.0 + 3.0 * (time * 40.0).sin());
    master(1.2, 0.55, |time| {
        hum(time) * 0.6 * envelope(0.05, 0.35, time)
            + bell(392.0, &[[1.0, 1.0, 0.3], [1.5, 0.6, 0.3], [2.76, 0.5, 0.15]], time)
    })
}

/// Time Shift ticks like a clock that slows.
fn time_shift() -> Vec<i16> {
    master(1.2, 0.45, |time| {
        [0.0, 0.09, 0.21, 0.38, 0.62]
            .iter()
            .zip([1568.0, 1175.0].iter().cycle())
            .map(|(late, hertz)| bell(*hertz, &super::WOOD, time - late))
            .sum::<f32>()
            + 0.4 * bell(294.0, &SPARKLE, time)
    })
}

fn rush() -> Vec<i16> {
    let mut engine = voice(glide(90.0, 360.0, 0.25), [700.0, 1900.0]);
    master(0.8, 0.55, |time| engine(time) * envelope(0.12, 0.16, time))
}

/// Link rattles like a chain that pays out.
fn link() -> Vec<i16> {
    let mut links = crackle(45, 75.0, 2400.0);
    master(0.7, 0.55, |time| {
        links(time) * envelope(0.02, 0.25, time)
            + 0.5 * bell(830.0, &[[1.0, 1.0, 0.08], [2.4, 0.8, 0.06], [3.9, 0.5, 0.05]], time)
    })
}

fn gravity() -> Vec<i16> {
    let mut throb = voice(glide(110.0, 46.0, 0.4), [140.0, 380.0]);
    master(1.5, 0.7, |time| throb(time) * envelope(0.1, 0.45, time) * (0.7 + 0.3 * (time * 38.0).sin()))
}

fn entangle() -> Vec<i16> {
    let mut creak = voice(|time| 38.0 + 30.0 * time, [520.0, 1300.0]);
    let mut leaves = crackle(46, 500.0, 5200.0);
    master(0.8, 0.55, |time| creak(time) * envelope(0.04, 0.18, time) + leaves(time) * 0.4 * envelope(0.06, 0.2, time))
}

/// What a spell that is not fire sounds like on a body. The game pitches it by spell.
fn strike() -> Vec<i16> {
    let mut snap = noise(47, glide(3600.0, 900.0, 0.04), 1.5);
    let mut body = tone(glide(320.0, 90.0, 0.04));
    master(0.6, 0.8, |time| {
        snap(time) * envelope(0.001, 0.04, time)
            + body(time) * envelope(0.002, 0.08, time)
            + 0.4 * bell(660.0, &SPARKLE, time)
    })
}
