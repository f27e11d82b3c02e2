//! Losing and regaining health.

use super::statuses;
use crate::defs::rules::Rules;
use crate::math::clock::PULSE_SECONDS;
use crate::math::float::Bounds;
use crate::state::warlock::Warlock;
use crate::state::world::World;

/// Nothing in play comes near it. It keeps any rule file's numbers finite.
pub(crate) const MAX_METER: f32 = 1e9;

/// Takes `damage` from a warlock's health, and adds `metered` to the meter that scales its knockback.
pub(crate) fn hurt(victim: &mut Warlock, rules: &Rules, damage: f32, metered: f32) {
    victim.health -= damage;
    raise_meter(victim, metered);
    statuses::wear(victim, rules, damage);
}

pub(crate) fn raise_meter(warlock: &mut Warlock, by: f32) {
    warlock.damage_taken = (warlock.damage_taken + by).at_most(MAX_METER);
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

/// Applies one pulse of the statuses that deal damage. It counts for whoever touched the victim last.
pub(crate) fn fester(world: &mut World) {
    if !world.is_damage_enabled() {
        return;
    }
    for victim in &mut world.warlocks {
        let damage = victim.modifiers.damage_per_second * PULSE_SECONDS * victim.modifiers.damage_taken;
        if damage > 0.0 && victim.alive {
            hurt(victim, &world.rules, damage, damage);
            if let Some(attacker) = victim.last_attacker {
                victim.damage_by_seat[attacker] += damage;
                world.scores[attacker].damage += damage;
            }
        }
    }
}
