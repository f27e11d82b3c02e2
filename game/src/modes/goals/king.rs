//! Each team has a king, whose death wounds the rest and heals the killer's side.

use super::{Goal, join_smallest_team};
use crate::defs::event::Event;
use crate::defs::seats::PerSeat;
use crate::state::contest::{Contest, Might};
use crate::state::world::World;
use crate::systems::health;

/// What a crown multiplies.
const CROWN: Might = Might { health: 1.3, damage: 1.0, knockback: 0.85, size: 1.15 };
/// The share of its full health that each of the killer's side regains.
const SPOILS: f32 = 0.25;

pub(super) struct King;

impl Goal for King {
    /// Those who came each for itself are dealt into two teams. The crown goes round each team.
    fn prepare(&self, world: &mut World, _: &Contest) {
        let seats: PerSeat<usize> = world.present_seats().collect();
        let allies = |world: &World, seat| -> PerSeat<usize> {
            seats.iter().copied().filter(|&other| !world.are_enemies(seat, other)).collect()
        };
        if world.round_lengths.is_empty() && seats.iter().all(|&seat| allies(world, seat).len() == 1) {
            for (nth, &seat) in seats.iter().enumerate() {
                world.teams[seat] = nth as u8 % 2;
            }
        }
        let king_of = |seat| {
            let team = allies(world, seat);
            team[world.round_lengths.len() % team.len()]
        };
        world.contest.champions = seats.iter().map(|&seat| king_of(seat)).collect();
    }

    fn enlist(&self, world: &mut World, seat: usize) {
        if !world.present_seats().any(|other| other != seat && !world.are_enemies(seat, other)) {
            join_smallest_team(world, seat);
        }
    }

    fn muster(&self, world: &mut World) {
        self.prepare(world, &Contest::default());
    }

    fn begin(&self, world: &mut World) {
        for seat in world.present_seats().filter(|&seat| world.contest.is_champion(seat)) {
            let Might { health, damage, knockback, .. } = world.might[seat];
            world.might[seat] =
                Might { health: health * CROWN.health, damage, knockback: knockback * CROWN.knockback, ..CROWN };
        }
    }

    fn mourn(&self, world: &mut World, king: usize) {
        if !world.contest.is_champion(king) {
            return;
        }
        let killer = world.warlocks[king].last_attacker;
        if let Some(killer) = killer {
            world.scores[killer].award(world.rewards.kill);
        }
        for seat in world.present_seats().filter(|&seat| seat != king) {
            let is_subject = !world.are_enemies(seat, king);
            let is_victor = killer.is_some_and(|killer| !world.are_enemies(seat, killer));
            let from = world.warlocks[king].position;
            let warlock = &mut world.warlocks[seat];
            if warlock.alive && is_subject {
                let damage = warlock.health * world.rules.modes.mourning;
                health::hurt(warlock, &world.rules, damage, 0.0);
                world.events.push(Event::Hit { warlock: seat, by: None, spell: None, damage, from });
            } else if warlock.alive && is_victor {
                let amount = SPOILS * warlock.full_health;
                health::heal(warlock, amount);
                world.events.push(Event::Heal { warlock: seat, amount });
            }
        }
    }
}
