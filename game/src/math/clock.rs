//! Three clocks from one tick: walking every tick; turning, knockback and missiles every step;
//! lava and regeneration every pulse.

use super::float::Bounds;

/// The simulation advances in ticks of 0.01 s.
pub const TICKS_PER_SECOND: u32 = 100;
/// Warcraft turns units, and Warlock moves knockback and missiles, once in this many ticks.
pub const TICKS_PER_STEP: u32 = 3;
pub(crate) const TICKS_PER_PULSE: u32 = 10;

pub(crate) const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;
pub(crate) const STEP_SECONDS: f32 = TICKS_PER_STEP as f32 / TICKS_PER_SECOND as f32;
pub(crate) const PULSE_SECONDS: f32 = TICKS_PER_PULSE as f32 / TICKS_PER_SECOND as f32;

/// From units a second to units a step.
pub(crate) fn per_step(speed: f32) -> f32 {
    speed * STEP_SECONDS
}

/// From units a second squared to units a step gained in each step.
pub(crate) fn per_step_squared(acceleration: f32) -> f32 {
    acceleration * STEP_SECONDS * STEP_SECONDS
}

pub(crate) fn ticks(seconds: f32) -> u32 {
    (seconds.at_most(3600.0) / TICK_SECONDS).round() as u32
}

/// At least one.
pub(crate) fn steps(seconds: f32) -> u32 {
    ((seconds.at_most(60.0) / STEP_SECONDS).round() as u32).max(1)
}
