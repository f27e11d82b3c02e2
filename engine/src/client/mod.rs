//! This machine's side of a match: who holds which device, what is on show, and the files that it is recorded in.

mod chronicler;
mod herald;
mod highlights;
pub(crate) mod honours;
mod journal;
mod kill_cam;
mod live;
mod online;
mod player;
mod recall;
mod recorder;
mod replays;
mod rule_set;
mod savings;
mod setup;
mod siege_record;
mod ticking;
mod verdict;
mod view;

pub(crate) use chronicler::Chronicler;
pub(crate) use cinderlock_common::recording_file::read_recording;
pub(crate) use herald::{CallOut, Herald};
pub(crate) use highlights::{Highlight, Highlights, Merit};
pub(crate) use kill_cam::{History, KillCam};
pub(crate) use live::Client;
pub(crate) use online::{Art, Dialling, NetSetup, News, Online};
#[cfg(test)]
pub(crate) use player::LocalSeat;
pub(crate) use player::Player;
pub(crate) use recorder::MatchRecorder;
pub(crate) use replays::{ClipWriter, Entry as ReplayEntry, Listing, ReplayFolder};
pub(crate) use rule_set::RuleSet;
pub(crate) use savings::what_is_gone;
pub(crate) use setup::{MatchFlags, MatchSetup, RulesFlag};
pub(crate) use siege_record::siege_record;
pub(crate) use verdict::Verdict;
pub(crate) use view::{Cut, View};
