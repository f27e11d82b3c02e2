//! What lava does to warlocks.

use super::health;
use crate::defs::event::Event;
use crate::math::clock::{PULSE_SECONDS, TICKS_PER_PULSE, TICKS_PER_SECOND};
use crate::state::world::World;

/// Once no floor is left, lava gains its own strength again in every so many ticks, so that no healing outlasts it.
const ESCALATION_TICKS: f32 = 10.0 * TICKS_PER_SECOND as f32;

/// Applies one pulse of lava.
pub(crate) fn burn(world: &mut World) {
    if world.arena.is_lava_harmless || !world.is_damage_enabled() {
        return;
    }
    let rules = &world.rules.lava;
    let damage_per_second = rules.damage + rules.damage_per_round * (world.round - 1) as f32;
    let ticks_without_floor = world.arena.gone_since.map_or(0, |since| world.tick - since);
    let escalation = 1.0 + ticks_without_floor as f32 / ESCALATION_TICKS;
    let full_damage = damage_per_second * PULSE_SECONDS * escalation;

    for seat in 0..world.seats() {
        if world.is_doomed() {
            world.warlocks[seat].health = 0.0;
        }
        if !world.warlocks[seat].alive || !world.is_in_lava(seat) {
            continue;
        }
        let victim = &mut world.warlocks[seat];
        let damage = full_damage * victim.modifiers.lava;
        health::hurt(victim, &world.rules, damage, damage * rules.knockback_share);
        // Toward an assist, half of it counts for whoever did the pushing.
        if let Some(attacker) = victim.last_attacker {
            victim.damage_by_seat[attacker] += damage / 2.0;
        }
        world.scores[seat].lava_ticks += TICKS_PER_PULSE;
        world.events.push(Event::Burn { warlock: seat });
    }
}
