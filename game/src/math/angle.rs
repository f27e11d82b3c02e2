//! Radians anticlockwise from east, computed the same way on every machine.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::float::Bounds;

/// Turning by this again and again spreads points evenly round a circle.
pub(crate) const GOLDEN_ANGLE: f32 = 2.4;

pub(crate) fn of(direction: Vec2) -> f32 {
    libm::atan2f(direction.y, direction.x)
}

pub(crate) fn direction(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    Vec2::new(cos, sin)
}

/// Returns the same angle between -π and π.
pub(crate) fn wrap(angle: f32) -> f32 {
    if angle.abs() <= PI { angle } else { (angle + PI).rem_euclid(TAU) - PI }
}

/// Returns the shorter turn that leads from `from` to `to`.
pub(crate) fn between(from: f32, to: f32) -> f32 {
    wrap(to - from)
}

/// `vector`, turned toward the angle `goal` by at most `limit`.
pub(crate) fn turn_toward(vector: Vec2, goal: f32, limit: f32) -> Vec2 {
    direction(between(of(vector), goal).clamped(-limit, limit)).rotate(vector)
}

/// `count` directions, evenly round from the angle `start`.
pub(crate) fn compass(count: u8, start: f32) -> impl Iterator<Item = Vec2> + Clone {
    let turn = direction(TAU / f32::from(count));
    std::iter::successors(Some(direction(start)), move |previous| Some(turn.rotate(*previous))).take(count.into())
}
