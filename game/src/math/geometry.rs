//! Circles that move. Every contact is swept, so nothing tunnels at any speed.

use glam::Vec2;

use super::float::Bounds;

/// The share of `motion` after which a point at `offset` from a centre is within `radius` of it; 0 if it already is.
pub(crate) fn time_to_touch(offset: Vec2, motion: Vec2, radius: f32) -> Option<f32> {
    let (excess, closing) = (offset.length_squared() - radius * radius, -offset.dot(motion));
    if excess <= 0.0 {
        return Some(0.0);
    }
    let discriminant = closing * closing - motion.length_squared() * excess;
    (closing > 0.0 && discriminant >= 0.0)
        .then(|| excess / (closing + discriminant.sqrt()))
        .filter(|&share| share <= 1.0)
}

/// The same, but only for a point that is moving inward: what has just bounced is let go.
pub(crate) fn time_of_impact(offset: Vec2, motion: Vec2, radius: f32) -> Option<f32> {
    time_to_touch(offset, motion, radius).filter(|_| offset.dot(motion) < 0.0)
}

/// The share of `motion` after which a point that is moving outward leaves a circle about the origin.
pub(crate) fn time_to_exit(place: Vec2, motion: Vec2, radius: f32) -> Option<f32> {
    let (room, outward, speed_squared) =
        (radius * radius - place.length_squared(), place.dot(motion), motion.length_squared());
    let exits =
        speed_squared > 0.0 && (place + motion).length_squared() > radius * radius && (room > 0.0 || outward > 0.0);
    exits.then(|| {
        (((outward * outward + speed_squared * room.at_least(0.0)).sqrt() - outward) / speed_squared).clamped(0.0, 1.0)
    })
}

/// `velocity` after meeting a surface that faces `normal`. A `restitution` of 1 is a mirror.
pub(crate) fn bounce(velocity: Vec2, normal: Vec2, restitution: f32) -> Vec2 {
    velocity - normal * (1.0 + restitution) * velocity.dot(normal).at_most(0.0)
}

pub(crate) fn nearest_on_segment(place: Vec2, from: Vec2, to: Vec2) -> Vec2 {
    let along = to - from;
    from + along * ((place - from).dot(along) / along.length_squared().at_least(1e-6)).clamped(0.0, 1.0)
}

/// The item with the least key, and of equal ones the first.
pub(crate) fn min_by_float<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> f32) -> Option<T> {
    items.into_iter().map(|item| (key(&item), item)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

/// Of some contacts, each with the share of a motion after which it comes, the first.
pub(crate) fn earliest<T>(contacts: impl IntoIterator<Item = (f32, T)>) -> Option<(f32, T)> {
    contacts.into_iter().min_by(|(a, _), (b, _)| a.total_cmp(b))
}
