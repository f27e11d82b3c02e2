//! Leading a shot.

use glam::Vec2;

use crate::clock::{STEP_SECONDS, TICK_SECONDS};
use crate::world::Warlock;
use crate::{World, arena};

/// The usual time that it takes to turn and begin a cast.
const WIND_UP_SECONDS: f32 = 0.1;
/// Beyond this share of Fireball's range a target has time to step aside.
const USEFUL_RANGE: f32 = 0.72;

/// The way to shoot so as to meet `target`, if it is worth a shot.
pub(super) fn intercept(world: &World, me: &Warlock, target: &Warlock, lead: f32) -> Option<Vec2> {
    let fireball = &world.rules.fireball;
    let origin = me.position + slide_within(world, me, WIND_UP_SECONDS);
    let mut shot = target.position - origin;
    for _ in 0..3 {
        let seconds = WIND_UP_SECONDS + shot.length() / fireball.speed;
        let walk = target.walked / TICK_SECONDS * seconds * lead;
        shot = target.position + walk + slide_within(world, target, seconds) - origin;
    }
    let range = fireball.speed * fireball.lifetime as f32 * TICK_SECONDS;
    // Someone in lava runs straight for the shore, and can be hit from further off.
    let helpless = arena::footing(world.floor, target.position) <= 0.0;
    (shot.length() < range * if helpless { 1.0 } else { USEFUL_RANGE }).then_some(shot)
}

/// How far knockback will carry `warlock` in the coming `seconds`.
pub(super) fn slide_within(world: &World, warlock: &Warlock, seconds: f32) -> Vec2 {
    let friction = world.rules.warlock.friction.min(0.999);
    let left = libm::powf(friction, seconds / STEP_SECONDS);
    warlock.knockback * friction * (1.0 - left) / (1.0 - friction)
}
