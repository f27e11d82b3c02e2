//! Worlds with no rounds, which their owner may arrange at will. A match cannot be arranged, so that it can be recorded.

use super::rounds;
use crate::defs::command::Command;
use crate::defs::rules::Rules;
use crate::defs::seats::{Entrant, MAX_SEATS};
use crate::defs::spell::Known;
use crate::state::phase::Phase;
use crate::state::queries;
use crate::state::warlock::Cooldown;
use crate::state::world::World;
use crate::systems::spawning;

impl World {
    /// An empty floor on which those who [`join`](Self::join) can push each other about unharmed.
    pub fn practice(rules: Rules, seed: u64) -> Self {
        let mut world = Self::empty(rules, seed);
        rounds::set_up_practice(&mut world);
        world
    }

    /// The same, but blows and lava do harm.
    pub fn sandbox(rules: Rules, seed: u64) -> Self {
        Self { phase: Phase::Endless, ..Self::practice(rules, seed) }
    }
}

pub(crate) fn invite(world: &mut World, entrant: Entrant) {
    if world.seats() < MAX_SEATS {
        let seat = world.add_seat(entrant);
        spawning::place_newcomer(world, seat);
    }
}

pub(crate) fn arrange(world: &mut World, command: Command) {
    match command {
        Command::SetEntrant { seat, entrant } if world.is_present(seat) => set_entrant(world, seat, entrant),
        Command::Place { seat, position, heading }
            if world.is_present(seat) && position.is_finite() && heading.is_finite() =>
        {
            world.warlocks[seat] = world.new_warlock(seat, queries::nearest_free_position(world, position), heading);
        }
        Command::Teach { seat, known } if world.is_present(seat) => {
            world.kits[seat].learn(Known { level: known.level.max(1), ..known });
            world.warlocks[seat].cooldowns[known.spell.slot() as usize] = Cooldown::default();
        }
        _ => {}
    }
}

/// The warlock goes on with what it is doing, and keeps the same share of its health.
fn set_entrant(world: &mut World, seat: usize, entrant: Entrant) {
    world.set_entrant(seat, entrant);
    let warlock = &mut world.warlocks[seat];
    warlock.team = world.teams[seat];
    warlock.perks = world.kits[seat].perks(&world.rules);
    let health_share = warlock.health / warlock.full_health;
    warlock.full_health = world.rules.warlock.health + warlock.perks.health;
    warlock.health = health_share * warlock.full_health;
}
