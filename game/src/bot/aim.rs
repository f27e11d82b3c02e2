//! Leading a shot, and bending it.

use glam::Vec2;

use super::perception::Senses;
use crate::defs::input::Curve;
use crate::math::clock::{STEP_SECONDS, TICK_SECONDS};
use crate::state::body::Body;
use crate::state::missile::Part;

/// The usual time that it takes to turn and begin a cast.
const TURN_SECONDS: f32 = 0.1;

/// Where `target` is expected in `seconds`.
pub(super) fn predict(senses: &Senses, target: &Body, seconds: f32) -> Vec2 {
    target.position + target.walked / TICK_SECONDS * seconds * senses.skill.lead + senses.slide_within(target, seconds)
}

/// From where the bot will cast to where something at `speed` would meet `target`. A speed of 0 is instant.
pub(super) fn intercept(senses: &Senses, target: &Body, speed: f32) -> Vec2 {
    let origin = senses.me.position + senses.slide_within(&senses.body, TURN_SECONDS);
    let flight = |shot: Vec2| if speed > 0.0 { shot.length() / speed } else { 0.0 };
    (0..3).fold(target.position - origin, |shot, _| {
        predict(senses, target, TURN_SECONDS + flight(shot).min(3.0)) - origin
    })
}

/// The way to bend a shot that has just left, if a bend would bring it nearer.
pub(super) fn curve(senses: &Senses) -> Option<Curve> {
    let (world, target) = (senses.world, senses.target.as_ref().filter(|_| senses.skill.cunning > 0.5)?);
    let lock = senses.me.lock.filter(|lock| lock.spell.curves() && world.tick - lock.began >= senses.skill.reaction)?;
    let shot = world
        .missiles
        .iter()
        .find(|missile| (missile.owner, missile.part, missile.launched) == (senses.seat, Part::Shot, lock.began))?;
    let (ahead, speed) = shot.velocity.normalize_and_length();
    let seconds = (target.position - shot.position).dot(ahead) / speed * STEP_SECONDS;
    let miss = (predict(senses, target, seconds.clamp(0.0, 2.0)) - shot.position).dot(ahead.perp());
    let bend = speed / STEP_SECONDS * world.rules.physics.curve_deg.to_radians() * seconds * seconds / 2.0;
    let helps = shot.curve == 0.0 && seconds > 0.0 && miss.abs() > shot.numbers.radius && miss.abs() > bend / 2.0;
    helps.then_some(if miss > 0.0 { Curve::Left } else { Curve::Right })
}
