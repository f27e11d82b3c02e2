//! Writing a recording.

use std::io::{self, Seek, SeekFrom, Write};

use super::index::Landmark;
use super::summary::{SLOT_BYTES, Summary};
use super::tick::{RecordingStart, TickRecord};
use super::v2::{BlockHeader, TickEncoder};
use super::{TICKS_PER_BLOCK, codec, frame};
use crate::SIMULATION_VERSION;
use crate::sim::Event;

/// Writes a match to `W` as it is played, a block at a time.
///
/// Each block is flushed as it is written, so `W` needs no buffer. If `W` turns out not to seek, as a pipe does not,
/// the file still plays, but its [`Summary`] stays as the match began. After an error, nothing more is written.
#[derive(Debug)]
pub struct RecordingWriter<W> {
    out: W,
    ticks: TickEncoder,
    next_tick: u32,
    /// The header of the block that is being gathered.
    block: BlockHeader,
    /// How many keys earlier blocks have given.
    keys_written: usize,
    summary: Summary,
    /// Where the summary's two copies lie, the older first, unless the output cannot seek.
    slots: Option<[u64; 2]>,
    /// Each block builds on the one before, so none can follow one that was lost.
    has_failed: bool,
}

impl<W: Write + Seek> RecordingWriter<W> {
    /// Writes the start of the file, which can then be played already.
    pub fn new(mut out: W, start: &RecordingStart) -> io::Result<Self> {
        let mut summary = Summary {
            date: start.date,
            game_version: env!("CARGO_PKG_VERSION").into(),
            simulation_version: SIMULATION_VERSION,
            rules_name: start.rules_name.clone(),
            ..Summary::default()
        };
        summary.update(0, &start.first_tick.snapshot, &start.first_tick.roster);

        frame::write_signature(&mut out)?;
        let slots = write_slots(&mut out, &summary.to_slot()?)?;
        out.write_all(&frame::pack(&codec::encode(&start.setup), 0)?)?;

        let mut writer = Self {
            out,
            ticks: TickEncoder::new(start.content.clone()),
            next_tick: 0,
            block: BlockHeader::default(),
            keys_written: 0,
            summary,
            slots,
            has_failed: false,
        };
        writer.write(&start.first_tick)?;
        Ok(writer)
    }

    /// Adds the next tick. Every tick of the match must be given, in order.
    pub fn write(&mut self, record: &TickRecord) -> io::Result<()> {
        self.check_not_failed()?;
        let tick = self.next_tick;
        self.next_tick += 1;
        self.ticks.put_tick(record);
        self.block.hash = record.hash;
        self.summary.update(tick, &record.snapshot, &record.roster);
        for &event in &record.snapshot.events {
            self.block.landmarks.extend(Landmark::of(tick, event));
            if matches!(event, Event::RoundEnd { .. }) {
                self.summary.rounds += 1;
            }
        }
        if tick.is_multiple_of(TICKS_PER_BLOCK) { self.end_block() } else { Ok(()) }
    }

    /// Writes the ticks that are still waiting, and returns the output. Without this, up to two seconds are lost.
    pub fn finish(mut self) -> io::Result<W> {
        self.end_block()?;
        Ok(self.out)
    }

    /// Writes the ticks that are still waiting, with the world's hash after the last of them.
    pub(crate) fn flush(&mut self, hash: u64) -> io::Result<()> {
        self.block.hash = Some(hash);
        self.end_block()
    }

    fn check_not_failed(&self) -> io::Result<()> {
        if self.has_failed { Err(io::Error::other("an earlier part of the recording was not written")) } else { Ok(()) }
    }

    fn end_block(&mut self) -> io::Result<()> {
        self.check_not_failed()?;
        if self.ticks.delta.changes.is_empty() {
            return Ok(());
        }
        // In this order, so that the summary never tells of more than the file holds.
        let result = self.write_block().and_then(|()| self.rewrite_summary());
        self.has_failed = result.is_err();
        result
    }

    fn write_block(&mut self) -> io::Result<()> {
        let mut header = std::mem::take(&mut self.block);
        header.new_keys = self.ticks.encoder.key_table()[self.keys_written..].to_vec();
        self.keys_written += header.new_keys.len();
        let mut block = codec::encode(&header);
        block.append(&mut self.ticks.delta.changes);
        self.out.write_all(&frame::pack(&block, 0)?)?;
        self.out.flush()
    }

    /// It overwrites the older copy, so that the newer is whole if the program is killed meanwhile.
    fn rewrite_summary(&mut self) -> io::Result<()> {
        let Some([older, newer]) = self.slots else { return Ok(()) };
        self.slots = Some([newer, older]);
        let end = self.out.stream_position()?;
        self.out.seek(SeekFrom::Start(older))?;
        self.out.write_all(&self.summary.to_slot()?)?;
        self.out.seek(SeekFrom::Start(end))?;
        self.out.flush()
    }
}

/// Writes both copies of the summary, and returns where they lie if they can be rewritten.
fn write_slots(out: &mut (impl Write + Seek), slot: &[u8]) -> io::Result<Option<[u64; 2]>> {
    out.write_all(slot)?;
    // A file that is open for appending seeks without complaint and then writes at its end, so only a trial tells.
    // Where the trial does not land on the first copy, it makes the second.
    let first = out.seek(SeekFrom::Current(-(SLOT_BYTES as i64)));
    out.write_all(slot)?;
    out.flush()?;
    match (first, out.stream_position()) {
        (Ok(first), Ok(second)) if second == first + SLOT_BYTES as u64 => {
            out.write_all(slot)?;
            Ok(Some([first, second]))
        }
        _ => Ok(None),
    }
}
