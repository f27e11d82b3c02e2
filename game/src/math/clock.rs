//! Three clocks from one tick: walking every tick; turning, knockback and missiles every step; lava, regeneration
//! and a siege's grid every pulse.

use super::float::Bounds;

/// The simulation advances in ticks of 0.01 s.
pub const TICKS_PER_SECOND: u32 = 100;
/// Warcraft turns units, and Warlock moves knockback and missiles, once in this many ticks.
pub const TICKS_PER_STEP: u32 = 3;
pub(crate) const TICKS_PER_PULSE: u32 = 10;

pub(crate) const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;
pub(crate) const STEP_SECONDS: f32 = TICKS_PER_STEP as f32 / TICKS_PER_SECOND as f32;
pub(crate) const PULSE_SECONDS: f32 = TICKS_PER_PULSE as f32 / TICKS_PER_SECOND as f32;

/// Converts a speed from units a second to units a step.
pub(crate) fn per_step(speed: f32) -> f32 {
    speed * STEP_SECONDS
}

/// Converts an acceleration from units a second squared to units a step squared.
pub(crate) fn per_step_squared(acceleration: f32) -> f32 {
    acceleration * STEP_SECONDS * STEP_SECONDS
}

/// Converts a duration to ticks. It is cut to an hour.
pub(crate) fn ticks(seconds: f32) -> u32 {
    const MAX_SECONDS: f32 = 3600.0;
    (seconds.at_most(MAX_SECONDS) / TICK_SECONDS).round() as u32
}

/// Converts a duration to at least one step. It is cut to a minute, which is also what a speed of zero comes to.
pub(crate) fn steps(seconds: f32) -> u32 {
    const MAX_SECONDS: f32 = 60.0;
    ((seconds.at_most(MAX_SECONDS) / STEP_SECONDS).round() as u32).max(1)
}
