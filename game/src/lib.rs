//! The rules of Cinderlock: a fixed-step simulation that gives the same bits on every machine.
//!
//! Players, [`Bot`]s and [`Scenario`]s each produce an [`Input`]; [`step`] turns the inputs and a
//! [`World`] into the next world; a [`Snapshot`] is all that anything outside gets to see of it.
//! Nothing here touches a clock, a file or a thread.
//!
//! ```
//! use cinderlock_game::{Bot, Level, Rules, World, step};
//!
//! let mut world = World::new(Rules::classic(), 2, 7);
//! let mut bots = [Bot::new(Level::Hard, 0, 7), Bot::new(Level::Easy, 1, 7)];
//! let mut events = Vec::new();
//! while world.winner().is_none() {
//!     let inputs = bots.each_mut().map(|bot| bot.think(&world));
//!     events.clear();
//!     step(&mut world, &inputs, &mut events);
//! }
//! assert!(world.round_lengths().len() >= 11);
//! ```

mod angle;
mod arena;
mod bot;
mod casting;
mod clock;
mod damage;
mod digest;
mod document;
mod event;
mod input;
mod knockback;
mod rounds;
mod rules;
mod scenario;
mod snapshot;
mod spells;
mod step;
mod walking;
mod world;

pub use bot::{Bot, Level};
pub use clock::{TICKS_PER_SECOND, TICKS_PER_STEP};
pub use document::ParseError;
pub use event::Event;
pub use input::{Aim, Bearing, Cast, Input, Point};
pub use rules::Rules;
pub use scenario::Scenario;
pub use snapshot::{MissileState, Snapshot, WarlockState};
pub use spells::Spell;
pub use step::step;
pub use world::{MAX_SEATS, Phase, Score, World};
