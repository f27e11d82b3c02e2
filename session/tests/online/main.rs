//! Online play on a seeded fake link, in virtual time: 150 ms of ping, 10 of jitter and 5% of loss each way.

mod admission;
mod files;
mod hostile;
mod outages;
mod party;
mod playing;
mod spectators;

use std::io::Cursor;

use cinderlock_game::{Recording, RecordingWriter};
use cinderlock_session::online::{Outcome, Transcript};

/// Checks that `transcript` makes a recording that plays to `outcome`, and returns it.
#[track_caller]
fn recording_of(transcript: &Transcript, outcome: &Outcome) -> Recording {
    let mut writer = RecordingWriter::new(Cursor::new(Vec::new()), &transcript.recording_start()).unwrap();
    transcript.play(|record| writer.write(record)).unwrap();
    let recording = Recording::read(writer.finish().unwrap().into_inner()).unwrap();
    let verdict = recording.verify();
    assert_eq!((verdict.differs_at, &Outcome::of(&verdict.world)), (None, outcome));
    recording
}
