//! The next step: as near its course as missiles and the shore allow.

use glam::Vec2;

use super::navigation;
use super::perception::{Senses, Threat};
use crate::math::angle;
use crate::math::geometry::least;

/// It wants missiles to miss by this much.
const DODGE_MARGIN: f32 = 30.0;
/// It looks this many seconds down each way.
const LOOK_AHEAD: f32 = 0.45;
const SHORE_MARGIN: f32 = 35.0;

/// `course` is at most 1 long. Zero is to stand.
pub(super) fn step(senses: &Senses, course: Vec2) -> Vec2 {
    let (me, speed) = (senses.me, senses.me.speed(senses.world.rules.warlock.speed));
    let sliding = senses.slide_within(&senses.body, LOOK_AHEAD);
    let facing = angle::direction(me.heading);
    let footing_now = senses.floor.footing(me.position + sliding);

    let cost = |way: Vec2| {
        // Turning round costs about a third of the time that it looks ahead.
        let velocity = way * speed * (0.85 + 0.15 * way.dot(facing));
        let danger = |threat: &Threat| {
            let (when, miss) = threat.approach(me.position, velocity + sliding / LOOK_AHEAD);
            ((DODGE_MARGIN - miss) / threat.radius.max(1.0)).clamp(0.0, 1.5) * 9.0 / (0.7 + when)
        };
        let place = me.position + sliding + velocity * LOOK_AHEAD;
        // On land it keeps off the shore. In lava, or with a way planned across it, the course knows best.
        let wading = if footing_now > 0.0 {
            (SHORE_MARGIN.min(footing_now) - senses.floor.footing(place)).max(0.0) / 8.0
        } else {
            0.0
        };
        let haste = if footing_now > 0.0 { 1.0 } else { 4.0 };
        senses.threats.iter().map(danger).sum::<f32>() + wading - haste * way.dot(course) + 0.3 * way.length_squared()
    };
    let wanted = course.normalize_or_zero();
    if senses.threats.is_empty()
        && (footing_now > 150.0 || senses.floor.footing(me.position + wanted * 150.0) > footing_now + 60.0)
    {
        return if course.length() > 0.3 { wanted } else { Vec2::ZERO };
    }
    least(navigation::compass(12, angle::of(course)).chain([Vec2::ZERO]), |&way| cost(way)).unwrap_or_default()
}
