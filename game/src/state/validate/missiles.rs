//! Whether the missiles are sound.

use glam::Vec2;

use super::{MAX_COUNT, are_finite, is_seat_or_none, is_size};
use crate::defs::rules::spells::stats::{self, Stats};
use crate::state::body::BodyId;
use crate::state::missile::{MAX_MISSILES, Missile, Target};
use crate::state::world::World;

/// In steps. A snapshot turns it into ticks.
const MAX_MISSILE_LIFE: u32 = 1 << 28;

pub(super) fn are_missiles_valid(world: &World) -> bool {
    world.missiles.len() <= MAX_MISSILES
        && world.next_missile_id <= MAX_COUNT
        && world.missiles.iter().all(|missile| is_missile_valid(world, missile))
}

fn is_missile_valid(world: &World, missile: &Missile) -> bool {
    let &Missile {
        id: _,
        spell,
        form,
        part: _,
        generation: _,
        owner,
        stats,
        launched,
        position,
        velocity,
        flown,
        curve,
        age,
        life,
        target,
        course,
        ignores: _,
        met: _,
        has_warped: _,
        lag: _,
        spent: _,
    } = missile;
    let target_seat = match target {
        Some(Target::Body(BodyId::Warlock(seat))) => Some(seat),
        _ => None,
    };
    owner < world.seats()
        && is_seat_or_none(world, target_seat)
        && launched <= world.tick
        && age.max(life) <= MAX_MISSILE_LIFE
        && [position, velocity, flown, course].into_iter().all(Vec2::is_finite)
        && curve.is_finite()
        && are_stats_valid(stats)
        && world.rules.has(spell)
        && usize::from(form.0) < world.rules.spell(spell).forms().count()
}

fn are_stats_valid(stats: Stats) -> bool {
    let Stats { level: _, cooldown, damage, push, lift, range, speed, radius, area, duration, count } = stats;
    are_finite([cooldown, damage, push, lift, range, speed, duration])
        && is_size(radius)
        && is_size(area)
        && count <= stats::MAX_COUNT as u32
}
