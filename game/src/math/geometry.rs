//! Swept tests against circles, so that nothing tunnels at any speed.
//!
//! A time is a share of the motion, from 0 at its start to 1 at its end.

use glam::Vec2;

use super::float::Bounds;

/// Half the width of a box that lies just inside a circle of radius 1.
pub(crate) const INSCRIBED_BOX: f32 = 0.7;

/// The distance between two rows of hexagons of width 1.
pub(crate) const HEXAGON_ROW: f32 = 0.866_025_4;

/// When a point at `offset` from a circle's centre comes within `radius` of it. That is 0 if it already is.
pub(crate) fn time_to_touch(offset: Vec2, motion: Vec2, radius: f32) -> Option<f32> {
    let excess = offset.length_squared() - radius * radius;
    if excess <= 0.0 {
        return Some(0.0);
    }
    let closing = -offset.dot(motion);
    let discriminant = closing * closing - motion.length_squared() * excess;
    if closing > 0.0 && discriminant >= 0.0 {
        let time = excess / (closing + discriminant.sqrt());
        (time <= 1.0).then_some(time)
    } else {
        None
    }
}

/// [`time_to_touch`] for a point that is moving inward only, so that what has just bounced is let go.
pub(crate) fn time_of_impact(offset: Vec2, motion: Vec2, radius: f32) -> Option<f32> {
    if offset.dot(motion) < 0.0 { time_to_touch(offset, motion, radius) } else { None }
}

/// When a point that is moving outward leaves a circle about the origin, and the circle's inward normal there.
pub(crate) fn exit_from_circle(start: Vec2, motion: Vec2, radius: f32) -> Option<(f32, Vec2)> {
    let slack = radius * radius - start.length_squared();
    let outward = start.dot(motion);
    let speed_squared = motion.length_squared();
    let ends_outside = (start + motion).length_squared() > radius * radius;
    let exits = speed_squared > 0.0 && ends_outside && (slack > 0.0 || outward > 0.0);
    if !exits {
        return None;
    }
    let discriminant = outward * outward + speed_squared * slack.at_least(0.0);
    let time = ((discriminant.sqrt() - outward) / speed_squared).clamped(0.0, 1.0);
    Some((time, -(start + motion * time).normalize_or_zero()))
}

/// `velocity` after meeting a surface that faces `normal`. A `restitution` of 1 is a mirror.
pub(crate) fn bounce(velocity: Vec2, normal: Vec2, restitution: f32) -> Vec2 {
    velocity - normal * (1.0 + restitution) * velocity.dot(normal).at_most(0.0)
}

pub(crate) fn nearest_on_segment(point: Vec2, from: Vec2, to: Vec2) -> Vec2 {
    const MIN_LENGTH_SQUARED: f32 = 1e-6;
    let along = to - from;
    let share = (point - from).dot(along) / along.length_squared().at_least(MIN_LENGTH_SQUARED);
    from + along * share.clamped(0.0, 1.0)
}

/// Of some contacts, each with its time, the earliest. Of equal ones it is the first.
pub(crate) fn earliest<T>(contacts: impl IntoIterator<Item = (f32, T)>) -> Option<(f32, T)> {
    contacts.into_iter().min_by(|(a, _), (b, _)| a.total_cmp(b))
}

/// The distance to the middle of a side, of the hexagon about the origin whose edge `offset` is on. Its corners point
/// north and south.
pub(crate) fn hexagon_distance(offset: Vec2) -> f32 {
    let Vec2 { x, y } = offset.abs();
    x.at_least(x / 2.0 + y * HEXAGON_ROW)
}
