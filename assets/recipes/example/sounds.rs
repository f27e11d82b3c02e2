//! Icicle as it is cast, and as it breaks.

use crate::tools::synth::*;

const GLASS: [[f32; 3]; 4] = [[1.0, 1.0, 0.11], [2.76, 0.6, 0.07], [4.07, 0.35, 0.05], [5.4, 0.2, 0.03]];

/// Water creaks as it freezes, rings, and whistles away.
pub(super) fn cast() -> Vec<i16> {
    let mut creak = crackle(80, 700.0, 5200.0);
    let mut whistle = noise(81, glide(6200.0, 1700.0, 0.22), 7.0);
    let mut throw = tone(glide(340.0, 110.0, 0.05));
    master(0.75, 0.7, |time| {
        let rising = [(0.0, 1319.0), (0.035, 1760.0), (0.07, 2349.0)];
        let rings: f32 = rising.iter().map(|&(start, hertz)| bell(hertz, &GLASS, time - start)).sum();
        0.7 * creak(time) * envelope(0.01, 0.07, time)
            + 0.16 * rings
            + 0.8 * whistle(time) * envelope(0.06, 0.17, time)
            + 0.5 * throw(time) * envelope(0.005, 0.06, time)
    })
}

/// A crack, and splinters that tinkle down.
pub(super) fn shatter() -> Vec<i16> {
    let mut crack = noise(82, glide(7000.0, 2600.0, 0.04), 0.8);
    let mut knock = tone(glide(280.0, 85.0, 0.04));
    let mut random = fastrand::Rng::with_seed(83);
    let splinters = [(); 16].map(|()| (0.42 * random.f32().powi(2), 1500.0 + 1400.0 * random.f32()));
    master(0.75, 0.85, |time| {
        let tinkle = |&(start, hertz): &(f32, f32)| bell(hertz, &GLASS, 2.0 * (time - start)) * (1.0 - 1.8 * start);
        1.2 * crack(time) * envelope(0.001, 0.04, time)
            + knock(time) * envelope(0.002, 0.08, time)
            + 0.17 * splinters.iter().map(tinkle).sum::<f32>()
    })
}
