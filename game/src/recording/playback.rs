//! Showing a recording.

use super::delta::{Budget, Table};
use super::frame;
use super::participant::Participant;
use super::reader::Recording;
use crate::sim::Snapshot;

/// A place in a [`Recording`], which each of its methods must be given again.
#[derive(Debug, Default)]
pub struct Playback {
    cursor: Cursor,
    snapshot: Snapshot,
    roster: Vec<Participant>,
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

    /// Who was in each of the snapshot's seats. It is empty for a file that has [`labels`](Recording::labels) instead.
    pub fn roster(&self) -> &[Participant] {
        &self.roster
    }

    /// Goes on by one tick, and returns false if there is none.
    pub fn advance(&mut self, recording: &Recording) -> bool {
        let has_advanced = self.cursor.advance(recording);
        self.decode(recording);
        has_advanced
    }

    /// Goes to `tick`, or to the last tick if that is earlier.
    pub fn seek(&mut self, recording: &Recording, tick: u32) {
        self.cursor = Cursor::at(recording, tick);
        self.decode(recording);
    }

    fn decode(&mut self, recording: &Recording) {
        let Cursor { table, tick, .. } = &self.cursor;
        if let Some(snapshot) = recording.format.snapshot(table, *tick) {
            self.roster = recording.format.roster(table, snapshot.warlocks.len());
            self.snapshot = snapshot;
        } else {
            // A tick that cannot be shown leaves the one before it in view.
            self.snapshot.tick = *tick;
            self.snapshot.events.clear();
        }
    }
}

/// The table of one tick, undecoded, and the way on to the next.
#[derive(Debug, Default)]
pub(super) struct Cursor {
    pub tick: u32,
    pub table: Table,
    /// The index of the tick's block.
    pub block: usize,
    /// That block's changes.
    changes: Vec<u8>,
    /// How many bytes of the changes have been applied.
    applied: usize,
}

impl Cursor {
    pub(super) fn at(recording: &Recording, tick: u32) -> Self {
        let block = recording.blocks.partition_point(|block| block.first_tick <= tick) - 1;
        let mut cursor = Self::at_start_of(recording, block);
        while cursor.tick < tick && cursor.advance(recording) {}
        cursor
    }

    /// Goes on by one tick, and returns false if there is none.
    pub(super) fn advance(&mut self, recording: &Recording) -> bool {
        if !self.is_at_end_of_block() {
            self.tick += 1;
            self.apply_tick();
        } else if self.block + 1 < recording.blocks.len() {
            *self = Self::at_start_of(recording, self.block + 1);
        } else {
            return false;
        }
        true
    }

    pub(super) fn is_at_end_of_block(&self) -> bool {
        self.applied == self.changes.len()
    }

    // The scan has been through every block within its budget, so nothing fails in these two.

    fn at_start_of(recording: &Recording, index: usize) -> Self {
        let block = &recording.blocks[index];
        let contents = frame::read(&mut &recording.bytes[block.offset..], frame::MAX_FRAME_BYTES).unwrap_or_default();
        let changes = contents.get(block.changes.clone()).unwrap_or_default().to_vec();
        let mut cursor =
            Self { tick: block.first_tick, table: block.keyframe.clone(), block: index, changes, applied: 0 };
        cursor.apply_tick();
        cursor
    }

    fn apply_tick(&mut self) {
        let mut rest = &self.changes[self.applied..];
        if self.table.apply(&mut rest, &mut Budget(usize::MAX)).is_err() {
            rest = &[];
        }
        self.applied = self.changes.len() - rest.len();
    }
}
