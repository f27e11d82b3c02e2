//! Teams are drawn anew for each round.

use super::{Goal, join_smallest_team};
use crate::defs::seats::PerSeat;
use crate::state::contest::Contest;
use crate::state::world::World;

pub(super) struct Shuffle;

impl Goal for Shuffle {
    /// The teams are of one size if any number of them allows that, and are not all those of the round before.
    fn prepare(&self, world: &mut World, _: &Contest) {
        const TRIES: usize = 8;
        let mut seats: PerSeat<usize> = world.present_seats().collect();
        let even_counts: PerSeat<usize> = (2..seats.len()).filter(|&teams| seats.len().is_multiple_of(teams)).collect();
        let count = if even_counts.is_empty() { 2 } else { even_counts[world.rng.index(even_counts.len())] };
        for _ in 0..TRIES {
            world.rng.shuffle(&mut seats);
            // A recording keeps the teams that came of the first draw, so that one must not depend on any before it.
            let is_first = world.round_lengths.is_empty();
            if is_first || (count..seats.len()).any(|nth| world.are_enemies(seats[nth], seats[nth - count])) {
                break;
            }
        }
        for (nth, &seat) in seats.iter().enumerate() {
            world.teams[seat] = (nth % count) as u8;
        }
    }

    fn enlist(&self, world: &mut World, seat: usize) {
        join_smallest_team(world, seat);
    }

    fn muster(&self, world: &mut World) {
        let seats = world.present_seats();
        if !seats.clone().any(|seat| seats.clone().any(|other| world.are_enemies(seat, other))) {
            self.prepare(world, &Contest::default());
        }
    }
}
