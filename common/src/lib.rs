//! What the game and the dedicated server both need of their machine and their command line.
//!
//! It serves those two programs alone, and may change in any release.

#![doc(hidden)]

pub mod files;
pub mod folders;
pub mod logging;
pub mod match_args;
pub mod mode_args;
pub mod packs;
pub mod presets;
pub mod recording_file;
pub mod rule_files;
pub mod terminal;
