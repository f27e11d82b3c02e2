//! What goes into a tick and comes out of it, with content named by ids.
//!
//! The types of the same names at the crate's root are views of these, for programs written against release 0.1.0.

pub use crate::defs::command::Command;
pub use crate::defs::event::{Event, EventKey};
pub use crate::defs::input::{Cast, Choice, Input, Ware};
pub use crate::defs::spell::Known;
pub use crate::recording::{Playback, SnapshotDecoder, SnapshotEncoder};
pub use crate::snapshot::Snapshot;
pub use crate::snapshot::missile::MissileState;
pub use crate::snapshot::siege::FoeState;
pub use crate::snapshot::warlock::WarlockState;
pub use crate::state::draft::{Card, Draft, Offer};
pub use crate::state::kit::Kit;
pub use crate::state::prices::{Refund, Unavailable};
pub use crate::state::siege::hazard::Hazard;
pub use crate::step::{predict, step, step_with};
