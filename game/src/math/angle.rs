//! Radians anticlockwise from east, computed the same way on every machine.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

pub(crate) fn of(direction: Vec2) -> f32 {
    libm::atan2f(direction.y, direction.x)
}

pub(crate) fn direction(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    Vec2::new(cos, sin)
}

/// The same angle between -π and π.
pub(crate) fn wrap(angle: f32) -> f32 {
    if angle.abs() <= PI { angle } else { (angle + PI).rem_euclid(TAU) - PI }
}

/// The shorter turn that leads from `from` to `to`.
pub(crate) fn between(from: f32, to: f32) -> f32 {
    wrap(to - from)
}
