//! Outlines and shading that the hard-edged pictures share. The light comes from the top left.

use std::f32::consts::TAU;

use glam::{IVec3, Vec2, Vec3, vec3};

use super::{SOFT, Sample};
use crate::tools::curves::ramp;
use crate::tools::noise::hash;
use crate::tools::paint::inside;

/// A solid whose edge is at a signed `distance`, with a dark outline that keeps it apart from a pale floor.
pub(super) fn outlined(distance: f32, brightness: f32) -> Sample {
    Sample { brightness: brightness * (0.22 + 0.78 * ramp(-0.03, -0.08, distance)), coverage: inside(distance, SOFT) }
}

/// The signed distance to a stroke through `points`, each an x, a y and half the stroke's width there.
pub(super) fn stroke(at: Vec2, points: &[[f32; 3]]) -> f32 {
    let to_piece = |ends: &[[f32; 3]]| {
        let (from, to) = (Vec2::from_slice(&ends[0]), Vec2::from_slice(&ends[1]));
        let share = ((at - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
        at.distance(from.lerp(to, share)) - ends[0][2] - (ends[1][2] - ends[0][2]) * share
    };
    points.windows(2).map(to_piece).fold(f32::MAX, f32::min)
}

/// Turns `at` back into the first of `count` sectors, which points right, and gives a random number for its sector.
pub(super) fn sector(at: Vec2, count: f32) -> (Vec2, f32) {
    let nth = (at.to_angle() / TAU * count).round();
    (Vec2::from_angle(-nth * TAU / count).rotate(at), hash(IVec3::new(nth.rem_euclid(count) as i32, 7, 1)))
}

/// The signed distance to the polygon with these `corners`.
pub(super) fn polygon(at: Vec2, corners: &[[f32; 2]]) -> f32 {
    let (mut distance, mut sign) = (f32::MAX, 1.0);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (from, to) = (Vec2::from(from), Vec2::from(to));
        distance = distance.min(stroke(at, &[from.extend(0.0).into(), to.extend(0.0).into()]));
        if (from.y > at.y) != (to.y > at.y) && at.x < from.lerp(to, (at.y - from.y) / (to.y - from.y)).x {
            sign = -sign;
        }
    }
    distance * sign
}

/// The signed distance to a circle.
pub(super) fn circle(at: Vec2, centre: [f32; 2], radius: f32) -> f32 {
    at.distance(centre.into()) - radius
}

/// Folds the lower half onto the upper, for a picture that points right and is the same on both sides.
pub(super) fn mirrored(at: Vec2) -> Vec2 {
    at.with_y(at.y.abs())
}

/// The normal of a ball of radius 1, toward the viewer.
pub(super) fn on_ball(at: Vec2) -> Vec3 {
    at.extend((1.0 - at.length_squared()).max(0.0).sqrt())
}

/// The brightness of a matt surface.
pub(super) fn lit(normal: Vec3) -> f32 {
    0.36 + 0.66 * ramp(-0.35, 0.95, normal.normalize_or_zero().dot(vec3(-0.45, -0.6, 0.66)))
}

/// `over` where a signed `distance` is negative, and `under` elsewhere.
pub(super) fn painted(under: f32, distance: f32, over: f32) -> f32 {
    under + (over - under) * inside(distance, SOFT * 0.75)
}
