//! Methods of release 0.1.0 that [`Command`]s have replaced. Each applies one command at once, between ticks.

use glam::Vec2;

use crate::defs::command::Command;
use crate::defs::seats::Entrant;
use crate::defs::spell::Known;
use crate::state::world::World;
use crate::step;

impl World {
    /// Applies a [`Command::Join`] with no entrant, and returns the new seat unless the match is full or over.
    pub fn join(&mut self) -> Option<usize> {
        self.join_as(None)
    }

    /// Applies a [`Command::Join`] in a world without rounds, and returns the new seat. It does nothing in a match.
    pub fn invite(&mut self, entrant: Entrant) -> Option<usize> {
        if self.phase.has_rounds() { None } else { self.join_as(Some(entrant)) }
    }

    /// Applies a [`Command::Place`].
    pub fn put(&mut self, seat: usize, place: Vec2, heading: f32) {
        step::apply(self, Command::Place { seat, position: place, heading });
    }

    /// Applies a [`Command::Teach`].
    pub fn teach(&mut self, seat: usize, known: Known) {
        step::apply(self, Command::Teach { seat, known });
    }

    fn join_as(&mut self, entrant: Option<Entrant>) -> Option<usize> {
        let seat = self.seats();
        step::apply(self, Command::Join { entrant });
        (self.seats() > seat).then_some(seat)
    }
}
