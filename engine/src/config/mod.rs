//! What the game keeps for the user from one start to the next: settings, profiles, the match's set-up and records.

pub(crate) mod career;
mod config_file;
mod device_id;
mod display;
mod gauntlet;
mod match_choices;
mod options;
mod profile;
mod records;
mod saved_siege;
mod settings;
mod team;
mod user_data;
mod warcraft;

pub(crate) use config_file::ConfigFile;
pub(crate) use device_id::DeviceId;
pub(crate) use display::{DEFAULT_SIZE, Display};
pub(crate) use gauntlet::{GauntletResult, GauntletRun};
pub(crate) use match_choices::{MatchChoices, SavedBot, SavedOptions};
pub(crate) use options::{Backend, CameraMode, FrontEnd, Quality};
pub(crate) use profile::{Profile, guest_name, is_guest_name, pop_grapheme};
pub(crate) use records::SiegeRecord;
pub(crate) use saved_siege::{SavedSiege, SiegeSeat};
pub(crate) use settings::Settings;
pub(crate) use team::{EMBLEMS, Emblem, Palette};
pub(crate) use user_data::UserData;
pub(crate) use warcraft::WarcraftChoice;
