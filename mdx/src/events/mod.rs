//! What a model's event objects mean.
//!
//! An event's name is three letters for its kind, any one character, and an id, as in `SNDxAHEA`. The ids are keys of
//! tables that come with Warcraft III, so a model alone says only when and where something happens.

mod name;
mod slk;
mod sounds;
mod splat;
mod splat_rows;
mod tables;

pub use name::EventKind;
pub use splat::Splat;
pub use tables::{EventEffect, EventTables};
