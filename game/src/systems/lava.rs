//! What lava does to warlocks.

use super::health;
use crate::defs::event::Event;
use crate::math::clock::{PULSE_SECONDS, TICKS_PER_PULSE, TICKS_PER_SECOND};
use crate::state::queries;
use crate::state::warlock::Status;
use crate::state::world::World;

/// Once no floor is left, lava gains its own strength again in each span of this, so that no healing outlasts it.
const FURY_TICKS: f32 = 10.0 * TICKS_PER_SECOND as f32;

pub(crate) fn burn(world: &mut World) {
    /// Lava Treads leave this share.
    const WARDED: f32 = 1.0 / 8.0;
    if world.arena.is_lava_harmless || !world.is_damage_enabled() {
        return;
    }
    let lava = &world.rules.lava;
    let fury = 1.0 + world.arena.gone_since.map_or(0, |since| world.tick - since) as f32 / FURY_TICKS;
    let (damage, meter) =
        ((lava.damage + lava.damage_per_round * (world.round - 1) as f32) * PULSE_SECONDS * fury, lava.knockback_share);
    for seat in 0..world.warlocks.len() {
        if world.warlocks[seat].alive && queries::is_in_lava(world, seat) {
            let victim = &mut world.warlocks[seat];
            let damage = if victim.has(Status::Warded) { damage * WARDED } else { damage };
            health::hurt(victim, damage, damage * meter);
            if let Some(attacker) = victim.last_attacker {
                victim.damage_by_seat[attacker] += damage / 2.0;
            }
            world.scores[seat].lava_ticks += TICKS_PER_PULSE;
            world.events.push(Event::Burn { warlock: seat });
        }
    }
}
