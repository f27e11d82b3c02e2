//! A fallen warlock comes back when a friend has stood by its grave for long enough.

use glam::Vec2;

use crate::defs::event::Event;
use crate::math::clock::TICKS_PER_PULSE;
use crate::math::float::{Bounds, min_by_float};
use crate::math::grid;
use crate::state::siege::Grave;
use crate::state::world::World;

/// The share of its health that a warlock comes back with.
const REVIVED_HEALTH: f32 = 0.5;
/// A grave that nobody stands by drains this many times more slowly than it fills.
const DRAIN_SLOWNESS: f32 = 3.0;

pub(crate) fn advance(world: &mut World) {
    let gain = TICKS_PER_PULSE as f32 / world.rules.siege.revival.max(1) as f32;
    for seat in world.present_seats() {
        if world.warlocks[seat].alive {
            continue;
        }
        let mut grave =
            world.mode.siege().graves[seat].unwrap_or_else(|| new_grave(world, world.warlocks[seat].position));
        let friend = world
            .living()
            .find(|(_, friend)| friend.position.distance(grave.at) <= Grave::RADIUS)
            .map(|(friend, _)| friend);
        let change = if friend.is_some() { gain } else { -gain / DRAIN_SLOWNESS };
        grave.progress = (grave.progress + change).at_least(0.0);
        match friend {
            Some(friend) if grave.progress >= 1.0 => revive(world, seat, grave.at, friend),
            _ => world.mode.siege_mut().graves[seat] = Some(grave),
        }
    }
}

/// A grave on the stone nearest to where the warlock fell.
fn new_grave(world: &World, fell_at: Vec2) -> Grave {
    let terrain = &world.mode.siege().board.terrain;
    let stone = grid::all_squares().filter(|&square| terrain.is_stone(square)).map(grid::centre);
    let at = min_by_float(stone, |centre| centre.distance_squared(fell_at)).unwrap_or(fell_at);
    Grave { at, progress: 0.0 }
}

fn revive(world: &mut World, seat: usize, at: Vec2, by: usize) {
    let position = world.nearest_free_position(at);
    world.warlocks[seat] = world.new_warlock(seat, position, world.warlocks[seat].heading);
    world.warlocks[seat].health *= REVIVED_HEALTH;
    world.mode.siege_mut().graves[seat] = None;
    world.scores[by].assists += 1;
    world.scores[by].award(world.rules.score.assist);
    world.events.push(Event::Revived { warlock: seat, by });
}
