//! One giant against all. Damage gives the points, and whoever hurt the giant most is the next.

use super::Goal;
use crate::defs::seats::PerSeat;
use crate::modes::sides;
use crate::state::contest::{Contest, Might, Rewards};
use crate::state::world::World;

const AVATARS_TEAM: u8 = 0;
const HUNTERS_TEAM: u8 = 1;

pub(super) struct Avatar;

impl Goal for Avatar {
    fn prepare(&self, world: &mut World, last: &Contest) {
        let mut hunters: PerSeat<usize> = world.present_seats().filter(|&seat| !last.is_champion(seat)).collect();
        world.rng.shuffle(&mut hunters);
        let heir = hunters.into_iter().max_by_key(|&seat| last.tallies[seat]).or(world.present_seats().next());
        for seat in world.present_seats() {
            world.teams[seat] = if Some(seat) == heir { AVATARS_TEAM } else { HUNTERS_TEAM };
        }
        world.contest.champions = heir.into_iter().collect();
        world.rewards = Rewards { round: world.rewards.round, ..Rewards::default() };
    }

    fn enlist(&self, world: &mut World, seat: usize) {
        world.teams[seat] = HUNTERS_TEAM;
    }

    fn muster(&self, world: &mut World) {
        if !world.present_seats().any(|seat| world.contest.is_champion(seat)) {
            self.prepare(world, &Contest::default());
        }
    }

    fn begin(&self, world: &mut World) {
        sides::even_out(world);
        for seat in world.present_seats().filter(|&seat| world.contest.is_champion(seat)) {
            world.might[seat] = Might { size: sides::GIANT_SIZE, ..world.might[seat] };
        }
    }

    fn pulse(&self, world: &mut World) {
        count_damage(world);
    }

    fn mourn(&self, world: &mut World, _: usize) {
        count_damage(world);
    }
}

/// Half of what lava does counts for whoever did the pushing.
fn count_damage(world: &mut World) {
    const MAX_TALLY: u32 = 1 << 24;
    let per_point = world.rules.modes.damage_per_point;
    for seat in world.present_seats() {
        let dealt: f32 = world.warlocks.iter().map(|victim| victim.damage_by_seat[seat]).sum();
        let old = world.contest.tallies[seat];
        let new = (dealt as u32).min(MAX_TALLY).max(old);
        world.contest.tallies[seat] = new;
        world.scores[seat].award(new / per_point - old / per_point);
    }
}
