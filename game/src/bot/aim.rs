//! Leading a shot, and bending it.

use glam::Vec2;

use super::goal;
use super::perception::Perception;
use crate::defs::input::Curve;
use crate::defs::spell::Part;
use crate::math::clock::{STEP_SECONDS, TICK_SECONDS};
use crate::math::float::Bounds;
use crate::state::body::Body;
use crate::state::missile::Missile;
use crate::systems::fixtures::riding::WIND_ON_SHOTS;

/// The usual time that it takes to turn and begin a cast.
pub(super) const TURN_SECONDS: f32 = 0.1;

/// Where `target` is expected in `seconds`.
pub(super) fn predict(perception: &Perception, target: &Body, seconds: f32) -> Vec2 {
    let walk = target.walked / TICK_SECONDS * seconds * perception.skill.lead;
    target.position + walk + perception.slide_within(target, seconds)
}

/// The offset from where the bot will cast to where a missile of `speed` would meet `target`. A speed of 0 is instant.
pub(super) fn intercept(perception: &Perception, target: &Body, speed: f32) -> Vec2 {
    const REFINEMENTS: u32 = 3;
    const MAX_FLIGHT_SECONDS: f32 = 3.0;
    let origin = perception.me.position + perception.slide_within(&perception.body, TURN_SECONDS);
    let mut shot = target.position - origin;
    for _ in 0..REFINEMENTS {
        let flight = if speed > 0.0 { shot.length() / speed } else { 0.0 };
        let flight = flight.at_most(MAX_FLIGHT_SECONDS);
        let windage = perception.world.arena.wind() * WIND_ON_SHOTS * flight * flight / 2.0;
        shot = predict(perception, target, TURN_SECONDS + flight) - origin - windage * perception.skill.lead;
    }
    shot
}

/// The way to head while it steers a spell: at its target, unless that would carry it over the lava.
pub(super) fn sweep(perception: &Perception) -> Option<Vec2> {
    const LEAD_SECONDS: f32 = 0.2;
    const SEARCH_RANGE: f32 = 500.0;
    let Perception { me, floor, .. } = *perception;
    let target = perception.target.filter(|_| perception.is_sweeping())?;
    let is_astray =
        me.dash.is_some() && floor.safe_margin(me.position).at_most(floor.safe_margin(target.position)) < 0.0;
    let goal = if is_astray {
        goal::safest_ground(perception, me.position, SEARCH_RANGE, 0.0)
    } else {
        predict(perception, &target, LEAD_SECONDS)
    };
    Some(goal - me.position)
}

/// The way to bend a shot that has just left, if a bend would bring it nearer.
pub(super) fn curve(perception: &Perception) -> Option<Curve> {
    const MAX_LEAD_SECONDS: f32 = 2.0;
    let Perception { world, seat, me, skill, .. } = *perception;
    let target = perception.target.as_ref()?;
    let lock = me.lock?;
    if !skill.knows_tricks()
        || !world.rules.spell(lock.spell).curves()
        || world.tick - lock.began < skill.reaction_ticks
    {
        return None;
    }
    let is_the_shot =
        |missile: &&Missile| missile.owner == seat && missile.part == Part::Shot && missile.launched == lock.began;
    let shot = world.missiles.iter().find(is_the_shot)?;

    let (ahead, speed) = shot.velocity.normalize_and_length();
    let seconds = (target.position - shot.position).dot(ahead) / speed * STEP_SECONDS;
    let expected = predict(perception, target, seconds.clamped(0.0, MAX_LEAD_SECONDS));
    let miss_to_the_left = (expected - shot.position).dot(ahead.perp());
    let miss = miss_to_the_left.abs();
    // This is how far aside a curve would take it by then.
    let bend = speed / STEP_SECONDS * world.rules.physics.curve_deg.to_radians() * seconds * seconds / 2.0;
    let helps = shot.curve == 0.0 && seconds > 0.0 && miss > shot.stats.radius && miss > bend / 2.0;
    helps.then_some(if miss_to_the_left > 0.0 { Curve::Left } else { Curve::Right })
}
