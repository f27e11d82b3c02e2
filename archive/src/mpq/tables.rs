//! Finds an archive's header, and reads its hash table and block table.
//!
//! The game ignores much of a header, and "protected" maps fill those parts with whatever stops other readers. So this
//! trusts only what the game does: not the version, the archive's size, or the tables' lengths.

use std::collections::HashMap;

use super::cipher::{self, Hash};
use crate::error::{Error, Result};
use crate::source::Source;

pub(super) const HEADER_BYTES: u32 = 32;
/// An archive may follow other data, such as a map's header, at a multiple of this many bytes.
const HEADER_ALIGNMENT: usize = 512;
const SEARCH_WINDOW_BYTES: usize = 128 * HEADER_ALIGNMENT;
/// Of headers that look right, this many are tried for one whose tables lead to a file.
const MAX_HEADERS: usize = 8;
const ROW_BYTES: u64 = 16;
/// The most that the format allows.
const MAX_ROWS: u32 = 1 << 19;
const EMPTY_SLOT: u32 = u32::MAX;
const DELETED_SLOT: u32 = u32::MAX - 1;
/// The game multiplies an index by the length of a row, which loses the other bits.
const BLOCK_INDEX_MASK: u32 = 0x0fff_ffff;
/// A name has an entry for each language, and perhaps some decoys.
const MAX_ENTRIES_FOR_A_NAME: usize = 32;

/// Where a file's data is, and how it is stored.
#[derive(Clone, Copy)]
pub(super) struct Block {
    /// From the header. It wraps, so data may come before that.
    pub offset: u32,
    pub stored_size: u32,
    pub size: u32,
    pub flags: u32,
}

impl Block {
    pub(super) const IMPLODED: u32 = 0x100;
    pub(super) const COMPRESSED: u32 = 0x200;
    pub(super) const ENCRYPTED: u32 = 0x1_0000;
    pub(super) const KEY_HAS_OFFSET: u32 = 0x2_0000;
    pub(super) const SINGLE_UNIT: u32 = 0x100_0000;
    pub(super) const SECTOR_CHECKSUMS: u32 = 0x400_0000;
    pub(super) const EXISTS: u32 = 0x8000_0000;

    pub(super) fn has(&self, any_of: u32) -> bool {
        self.flags & any_of != 0
    }

    pub(super) fn is_packed(&self) -> bool {
        self.has(Self::IMPLODED | Self::COMPRESSED)
    }

    /// The key of the file, if it is encrypted. It comes from the last part of its name.
    pub(super) fn key(&self, name: &[u8]) -> Option<u32> {
        let key = cipher::hash(name.rsplit(|byte| b"/\\".contains(byte)).next()?, Hash::Key);
        let key = if self.has(Self::KEY_HAS_OFFSET) { key.wrapping_add(self.offset) ^ self.size } else { key };
        self.has(Self::ENCRYPTED).then_some(key)
    }
}

struct Entry {
    slot: u32,
    /// How many slots just before it are taken. A search that starts further back stops short of it.
    taken_before: u32,
    is_neutral: bool,
    block: usize,
}

pub(super) struct Tables {
    header_at: u32,
    archive_bytes: u64,
    pub sector_bytes: u32,
    slot_count: u32,
    /// By the two hashes of the name.
    entries: HashMap<[u32; 2], Vec<Entry>>,
    pub blocks: Vec<Block>,
    /// The file ends within the block table, and the header's own size agrees with that table.
    pub is_cut_short: bool,
}

