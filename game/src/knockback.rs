//! Sliding: a velocity of its own that adds to walking and decays once a step.

use glam::Vec2;

use crate::arena::WALL;
use crate::clock::STEP_SECONDS;
use crate::world::Warlock;
use crate::{Event, World, angle};

/// The original never stops a slide. Ending it with 0.002 units to go avoids denormal numbers.
const AT_REST: f32 = 1e-4;
/// A hit adds its damage times (this + damage taken) units a second.
const BASE_PUSH: f32 = 100.0;

/// The push of a hit, once its damage is on the meter.
pub(crate) fn push(victim: &mut Warlock, damage: f32, from: Vec2) {
    let away = (victim.position - from).try_normalize().unwrap_or_else(|| -angle::direction(victim.heading));
    victim.knockback += away * damage * (BASE_PUSH + victim.damage_taken) * STEP_SECONDS;
}

/// Warlocks that touch while closing exchange their knockback.
pub(crate) fn collide(world: &mut World, events: &mut Vec<Event>) {
    let reach = 2.0 * world.rules.warlock.radius;
    for second in 1..world.warlocks.len() {
        let (earlier, later) = world.warlocks.split_at_mut(second);
        let b = &mut later[0];
        for (first, a) in earlier.iter_mut().enumerate() {
            let gap = b.position - a.position;
            let closing = a.knockback - b.knockback;
            if a.alive && b.alive && gap.length_squared() < reach * reach && closing.dot(gap) > 0.0 {
                std::mem::swap(&mut a.knockback, &mut b.knockback);
                events.push(Event::Bump { warlocks: [first, second], speed: closing.length() / STEP_SECONDS });
            }
        }
    }
}

/// The dead slide too, so that a killing blow carries the body.
pub(crate) fn slide(world: &mut World) {
    for warlock in &mut world.warlocks {
        warlock.knockback *= world.rules.warlock.friction;
        if warlock.knockback.length_squared() < AT_REST * AT_REST {
            warlock.knockback = Vec2::ZERO;
        }
        let start = warlock.position;
        warlock.position += warlock.knockback;
        for axis in 0..2 {
            let at = warlock.position[axis];
            if at.abs() > WALL {
                warlock.position[axis] = (2.0 * WALL.copysign(at) - at).clamp(-WALL, WALL);
                warlock.knockback[axis] = -warlock.knockback[axis];
            }
        }
        warlock.slid = warlock.position - start;
    }
}
