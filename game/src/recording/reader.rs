//! Reading, showing and checking a recording.

use std::io::Read;
use std::ops::Range;
use std::sync::Arc;

use flate2::read::ZlibDecoder;

use super::delta::{Table, spend};
use super::{Header, MAGIC, TICKS_PER_BLOCK, VERSION, decode};
use crate::{MAX_SEATS, Rules, Snapshot, TICKS_PER_SECOND, World, step};

const LARGEST_BLOCK: u64 = 16 << 20;
/// A file may make the reader touch this many bytes, and so many more for each of its own. Real ones need under 100.
const WORK: [usize; 2] = [32 << 20, 500];
/// The copies of the table that seeking starts from, in all. That is over ten hours of a match.
const MOST_KEPT: usize = 256 << 20;
const LONGEST: u32 = 24 * 3600 * TICKS_PER_SECOND;

/// Why a recording, or the rest of one, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages describe them")]
pub enum RecordingError {
    #[error("byte 0: this is not a Cinderlock recording")]
    NotARecording,
    #[error("byte 8: version {0} needs a newer Cinderlock; this one reads version {VERSION}")]
    Newer(u32),
    #[error("byte {0}: it is cut short or damaged here")]
    Damaged(usize),
    #[error("byte {0}: from here it unpacks to more than a recording may")]
    TooLarge(usize),
    #[error("its rules cannot be read: {0}")]
    Rules(String),
}

/// A match that can be shown from any tick.
pub struct Recording {
    bytes: Vec<u8>,
    header: Header,
    rules: Arc<Rules>,
    blocks: Vec<Block>,
    last_tick: u32,
    damage: Option<RecordingError>,
}

struct Block {
    packed: Range<usize>,
    first_tick: u32,
    /// As the block before left it, which is what makes seeking quick.
    table: Table,
    /// Of the world after its last tick.
    hash: u64,
}

/// What running a recording's inputs again gave.
#[derive(Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// After the last tick.
    pub world: World,
    /// The first tick after which the world was seen not to be the one that was recorded.
    pub differs_at: Option<u32>,
}

/// The block at `start`, unpacked, and where it lies.
fn unpack(bytes: &[u8], start: usize) -> Option<(Vec<u8>, Range<usize>)> {
    let (length, rest) = bytes.get(start..)?.split_first_chunk()?;
    let packed = rest.get(..u32::from_le_bytes(*length) as usize)?;
    let mut block = Vec::new();
    let length = ZlibDecoder::new(packed).take(LARGEST_BLOCK).read_to_end(&mut block).ok()?;
    ((length as u64) < LARGEST_BLOCK).then(|| (block, start..start + 4 + packed.len()))
}

impl Recording {
    /// Reads as much as is sound. It is refused only if not even its start is.
    pub fn read(bytes: Vec<u8>) -> Result<Self, RecordingError> {
        let (version, _) =
            bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk).ok_or(RecordingError::NotARecording)?;
        if let newer @ (0 | 2..) = u32::from_le_bytes(*version) {
            return Err(RecordingError::Newer(newer));
        }
        let start = MAGIC.len() + 4;
        let header = unpack(&bytes, start).and_then(|(block, place)| Some((decode::<Header>(&block)?, place.end)));
        let header = header.filter(|(header, _)| header.entrants.len().max(header.labels.len()) <= MAX_SEATS);
        let (header, mut at) = header.ok_or(RecordingError::Damaged(start))?;
        let unreadable = |cause: &dyn std::error::Error| RecordingError::Rules(cause.to_string());
        let rules = Rules::parse(&header.rules)
            .map_err(|error| unreadable(&error))?
            .with(&header.options)
            .map_err(|error| unreadable(&error))?;

