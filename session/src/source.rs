//! The one contract between a match and whatever shows it.

use cinderlock_game::Rules;
use cinderlock_game::sim::{Input, Snapshot};

use crate::clock::Clock;
use crate::roster::Roster;

/// Gives the next tick's input for a seat that no bot plays, from what that seat saw last.
pub type ReadInput<'a> = &'a mut dyn FnMut(usize, &Snapshot) -> Input;

/// A stream of snapshots, live or from the past.
///
/// In each frame, advance the clock once and then call [`step`](Self::step) until it returns false.
pub trait MatchSource {
    /// The rules that the match is played by.
    fn rules(&self) -> &Rules;

    /// Who sits where at the latest tick. It has a seat for each of the snapshot's warlocks.
    fn roster(&self) -> &Roster;

    /// The latest tick.
    fn snapshot(&self) -> &Snapshot;

    /// The clock that says when the next tick is due.
    fn clock(&self) -> &Clock;

    /// The clock, to advance it, pause it or change its speed.
    fn clock_mut(&mut self) -> &mut Clock;

    /// Moves on by one tick if one is due, and returns whether it did. A source from the past reads no input.
    fn step(&mut self, read_input: ReadInput) -> bool;

    /// How often the source has jumped in time. Effects and cameras start afresh when the count changes.
    fn jumps(&self) -> u32 {
        0
    }
}
