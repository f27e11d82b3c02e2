//! Deaths, and who gets the credit.

use glam::Vec2;

use super::{spells, walking};
use crate::defs::event::Event;
use crate::math::clock::TICKS_PER_SECOND;
use crate::state::phase::Phase;
use crate::state::queries;
use crate::state::warlock::Cooldown;
use crate::state::world::World;

/// From a death until the ghost rises.
const HAUNT_DELAY: u32 = 5 * TICKS_PER_SECOND / 2;

/// Whether a warlock has just run out of health, and no spell saves it.
pub(crate) fn is_dying(world: &mut World, seat: usize) -> bool {
    let warlock = &world.warlocks[seat];
    warlock.alive && warlock.health <= 0.0 && !spells::cheat_death(world, seat)
}

pub(crate) fn kill(world: &mut World, seat: usize) {
    let in_lava = queries::is_in_lava(world, seat);
    let victim = &mut world.warlocks[seat];
    walking::stop(victim);
    (victim.alive, victim.health, victim.lock, victim.dash) = (false, 0.0, None, None);
    (victim.walked, victim.turned, victim.statuses) = (Vec2::ZERO, 0.0, [None; _]);
    if world.rules.game.ghosts && matches!(world.phase, Phase::Fighting | Phase::Endless) {
        victim.ghost_from = Some(world.tick + HAUNT_DELAY);
        victim.cooldowns = [Cooldown { began: world.tick, ready_at: world.tick + HAUNT_DELAY }; _];
    }

    let killer = victim.last_attacker;
    let assistant = killer.and_then(|killer| assistant(&victim.damage_by_seat[..world.kits.len()], killer));
    if let Some(killer) = killer {
        world.scores[killer].kills += 1;
        world.scores[killer].award(world.rules.score.kill);
    }
    if let Some(assistant) = assistant {
        world.scores[assistant].assists += 1;
        world.scores[assistant].award(world.rules.score.assist);
    }
    world.events.push(Event::Death { warlock: seat, killer, assistant, in_lava });
}

/// Whoever dealt the victim most, if that is more than the killer dealt.
fn assistant(dealt: &[f32], killer: usize) -> Option<usize> {
    (0..dealt.len()).filter(|&seat| dealt[seat] > dealt[killer]).max_by(|&a, &b| dealt[a].total_cmp(&dealt[b]))
}
