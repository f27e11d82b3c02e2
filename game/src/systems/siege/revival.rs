//! A fallen warlock comes back when a friend has stood by its grave for long enough.

use glam::Vec2;

use crate::defs::event::Event;
use crate::math::clock::TICKS_PER_PULSE;
use crate::math::geometry::min_by_float;
use crate::math::grid;
use crate::state::queries;
use crate::state::siege::Grave;
use crate::state::warlock::Warlock;
use crate::state::world::World;

/// The share of its health that it comes back with.
const SECOND_WIND: f32 = 0.5;

pub(super) fn advance(world: &mut World) {
    let pace = TICKS_PER_PULSE as f32 / world.rules.siege.revival.max(1) as f32;
    for seat in world.present_seats() {
        if world.warlocks[seat].alive {
            continue;
        }
        let mut grave = world.siege.graves[seat].unwrap_or_else(|| dig(world, world.warlocks[seat].position));
        let friend = world
            .living()
            .find(|(_, friend)| friend.position.distance(grave.at) <= Grave::RADIUS)
            .map(|(friend, _)| friend);
        grave.progress = (grave.progress + if friend.is_some() { pace } else { -pace / 3.0 }).max(0.0);
        world.siege.graves[seat] = Some(grave);
        if let Some(by) = friend.filter(|_| grave.progress >= 1.0) {
            let warlock =
                world.new_warlock(seat, queries::nearest_free_position(world, grave.at), world.warlocks[seat].heading);
            world.warlocks[seat] = Warlock { health: warlock.health * SECOND_WIND, ..warlock };
            world.siege.graves[seat] = None;
            world.scores[by].assists += 1;
            world.scores[by].award(world.rules.score.assist);
            world.events.push(Event::Revived { warlock: seat, by });
        }
    }
}

/// Where it fell, or on the nearest shore.
fn dig(world: &World, place: Vec2) -> Grave {
    let stone =
        grid::all_squares().filter(|square| world.siege.board.move_cost(*square, 0) == Some(1)).map(grid::centre);
    Grave { at: min_by_float(stone, |centre| centre.distance_squared(place)).unwrap_or(place), progress: 0.0 }
}
