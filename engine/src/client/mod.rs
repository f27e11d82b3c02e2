//! This machine's side of a match: who holds which device, what is on show, and the files that it is recorded in.

mod journal;
mod kill_cam;
mod live;
mod player;
mod recall;
mod recorder;
mod recording_file;
mod setup;
mod siege_record;
mod view;

pub(crate) use kill_cam::{History, KillCam};
pub(crate) use live::Client;
#[cfg(test)]
pub(crate) use player::LocalSeat;
pub(crate) use player::Player;
pub(crate) use recorder::MatchRecorder;
pub(crate) use recording_file::read_recording;
pub(crate) use setup::{MatchFlags, MatchSetup, RuleSet, RulesFlag, USUAL_SEATS};
pub(crate) use siege_record::siege_record;
pub(crate) use view::{Cut, View};
