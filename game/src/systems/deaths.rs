//! Deaths, and who gets the credit.

use glam::Vec2;

use super::{spells, walking};
use crate::defs::event::Event;
use crate::math::clock::TICKS_PER_SECOND;
use crate::state::phase::Phase;
use crate::state::queries;
use crate::state::warlock::{Cooldown, Warlock};
use crate::state::world::World;

/// From a death until the ghost rises.
const HAUNT_DELAY: u32 = 5 * TICKS_PER_SECOND / 2;

/// Says whether anyone died.
pub(crate) fn bury_the_dead(world: &mut World) -> bool {
    let mut any = false;
    for seat in 0..world.warlocks.len() {
        if world.warlocks[seat].alive && world.warlocks[seat].health <= 0.0 && !spells::cheat_death(world, seat) {
            kill(world, seat);
            any = true;
        }
    }
    any
}

fn kill(world: &mut World, seat: usize) {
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
    let assistant = killer.and_then(|killer| assistant(victim, killer));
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
fn assistant(victim: &Warlock, killer: usize) -> Option<usize> {
    let dealt = &victim.damage_by_seat;
    (0..dealt.len()).filter(|&seat| dealt[seat] > dealt[killer]).max_by(|&a, &b| dealt[a].total_cmp(&dealt[b]))
}
