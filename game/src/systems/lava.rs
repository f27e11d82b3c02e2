//! What lava does to warlocks.

use super::{call_outs, health, stage};
use crate::defs::event::Event;
use crate::defs::kinds::Feat;
use crate::math::clock::{PULSE_SECONDS, TICKS_PER_PULSE, TICKS_PER_SECOND};
use crate::state::death::DeathCause;
use crate::state::world::World;

/// Once no floor is left, lava gains its own strength again in every so many ticks, so that no healing outlasts it.
const ESCALATION_TICKS: f32 = 10.0 * TICKS_PER_SECOND as f32;

/// An enemy's touch this recent is taken for the reason why a warlock has gone into the lava.
const FORCING_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// One who gets out with less than this share of its health has had a narrow escape.
const NARROW: f32 = 0.12;

/// Applies one pulse of lava.
pub(crate) fn burn(world: &mut World) {
    if world.arena.is_lava_harmless || !world.is_damage_enabled() {
        return;
    }
    let rules = &world.rules.lava;
    let damage_per_second = rules.damage + rules.damage_per_round * (world.round - 1) as f32;
    let ticks_without_floor = world.arena.gone_since.map_or(0, |since| world.tick - since);
    let escalation = 1.0 + ticks_without_floor as f32 / ESCALATION_TICKS;
    let sudden_death = if world.contest.is_sudden_death(world.tick) { world.rules.sudden_death.lava } else { 1.0 };
    let full_damage = damage_per_second * PULSE_SECONDS * escalation * sudden_death * (1.0 + world.arena.heat);
    let knockback_share = rules.knockback_share;

    for seat in 0..world.seats() {
        if world.is_doomed() {
            world.warlocks[seat].health = 0.0;
        }
        if !world.warlocks[seat].alive {
            continue;
        }
        if !world.is_in_lava(seat) {
            note_dry(world, seat);
            continue;
        }
        note_entry(world, seat);
        let victim = &mut world.warlocks[seat];
        let damage = full_damage * victim.modifiers.lava;
        health::hurt(victim, &world.rules, damage, damage * knockback_share);
        // Toward an assist, half of it counts for whoever did the pushing.
        if let Some(attacker) = victim.last_attacker {
            victim.damage_by_seat[attacker] += damage / 2.0;
        }
        world.scores[seat].lava_ticks += TICKS_PER_PULSE;
        world.events.push(Event::Burn { warlock: seat });
    }
}

fn note_entry(world: &mut World, seat: usize) {
    let wader = &world.warlocks[seat];
    if wader.wading.cause.is_some() {
        return;
    }
    let cause = if wader.last_attacker.is_some() && world.tick.saturating_sub(wader.attacked_at) <= FORCING_TICKS {
        DeathCause::Pushed
    } else if world.arena.is_gone() || stage::has_eroded(world, wader.wading.dry_at) {
        DeathCause::FloorWent
    } else {
        DeathCause::Unforced
    };
    world.warlocks[seat].wading.cause = Some(cause);
}

fn note_dry(world: &mut World, seat: usize) {
    if world.is_over_lava(seat) {
        return;
    }
    let warlock = &mut world.warlocks[seat];
    warlock.wading.dry_at = warlock.position;
    let was_wading = warlock.wading.cause.take().is_some();
    let is_narrow = warlock.health > 0.0 && warlock.health < NARROW * warlock.full_health;
    if was_wading && is_narrow && !std::mem::replace(&mut warlock.wading.has_escaped, true) {
        call_outs::announce(world, seat, Feat::NarrowEscape, 1);
    }
}