        let (mut blocks, mut table, mut next_tick) = (Vec::new(), Table::default(), 0);
        let ([mut budget, per_byte], mut kept) = (WORK, 0);
        while kept < MOST_KEPT
            && next_tick < LONGEST
            && let Some((block, ticks)) = Block::scan(&bytes, at, &mut table, next_tick, &mut budget)
        {
            (at, next_tick, kept) = (block.packed.end, next_tick + ticks, kept + block.table.weight());
            budget = budget.saturating_add(per_byte * block.packed.len());
            blocks.push(block);
        }
        let fault = if budget == 0 || kept >= MOST_KEPT || next_tick >= LONGEST {
            RecordingError::TooLarge(at)
        } else {
            RecordingError::Damaged(at)
        };
        let last_tick = next_tick.checked_sub(1).ok_or(fault.clone())?;
        let damage = (at < bytes.len()).then_some(fault);
        Ok(Self { bytes, header, rules: rules.into(), blocks, last_tick, damage })
    }

    /// What it was played by.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// What the recorder was told of the seats that it began with.
    pub fn labels(&self) -> &[String] {
        &self.header.labels
    }

    /// The last that can be shown.
    pub fn last_tick(&self) -> u32 {
        self.last_tick
    }

    /// What stopped the reading, if that was before the file's end.
    pub fn damage(&self) -> Option<&RecordingError> {
        self.damage.as_ref()
    }

    /// Runs its inputs through today's rules.
    pub fn verify(&self) -> Verdict {
        let mut world = World::with_entrants(Rules::clone(&self.rules), &self.header.entrants, self.header.seed);
        let (mut playback, mut events, mut differs_at) = (Playback::new(self), Vec::new(), None);
        loop {
            if playback.at == playback.changes.len() && world.hash() != self.blocks[playback.block].hash {
                differs_at.get_or_insert(world.tick);
            }
            if !playback.next_table(self) {
                return Verdict { world, differs_at };
            }
            let inputs = playback.table.inputs().unwrap_or_default();
            // Someone who joined shows as one more input.
            while world.warlocks.len() < inputs.len() && world.join().is_some() {}
            events.clear();
            step(&mut world, &inputs, &mut events);
        }
    }
}

impl Block {
    /// The block at `start` and how many ticks it has, if it is sound. It takes `table` through them.
    fn scan(bytes: &[u8], start: usize, table: &mut Table, first_tick: u32, budget: &mut usize) -> Option<(Self, u32)> {
        let (block, packed) = unpack(bytes, start)?;
        spend(budget, block.len() + table.weight())?;
        let ((mut changes, hash), before) = (block.split_last_chunk()?, table.clone());
        let ticks = (1..=TICKS_PER_BLOCK).find_map(|ticks| match table.apply_changes(&mut changes, budget) {
            Some(()) => changes.is_empty().then_some(Some(ticks)),
            None => Some(None),
        })??;
        table.snapshot(first_tick)?;
        Some((Self { packed, first_tick, table: before, hash: u64::from_le_bytes(*hash) }, ticks))
    }
}

/// A place in a [`Recording`], which each of its methods must be given again.
#[derive(Debug, Default)]
pub struct Playback {
    block: usize,
    changes: Vec<u8>,
    /// How much of them has been applied.
    at: usize,
    table: Table,
    tick: u32,
    snapshot: Snapshot,
}

impl Playback {
    /// At its start.
    pub fn new(recording: &Recording) -> Self {
        let mut playback = Self::default();
        playback.seek(recording, 0);
        playback
    }

    /// What was seen at this tick.
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// Goes on by one tick, unless this is the last.
    pub fn advance(&mut self, recording: &Recording) -> bool {
        let advanced = self.next_table(recording);
        self.show();
        advanced
    }

    /// Goes to `tick`, or to the last.
    pub fn seek(&mut self, recording: &Recording, tick: u32) {
        self.enter(recording, recording.blocks.partition_point(|block| block.first_tick <= tick) - 1);
        while self.tick < tick && self.next_table(recording) {}
        self.show();
    }

    /// A tick that cannot be shown leaves the one before it in view.
    fn show(&mut self) {
        match self.table.snapshot(self.tick) {
            Some(snapshot) => self.snapshot = snapshot,
            None => (self.snapshot.tick, self.snapshot.events) = (self.tick, Vec::new()),
        }
    }

    /// Goes to the first tick of a block.
    fn enter(&mut self, recording: &Recording, index: usize) {
        let block = &recording.blocks[index];
        (self.changes, _) = unpack(&recording.bytes, block.packed.start).unwrap_or_default();
        self.changes.truncate(self.changes.len().saturating_sub(size_of::<u64>()));
        (self.block, self.at, self.tick, self.table) = (index, 0, block.first_tick, block.table.clone());
        self.apply();
    }

    fn apply(&mut self) {
        let mut rest = &self.changes[self.at..];
        let applied = self.table.apply_changes(&mut rest, &mut { usize::MAX });
        self.at = self.changes.len() - applied.map_or(0, |()| rest.len());
    }

    fn next_table(&mut self, recording: &Recording) -> bool {
        if self.at < self.changes.len() {
            self.tick += 1;
            self.apply();
        } else if self.block + 1 < recording.blocks.len() {
            self.enter(recording, self.block + 1);
        } else {
            return false;
        }
        true
    }
}
