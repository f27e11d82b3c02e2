//! What serves only programs that were written for release 0.1.0.
//!
//! That release named content by enums, which a rule file cannot add to. Its types that hold them are now views of
//! those in [`sim`](crate::sim), in which whatever it did not have shows as `Other`. Nothing else in the workspace
//! uses them.

pub(crate) mod content;
pub(crate) mod event;
pub(crate) mod input;
pub(crate) mod kit;
pub(crate) mod recorder;
pub(crate) mod snapshot;
pub(crate) mod spell;
mod view;
pub(crate) mod world;
