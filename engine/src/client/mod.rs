//! A match as this machine sees it: its view, its seats and its recording files.

mod journal;
mod recording_file;
pub(crate) mod seat;
mod session;
mod siege_record;
mod view;

pub(crate) use recording_file::read_recording;
pub(crate) use session::Session;
pub(crate) use siege_record::siege_record;
pub(crate) use view::View;
