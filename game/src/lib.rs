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

mod bot;
mod compat;
mod defs;
mod math;
mod modes;
mod recording;
mod scenario;
mod snapshot;
mod state;
mod step;
mod systems;

pub use bot::Bot;
pub use defs::command::Command;
pub use defs::document::ParseError;
pub use defs::event::Event;
pub use defs::hall::Hall;
pub use defs::input::{Aim, Bearing, Cast, Choice, Curve, Input, Point, Ware};
pub use defs::item::{Item, Perks};
pub use defs::level::Level;
pub use defs::names::{UnknownName, find_name};
pub use defs::rules::siege::Breed;
pub use defs::rules::spells::Numbers;
pub use defs::rules::tables::Growth;
pub use defs::rules::{EVERY_STAGE, Options, Rules};
pub use defs::seats::{Entrant, MAX_SEATS};
pub use defs::spell::{Aiming, Known, Slot, Spell, Twist};
pub use math::clock::{TICKS_PER_SECOND, TICKS_PER_STEP};
pub use math::grid::Squares;
pub use recording::{
    Participant, Playback, RecordedKill, RecordedRound, Recorder, Recording, RecordingError, RecordingStart,
    RecordingWriter, Summary, TickRecord, Verdict,
};
pub use scenario::Scenario;
pub use snapshot::missile::MissileState;
pub use snapshot::siege::{FoeState, SiegeState};
pub use snapshot::warlock::WarlockState;
pub use snapshot::{Progress, Snapshot};
pub use state::draft::{Card, Draft, Offer, Turn};
pub use state::floor::{Floor, Plate};
pub use state::kit::{Kit, Unavailable};
pub use state::missile::Part;
pub use state::phase::Phase;
pub use state::pillar::Pillar;
pub use state::save::LoadError;
pub use state::score::Score;
pub use state::siege::Grave;
pub use state::siege::hazard::Hazard;
pub use state::siege::leg::Leg;
pub use state::warlock::Status;
pub use state::world::{SIMULATION_VERSION, World};
pub use step::{step, step_with};

/// For the benchmarks alone. It may change in any release.
#[doc(hidden)]
pub mod unstable {
    pub use crate::math::grid::cost_field::CostField;
    pub use crate::math::grid::fog::Fog;
    pub use crate::math::grid::router::Router;
}
