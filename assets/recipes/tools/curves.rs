//! Smooth functions of one number.

use std::ops::{Add, Mul};

/// Smoothstep: 0 at `from` and 1 at `to`, eased between and held beyond. `from` may be the greater.
pub(crate) fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// 1 at `centre`, easing to 0 at `reach` to either side.
pub(crate) fn bump(centre: f32, reach: f32, value: f32) -> f32 {
    ramp(reach, 0.0, (value - centre).abs())
}

/// 0 at whole numbers and 1 halfway between them, in straight lines.
pub(crate) fn zigzag(value: f32) -> f32 {
    2.0 * (value - value.round()).abs()
}

/// The Catmull-Rom curve through evenly spaced `keys`, as `t` goes from 0 to 1.
pub(crate) fn spline<T: Copy + Add<Output = T> + Mul<f32, Output = T>>(keys: &[T], t: f32) -> T {
    let last = keys.len() - 1;
    let place = t.clamp(0.0, 1.0) * last as f32;
    let index = (place as usize).min(last - 1);
    let t = place - index as f32;
    let (from, to) = (keys[index], keys[index + 1]);
    let before = if index > 0 { keys[index - 1] } else { from * 2.0 + to * -1.0 };
    let after = if index + 1 < last { keys[index + 2] } else { to * 2.0 + from * -1.0 };
    before * (t * (t * (1.0 - 0.5 * t) - 0.5))
        + from * (1.0 + t * t * (1.5 * t - 2.5))
        + to * (t * (0.5 + t * (2.0 - 1.5 * t)))
        + after * (0.5 * t * t * (t - 1.0))
}
