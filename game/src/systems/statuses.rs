//! Statuses begin and end.

use crate::math::clock::ticks;
use crate::math::float::Bounds;
use crate::state::body::BodyId;
use crate::state::warlock::{Status, StatusEffect, Warlock};
use crate::state::world::World;

/// Gives a warlock a status, in place of any of the same kind. Items lengthen and shorten curses.
pub(crate) fn apply(world: &mut World, seat: usize, status: Status, seconds: f32, power: f32) {
    let warlock = &mut world.warlocks[seat];
    let scale = if Status::CURSES.contains(&status) { (1.0 + warlock.perks.curses).at_least(0.0) } else { 1.0 };
    warlock.statuses[status as usize] = Some(StatusEffect { until: world.tick + ticks(seconds * scale), power });
}

/// Gives a status to a warlock or a foe that a spell has struck.
pub(crate) fn inflict(world: &mut World, victim: BodyId, status: Status, seconds: f32, power: f32) {
    match victim {
        BodyId::Warlock(seat) => apply(world, seat, status, seconds, power),
        BodyId::Foe(id) => {
            let until = world.tick + ticks(seconds);
            if let Some(foe) = world.mode.foe_mut(id) {
                foe.apply_status(status, until);
            }
        }
    }
}

pub(crate) fn expire(warlock: &mut Warlock, tick: u32) {
    for status in &mut warlock.statuses {
        status.take_if(|status| tick >= status.until);
    }
}
