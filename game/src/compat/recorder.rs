//! The recorder and the playback of release 0.1.0.

use std::io::{self, Seek, SeekFrom, Write};

use super::input::Input;
use super::snapshot::Snapshot;
use super::view::View;
use crate::recording::{Recording, RecordingStart, RecordingWriter, TickRecord};
use crate::sim::{self, Command};
use crate::state::world::World;

/// Writes a match to `W` as it is played, a block at a time.
///
/// Prefer [`RecordingWriter`], which also keeps commands and the roster, and fills in the file's summary.
#[derive(Debug)]
pub struct Recorder<W> {
    writer: RecordingWriter<Unseekable<W>>,
    record: TickRecord,
    /// How many seats the match had after the latest tick.
    seats: usize,
}

impl<W: Write> Recorder<W> {
    /// `world` has just been made from `seed`. `labels` are by seat, and come back from
    /// [`Recording::labels`](crate::Recording::labels).
    pub fn new(out: W, world: &World, seed: u64, labels: Vec<String>) -> io::Result<Self> {
        let start = RecordingStart::new(world, seed, Vec::new()).with_labels(labels);
        let writer = RecordingWriter::new(Unseekable(out), &start)?;
        Ok(Self { writer, record: TickRecord::default(), seats: world.seats() })
    }

    /// Call it after each step, with that step's inputs, one for every seat, and the snapshot of its result.
    pub fn record(&mut self, world: &World, inputs: &[Input], snapshot: &Snapshot) -> io::Result<()> {
        // Its callers seat newcomers with `World::join`, between ticks.
        let joins = vec![Command::Join { entrant: None }; world.seats().saturating_sub(self.seats)];
        self.seats = world.seats();
        let inputs = Vec::from_iter(inputs.iter().map(Input::to_current));
        self.record.capture(world, &joins, &inputs, &snapshot.current, &[]);
        self.writer.write(&self.record)
    }

    /// Writes the ticks that are still waiting. `world` is as it was after the last of them.
    pub fn flush(&mut self, world: &World) -> io::Result<()> {
        self.writer.flush(world.hash())
    }
}

/// A place in a [`Recording`], which each of its methods must be given again. It is a view of [`sim::Playback`].
#[derive(Debug, Default)]
pub struct Playback {
    current: sim::Playback,
    snapshot: Snapshot,
}

impl Playback {
    /// Begins at the recording's first tick.
    pub fn new(recording: &Recording) -> Self {
        let mut playback = Self::default();
        playback.seek(recording, 0);
        playback
    }

    /// What was seen at this tick.
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// Goes on by one tick, and returns false if there is none.
    pub fn advance(&mut self, recording: &Recording) -> bool {
        let has_advanced = self.current.advance(recording);
        self.snapshot.show(self.current.snapshot());
        has_advanced
    }

    /// Goes to `tick`, or to the last tick if that is earlier.
    pub fn seek(&mut self, recording: &Recording, tick: u32) {
        self.current.seek(recording, tick);
        self.snapshot.show(self.current.snapshot());
    }
}

/// An output that refuses to seek, as a pipe does.
#[derive(Debug)]
struct Unseekable<W>(W);

impl<W: Write> Write for Unseekable<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl<W> Seek for Unseekable<W> {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::NotSeekable.into())
    }
}
