//! Whether a warlock is sound.

use glam::Vec2;

use super::{MAX_COUNT, MAX_EXTENT, are_finite, is_might_valid, is_seat_or_none, is_size, is_within};
use crate::defs::perks::Perks;
use crate::defs::rules::statuses::Modifiers;
use crate::math::clock::TICKS_PER_STEP;
use crate::state::warlock::{MAX_STATUSES, Order, RewindState, Wading, Warlock};
use crate::state::world::World;

pub(super) fn is_warlock_valid(world: &World, warlock: &Warlock) -> bool {
    let &Warlock {
        alive: _,
        ghost_from: _,
        team: _,
        perks,
        might,
        surface: _,
        warps_from: _,
        boons: _,
        borrowed,
        attacked_at: _,
        sheltered_until: _,
        wading: Wading { cause: _, dry_at, has_escaped: _ },
        carried,
        position,
        height,
        heading,
        facing,
        step_phase,
        order,
        walking: _,
        knockback,
        dash,
        vertical_speed,
        lock,
        cooldowns: _,
        recharged_at,
        stored,
        ref statuses,
        modifiers,
        rewind,
        ward_ready_at: _,
        health,
        full_health,
        damage_taken,
        last_attacker,
        damage_by_seat,
        walked,
        slid,
        risen,
        turned,
    } = warlock;
    let is_rewind_valid =
        |RewindState { knockback, health, damage_taken }| knockback.is_finite() && are_finite([health, damage_taken]);
    is_within(position, MAX_EXTENT)
        && dash.is_none_or(|dash| is_within(dash, MAX_EXTENT))
        && [knockback, stored, walked, slid, carried, dry_at].into_iter().all(Vec2::is_finite)
        && is_might_valid(might)
        && borrowed
            .is_none_or(|(slot, known)| world.rules.has(known.spell) && world.rules.spell(known.spell).slot() == slot)
        && recharged_at.into_iter().all(|tick| tick <= MAX_COUNT)
        && are_finite([height, heading, facing, health, full_health, damage_taken, risen, turned])
        && are_finite(vertical_speed)
        && are_finite(damage_by_seat)
        && statuses.len() <= MAX_STATUSES
        && statuses.iter().all(|effect| world.rules.has(effect.status) && effect.power.is_finite())
        && are_modifiers_valid(modifiers)
        && !matches!(order, Order::Cast { cast, .. } if !world.rules.has(cast.spell))
        && are_perks_valid(perks)
        && rewind.is_none_or(is_rewind_valid)
        && step_phase < TICKS_PER_STEP
        && lock.is_none_or(|lock| lock.began <= world.tick && world.rules.has(lock.spell))
        && is_seat_or_none(world, last_attacker)
}

fn are_modifiers_valid(modifiers: Modifiers) -> bool {
    let Modifiers {
        is_hidden: _,
        is_rooted: _,
        is_silenced: _,
        shield,
        speed_gained,
        flat_speed,
        speed_lost,
        range,
        damage_per_second,
        knockback,
        damage_taken,
        lava,
        friction,
        is_intangible: _,
        is_pinned: _,
        is_sinking: _,
        hover,
        pace,
        slip,
        damage_dealt,
        thorns,
        size,
    } = modifiers;
    are_finite([shield, speed_gained, flat_speed, speed_lost, range, damage_per_second, knockback, damage_taken, lava])
        && [hover, pace, slip, damage_dealt, thorns, size].into_iter().all(is_size)
        && friction.is_none_or(|friction| (0.0..=1.0).contains(&friction))
}

fn are_perks_valid(perks: Perks) -> bool {
    let Perks {
        speed,
        regeneration,
        health,
        knockback,
        range,
        duration,
        curses,
        life_steal,
        scourge_levels,
        ward,
        softening,
        extra_levels,
    } = perks;
    are_finite([speed, regeneration, health, knockback, range, duration, curses, life_steal])
        && are_finite([scourge_levels, ward, extra_levels])
        && is_size(softening)
}
