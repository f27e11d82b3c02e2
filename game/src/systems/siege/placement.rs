//! Finding foes a free square.

use glam::{IVec2, Vec2};

use super::difficulty;
use crate::defs::event::Event;
use crate::defs::rules::playable;
use crate::math::float::{Bounds, min_by_float};
use crate::math::{angle, grid};
use crate::state::siege::foe::{Foe, MAX_FOES};
use crate::state::siege::leg::Leg;
use crate::state::world::World;

/// A new foe takes this long to rise from the ground, and as long again before it attacks.
const RISING_TICKS: u32 = 50;

/// Whether a footprint has no warlock in it, and no foe but `mover`.
pub(super) fn is_free(world: &World, square: IVec2, footprint: i32, mover: Option<u32>) -> bool {
    let board = &world.mode.siege().board;
    let has_other_foe = |part| board.occupant(part).is_some_and(|id| Some(id) != mover);
    let has_warlock = |part| world.living().any(|(_, warlock)| grid::square_of(warlock.position) == part);
    grid::around(square, footprint).all(|part| !has_other_foe(part) && !has_warlock(part))
}

/// Adds a foe on the free stone nearest to `near`, and returns whether there was room for it.
pub(super) fn spawn(world: &mut World, kind: usize, near: IVec2) -> bool {
    let rules = &world.rules.siege.kinds[kind];
    let footprint = rules.footprint as i32;
    if world.mode.foes().len() >= MAX_FOES {
        return false;
    }
    let Some(square) = find_spawn_square(world, near, footprint) else { return false };
    let health =
        if rules.is_boss() { (rules.health * difficulty::horde_scale(world)).at_least(1.0) } else { rules.health };
    let position = grid::centre(square);

    let siege = world.mode.siege_mut();
    let id = siege.next_id();
    siege.board.occupy(square, footprint, id);
    siege.foes.push(Foe {
        id,
        kind,
        square,
        footprint,
        position,
        leg: Leg::stationary(position, world.tick, RISING_TICKS),
        heading: angle::of(-position),
        weight: rules.weight,
        knockback: Vec2::ZERO,
        health,
        full_health: health,
        damage_taken: 0.0,
        phase: 0,
        last_attacker: None,
        rests_until: 0,
        rooted_until: 0,
        slowed_until: 0,
        festers_until: 0,
        fester: 0.0,
        next_attack: world.tick + 2 * RISING_TICKS,
        attack_cursor: 0,
        wind_up: None,
        holds_position: false,
    });
    true
}

/// Whether a foe can be put on `square`: it is stone, and neither a wall nor another body is in the way.
fn has_footing(world: &World, square: IVec2, footprint: i32, own_id: Option<u32>) -> bool {
    let terrain = &world.mode.siege().board.terrain;
    terrain.is_stone(square) && terrain.fits(square, footprint) && is_free(world, square, footprint, own_id)
}

fn find_spawn_square(world: &World, near: IVec2, footprint: i32) -> Option<IVec2> {
    let terrain = &world.mode.siege().board.terrain;
    // A minion must not appear on the far side of a wall from its gate.
    let is_reachable = |square| footprint > 0 || square == near || terrain.straight_step(near, square).is_some();
    let is_suitable = |&square: &IVec2| has_footing(world, square, footprint, None) && is_reachable(square);
    let search_radius = playable::spawn_search_radius(footprint);
    min_by_float(grid::around(near, search_radius).filter(is_suitable), |square| square.distance_squared(near) as f32)
}

/// Puts any foe on the free stone nearest to `position`, if there is some near. It keeps its slide.
pub(super) fn warp(world: &mut World, index: usize, position: Vec2) {
    let &Foe { id, footprint, position: from, .. } = &world.mode.foes()[index];
    let is_suitable = |&square: &IVec2| has_footing(world, square, footprint, Some(id));
    let candidates = grid::around(grid::square_of(position), 1 + 2 * footprint).filter(is_suitable);
    if let Some(square) = min_by_float(candidates, |&square| grid::centre(square).distance(position)) {
        put(world, index, square);
        world.events.push(Event::Warp { warlock: None, from, to: grid::centre(square) });
    }
}

/// Puts a minion on the free square nearest to `position`, lava or not. A boss stays where it is.
pub(crate) fn teleport(world: &mut World, id: u32, position: Vec2) {
    let Some(index) = world.mode.foe_index(id) else { return };
    let siege = world.mode.siege();
    if siege.foes[index].is_boss() {
        return;
    }
    let is_suitable = |&square: &IVec2| siege.board.terrain.is_open(square) && is_free(world, square, 0, Some(id));
    let candidates = grid::around(grid::square_of(position), 1).filter(is_suitable);
    let Some(square) = min_by_float(candidates, |&square| grid::centre(square).distance(position)) else { return };
    put(world, index, square);
}

fn put(world: &mut World, index: usize, square: IVec2) {
    let siege = world.mode.siege_mut();
    siege.move_foe(index, square);
    let foe = &mut siege.foes[index];
    foe.position = grid::centre(square);
    foe.leg = Leg::stationary(foe.position, world.tick, 0);
}
