//! Changes to a world that no warlock makes. They arrive with a tick's inputs, so they can be recorded and sent.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::seats::Entrant;
use super::spell::Known;

/// A change to the seats of a world, for [`step_with`](crate::sim::step_with).
///
/// A command that makes no sense is ignored: one for a seat that does not exist or has left, one with a number that
/// is not finite, one that the kind of world does not allow, and any in a match that is over.
// A new command needs a number in `recording/schema.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    /// Adds a seat, whose number is [`World::seats`](crate::World::seats) before the command.
    ///
    /// In a match, one who comes late in a round waits for the next.
    Join {
        /// Its team and handicap. Without one, the rules choose its team.
        entrant: Option<Entrant>,
    },
    /// Takes a warlock out for good. The seat keeps its number and its score, and nobody is credited with a kill.
    ///
    /// A side whose rivals have all left wins the match.
    Leave {
        /// The seat that leaves.
        seat: usize,
    },
    /// Changes a seat's team and handicap, in a world without rounds.
    SetEntrant {
        /// The seat to change.
        seat: usize,
        /// Its new team and handicap.
        entrant: Entrant,
    },
    /// Puts a warlock somewhere, alive and unhurt, in a world without rounds.
    Place {
        /// The warlock's seat.
        seat: usize,
        /// Where it is to stand. It is moved clear of pillars and walls.
        position: Vec2,
        /// The way that it is to face, in radians anticlockwise from east.
        heading: f32,
    },
    /// Gives a warlock a spell that is ready to cast, in a world without rounds.
    Teach {
        /// The warlock's seat.
        seat: usize,
        /// The spell, which replaces the one in its slot.
        known: Known,
    },
    /// Moves the end of the pause that follows a round, to make room for a kill cam. At any other time it is ignored.
    SetIntermission {
        /// How long the pause is to last from now. A minute is the most.
        ticks: u32,
    },
    /// Stops the clock of a shop that is open, or starts it anew, where the rules allow that.
    SetShopClock {
        /// Whether it is to run.
        running: bool,
    },
}
