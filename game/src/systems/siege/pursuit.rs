//! Foes on foot, a square at a time.
//!
//! Each step of a minion lowers its cost to the nearest warlock. So a crowd never meets itself head on, and never
//! goes back and forth: one that cannot get lower waits its turn.

use glam::IVec2;

use super::{attacks, placement, wounds};
use crate::math::angle;
use crate::math::clock::TICKS_PER_PULSE;
use crate::math::grid::{self, NEIGHBOURS};
use crate::state::hit::Hit;
use crate::state::siege::foe::Foe;
use crate::state::siege::leg::Leg;
use crate::state::world::World;

/// A slowed foe rests this many ticks longer after each step.
const SLOWED_REST: u32 = 40;
/// What a boss deals to a minion in its way.
const TRAMPLE_DAMAGE: f32 = 3.0;

/// Lets each idle foe attack, or else take a step toward its target.
pub(crate) fn advance(world: &mut World) {
    update_cost_fields(world);
    for index in 0..world.mode.foes().len() {
        let foe = &world.mode.foes()[index];
        if !is_idle(foe, world.tick) {
            continue;
        }
        let Some(target) = choose_target(world, foe) else { continue };
        attacks::try_to_begin(world, index, target);

        let foe = &world.mode.foes()[index];
        let stays = foe.holds_position || world.rules.siege.kinds[foe.kind].stands;
        if foe.wind_up.is_some() || stays || world.tick < foe.rests_until.max(foe.rooted_until) {
            continue;
        }
        if foe.is_boss() {
            move_boss(world, index, target);
        } else {
            move_minion(world, index, target);
        }
    }
}

/// Aims a cost field at each warlock that foes can sense, and at no other.
fn update_cost_fields(world: &mut World) {
    let terrain = &world.mode.siege().board.terrain;
    let pathing = &mut world.caches.pathing;
    pathing.sync(terrain);
    for (seat, field) in pathing.cost_fields.iter_mut().enumerate() {
        match world.warlocks.get(seat) {
            Some(warlock) if warlock.alive && !warlock.modifiers.is_hidden => {
                field.aim_at(grid::square_of(warlock.position), |square| terrain.move_cost(square));
            }
            _ => field.forget(),
        }
    }
}

fn is_idle(foe: &Foe, tick: u32) -> bool {
    foe.is_alive() && !foe.is_sliding() && foe.wind_up.is_none() && tick >= foe.leg.end_tick()
}

/// The seat that a foe can reach soonest, or failing that any that it senses.
fn choose_target(world: &World, foe: &Foe) -> Option<usize> {
    let fields = &world.caches.pathing.cost_fields;
    let sensed = (0..fields.len()).filter(|&seat| fields[seat].goal().is_some());
    sensed.min_by_key(|&seat| fields[seat].cost(foe.square).unwrap_or(u32::MAX))
}

/// A minion tries the straight line, then the cheapest free step downhill, and then changing places.
fn move_minion(world: &mut World, index: usize, target: usize) {
    let siege = world.mode.siege();
    let terrain = &siege.board.terrain;
    let field = &world.caches.pathing.cost_fields[target];
    let here = siege.foes[index].square;
    let (Some(goal), Some(cost_here)) = (field.goal(), field.cost(here)) else { return };

    // The cost of the whole way if it begins with `step`, unless that is not a step to take.
    let cost_via = |step: IVec2| {
        let cost_there = field.cost(here + step).filter(|&cost| cost < cost_here)?;
        let enters_lava = terrain.lava.contains(here + step) && !terrain.lava.contains(here);
        let cuts_a_corner = grid::cuts_a_corner(here, step, |square| terrain.is_open(square));
        (!enters_lava && !cuts_a_corner).then_some(cost_there + grid::travel_time(step))
    };
    let is_free = |step: IVec2| placement::is_free(world, here + step, 0, None);
    let downhill = || NEIGHBOURS.into_iter().filter_map(|step| Some((cost_via(step)?, step)));
    let cheapest = || downhill().filter(|&(_, step)| is_free(step)).min_by_key(|&(cost, _)| cost).map(|(_, step)| step);
    let straight = terrain.straight_step(here, goal).filter(|&step| is_free(step) && cost_via(step).is_some());
    if let Some(step) = straight.or_else(cheapest) {
        walk(world, index, step);
        return;
    }

    // One that shoots from where it stands lets those that fight close by pass.
    let yielding_foe = |step: IVec2| {
        let other = siege.foe_index(siege.board.occupant(here + step)?)?;
        let foe = &siege.foes[other];
        (foe.holds_position && !foe.is_boss() && !world.rules.siege.kinds[foe.kind].stands && is_idle(foe, world.tick))
            .then_some(other)
    };
    let exchange = downhill().find_map(|(_, step)| Some((yielding_foe(step)?, step)));
    if let Some((other, step)) = exchange
        && !attacks::is_ranged(world, &siege.foes[index])
    {
        walk(world, other, -step);
        walk(world, index, step);
        // The second vacated the square that the first had just taken.
        world.mode.siege_mut().move_foe(other, here);
    }
}

/// A boss finds a way of its own, and tramples the minions that block it.
fn move_boss(world: &mut World, index: usize, target: usize) {
    let siege = world.mode.siege();
    let Foe { id, square: here, footprint, position, .. } = siege.foes[index];
    let lava = &siege.board.terrain.lava;
    let is_in_lava = lava.contains(here);
    let toward = if is_in_lava { here } else { grid::square_of(world.warlocks[target].position) };
    let Some(next) = world.caches.pathing.next_square(here, toward, footprint) else { return };
    if lava.contains(next) && !is_in_lava {
        return;
    }
    if placement::is_free(world, next, footprint, Some(id)) {
        walk(world, index, next - here);
        return;
    }
    let trample = Hit { spell: None, by: None, from: position, damage: TRAMPLE_DAMAGE, push: 1.0, lift: 0.0 };
    for square in grid::around(next, footprint) {
        if let Some(other) = world.mode.siege().board.occupant(square).filter(|&other| other != id) {
            wounds::hit(world, other, trample);
        }
    }
}

fn walk(world: &mut World, index: usize, step: IVec2) {
    let siege = world.mode.siege_mut();
    let square = siege.foes[index].square + step;
    siege.move_foe(index, square);
    let foe = &mut siege.foes[index];
    foe.leg = Leg::new(foe.leg.end(), grid::centre(square), world.tick, grid::travel_time(step) * TICKS_PER_PULSE);
    foe.heading = angle::of(step.as_vec2());
    let slowed_rest = if world.tick < foe.slowed_until { SLOWED_REST } else { 0 };
    foe.rests_until = foe.leg.end_tick() + world.rules.siege.kinds[foe.kind].rest + slowed_rest;
}
