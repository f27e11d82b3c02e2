//! Where warlocks start on a stage, and where things are put on it later.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::stage;
use crate::defs::kinds::FixtureKind;
use crate::defs::rules::playable::{SPAWN_SEARCH_POINTS, SPAWN_SEARCH_SPACING};
use crate::defs::seats::MAX_SEATS;
use crate::math::angle::{self, GOLDEN_ANGLE};
use crate::math::float::{Bounds, max_by_float, min_by_float};
use crate::state::fixture::Fixture;
use crate::state::warlock::Warlock;
use crate::state::world::World;

/// A start is at least this far from lava and from others, if the stage has such ground.
const CLEARANCE: f32 = 120.0;
/// A unit too near lava counts as this many too near another warlock.
const LAVA_WEIGHT: f32 = 2.0;
/// A start moves this far from the ring to gain one unit of clearance.
const CLEARANCE_WEIGHT: f32 = 20.0;

/// The radius of the ring that warlocks start on.
pub(crate) fn ring_radius(world: &World) -> f32 {
    let rules = &world.rules.rounds;
    let stage = &world.rules.stages[&world.arena.stage];
    let wanted = rules.spawn_radius + rules.spawn_radius_per_warlock * world.headcount() as f32;
    wanted.at_most(stage.spawn * world.arena.size)
}

/// Places everyone round the ring, teams together.
///
/// Neighbours are drawn anew, or the same pairs would meet first in every round.
pub(crate) fn place_everyone(world: &mut World) {
    let mut drawn: Vec<usize> = world.present_seats().collect();
    world.rng.shuffle(&mut drawn);
    let mut ring = drawn.clone();
    ring.sort_by_key(|&seat| drawn.iter().position(|&ally| !world.are_enemies(seat, ally)));
    let rotation = world.rng.f32() * TAU;
    let radius = ring_radius(world);

    world.warlocks.clear();
    for seat in 0..world.seats() {
        let warlock = match ring.iter().position(|&placed| placed == seat) {
            Some(nth) => spawn(world, seat, radius, rotation + TAU * nth as f32 / ring.len() as f32),
            None => world.new_warlock(seat, Vec2::ZERO, 0.0).absent(),
        };
        world.warlocks.push(warlock);
    }
}

/// Places a newcomer as far from everyone as a ring of `radius` allows.
pub(crate) fn place_newcomer(world: &mut World, seat: usize, radius: f32) {
    let candidates = (0..MAX_SEATS).map(|nth| spawn(world, seat, radius, PI + TAU * nth as f32 / MAX_SEATS as f32));
    let newcomer = max_by_float(candidates, |candidate| distance_to_others(world, candidate.position).round());
    world.warlocks.push(newcomer.expect("there are candidates"));
}

/// Makes a warlock anew where it stands, with whatever it has bought since it was placed.
pub(crate) fn refresh(world: &mut World, seat: usize) {
    let Warlock { position, heading, .. } = world.warlocks[seat];
    world.warlocks[seat] = world.new_warlock(seat, position, heading);
}

/// The place that costs least of some at random, on ground that will stay. `cost` is also given its margin.
pub(crate) fn find_firm_ground(world: &mut World, cost: impl Fn(&World, Vec2, f32) -> f32) -> Option<Vec2> {
    const TRIES: usize = 48;
    const MIN_MARGIN: f32 = 40.0;
    let floor = stage::firm_floor(world);
    let reach = floor.reach();
    let places: [Vec2; TRIES] =
        std::array::from_fn(|_| (Vec2::new(world.rng.f32(), world.rng.f32()) * 2.0 - 1.0) * reach);
    let world = &*world;
    let middles = floor.plates().iter().map(|plate| plate.ends[0]);
    let is_clear = |&(place, margin): &(Vec2, f32)| {
        margin > MIN_MARGIN
            && clearance_of_fixtures(world, place) > CLEARANCE
            && world.arena.fixture_underfoot(place).is_none_or(|it| it.kind != FixtureKind::Belt)
            && world.nearest_free_position(place) == place
    };
    let clear = places.into_iter().chain(middles).map(|place| (place, floor.safe_margin(place))).filter(is_clear);
    min_by_float(clear, |&(place, margin)| cost(world, place, margin)).map(|(place, _)| place)
}

/// The distance to the nearest bumper or portal.
fn clearance_of_fixtures(world: &World, position: Vec2) -> f32 {
    let is_in_the_way = |fixture: &&Fixture| matches!(fixture.kind, FixtureKind::Bumper | FixtureKind::Portal);
    let gaps = |fixture: &Fixture| fixture.ends.map(|end| end.distance(position) - fixture.radius);
    world.arena.fixtures.iter().filter(is_in_the_way).flat_map(gaps).fold(f32::MAX, f32::at_most)
}

/// Brings a warlock back, on firm ground far from the others.
pub(crate) fn respawn(world: &mut World, seat: usize) {
    const FAR_ENOUGH: f32 = 600.0;
    const SAFE_ENOUGH: f32 = 220.0;
    let cost = |world: &World, place: Vec2, margin: f32| {
        let from_hill = world.contest.hill.map_or(FAR_ENOUGH, |hill| hill.at.distance(place));
        -distance_to_others(world, place).at_most(from_hill).at_most(FAR_ENOUGH)
            - LAVA_WEIGHT * margin.at_most(SAFE_ENOUGH)
    };
    world.warlocks[seat] = match find_firm_ground(world, cost) {
        Some(position) => world.new_warlock(seat, position, angle::of(-position)),
        None => {
            let bearing = world.rng.f32() * TAU;
            spawn(world, seat, ring_radius(world), bearing)
        }
    };
}

fn distance_to_others(world: &World, position: Vec2) -> f32 {
    const ALONE: f32 = 1e6;
    world.living().map(|(_, other)| other.position.distance(position)).fold(ALONE, f32::at_most)
}

/// A warlock on the best ground near one point of the ring, facing the centre.
fn spawn(world: &World, seat: usize, radius: f32, bearing: f32) -> Warlock {
    let wanted = angle::direction(bearing) * radius;
    // A sunflower's spiral covers the ground round it evenly.
    let on_spiral =
        |nth: f32| wanted + angle::direction(GOLDEN_ANGLE * nth) * nth.sqrt() * SPAWN_SEARCH_SPACING * world.arena.size;
    let cost = |&position: &Vec2| {
        let too_near_lava = (CLEARANCE - world.arena.floor.safe_margin(position)).at_least(0.0);
        let room = distance_to_others(world, position).at_most(clearance_of_fixtures(world, position));
        let too_near_others = (CLEARANCE - room).at_least(0.0);
        CLEARANCE_WEIGHT * (LAVA_WEIGHT * too_near_lava + too_near_others) + position.distance(wanted)
    };
    let position = min_by_float((0..SPAWN_SEARCH_POINTS).map(f32::from).map(on_spiral), cost).unwrap_or(wanted);
    world.new_warlock(seat, world.nearest_free_position(position), angle::of(-position))
}
