//! What the game keeps for the user from one start to the next: settings, profiles and records.

mod config_file;
mod display;
mod options;
mod profile;
mod records;
mod settings;
mod team;

pub(crate) use config_file::ConfigFile;
pub(crate) use display::{DEFAULT_SIZE, Display};
pub(crate) use options::{Backend, CameraMode, FrontEnd, Quality};
pub(crate) use profile::{Profile, Profiles, pop_grapheme, sanitise_name};
pub(crate) use records::{SiegeRecord, SiegeRecords};
pub(crate) use settings::Settings;
pub(crate) use team::{EMBLEMS, Emblem, Palette};
