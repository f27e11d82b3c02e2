//! What a round on a stage is fought for. Each [`GameMode`] is a file here, and says only how it differs from Rounds.

mod avatar;
mod deathmatch;
mod hill;
mod king;
mod respawning;
mod shuffle;

use crate::defs::game_mode::GameMode;
use crate::state::contest::Contest;
use crate::state::world::World;

/// How a round stands.
pub(super) enum Verdict {
    Open,
    /// It is over, and won by this seat's side if by any.
    Over(Option<usize>),
}

/// The hooks are listed in the order in which they are called.
pub(super) trait Goal {
    /// Sets the teams, the champions and the rewards of a round that has no warlocks yet. `last` is the round before.
    fn prepare(&self, _world: &mut World, _last: &Contest) {}

    /// Puts a newcomer in a team, where the mode makes its own.
    fn enlist(&self, _world: &mut World, _seat: usize) {}

    /// Makes up for those who have come and gone during the draft or the shop.
    fn muster(&self, _world: &mut World) {}

    /// Runs as the fight begins, before the warlocks are made anew.
    fn begin(&self, _world: &mut World) {}

    /// Runs on every pulse of the fight.
    fn pulse(&self, _world: &mut World) {}

    /// Runs after a death in the fight.
    fn mourn(&self, _world: &mut World, _seat: usize) {}

    fn verdict(&self, world: &World) -> Verdict {
        let survivor = world.living().next().map(|(seat, _)| seat);
        // A side that has never had a rival has not won just by being the only one.
        let fights_on = |seat| world.enemies_of(seat).next().is_some() || !has_had_rivals(world, seat);
        if survivor.is_some_and(fights_on) { Verdict::Open } else { Verdict::Over(survivor) }
    }
}

struct LastStanding;

impl Goal for LastStanding {}

pub(super) fn of(world: &World) -> &'static dyn Goal {
    match world.contest.mode {
        _ if world.contest.is_deciding() => &LastStanding,
        GameMode::Rounds => &LastStanding,
        GameMode::Shuffle => &shuffle::Shuffle,
        GameMode::Deathmatch => &deathmatch::Deathmatch,
        GameMode::Avatar => &avatar::Avatar,
        GameMode::King => &king::King,
        GameMode::Hill => &hill::KingOfTheHill,
    }
}

fn has_had_rivals(world: &World, seat: usize) -> bool {
    (0..world.seats()).any(|other| world.are_enemies(seat, other))
}

/// Puts `seat` in the smallest of the teams that the others are in, or in a second one if they are all in one.
fn join_smallest_team(world: &mut World, seat: usize) {
    let others = world.present_seats().filter(|&other| other != seat).map(|other| world.teams[other]);
    let size = |team: &u8| others.clone().filter(|other| other == team).count();
    let Some(smallest) = others.clone().min_by_key(size) else { return };
    let is_the_only_one = size(&smallest) == others.clone().count();
    world.teams[seat] = if is_the_only_one { u8::from(smallest == 0) } else { smallest };
}
