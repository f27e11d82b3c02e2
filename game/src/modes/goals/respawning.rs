//! What the modes share in which the dead return: a clock, a floor that lasts, and a tally that decides.

use super::Verdict;
use crate::defs::event::Event;
use crate::math::clock::TICKS_PER_SECOND;
use crate::state::world::World;
use crate::systems::spawning;

const SHELTER_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

pub(super) fn begin(world: &mut World) {
    world.arena.erodes_from = None;
    world.contest.sudden_death_at = None;
    world.contest.ends_at = Some(world.tick + world.rules.modes.time);
}

/// Books the return of whoever is dead, newcomers included, and brings back those who are due.
pub(super) fn pulse(world: &mut World) {
    for seat in world.present_seats() {
        if !world.warlocks[seat].alive && world.tick >= book_return(world, seat) {
            world.contest.returns_at[seat] = None;
            spawning::respawn(world, seat);
            world.warlocks[seat].sheltered_until = world.tick + SHELTER_TICKS;
            world.events.push(Event::Respawn { warlock: seat });
        }
    }
}

/// Returns the tick at which it is due.
pub(super) fn book_return(world: &mut World, seat: usize) -> u32 {
    world.warlocks[seat].ghost_from = None;
    *world.contest.returns_at[seat].get_or_insert(world.tick + world.rules.modes.respawn)
}

/// When the time is up or the goal is reached, the side wins whose `tally` is the highest. Nobody wins a tie.
pub(super) fn verdict(world: &World, tally: impl Fn(usize) -> f32) -> Verdict {
    let seats = world.present_seats();
    let Some(best) = seats.clone().max_by(|&a, &b| tally(a).total_cmp(&tally(b))) else { return Verdict::Over(None) };
    let mut rivals = seats.filter(|&seat| world.are_enemies(seat, best)).peekable();
    if rivals.peek().is_none() && super::has_had_rivals(world, best) {
        return Verdict::Over(Some(best));
    }
    let contest = &world.contest;
    let has_reached_goal = contest.goal > 0 && tally(best) >= contest.goal as f32;
    if has_reached_goal || contest.ends_at.is_none_or(|end| world.tick >= end) {
        Verdict::Over(rivals.all(|rival| tally(rival) < tally(best)).then_some(best))
    } else {
        Verdict::Open
    }
}
