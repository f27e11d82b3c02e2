//! Giving statuses.

use crate::math::clock::ticks;
use crate::state::body::Who;
use crate::state::warlock::{Charm, Status};
use crate::state::world::World;

/// Gives a warlock a status, in place of any of the same kind. Items lengthen and shorten curses.
pub(crate) fn charm(world: &mut World, seat: usize, status: Status, seconds: f32, power: f32) {
    let warlock = &mut world.warlocks[seat];
    let seconds =
        if Status::CURSES.contains(&status) { seconds * (1.0 + warlock.perks.curses).max(0.0) } else { seconds };
    warlock.charms[status as usize] = Some(Charm { until: world.tick + ticks(seconds), power });
}

/// The same, for whatever a spell has struck.
pub(crate) fn curse(world: &mut World, who: Who, status: Status, seconds: f32, power: f32) {
    match who {
        Who::Warlock(seat) => charm(world, seat, status, seconds, power),
        Who::Foe(id) => {
            let until = world.tick + ticks(seconds);
            world.siege.find(id).into_iter().for_each(|index| world.siege.foes[index].curse(status, until));
        }
    }
}
