//! The ways in which release 0.1.0 moved a world on.

use glam::Vec2;

use super::event::Event;
use super::input::Input;
use super::kit::Known;
use super::snapshot::Snapshot;
use super::view::View;
use crate::bot::Bot;
use crate::defs::seats::{Entrant, MAX_SEATS};
use crate::scenario::Scenario;
use crate::sim::{self, Command};
use crate::state::world::World;

/// Advances `world` by one tick of 0.01 s, and appends what happened to `events`, as [`sim::step`] does.
///
/// `inputs` are by seat; a seat without one asks for nothing.
pub fn step(world: &mut World, inputs: &[Input], events: &mut Vec<Event>) {
    let inputs: [sim::Input; MAX_SEATS] =
        std::array::from_fn(|seat| inputs.get(seat).map(Input::to_current).unwrap_or_default());
    crate::step::advance(world, &inputs);
    events.extend(world.events.drain(..).map(|event| Event::of(&event)));
}

impl Bot {
    /// Returns its input for the coming tick, as a view of what [`decide`](Self::decide) gives.
    pub fn think(&mut self, world: &World) -> Input {
        Input::of(&self.decide(world))
    }
}

impl Scenario {
    /// Shows `watch` a view of each snapshot that [`play`](Self::play) gives.
    pub fn run<E>(&self, mut watch: impl FnMut(&Snapshot) -> Result<(), E>) -> Result<(), E> {
        let mut view = Snapshot::default();
        self.play(|snapshot| {
            view.show(snapshot);
            watch(&view)
        })
    }
}

/// Each of these applies one [`Command`] at once, between ticks.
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
        crate::step::apply(self, Command::Place { seat, position: place, heading });
    }

    /// Applies a [`Command::Teach`].
    pub fn teach(&mut self, seat: usize, known: Known) {
        crate::step::apply(self, Command::Teach { seat, known: known.to_current() });
    }

    fn join_as(&mut self, entrant: Option<Entrant>) -> Option<usize> {
        let seat = self.seats();
        crate::step::apply(self, Command::Join { entrant });
        (self.seats() > seat).then_some(seat)
    }
}
