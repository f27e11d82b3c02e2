//! Giving statuses.

use crate::math::clock::ticks;
use crate::state::body::BodyId;
use crate::state::warlock::{Status, StatusEffect};
use crate::state::world::World;

/// Gives a warlock a status, in place of any of the same kind. Items lengthen and shorten curses.
pub(crate) fn apply(world: &mut World, seat: usize, status: Status, seconds: f32, power: f32) {
    let warlock = &mut world.warlocks[seat];
    let seconds =
        if Status::CURSES.contains(&status) { seconds * (1.0 + warlock.perks.curses).max(0.0) } else { seconds };
    warlock.statuses[status as usize] = Some(StatusEffect { until: world.tick + ticks(seconds), power });
}

/// The same, for whatever a spell has struck.
pub(crate) fn inflict(world: &mut World, who: BodyId, status: Status, seconds: f32, power: f32) {
    match who {
        BodyId::Warlock(seat) => apply(world, seat, status, seconds, power),
        BodyId::Foe(id) => {
            let until = world.tick + ticks(seconds);
            world.siege.foe_index(id).into_iter().for_each(|index| world.siege.foes[index].curse(status, until));
        }
    }
}
