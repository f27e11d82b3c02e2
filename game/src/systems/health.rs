//! Losing and regaining health.

use crate::math::clock::PULSE_SECONDS;
use crate::math::float::Bounds;
use crate::state::warlock::{Status, Warlock};
use crate::state::world::World;

/// Takes `damage` from a warlock's health, and adds `metered` to the meter that scales its knockback.
pub(crate) fn hurt(victim: &mut Warlock, damage: f32, metered: f32) {
    victim.health -= damage;
    victim.damage_taken += metered;
    victim.drain_status(Status::Rooted, damage);
}

/// Healing also takes half as much off the meter.
pub(crate) fn heal(warlock: &mut Warlock, amount: f32) {
    if warlock.alive && warlock.health > 0.0 {
        warlock.health = (warlock.health + amount).at_most(warlock.full_health);
        warlock.damage_taken = (warlock.damage_taken - amount / 2.0).at_least(0.0);
    }
}

pub(crate) fn regenerate(world: &mut World) {
    for warlock in world.warlocks.iter_mut().filter(|warlock| warlock.health > 0.0) {
        let rate = (world.rules.warlock.regeneration + warlock.perks.regeneration).at_least(0.0);
        warlock.health = (warlock.health + rate * PULSE_SECONDS).at_most(warlock.full_health);
    }
}