impl Tables {
    pub(super) fn find(source: &Source) -> Result<Self> {
        let mut has_header = false;
        let mut fruitless = Vec::new();
        'search: for window_at in (0..source.length).step_by(SEARCH_WINDOW_BYTES) {
            let window = source.read_up_to(window_at, SEARCH_WINDOW_BYTES as u64)?;
            for (at, bytes) in (window_at..).step_by(HEADER_ALIGNMENT).zip(window.chunks(HEADER_ALIGNMENT)) {
                has_header |= bytes.starts_with(b"MPQ");
                let Some(tables) = Self::read(source, at as u32, bytes)? else { continue };
                if tables.entries.values().flatten().any(|entry| tables.is_sound(entry.block)) {
                    return Ok(tables);
                }
                fruitless.push(tables);
                if fruitless.len() == MAX_HEADERS {
                    break 'search;
                }
            }
        }
        if fruitless.first().is_some_and(|tables| tables.is_cut_short) {
            return Err(Error::DamagedArchive("it is cut short".into()));
        }
        fruitless.into_iter().next().ok_or_else(|| match has_header {
            true => Error::DamagedArchive("no header has its tables within the file".into()),
            false => Error::NotAnArchive,
        })
    }

    /// Reads the tables that `header` leads to, if it is one and they start within the file.
    fn read(source: &Source, header_at: u32, header: &[u8]) -> Result<Option<Self>> {
        let Some(fields) = header.strip_prefix(b"MPQ\x1a") else { return Ok(None) };
        let [header_bytes, whole_bytes, version_and_shift, hashes_at, blocks_at, slot_count, block_count, ..] =
            cipher::words(fields)[..]
        else {
            return Ok(None);
        };
        // A protected map has nonsense in these, which seldom agrees.
        let table_end = u64::from(blocks_at) + u64::from(block_count) * ROW_BYTES;
        let is_cut_short = table_end == whole_bytes.into() && u64::from(header_at) + table_end > source.length;
        let [hashes_at, blocks_at] = [hashes_at, blocks_at].map(|offset| u64::from(header_at.wrapping_add(offset)));
        if header_bytes < HEADER_BYTES || hashes_at + ROW_BYTES > source.length || blocks_at > source.length {
            return Ok(None);
        }
        let rows = |at, count: u32, name: &[u8]| -> Result<Vec<[u32; 4]>> {
            let mut bytes = source.read_up_to(at, u64::from(count.min(MAX_ROWS)) * ROW_BYTES)?;
            cipher::decrypt(&mut bytes, cipher::hash(name, Hash::Key));
            Ok(cipher::words(&bytes).as_chunks().0.to_vec())
        };
        let slot_count = slot_count & BLOCK_INDEX_MASK;
        let blocks = rows(blocks_at, block_count, b"(block table)")?.into_iter();
        Ok(Some(Self {
            header_at,
            archive_bytes: source.length,
            // The game shifts as x86 does, by the low five bits.
            sector_bytes: 512 << (version_and_shift >> 16 & 31).min(22),
            slot_count,
            is_cut_short,
            entries: index(&rows(hashes_at, slot_count, b"(hash table)")?),
            blocks: blocks
                .map(|[offset, stored_size, size, flags]| Block { offset, stored_size, size, flags })
                .collect(),
        }))
    }

    /// The place in the file of what is `offset` from the header.
    pub(super) fn position(&self, offset: u32) -> u64 {
        self.header_at.wrapping_add(offset).into()
    }

    /// Says whether there is such a block, and its data starts within the file.
    pub(super) fn is_sound(&self, block: usize) -> bool {
        let is_sound = |block: &Block| block.has(Block::EXISTS) && self.position(block.offset) < self.archive_bytes;
        self.blocks.get(block).is_some_and(is_sound)
    }

    /// The index of the block for `name`. It may be past the table's end.
    pub(super) fn look_up(&self, name: &[u8]) -> Option<usize> {
        let entries = self.entries.get(&[Hash::NameA, Hash::NameB].map(|kind| cipher::hash(name, kind)))?;
        let mask = self.slot_count - 1;
        let home = cipher::hash(name, Hash::Slot) & mask;
        // Of equals, the game takes the last that its search comes to.
        let best = entries.iter().max_by_key(|entry| {
            let distance = entry.slot.wrapping_sub(home) & mask;
            (self.is_sound(entry.block), distance <= entry.taken_before, entry.is_neutral, distance)
        });
        best.map(|entry| entry.block)
    }
}

fn index(slots: &[[u32; 4]]) -> HashMap<[u32; 2], Vec<Entry>> {
    let mut entries = HashMap::<_, Vec<_>>::new();
    let mut taken_before = slots.iter().rev().take_while(|[.., block]| *block != EMPTY_SLOT).count() as u32;
    for (slot, &[name_a, name_b, locale_and_platform, block]) in (0..).zip(slots) {
        if block != EMPTY_SLOT && block != DELETED_SLOT {
            let same_name = entries.entry([name_a, name_b]).or_default();
            if same_name.len() < MAX_ENTRIES_FOR_A_NAME {
                let is_neutral = locale_and_platform & 0xff_ffff == 0;
                same_name.push(Entry { slot, taken_before, is_neutral, block: (block & BLOCK_INDEX_MASK) as usize });
            }
        }
        taken_before = if block == EMPTY_SLOT { 0 } else { taken_before + 1 };
    }
    entries
}
