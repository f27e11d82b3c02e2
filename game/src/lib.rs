//! The rules of Cinderlock: a fixed-step simulation that gives the same bits on every machine.
//!
//! Players, [`Bot`]s and [`Scenario`]s each produce a [`sim::Input`]; [`sim::step`] turns the inputs and a
//! [`World`] into the next world; a [`sim::Snapshot`] is all that anything outside gets to see of it.
//! Nothing here touches a clock, a file or a thread.
//!
//! Spells, statuses, items, stages and foes are tables in [`Rules`], which name them by [ids](ContentId).
//!
//! ```
//! use cinderlock_game::sim::step;
//! use cinderlock_game::{Bot, Level, Rules, World};
//!
//! let mut world = World::new(Rules::party(), 2, 7);
//! let mut bots = [Bot::new(Level::Hard, 0, 7), Bot::new(Level::Easy, 1, 7)];
//! let mut events = Vec::new();
//! while !world.is_over() {
//!     let inputs = bots.each_mut().map(|bot| bot.decide(&world));
//!     events.clear();
//!     step(&mut world, &inputs, &mut events);
//! }
//! assert!(world.round_lengths().len() >= 7);
//! ```

mod bot;
mod compat;
mod defs;
mod demo;
mod math;
mod modes;
mod recording;
mod scenario;
pub mod sim;
mod snapshot;
mod solo;
mod state;
mod step;
mod systems;

pub use bot::Bot;
pub use bot::rivals::Rival;
pub use cinderlock_tables::{Fault, Faults, SourceFile, find_name};
pub use compat::content::{Breed, Item, Status};
pub use compat::event::Event;
pub use compat::input::{Cast, Choice, Input, Ware};
pub use compat::kit::{Card, Draft, Kit, Known, Numbers, Offer, Unavailable};
pub use compat::recorder::{Playback, Recorder};
pub use compat::snapshot::{FoeState, Hazard, MissileState, Snapshot, WarlockState};
pub use compat::spell::Spell;
pub use compat::world::step;
pub use defs::game_mode::{GameMode, Variant};
pub use defs::hall::Hall;
pub use defs::ids::{BreedId, ContentId, ItemId, SpellId, StatusId};
pub use defs::input::{Aim, Bearing, Curve, Point};
pub use defs::kinds::{Feat, FixtureKind, PickupKind};
pub use defs::level::Level;
pub use defs::perks::Perks;
pub use defs::rules::extends::OpenFile;
pub use defs::rules::load::ParseError;
pub use defs::rules::spells::stats::Stats;
pub use defs::rules::spells::{DamagePattern, SpellDef};
pub use defs::rules::tables::Growth;
pub use defs::rules::unknown_name::UnknownName;
pub use defs::rules::{EVERY_STAGE, Options, Rules};
pub use defs::seats::{Entrant, MAX_SEATS};
pub use defs::spell::{Aiming, Part, Slot, Twist};
pub use demo::Demo;
pub use math::clock::{TICKS_PER_SECOND, TICKS_PER_STEP};
pub use math::grid::Squares;
pub use recording::{
    Participant, RecordedKill, RecordedRound, Recording, RecordingError, RecordingStart, RecordingWriter, Summary,
    TickRecord, Verdict,
};
pub use scenario::Scenario;
pub use snapshot::Progress;
pub use snapshot::siege::SiegeState;
pub use solo::gauntlet::{Fight, Gauntlet};
pub use solo::savings::Savings;
pub use solo::trials::{Medal, Trial};
pub use state::contest::{Contest, Hill};
pub use state::death::{Death, DeathCause};
pub use state::draft::Turn;
pub use state::fixture::Fixture;
pub use state::floor::{Floor, Plate};
pub use state::phase::Phase;
pub use state::pickup::Pickup;
pub use state::pillar::Pillar;
pub use state::save::LoadError;
pub use state::score::Score;
pub use state::siege::Grave;
pub use state::siege::leg::Leg;
pub use state::world::{SIMULATION_VERSION, World};

/// For the benchmarks alone. It may change in any release.
#[doc(hidden)]
pub mod unstable {
    pub use crate::math::grid::cost_field::CostField;
    pub use crate::math::grid::fog::Fog;
    pub use crate::math::grid::router::Router;
}
