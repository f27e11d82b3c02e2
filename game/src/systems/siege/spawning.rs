//! One minion or boss: its coming, its wounds and its death.

use glam::{IVec2, Vec2};

use super::difficulty;
use crate::defs::rules::siege::Kind;
use crate::math::geometry::least;
use crate::math::{angle, grid};
use crate::state::siege::foe::{Foe, MOST_FOES};
use crate::state::siege::leg::Leg;
use crate::state::world::World;

/// A newcomer takes this long to rise.
const RISING_TICKS: u32 = 50;

pub(super) fn has_warlock(world: &World, square: IVec2) -> bool {
    world.living().any(|(_, warlock)| grid::square_of(warlock.position) == square)
}

/// Whether a footprint has no warlock in it, and no foe but `own`.
pub(super) fn is_free(world: &World, square: IVec2, girth: i32, own: u32) -> bool {
    grid::around(square, girth)
        .all(|part| world.siege.board.holder(part).is_none_or(|id| id == own) && !has_warlock(world, part))
}

/// On the free stone nearest to `near`, and says whether there was any.
pub(super) fn raise(world: &mut World, kind: usize, near: IVec2) -> bool {
    let Kind { girth, health, weight, .. } = world.rules.siege.kinds[kind];
    let (girth, board) = (girth as i32, &world.siege.board);
    let suits = |&square: &IVec2| {
        board.toll(square, girth) == Some(1)
            && is_free(world, square, girth, 0)
            && (girth > 0 || square == near || board.straight_toward(near, square).is_some())
    };
    let found = least(grid::around(near, 2 + 4 * girth).filter(suits), |square| square.distance_squared(near) as f32);
    let Some(square) = found.filter(|_| world.siege.foes.len() < MOST_FOES) else { return false };
    let health = if girth > 0 { (health * difficulty::strength(world)).max(1.0) } else { health };
    let (id, position, tick) = (world.siege.next_id(), grid::centre(square), world.tick);
    world.siege.board.hold(square, girth, Some(id));
    world.siege.foes.push(Foe {
        id,
        kind,
        square,
        girth,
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
        winding_up: None,
        stands_off: false,
    });
    true
}

/// Puts a minion on the free square nearest to `place`, lava or not. A boss stays where it is.
pub(crate) fn transplant(world: &mut World, id: u32, place: Vec2) {
    let Some(index) = world.siege.find(id).filter(|&index| world.siege.foes[index].girth == 0) else { return };
    let free = grid::around(grid::square_of(place), 1)
        .filter(|&square| world.siege.board.fits(square, 0) && is_free(world, square, 0, id));
    if let Some(square) = least(free, |square| grid::centre(*square).distance(place)) {
        world.siege.take_square(index, square);
        let foe = &mut world.siege.foes[index];
        (foe.position, foe.leg) =
            (grid::centre(square), Leg { ends: [grid::centre(square); 2], ticks: [world.tick; 2] });
    }
}
