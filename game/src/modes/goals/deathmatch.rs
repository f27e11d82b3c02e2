//! Only kills give points, and the dead return.

use super::{Goal, Verdict, respawning};
use crate::state::contest::{Contest, Rewards};
use crate::state::world::World;

pub(super) struct Deathmatch;

impl Goal for Deathmatch {
    fn prepare(&self, world: &mut World, _: &Contest) {
        world.rewards = Rewards { kill: 1, ..Rewards::default() };
    }

    fn begin(&self, world: &mut World) {
        respawning::begin(world);
    }

    fn pulse(&self, world: &mut World) {
        respawning::pulse(world);
    }

    fn mourn(&self, world: &mut World, seat: usize) {
        respawning::book_return(world, seat);
        if let Some(killer) = world.warlocks[seat].last_attacker {
            world.contest.tallies[killer] += 1;
        }
    }

    /// A side goes by the mean of its members' kills, as it does in the match.
    fn verdict(&self, world: &World) -> Verdict {
        respawning::verdict(world, |seat| {
            let side = world.present_seats().filter(|&other| !world.are_enemies(seat, other));
            side.clone().map(|member| world.contest.tallies[member] as f32).sum::<f32>() / side.count() as f32
        })
    }
}
