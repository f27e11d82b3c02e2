//! The rules of Cinderlock: a fixed-step simulation that gives the same bits on every machine.
//!
//! Players, [`Bot`]s and [`Scenario`]s each produce an [`Input`]; [`step`] turns the inputs and a
//! [`World`] into the next world; a [`Snapshot`] is all that anything outside gets to see of it.
//! Nothing here touches a clock, a file or a thread.
//!
//! ```
//! use cinderlock_game::{Bot, Level, Rules, World, step};
//!
//! let mut world = World::new(Rules::party(), 2, 7);
//! let mut bots = [Bot::new(Level::Hard, 0, 7), Bot::new(Level::Easy, 1, 7)];
//! let mut events = Vec::new();
//! while !world.is_over() {
//!     let inputs = bots.each_mut().map(|bot| bot.think(&world));
//!     events.clear();
//!     step(&mut world, &inputs, &mut events);
//! }
//! assert!(world.round_lengths().len() >= 7);
//! ```

mod angle;
mod arena;
mod bodies;
mod bot;
mod casting;
mod clock;
mod command;
mod compat;
mod damage;
mod document;
mod draft;
mod event;
mod floor;
mod geometry;
mod grid;
mod hall;
mod input;
mod kit;
mod knockback;
mod missiles;
mod pillars;
mod practice;
mod ranking;
mod recording;
mod rounds;

mod rules;
mod scenario;
mod seats;
mod shop;
mod siege;
mod snapshot;
mod spawning;
mod spells;
mod step;
mod walking;
mod warlock;
mod world;

pub use bot::{Bot, Level};
pub use clock::{TICKS_PER_SECOND, TICKS_PER_STEP};
pub use command::Command;
pub use document::ParseError;
pub use draft::{Card, Draft, Offer, Turn};
pub use event::Event;
pub use floor::{Floor, Plate};
pub use grid::Squares;
pub use hall::Hall;
pub use input::{Aim, Bearing, Cast, Choice, Curve, Input, Point};
pub use kit::{Item, Kit, Known, Perks, Slot, Twist};
pub use missiles::Part;
pub use pillars::Pillar;
pub use recording::{Playback, Recorder, Recording, RecordingError, Verdict};
pub use rules::{Breed, EVERY_STAGE, Growth, Numbers, Options, Rules, UnknownName};
pub use scenario::Scenario;
pub use shop::{Unavailable, Ware};
pub use siege::{FoeState, Grave, Hazard, Leg, SiegeState};
pub use snapshot::{MissileState, Progress, Snapshot, WarlockState};
pub use spells::{Aiming, Spell};
pub use step::{step, step_with};
pub use warlock::Status;
pub use world::{Entrant, MAX_SEATS, Phase, SIMULATION_VERSION, Score, World};

/// For the benchmarks alone. It may change in any release.
#[doc(hidden)]
pub mod unstable {
    pub use crate::grid::{CostField, Fog, Router};
}
