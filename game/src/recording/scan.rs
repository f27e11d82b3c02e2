//! The one pass over a file's blocks that finds how much of it is sound, and prepares for seeking.
//!
//! The file may be a stranger's, so all the time and memory that it can take are bounded here.

use std::ops::Range;

use super::MAX_KEY_BYTES;
use super::codec::Decoder;
use super::delta::{Budget, Table};
use super::error::{Fault, RecordingError};
use super::format::Format;
use super::index::Landmark;
use super::participant::Participant;
use super::v2::BlockHeader;
use super::{TICKS_PER_BLOCK, frame, v1};
use crate::TICKS_PER_SECOND;
use crate::sim::Snapshot;

/// Any file may make the reader touch this many bytes.
const BASE_BUDGET: usize = 32 << 20;
/// A file may make it touch this many more for each byte of its own, which is several times what real ones need.
const BUDGET_PER_BYTE: usize = 500;
/// The most that the keyframes may take in all. That is about ten hours of a match.
const MAX_KEYFRAME_BYTES: usize = 256 << 20;
const MAX_TICKS: u32 = 24 * 3600 * TICKS_PER_SECOND;
const MAX_LANDMARKS: usize = 1 << 16;
const MAX_KEYS: usize = 1 << 14;

/// A block that has been found sound.
pub(super) struct Block {
    /// Where its frame begins in the file.
    pub offset: usize,
    /// Where the changes lie in the frame's contents.
    pub changes: Range<usize>,
    pub first_tick: u32,
    /// The table as the block before left it, from which seeking starts.
    pub keyframe: Table,
    /// The world's hash after its last tick.
    pub hash: Option<u64>,
}

pub(super) struct Scan {
    pub format: Format,
    pub blocks: Vec<Block>,
    pub landmarks: Vec<Landmark>,
    /// The last tick of the last sound block.
    pub last_snapshot: Snapshot,
    pub last_roster: Vec<Participant>,
    /// What stopped the scan, if that was before the file's end.
    pub damage: Option<RecordingError>,
    table: Table,
    next_tick: u32,
    budget: Budget,
    keyframe_bytes: usize,
}

impl Scan {
    /// Scans `file` from its first block, which is at `offset`.
    pub(super) fn run(file: &[u8], mut offset: usize, format: Format) -> Self {
        let mut scan = Self {
            format,
            blocks: Vec::new(),
            landmarks: Vec::new(),
            last_snapshot: Snapshot::default(),
            last_roster: Vec::new(),
            damage: None,
            table: Table::default(),
            next_tick: 0,
            budget: Budget(BASE_BUDGET),
            keyframe_bytes: 0,
        };
        let mut rest = &file[offset..];
        while !rest.is_empty() {
            let block = frame::read(&mut rest, frame::MAX_FRAME_BYTES);
            if let Err(fault) = block.and_then(|block| scan.add_block(&block, offset)) {
                scan.damage = Some(fault.at(offset));
                break;
            }
            let end = file.len() - rest.len();
            scan.budget.grant(BUDGET_PER_BYTE.saturating_mul(end - offset));
            offset = end;
        }
        scan
    }

    fn add_block(&mut self, contents: &[u8], offset: usize) -> Result<(), Fault> {
        if self.keyframe_bytes >= MAX_KEYFRAME_BYTES || self.next_tick >= MAX_TICKS {
            return Err(Fault::TooLarge);
        }
        let keyframe_bytes = self.table.memory();
        self.budget.spend(contents.len() + keyframe_bytes)?;
        let keyframe = self.table.clone();

        let (mut header, changes) = self.split_block(contents)?;
        let last_tick = self.apply_changes(&contents[changes.clone()], &mut header.landmarks)?;
        self.last_snapshot = self.format.snapshot(&self.table, last_tick).ok_or(Fault::Damaged)?;
        self.last_roster = self.format.roster(&self.table, self.last_snapshot.warlocks.len());

        if self.blocks.is_empty() {
            self.landmarks.extend(Landmark::at_start(&self.last_snapshot));
        }
        self.landmarks.append(&mut header.landmarks);
        self.blocks.push(Block { offset, changes, first_tick: self.next_tick, keyframe, hash: header.hash });
        self.next_tick = last_tick + 1;
        self.keyframe_bytes += keyframe_bytes;
        Ok(())
    }

    /// Returns a block's header and where its changes lie, and adds its keys to the key table.
    fn split_block(&mut self, contents: &[u8]) -> Result<(BlockHeader, Range<usize>), Fault> {
        let Some(key_table) = &mut self.format.key_table else {
            let (changes, hash) = v1::split_block(contents)?;
            return Ok((BlockHeader { hash: Some(hash), ..BlockHeader::default() }, 0..changes.len()));
        };
        let mut decoder = Decoder::new(contents, &[]);
        let mut header: BlockHeader = decoder.decode().map_err(|_| Fault::Damaged)?;
        let has_long_key = header.new_keys.iter().any(|key| key.len() > MAX_KEY_BYTES);
        if has_long_key || key_table.len() + header.new_keys.len() > MAX_KEYS {
            return Err(Fault::TooLarge);
        }
        key_table.append(&mut header.new_keys);
        Ok((header, decoder.position()..contents.len()))
    }

    /// Takes the table through a block's ticks, and returns the last of them.
    fn apply_changes(&mut self, mut changes: &[u8], landmarks: &mut Vec<Landmark>) -> Result<u32, Fault> {
        for tick in self.next_tick..self.next_tick + TICKS_PER_BLOCK {
            self.table.apply(&mut changes, &mut self.budget)?;
            if self.format.key_table.is_none() {
                v1::find_landmarks(&self.table, tick, &mut self.budget, landmarks)?;
            }
            if self.landmarks.len() + landmarks.len() > MAX_LANDMARKS {
                return Err(Fault::TooLarge);
            }
            if changes.is_empty() {
                return Ok(tick);
            }
        }
        Err(Fault::Damaged)
    }
}
