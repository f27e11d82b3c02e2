//! The fog of war, and the terrain that it shares with the foes' pathing.

use crate::math::grid;
use crate::state::world::World;

/// Brings the terrain and the fog up to date with the pillars and the warlocks.
pub(crate) fn update(world: &mut World) {
    let Some(hall) = &world.arena.floor.hall else { return };
    // A side that has fallen sees on from where it lies.
    let is_wiped_out = world.living().next().is_none();
    let viewers =
        world.present_seats().map(|seat| &world.warlocks[seat]).filter(|warlock| warlock.alive || is_wiped_out);
    let squares = viewers.map(|warlock| grid::square_of(warlock.position));

    let siege = world.mode.siege_mut();
    siege.board.survey(hall, &world.pillars);
    siege.visible = world.caches.sight.visible(&siege.board.terrain.blocked, squares);
    siege.explored.insert_all(&siege.visible);
}
