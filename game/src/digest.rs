//! A hash of the world that is the same on every machine, which `std::hash::Hash` does not promise.
//!
//! Structs are taken apart without `..`, so that a new field cannot be left out by accident.

use std::hash::Hasher;

use crate::world::{Missile, Order, Warlock};
use crate::{Aim, Phase, Point, Score, World};

pub(crate) fn of(world: &World) -> u64 {
    let World {
        rules: _,
        random,
        tick,
        phase,
        round,
        round_began,
        round_lengths,
        floor,
        lava_burns,
        warlocks,
        scores,
        missiles,
        missiles_launched,
    } = world;
    let mut digest = Digest::default();
    digest.0.write(&random.get_seed().to_le_bytes());
    digest.words(&[*tick, *round, *round_began, u32::from(*lava_burns), *missiles_launched]);
    digest.words(round_lengths);
    digest.floats(&[*floor]);
    digest.words(&match *phase {
        Phase::Practice => [0, 0],
        Phase::Endless => [1, 0],
        Phase::Fighting => [2, 0],
        Phase::RoundOver { winner } => [3, seat(winner)],
        Phase::MatchOver { winner } => [4, winner as u32],
    });
    for &Score { points, kills, rounds, damage } in scores {
        digest.words(&[points, kills, rounds, damage.to_bits()]);
    }
    for warlock in warlocks {
        digest.warlock(warlock);
    }
    for &Missile { id, spell, owner, launched, position, velocity, steps, spent } in missiles {
        digest.words(&[id, spell as u32, owner as u32, launched, steps, u32::from(spent)]);
        digest.floats(&[position.x, position.y, velocity.x, velocity.y]);
    }
    digest.0.finish()
}

#[derive(Default)]
struct Digest(fnv::FnvHasher);

impl Digest {
    fn words(&mut self, words: &[u32]) {
        words.iter().for_each(|word| self.0.write(&word.to_le_bytes()));
    }

    fn floats(&mut self, floats: &[f32]) {
        floats.iter().for_each(|float| self.0.write(&float.to_le_bytes()));
    }

    fn warlock(&mut self, warlock: &Warlock) {
        let &Warlock {
            alive,
            position,
            heading,
            facing,
            step_phase,
            order,
            walking,
            knockback,
            casting,
            ready_at,
            health,
            damage_taken,
            last_attacker,
            damage_by_seat,
            walked,
            slid,
            turned,
        } = warlock;
        self.words(&[u32::from(alive), u32::from(walking), step_phase, seat(last_attacker)]);
        self.words(&casting.map_or([u32::MAX; 2], |(spell, ends)| [spell as u32, ends]));
        self.words(&ready_at);
        self.floats(&[heading, facing, turned, health, damage_taken]);
        self.floats([position, knockback, walked, slid].map(|vector| vector.to_array()).as_flattened());
        self.floats(&damage_by_seat);
        match order {
            Order::Stand => self.words(&[0]),
            Order::WalkTo(goal) => self.words(&[1, point(goal)]),
            Order::Steer(bearing) => self.words(&[2, bearing.0 as u32]),
            Order::Cast { cast, faced } => {
                let (kind, aim) = match cast.aim {
                    Aim::At(target) => (3, point(target)),
                    Aim::Along(bearing) => (4, bearing.0 as u32),
                };
                self.words(&[kind, aim, cast.spell as u32, u32::from(faced)]);
            }
        }
    }
}

fn seat(seat: Option<usize>) -> u32 {
    seat.map_or(u32::MAX, |seat| seat as u32)
}

fn point(Point([x, y]): Point) -> u32 {
    u32::from(x as u16) << 16 | u32::from(y as u16)
}
