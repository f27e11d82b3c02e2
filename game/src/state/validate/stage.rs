//! Whether a stage is sound: its floor, fixtures, pickups and pillars.

use super::{MAX_EXTENT, is_seat_or_none, is_size, is_within};
use crate::defs::rules::stages::MAX_PLATES;
use crate::math::grid::SIDE;
use crate::state::arena::{Arena, MAP_EDGE};
use crate::state::fixture::{Fixture, MAX_FIXTURES};
use crate::state::floor::{Floor, Plate, Spot};
use crate::state::pickup::MAX_PICKUPS;
use crate::state::pillar::Pillar;
use crate::state::world::World;

/// No time in a rule file is longer.
const MAX_ROUND_TICKS: u32 = 1 << 20;

pub(super) fn is_arena_valid(world: &World) -> bool {
    let Arena {
        stage,
        size,
        pairs_at_start: _,
        sinking_order,
        distance_lost,
        gone_since,
        floor,
        next_floor,
        is_lava_harmless: _,
        heat,
        erodes_from,
        fixtures,
    } = &world.arena;
    let is_a_stage = floor.hall.is_none() && world.rules.stages.contains_key(stage);
    // The siege's own check looks at its hall.
    (is_a_stage || world.mode.as_siege().is_some())
        && (1.0..=MAP_EDGE).contains(size)
        && sinking_order.len() <= MAX_PLATES
        && is_size(*distance_lost)
        && gone_since.is_none_or(|since| since <= world.tick)
        && is_size(1.0 + heat)
        && erodes_from.is_none_or(|age| age <= MAX_ROUND_TICKS)
        && fixtures.len() <= MAX_FIXTURES
        && fixtures.iter().all(is_fixture_valid)
        && is_floor_valid(floor)
        && next_floor.as_ref().is_none_or(|(_, next)| next.hall.is_none() && is_floor_valid(next))
}

fn is_fixture_valid(fixture: &Fixture) -> bool {
    let &Fixture {
        id: _,
        kind: _,
        index: _,
        ends,
        radius,
        velocity,
        coming,
        angle,
        spin,
        level,
        is_open: _,
        acts_at: _,
    } = fixture;
    [ends[0], ends[1], velocity, coming].into_iter().all(|vector| is_within(vector, MAX_EXTENT))
        && [radius, angle.abs(), spin.abs(), level].into_iter().all(is_size)
}

pub(super) fn are_pickups_valid(world: &World) -> bool {
    world.pickups.len() <= MAX_PICKUPS && world.pickups.iter().all(|pickup| is_within(pickup.at, MAX_EXTENT))
}

fn is_floor_valid(floor: &Floor) -> bool {
    let Floor { plates, lava_level, hole, wall, hall: _, platforms, gaps } = floor;
    let is_plate_valid = |&Plate { ends, radius, square: _, slope, base }: &Plate| {
        ends.iter().all(|&end| is_within(end, MAP_EDGE))
            && is_size(radius)
            && is_size(base)
            && (0.0..=1.0).contains(&slope)
    };
    let is_spot_valid = |&Spot { at, radius }: &Spot| is_within(at, MAX_EXTENT) && is_size(radius);
    plates.len() <= MAX_PLATES
        && platforms.len() + gaps.len() <= MAX_FIXTURES
        && platforms.iter().chain(gaps).all(is_spot_valid)
        && plates.iter().all(is_plate_valid)
        && is_size(lava_level.abs())
        && is_size(*hole)
        && wall.is_none_or(is_size)
}

pub(super) fn are_pillars_valid(world: &World) -> bool {
    let is_valid = |&Pillar { id: _, position, radius, soundness, last_attacker }: &Pillar| {
        is_within(position, MAX_EXTENT)
            && is_size(radius)
            && soundness.is_finite()
            && is_seat_or_none(world, last_attacker)
    };
    world.pillars.len() <= SIDE * SIDE && world.pillars.iter().all(is_valid)
}
