//! Worlds with no rounds, which their owner may arrange at will. A match cannot be arranged, so that it can be recorded.

use glam::Vec2;

use crate::warlock::Warlock;
use crate::{Entrant, Known, MAX_SEATS, Phase, Rules, World, arena, rounds, spawning};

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

    /// Adds a seat, unless it is full. Like the next two, it does nothing in a match.
    pub fn invite(&mut self, entrant: Entrant) -> Option<usize> {
        let seat = Some(self.warlocks.len()).filter(|&seat| seat < MAX_SEATS && self.has_no_rounds())?;
        self.add_seat(entrant);
        spawning::place_newcomer(self, seat);
        Some(seat)
    }

    /// Puts a warlock at `place`, alive and unhurt, heading that many radians from east.
    pub fn put(&mut self, seat: usize, place: Vec2, heading: f32) {
        if self.has_no_rounds() && seat < self.warlocks.len() && place.is_finite() && heading.is_finite() {
            self.warlocks[seat] = Warlock::new(self, seat, arena::make_room(self, place), heading);
        }
    }

    /// Gives a warlock a spell in place of its column's, ready to cast.
    pub fn teach(&mut self, seat: usize, known: Known) {
        if self.has_no_rounds() && seat < self.warlocks.len() {
            self.kits[seat].learn(Known { level: known.level.max(1), ..known });
            self.warlocks[seat].cooldowns[known.spell.slot() as usize] = [0; 2];
        }
    }

    fn has_no_rounds(&self) -> bool {
        matches!(self.phase, Phase::Practice | Phase::Endless)
    }
}
