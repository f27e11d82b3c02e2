//! A siege: one side of warlocks against waves of foes, who keep to a grid.

pub(crate) mod attacks;
pub(crate) mod difficulty;
pub(crate) mod hazards;
pub(crate) mod pursuit;
pub(crate) mod revival;
pub(crate) mod sliding;
pub(crate) mod spawning;
#[cfg(test)]
mod tests;
pub(crate) mod waves;
pub(crate) mod wind_up;
pub(crate) mod wounds;

use crate::math::grid;
use crate::math::grid::cost_field::CostField;
use crate::state::phase::Phase;
use crate::state::siege;
use crate::state::world::World;

/// With the warlocks' slides, and before missiles fly.
pub(crate) fn step(world: &mut World) {
    sliding::slide(world);
    hazards::advance(world);
}

/// One tick of the grid.
pub(crate) fn pulse(world: &mut World) {
    survey(world);
    if world.phase == Phase::Fighting && world.rules.is_siege() {
        waves::spawn_due(world);
        wounds::burn(world);
        attacks::finish_wind_ups(world);
        pursuit::advance(world);
        revival::advance(world);
    }
}

/// Brings the board and the fog up to date with the pillars and the warlocks.
fn survey(world: &mut World) {
    let (Some(hall), siege) = (&world.arena.floor.hall, &mut world.siege) else { return };
    if siege.board.lay(hall, &world.pillars) {
        siege.fields.iter_mut().for_each(CostField::forget);
        siege.fog.block(siege.board.blocked.iter().map(siege::in_fog));
    }
    // A side that has fallen sees on from where it lies.
    let is_wiped_out = world.warlocks.iter().all(|warlock| !warlock.alive);
    let viewers = world
        .warlocks
        .iter()
        .enumerate()
        .filter(|(seat, warlock)| warlock.alive || is_wiped_out && !world.departed.contains(*seat));
    siege.fog.update(viewers.map(|(_, warlock)| siege::in_fog(grid::square_of(warlock.position))));
}
