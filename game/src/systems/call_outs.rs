//! The deeds that are worth telling. All that they need to know is in the log of deaths.

use crate::defs::event::Event;
use crate::defs::kinds::Feat;
use crate::math::clock::TICKS_PER_SECOND;
use crate::state::death::Death;
use crate::state::world::World;

/// Kills this close together are one multi-kill, as in the original.
const MULTI_KILL_TICKS: u32 = 9 * TICKS_PER_SECOND;
const SHORTEST_SPREE: usize = 3;

pub(crate) fn announce(world: &mut World, warlock: usize, feat: Feat, count: usize) {
    if world.rules.game.call_outs {
        world.events.push(Event::CallOut { warlock, feat, count: count as u32 });
    }
}

/// Calls out whatever the latest death in the log makes of its killer.
pub(super) fn judge_kill(world: &mut World) {
    let Some((&Death { seat: victim, killer: Some(killer), .. }, earlier)) = world.deaths.split_last() else { return };
    let kills = || world.deaths.iter().rev().filter(|death| death.killer == Some(killer));
    let follows = |(later, sooner): &(&Death, &Death)| {
        later.round == sooner.round && later.tick.abs_diff(sooner.tick) <= MULTI_KILL_TICKS
    };
    let in_a_row = 1 + kills().zip(kills().skip(1)).take_while(follows).count();
    let this_life = world.deaths.iter().rev().take_while(|death| death.seat != killer);
    let spree = this_life.filter(|death| death.killer == Some(killer)).count();

    let feats = [
        (Feat::FirstBlood, 1, earlier.iter().all(|death| death.killer.is_none())),
        (Feat::Revenge, 1, grudge_of(earlier, killer) == Some(victim)),
        (Feat::Regicide, 1, world.contest.is_champion(victim)),
        (Feat::MultiKill, in_a_row, in_a_row > 1),
        (Feat::Spree, spree, spree >= SHORTEST_SPREE),
    ];
    for (feat, count, _) in feats.into_iter().filter(|&(_, _, is_done)| is_done) {
        announce(world, killer, feat, count);
    }
}

/// Whoever killed `seat` last, unless it has killed that one since.
pub(crate) fn grudge_of(deaths: &[Death], seat: usize) -> Option<usize> {
    let last = deaths.iter().rposition(|death| death.seat == seat)?;
    let is_settled = |killer| deaths[last..].iter().any(|death| death.seat == killer && death.killer == Some(seat));
    deaths[last].killer.filter(|&killer| !is_settled(killer))
}
