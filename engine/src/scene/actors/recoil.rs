//! The lean of a body that is hit: away from the blow at once, and back on a spring.

use glam::{Quat, Vec2};

/// A blow of this much damage or more tips a body all the way.
const FULL_DAMAGE: f32 = 7.0;
const MAX_LEAN_RADIANS: f32 = 0.55;
/// How fast it swings, in radians a second, and how fast the swing dies down.
const SWING_RATE: f32 = 13.0;
const DAMPING_RATE: f32 = 7.0;

#[derive(Default)]
pub(super) struct Recoil {
    /// The way that the last blow tipped it, with the angle as its length.
    lean: Vec2,
    seconds_since: f32,
}

impl Recoil {
    /// A weak blow does not cut short the swing from a strong one.
    pub(super) fn strike(&mut self, push: Vec2, damage: f32) {
        let lean = push.normalize_or_zero() * MAX_LEAN_RADIANS * (damage / FULL_DAMAGE).min(1.0);
        if lean.length() > self.lean.length() * self.remaining() {
            *self = Self { lean, seconds_since: 0.0 };
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.seconds_since += seconds;
    }

    fn remaining(&self) -> f32 {
        (-DAMPING_RATE * self.seconds_since).exp()
    }

    /// The rotation about its feet.
    pub(super) fn rotation(&self) -> Quat {
        let lean = self.lean * self.remaining() * (SWING_RATE * self.seconds_since).cos();
        Quat::from_scaled_axis(lean.perp().extend(0.0))
    }
}
