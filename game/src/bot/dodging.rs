//! The next step: as near its course as missiles and the shore allow.

use glam::Vec2;

use super::navigation;
use super::perception::{Perception, Threat};
use crate::math::angle;
use crate::math::float::Bounds;
use crate::math::geometry::min_by_float;

/// It wants missiles to miss by this much.
const DODGE_MARGIN: f32 = 30.0;
/// It looks this many seconds down each way.
const LOOK_AHEAD: f32 = 0.45;
const SHORE_MARGIN: f32 = 35.0;

/// `course` is at most 1 long. Zero is to stand.
pub(super) fn step(perception: &Perception, course: Vec2) -> Vec2 {
    let (me, speed) = (perception.me, perception.me.speed(perception.world.rules.warlock.speed));
    let sliding = perception.slide_within(&perception.body, LOOK_AHEAD);
    let facing = angle::direction(me.heading);
    let footing_now = perception.floor.safe_margin(me.position + sliding);

    let cost = |way: Vec2| {
        // Turning round costs about a third of the time that it looks ahead.
        let velocity = way * speed * (0.85 + 0.15 * way.dot(facing));
        let danger = |threat: &Threat| {
            let (when, miss) = threat.approach(me.position, velocity + sliding / LOOK_AHEAD);
            ((DODGE_MARGIN - miss) / threat.radius.at_least(1.0)).clamped(0.0, 1.5) * 9.0 / (0.7 + when)
        };
        let place = me.position + sliding + velocity * LOOK_AHEAD;
        // On land it keeps off the shore. In lava, or with a way planned across it, the course knows best.
        let wading = if footing_now > 0.0 {
            (SHORE_MARGIN.at_most(footing_now) - perception.floor.safe_margin(place)).at_least(0.0) / 8.0
        } else {
            0.0
        };
        let haste = if footing_now > 0.0 { 1.0 } else { 4.0 };
        perception.threats.iter().map(danger).sum::<f32>() + wading - haste * way.dot(course)
            + 0.3 * way.length_squared()
    };
    let wanted = course.normalize_or_zero();
    if perception.threats.is_empty()
        && (footing_now > 150.0 || perception.floor.safe_margin(me.position + wanted * 150.0) > footing_now + 60.0)
    {
        return if course.length() > 0.3 { wanted } else { Vec2::ZERO };
    }
    min_by_float(navigation::compass(12, angle::of(course)).chain([Vec2::ZERO]), |&way| cost(way)).unwrap_or_default()
}
