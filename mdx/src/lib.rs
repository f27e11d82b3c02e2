//! Warcraft III models (MDX and MDL, versions 800 to 1800) and their textures: read, write and pose them.
//!
//! There are two shapes of data. A [`Model`] mirrors the file, flaws included, and is written back
//! unchanged. A [`Rig`] is built from it once and is shaped for frames: it resolves every dangling id
//! and packs each sequence when it first plays, so that posing cannot fail and after that does not allocate.
//!
//! Blizzard has published no specification, and real files bend what open readers agree on: parents
//! come after their children, keys are out of order, ids name nothing. The reader therefore refuses
//! only what it cannot parse, and [`Model::faults`] lists the rest.
//!
//! Space is right-handed with Z up; a unit faces +X. Times are milliseconds.
//!
//! ```no_run
//! use cinderlock_mdx::{Model, Moment, Pose, Rig};
//!
//! let model = Model::read(&std::fs::read("Wizard.mdx")?)?.model;
//! let rig = Rig::new(&model);
//! let mut pose = Pose::default();
//! rig.pose(&Moment::new(model.find_sequence("walk"), 250), &mut pose);
//! for (id, position) in rig.pivots(&pose) {
//!     println!("node {id} is at {position}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod binary;
mod charset;
mod convert;
mod error;
mod events;
mod limits;
mod lookup;
mod model;
mod read;
mod rig;
mod text;
mod texture;
mod validate;

pub use error::{Error, ErrorKind, Place};
pub use events::{EventEffect, EventKind, EventTables, Splat};
pub use limits::{MAX_NODES, MAX_SEQUENCES};
pub use model::*;
pub use read::Reading;
pub use rig::{Birth, CameraState, LightSource, LightState, Spawner};
pub use rig::{Emissions, Emitter, Influence, LayerState, Moment, Playhead, Pose, Quad, Rig, Skin};
pub use texture::{Image, ImageError, MAX_SIDE};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
