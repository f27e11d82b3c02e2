//! Whether a siege is sound: its foes, their hazards, and those still to come.

use super::{MAX_COUNT, MAX_EXTENT, are_finite, is_seat_or_none, is_size, is_within};
use crate::math::grid;
use crate::state::siege::foe::{Foe, MAX_FOES, WindUp};
use crate::state::siege::hazard::{Hazard, MAX_HAZARDS};
use crate::state::siege::{Grave, Siege, SpawnQueue};
use crate::state::world::World;

/// A foe's attack can reach far beyond the hall.
const MAX_HAZARD_DISTANCE: f32 = 1e6;

pub(super) fn is_siege_valid(world: &World, siege: &Siege) -> bool {
    let Siege { foes, hazards, graves, last_id, spawn_queue, board, visible: _, explored: _ } = siege;
    let wave = world.rules.siege.waves().nth(world.round as usize - 1);
    let is_grave_valid = |grave: &Grave| is_within(grave.at, MAX_EXTENT) && grave.progress.is_finite();
    world.round <= world.rules.rounds.count
        && wave.is_some_and(|(hall, _)| world.arena.floor.hall == Some(hall.layout.hall))
        && *last_id <= MAX_COUNT
        && foes.len() <= MAX_FOES
        && (foes.is_empty() || world.seats() > 0)
        && foes.is_sorted_by(|a, b| a.id < b.id)
        && foes.iter().all(|foe| foe.id <= *last_id && is_foe_valid(world, foe))
        && hazards.len() <= MAX_HAZARDS
        && hazards.is_sorted_by(|a, b| a.id < b.id)
        && hazards.iter().all(|hazard| hazard.id <= *last_id && is_hazard_valid(world, hazard))
        && graves.iter().flatten().all(is_grave_valid)
        && is_spawn_queue_valid(world, spawn_queue)
        && board.has_every_square()
}

fn is_spawn_queue_valid(world: &World, SpawnQueue { waiting, total, gate }: &SpawnQueue) -> bool {
    (waiting.len()..=MAX_COUNT as usize).contains(total)
        && waiting.iter().all(|&kind| kind < world.rules.siege.kinds.len())
        && grid::index_of(*gate).is_some()
}

fn is_foe_valid(world: &World, foe: &Foe) -> bool {
    let &Foe {
        id: _,
        kind,
        square,
        footprint,
        position,
        leg,
        heading,
        weight,
        knockback,
        health,
        full_health,
        damage_taken,
        phase: _,
        last_attacker,
        rests_until: _,
        rooted_until: _,
        slowed_until: _,
        festers_until: _,
        fester,
        next_attack: _,
        attack_cursor,
        wind_up,
        holds_position: _,
    } = foe;
    let rules = &world.rules.siege;
    let is_wind_up_valid = |wind_up: WindUp| {
        wind_up.attack < rules.attacks.len()
            && wind_up.target < world.seats()
            && is_within(wind_up.aimed_at, MAX_EXTENT)
    };
    rules.kinds.get(kind).is_some_and(|kind| kind.footprint as i32 == footprint && kind.weight == weight)
        && grid::index_of(square).is_some()
        && [position, leg.start(), leg.end()].into_iter().all(|position| is_within(position, MAX_EXTENT))
        && knockback.is_finite()
        && are_finite([heading, health, full_health, damage_taken, fester])
        && full_health >= 1.0
        && is_seat_or_none(world, last_attacker)
        && attack_cursor <= MAX_COUNT
        && wind_up.is_none_or(is_wind_up_valid)
}

fn is_hazard_valid(world: &World, hazard: &Hazard) -> bool {
    let &Hazard { id: _, leg, radius, breed: _, is_bolt: _, by, attack, rides: _ } = hazard;
    leg.ends.into_iter().all(|end| is_within(end, MAX_HAZARD_DISTANCE))
        && leg.start_tick() <= world.tick
        && is_size(radius)
        && is_seat_or_none(world, by)
        && attack < world.rules.siege.attacks.len()
}
