//! How hard a hit pushes. The moving itself is in `sliding`.

use glam::Vec2;

use crate::math::clock::per_step;
use crate::math::float::Bounds;
use crate::state::body::BodyId;
use crate::state::warlock::Warlock;
use crate::state::world::World;

/// A hit adds its damage times (this + damage taken) units a second.
const BASE_PUSH: f32 = 100.0;

/// The speed in units a step that a hit of `force` damage gives, once that is on the meter.
pub(crate) fn speed_of_hit(force: f32, damage_taken: f32) -> f32 {
    per_step(force * (BASE_PUSH + damage_taken))
}

/// Adds to the knockback of a warlock or a foe. `velocity` is in units a step.
pub(crate) fn add_impulse(world: &mut World, body: BodyId, velocity: Vec2) {
    match body {
        BodyId::Warlock(seat) => world.warlocks[seat].knockback += velocity,
        BodyId::Foe(id) => {
            if let Some(foe) = world.mode.foe_mut(id) {
                foe.add_impulse(velocity);
            }
        }
    }
}

/// Pushes a warlock as a hit of `force` damage does. `lift` is in units a second.
pub(crate) fn push(victim: &mut Warlock, force: f32, direction: Vec2, lift: f32) {
    let scale = (1.0 + victim.perks.knockback).at_least(0.0) * victim.modifiers.knockback;
    victim.knockback += direction * speed_of_hit(force, victim.damage_taken) * scale;
    if lift > 0.0 && !victim.modifiers.is_rooted {
        victim.vertical_speed = Some(victim.vertical_speed.unwrap_or(0.0).at_least(per_step(lift)));
    }
}
