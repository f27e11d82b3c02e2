//! The rise and fall that tides and shuttles share.

use super::float::Bounds;

/// The share of a period, from its start, at which the wave begins to rise. It begins to fall half a period later.
pub(crate) const RISES_AT: f32 = 0.25;

/// From 0 to 1 and back: it rests, rises, rests and falls, each for a quarter of `period`. `phase` is a share of that.
pub(crate) fn with_rests(ticks: u32, period: u32, phase: f32) -> f32 {
    let time = ((ticks % period) as f32 / period as f32 + phase).fract();
    let ramp = |from: f32| ((time - from) / RISES_AT).clamped(0.0, 1.0);
    let height = ramp(RISES_AT) - ramp(RISES_AT + 0.5);
    height * height * (3.0 - 2.0 * height)
}
