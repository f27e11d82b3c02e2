//! Foes on foot, a square at a time.
//!
//! Each step of a minion lowers its cost to the nearest warlock. So a crowd never meets itself head on, and never
//! goes back and forth: one that cannot get lower waits its turn.

use glam::{IVec2, Vec2};

use super::{attacks, spawning, wounds};
use crate::math::angle;
use crate::math::clock::TICKS_PER_PULSE;
use crate::math::geometry::min_by_float;
use crate::math::grid::{self, HALF, NEIGHBOURS};
use crate::state::hit::Hit;
use crate::state::siege::Siege;
use crate::state::siege::leg::Leg;
use crate::state::warlock::Status;
use crate::state::world::World;

/// A slowed foe rests this many ticks longer.
const SLOWING: u32 = 40;
const TRAMPLING: f32 = 3.0;

pub(super) fn advance(world: &mut World) {
    let Siege { fields, board, .. } = &mut world.siege;
    for (field, warlock) in fields.iter_mut().zip(&world.warlocks) {
        match warlock.alive && !warlock.has(Status::WindWalking) {
            true => field.aim_at(grid::square_of(warlock.position), |square| board.move_cost(square, 0)),
            false => field.forget(),
        }
    }
    for index in 0..world.siege.foes.len() {
        let Some(seat) = Some(index).filter(|&index| is_idle(world, index)).and_then(|index| target(world, index))
        else {
            continue;
        };
        attacks::consider(world, index, seat);
        let foe = &world.siege.foes[index];
        if foe.wind_up.is_some() || foe.holds_position || world.tick < foe.rests_until.max(foe.rooted_until) {
            continue;
        }
        if foe.footprint == 0 { follow_the_crowd(world, index, seat) } else { stride(world, index, seat) }
    }
}

fn is_idle(world: &World, index: usize) -> bool {
    let foe = &world.siege.foes[index];
    foe.is_alive() && foe.knockback == Vec2::ZERO && foe.wind_up.is_none() && world.tick >= foe.leg.ticks[1]
}

/// The warlock that it can reach soonest, or failing that any that it knows of.
fn target(world: &World, index: usize) -> Option<usize> {
    let (fields, square) = (&world.siege.fields, world.siege.foes[index].square);
    (0..fields.len())
        .filter(|&seat| fields[seat].goal().is_some())
        .min_by_key(|&seat| fields[seat].cost(square).unwrap_or(u32::MAX))
}

fn follow_the_crowd(world: &mut World, index: usize, seat: usize) {
    let (Siege { board, fields, foes, .. }, here) = (&world.siege, world.siege.foes[index].square);
    let (Some(goal), Some(cost)) = (fields[seat].goal(), fields[seat].cost(here)) else { return };
    let price = |step: IVec2| {
        let lower = fields[seat].cost(here + step).filter(|lower| *lower < cost)?;
        let wades_in = board.lava.contains(here + step) && !board.lava.contains(here);
        let is_cut = grid::cuts_a_corner(here, step, |square| board.move_cost(square, 0).is_some());
        (!wades_in && !is_cut).then_some(lower + grid::travel_time(step))
    };
    let is_free = |step: &IVec2| spawning::is_free(world, here + *step, 0, 0);
    let straight = board.straight_toward(here, goal).filter(|step| is_free(step) && price(*step).is_some());
    let downhill = || NEIGHBOURS.into_iter().filter_map(|step| Some((price(step)?, step)));
    let best = || downhill().filter(|(_, step)| is_free(step)).min_by_key(|(price, _)| *price).map(|(_, step)| step);
    if let Some(step) = straight.or_else(best) {
        return walk(world, index, step);
    }
    // One that shoots from where it stands lets those that fight close by pass.
    let gives_way = |(_, step): (u32, IVec2)| {
        let other = world.siege.foe_index(board.occupant(here + step)?)?;
        (foes[other].holds_position && foes[other].footprint == 0 && is_idle(world, other)).then_some((other, step))
    };
    let passing = downhill().find_map(gives_way).filter(|_| !attacks::shoots(world, index));
    if let Some((other, step)) = passing {
        walk(world, other, -step);
        walk(world, index, step);
        // The second gave up the square that the first had just taken.
        world.siege.move_foe(other, here);
    }
}

/// A boss finds a way of its own, and shoves minions out of it.
fn stride(world: &mut World, index: usize, seat: usize) {
    let Siege { board, foes, router: (router, path), .. } = &mut world.siege;
    let (here, footprint, id, from) = (foes[index].square, foes[index].footprint, foes[index].id, foes[index].position);
    let warlock = grid::square_of(world.warlocks[seat].position);
    let move_cost = |square| board.move_cost(square, footprint);
    let footholds = grid::all_squares().filter(|square| move_cost(*square) == Some(1));
    let toward = if board.lava.contains(here) { here } else { warlock };
    let Some(goal) = min_by_float(footholds, |square| square.distance_squared(toward) as f32) else { return };
    router.find(HALF, here, goal, move_cost, path);
    let Some(&next) = path.first().filter(|next| board.lava.contains(here) || !board.lava.contains(**next)) else {
        return;
    };
    if spawning::is_free(world, next, footprint, id) {
        return walk(world, index, next - here);
    }
    for square in grid::around(next, footprint) {
        if let Some(other) = world.siege.board.occupant(square).filter(|other| *other != id) {
            wounds::hit(world, other, Hit { spell: None, by: None, from, damage: TRAMPLING, push: 1.0, lift: 0.0 });
        }
    }
}

fn walk(world: &mut World, index: usize, step: IVec2) {
    let (tick, square) = (world.tick, world.siege.foes[index].square + step);
    world.siege.move_foe(index, square);
    let foe = &mut world.siege.foes[index];
    let arrival = tick + grid::travel_time(step) * TICKS_PER_PULSE;
    foe.leg = Leg { ends: [foe.leg.ends[1], grid::centre(square)], ticks: [tick, arrival] };
    foe.heading = angle::of(step.as_vec2());
    foe.rests_until = arrival + world.rules.siege.kinds[foe.kind].rest + SLOWING * u32::from(tick < foe.slowed_until);
}
