//! The replays that the game keeps unasked, and the clips that are cut from them.

mod clip;
mod damage;
mod folder;
mod listing;

pub(crate) use clip::ClipWriter;
pub(crate) use folder::ReplayFolder;
pub(crate) use listing::{Entry, Listing};
