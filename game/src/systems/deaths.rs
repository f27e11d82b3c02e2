//! The deaths of warlocks, and who gets the credit.

use glam::Vec2;

use super::{call_outs, spells, walking};
use crate::defs::event::Event;
use crate::defs::rules::statuses::Modifiers;
use crate::math::clock::TICKS_PER_SECOND;
use crate::state::death::{Death, DeathCause, MAX_DEATHS};
use crate::state::phase::Phase;
use crate::state::warlock::Cooldown;
use crate::state::world::World;

/// The ticks from a death until the ghost rises.
const GHOST_DELAY: u32 = 5 * TICKS_PER_SECOND / 2;

/// Whether a warlock has just run out of health. A spell that can save it does so here.
pub(crate) fn is_dying(world: &mut World, seat: usize) -> bool {
    let warlock = &world.warlocks[seat];
    warlock.alive && warlock.health <= 0.0 && (world.is_doomed() || !spells::prevent_death(world, seat))
}

pub(crate) fn kill(world: &mut World, seat: usize) {
    let in_lava = world.is_in_lava(seat);
    let victim = &mut world.warlocks[seat];
    walking::stop(victim);
    victim.alive = false;
    victim.health = 0.0;
    victim.lock = None;
    victim.dash = None;
    victim.statuses.clear();
    (victim.boons, victim.borrowed) = Default::default();
    victim.modifiers = Modifiers { size: victim.might.size, ..Modifiers::default() };
    victim.walked = Vec2::ZERO;
    victim.turned = 0.0;
    if world.rules.game.ghosts && matches!(world.phase, Phase::Fighting | Phase::Endless) {
        let rises_at = world.tick + GHOST_DELAY;
        victim.ghost_from = Some(rises_at);
        victim.cooldowns = [Cooldown { began: world.tick, ready_at: rises_at }; _];
    }

    let killer = victim.last_attacker;
    let cause = victim.wading.cause.filter(|_| in_lava).unwrap_or(DeathCause::Blow);
    let assistant = killer.and_then(|killer| assistant(&victim.damage_by_seat[..world.kits.len()], killer));
    if let Some(killer) = killer {
        world.scores[killer].kills += 1;
        world.scores[killer].award(world.rewards.kill);
    }
    if let Some(assistant) = assistant {
        world.scores[assistant].assists += 1;
        world.scores[assistant].award(world.rewards.assist);
    }
    world.events.push(Event::Death { warlock: seat, killer, assistant, in_lava });
    if world.phase == Phase::Fighting && world.deaths.len() < MAX_DEATHS {
        let round = world.round_lengths.len() as u32;
        world.deaths.push(Death { round, tick: world.round_age(), seat, killer, cause });
        call_outs::judge_kill(world);
    }
}

/// Whoever dealt the victim most, if that is more than the killer dealt.
fn assistant(dealt: &[f32], killer: usize) -> Option<usize> {
    let ahead_of_the_killer = (0..dealt.len()).filter(|&seat| dealt[seat] > dealt[killer]);
    ahead_of_the_killer.max_by(|&a, &b| dealt[a].total_cmp(&dealt[b]))
}
