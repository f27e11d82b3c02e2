//! Leading a shot, and bending it.

use glam::Vec2;

use super::perception::Perception;
use crate::defs::input::Curve;
use crate::math::clock::{STEP_SECONDS, TICK_SECONDS};
use crate::math::float::Bounds;
use crate::state::body::Body;
use crate::state::missile::Part;

/// The usual time that it takes to turn and begin a cast.
const TURN_SECONDS: f32 = 0.1;

/// Where `target` is expected in `seconds`.
pub(super) fn predict(perception: &Perception, target: &Body, seconds: f32) -> Vec2 {
    target.position
        + target.walked / TICK_SECONDS * seconds * perception.skill.lead
        + perception.slide_within(target, seconds)
}

/// From where the bot will cast to where something at `speed` would meet `target`. A speed of 0 is instant.
pub(super) fn intercept(perception: &Perception, target: &Body, speed: f32) -> Vec2 {
    let origin = perception.me.position + perception.slide_within(&perception.body, TURN_SECONDS);
    let flight = |shot: Vec2| if speed > 0.0 { shot.length() / speed } else { 0.0 };
    (0..3).fold(target.position - origin, |shot, _| {
        predict(perception, target, TURN_SECONDS + flight(shot).at_most(3.0)) - origin
    })
}

/// The way to bend a shot that has just left, if a bend would bring it nearer.
pub(super) fn curve(perception: &Perception) -> Option<Curve> {
    let (world, target) = (perception.world, perception.target.as_ref().filter(|_| perception.skill.cunning > 0.5)?);
    let lock = perception
        .me
        .lock
        .filter(|lock| lock.spell.curves() && world.tick - lock.began >= perception.skill.reaction)?;
    let shot = world
        .missiles
        .iter()
        .find(|missile| (missile.owner, missile.part, missile.launched) == (perception.seat, Part::Shot, lock.began))?;
    let (ahead, speed) = shot.velocity.normalize_and_length();
    let seconds = (target.position - shot.position).dot(ahead) / speed * STEP_SECONDS;
    let miss = (predict(perception, target, seconds.clamped(0.0, 2.0)) - shot.position).dot(ahead.perp());
    let bend = speed / STEP_SECONDS * world.rules.physics.curve_deg.to_radians() * seconds * seconds / 2.0;
    let helps = shot.curve == 0.0 && seconds > 0.0 && miss.abs() > shot.numbers.radius && miss.abs() > bend / 2.0;
    helps.then_some(if miss > 0.0 { Curve::Left } else { Curve::Right })
}
