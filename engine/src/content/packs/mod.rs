//! Packs as the game uses them: how they lie over one another, and when they have changed.
//!
//! `cinderlock-pack` reads one.

mod stack;
mod watcher;

pub(crate) use cinderlock_common::packs::{
    PackArgs, PackEntry, find_pack, install_pack, installed_packs, packs_folder,
};
pub(crate) use stack::{MISPLACED_TRIAL, PackStack, Packed, look_layer};
pub(crate) use watcher::PackWatcher;
