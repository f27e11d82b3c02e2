//! The sound effects. Each is a few layers with envelopes of their own.

use crate::tools::synth::{bell, crackle, envelope, glide, master, rush, tone};

/// A puff, and fire tearing away through the air.
pub(crate) fn cast() -> Vec<i16> {
    let mut puff = tone(glide(260.0, 80.0, 0.05));
    let mut tear = rush(1, |time| 350.0 + 2100.0 * envelope(0.07, 0.16, time), 1.6);
    let mut roar = rush(2, glide(420.0, 160.0, 0.3), 1.0);
    let mut sparks = crackle(3, 90.0, 3800.0);
    master(0.8, 0.7, |time| {
        0.7 * puff(time) * envelope(0.006, 0.06, time)
            + tear(time) * envelope(0.05, 0.14, time)
            + 0.7 * roar(time) * envelope(0.03, 0.2, time)
            + 0.3 * sparks(time) * envelope(0.05, 0.22, time)
    })
}

/// A crack, a boom and falling embers.
pub(crate) fn hit() -> Vec<i16> {
    let mut crack = rush(4, glide(4200.0, 1400.0, 0.03), 0.7);
    let mut boom = tone(glide(190.0, 52.0, 0.06));
    let mut blast = rush(5, glide(1300.0, 140.0, 0.11), 0.9);
    let mut embers = crackle(6, 70.0, 2600.0);
    master(1.0, 0.9, |time| {
        crack(time) * envelope(0.001, 0.025, time)
            + 1.2 * boom(time) * envelope(0.003, 0.14, time)
            + 1.1 * blast(time) * envelope(0.004, 0.17, time)
            + 0.35 * embers(time) * envelope(0.08, 0.28, time)
    })
}

/// A sizzle, short enough to repeat for as long as the lava bites.
pub(crate) fn burn() -> Vec<i16> {
    let mut hiss = rush(7, glide(6500.0, 4200.0, 0.2), 1.1);
    let mut spit = crackle(8, 260.0, 3000.0);
    let mut bubble = rush(9, |time| 240.0 + 90.0 * (time * 60.0).sin(), 5.0);
    master(0.55, 0.5, |time| (0.6 * hiss(time) + 0.7 * spit(time) + 0.45 * bubble(time)) * envelope(0.05, 0.2, time))
}

/// A falling wail over a deep toll.
pub(crate) fn death() -> Vec<i16> {
    let mut wail = rush(10, |time| glide(1100.0, 190.0, 0.45)(time) * (1.0 + 0.04 * (time * 42.0).sin()), 14.0);
    let mut drop = tone(glide(130.0, 40.0, 0.2));
    let mut ash = rush(11, glide(2400.0, 500.0, 0.4), 0.8);
    master(1.8, 0.85, |time| {
        0.9 * wail(time) * envelope(0.06, 0.45, time)
            + drop(time) * envelope(0.005, 0.3, time)
            + 0.3 * ash(time) * envelope(0.02, 0.35, time)
            + bell(98.0, &[[1.0, 0.4, 0.7], [2.4, 0.25, 0.5], [3.0, 0.15, 0.4]], time)
    })
}

/// Opens and closes a round.
pub(crate) fn gong() -> Vec<i16> {
    const PARTIALS: [[f32; 3]; 8] = [
        [1.0, 1.0, 1.0],
        [1.012, 0.5, 1.0],
        [2.0, 0.6, 0.8],
        [2.38, 0.55, 0.7],
        [3.01, 0.4, 0.55],
        [4.17, 0.3, 0.4],
        [5.43, 0.2, 0.3],
        [8.21, 0.12, 0.15],
    ];
    let mut mallet = rush(12, |_| 700.0, 0.8);
    master(2.6, 0.7, |time| bell(110.0, &PARTIALS, time) + mallet(time) * envelope(0.001, 0.02, time))
}

/// Two rising notes: someone has joined.
pub(crate) fn chime() -> Vec<i16> {
    const PARTIALS: [[f32; 3]; 3] = [[1.0, 1.0, 0.2], [2.0, 0.3, 0.12], [4.2, 0.12, 0.05]];
    master(0.9, 0.45, |time| bell(587.3, &PARTIALS, time) + bell(880.0, &PARTIALS, time - 0.09))
}

/// Bodies meeting, or a spell that is not ready.
pub(crate) fn thud() -> Vec<i16> {
    let mut body = tone(glide(210.0, 95.0, 0.03));
    let mut cloth = rush(13, |_| 800.0, 0.8);
    master(0.3, 0.6, |time| body(time) * envelope(0.002, 0.05, time) + 0.5 * cloth(time) * envelope(0.001, 0.02, time))
}

/// Stone going under.
pub(crate) fn rumble() -> Vec<i16> {
    let mut quake = rush(14, glide(120.0, 55.0, 0.8), 1.6);
    let mut rubble = crackle(15, 55.0, 650.0);
    let mut steam = rush(16, |_| 3600.0, 0.7);
    master(2.0, 0.75, |time| {
        (quake(time) + 0.7 * rubble(time)) * envelope(0.1, 0.6, time) + 0.1 * steam(time) * envelope(0.7, 0.4, time)
    })
}
