//! One minion or boss: its coming, its wounds and its death.

use glam::{IVec2, Vec2};

use super::difficulty;
use crate::defs::rules::siege::FoeKind;
use crate::math::geometry::min_by_float;
use crate::math::{angle, grid};
use crate::state::siege::foe::{Foe, MAX_FOES};
use crate::state::siege::leg::Leg;
use crate::state::world::World;

/// A newcomer takes this long to rise.
const RISING_TICKS: u32 = 50;

pub(super) fn has_warlock(world: &World, square: IVec2) -> bool {
    world.living().any(|(_, warlock)| grid::square_of(warlock.position) == square)
}

/// Whether a footprint has no warlock in it, and no foe but `own`.
pub(super) fn is_free(world: &World, square: IVec2, footprint: i32, own: u32) -> bool {
    grid::around(square, footprint)
        .all(|part| world.siege.board.occupant(part).is_none_or(|id| id == own) && !has_warlock(world, part))
}

/// On the free stone nearest to `near`, and says whether there was any.
pub(super) fn spawn(world: &mut World, kind: usize, near: IVec2) -> bool {
    let FoeKind { footprint, health, weight, .. } = world.rules.siege.kinds[kind];
    let (footprint, board) = (footprint as i32, &world.siege.board);
    let suits = |&square: &IVec2| {
        board.move_cost(square, footprint) == Some(1)
            && is_free(world, square, footprint, 0)
            && (footprint > 0 || square == near || board.straight_toward(near, square).is_some())
    };
    let found = min_by_float(grid::around(near, 2 + 4 * footprint).filter(suits), |square| {
        square.distance_squared(near) as f32
    });
    let Some(square) = found.filter(|_| world.siege.foes.len() < MAX_FOES) else { return false };
    let health = if footprint > 0 { (health * difficulty::horde_scale(world)).max(1.0) } else { health };
    let (id, position, tick) = (world.siege.next_id(), grid::centre(square), world.tick);
    world.siege.board.set_occupant(square, footprint, Some(id));
    world.siege.foes.push(Foe {
        id,
        kind,
        square,
        footprint,
        position,
        leg: Leg { ends: [position; 2], ticks: [tick, tick + RISING_TICKS] },
        heading: angle::of(-position),
        weight,
        knockback: Vec2::ZERO,
        health,
        full_health: health,
        damage_taken: 0.0,
        phase: 0,
        last_attacker: None,
        rests_until: 0,
        rooted_until: 0,
        slowed_until: 0,
        next_attack: tick + 2 * RISING_TICKS,
        attacks_made: 0,
        wind_up: None,
        holds_position: false,
    });
    true
}

/// Puts a minion on the free square nearest to `place`, lava or not. A boss stays where it is.
pub(crate) fn teleport(world: &mut World, id: u32, place: Vec2) {
    let Some(index) = world.siege.foe_index(id).filter(|&index| world.siege.foes[index].footprint == 0) else { return };
    let free = grid::around(grid::square_of(place), 1)
        .filter(|&square| world.siege.board.fits(square, 0) && is_free(world, square, 0, id));
    if let Some(square) = min_by_float(free, |square| grid::centre(*square).distance(place)) {
        world.siege.move_foe(index, square);
        let foe = &mut world.siege.foes[index];
        (foe.position, foe.leg) =
            (grid::centre(square), Leg { ends: [grid::centre(square); 2], ticks: [world.tick; 2] });
    }
}
