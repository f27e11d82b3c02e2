//! Where warlocks start.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use crate::defs::seats::MAX_SEATS;
use crate::math::angle;
use crate::math::float::Bounds;
use crate::math::geometry::min_by_float;
use crate::state::queries;
use crate::state::warlock::Warlock;
use crate::state::world::World;

/// A start is at least this far from lava and from others, if the stage has such a place.
const ELBOW_ROOM: f32 = 120.0;

/// Round a ring, teams together. Neighbours are drawn anew, or the same pairs would meet first in every round.
pub(crate) fn place_everyone(world: &mut World) {
    let mut order: Vec<usize> = world.present_seats().collect();
    world.rng.shuffle(&mut order);
    let drawn = order.clone();
    order.sort_by_key(|&seat| drawn.iter().position(|&mate| !world.are_enemies(seat, mate)));
    let rotation = world.rng.f32() * TAU;
    world.warlocks.clear();
    for seat in 0..world.seats() {
        let place = order.iter().position(|&placed| placed == seat).unwrap_or_default();
        let warlock = spawn(world, seat, ring_radius(world), rotation + TAU * place as f32 / order.len().max(1) as f32);
        world.warlocks.push(if world.is_present(seat) { warlock } else { warlock.absent() });
    }
}

/// As far from everyone as the ring allows.
pub(crate) fn place_newcomer(world: &mut World, seat: usize, radius: f32) {
    let candidates = (0..MAX_SEATS).map(|place| spawn(world, seat, radius, PI + TAU * place as f32 / MAX_SEATS as f32));
    let newcomer =
        min_by_float(candidates, |candidate| -room(world, candidate.position).round()).expect("the ring has places");
    world.warlocks.push(newcomer);
}

/// Makes a warlock anew where it stands, with whatever it has bought since it was placed.
pub(crate) fn refresh(world: &mut World, seat: usize) {
    world.warlocks[seat] = world.new_warlock(seat, world.warlocks[seat].position, world.warlocks[seat].heading);
}

fn room(world: &World, place: Vec2) -> f32 {
    world.living().map(|(_, other)| other.position.distance(place)).fold(1e6, f32::at_most)
}

/// On the best ground near the ring, facing the centre.
fn spawn(world: &World, seat: usize, radius: f32, bearing: f32) -> Warlock {
    let wanted = angle::direction(bearing) * radius;
    // A sunflower's spiral covers the ground round it evenly.
    let nearby = (0..200_u8)
        .map(f32::from)
        .map(|nth| wanted + angle::direction(2.4 * nth) * nth.sqrt() * 0.07 * world.arena.size);
    let shortfall = |place: Vec2| {
        2.0 * (ELBOW_ROOM - world.arena.floor.safe_margin(place)).at_least(0.0)
            + (ELBOW_ROOM - room(world, place)).at_least(0.0)
    };
    let place = min_by_float(nearby, |&place| 20.0 * shortfall(place) + place.distance(wanted)).unwrap_or(wanted);
    world.new_warlock(seat, queries::nearest_free_position(world, place), angle::of(-place))
}

/// The radius of the ring that warlocks start on.
pub(crate) fn ring_radius(world: &World) -> f32 {
    let rules = &world.rules.rounds;
    let stage = &world.rules.stages[&world.arena.stage];
    let wanted = rules.spawn_radius + rules.spawn_radius_per_warlock * world.headcount() as f32;
    wanted.at_most(stage.spawn * world.arena.size)
}
