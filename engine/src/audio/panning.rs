//! Placing a sound between the speakers.

use std::f32::consts::FRAC_PI_4;

/// Nothing is panned all the way, so that each speaker has some of every sound.
const STEREO_WIDTH: f32 = 0.7;

/// The gains on the left and on the right, at constant power, for a `pan` from -1 to 1.
pub(super) fn gains(pan: f32) -> [f32; 2] {
    let (right, left) = ((1.0 + STEREO_WIDTH * pan.clamp(-1.0, 1.0)) * FRAC_PI_4).sin_cos();
    [left, right]
}
