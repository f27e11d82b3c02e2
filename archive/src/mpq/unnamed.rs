//! Finds models and maps by their contents. Maps are often stripped of their lists to keep others out.

use std::collections::HashSet;

use super::cipher;
use super::compression::{BZIP2, LOSSLESS};
use super::member::{Member, Sector};
use super::tables::{Block, HEADER_BYTES, Tables};
use crate::error::{FILE_LIMIT_MIB, MIB};
use crate::source::Source;

/// Files that were found by their contents go by their number in this folder.
pub(super) const FOLDER: &str = "unnamed/";
/// How each kind of file starts, and its extension. The first word tells it; the second confirms a key.
const KINDS: [(&[u8; 8], &str); 3] = [(b"MDLXVERS", "mdx"), (b"HM3W\0\0\0\0", "w3x"), (b"MPQ\x1a\x20\0\0\0", "w3x")];
/// Most methods give a file's first bytes from this much of it. Bzip2 needs a whole block.
const PEEK_BYTES: u32 = 1024;
const BZIP2_BLOCK_BYTES: u32 = 1 << 20;
/// What a look at bzip2 costs at the least, since a few bytes of it can be a lot of work.
const BZIP2_COST: u32 = 16 << 10;
/// Bytes that come out of a sector cost less by this factor, which few real files pass.
const USUAL_PACKING_RATIO: u32 = 16;
/// Beyond its own length, a search may unpack this much of an archive. Blocks can overlap without end.
const SPARE_BUDGET: u64 = 16 * MIB;

pub(super) struct Unnamed {
    pub name: String,
    pub block: Block,
    pub key: Option<u32>,
}

pub(super) struct Search<'a> {
    source: &'a Source,
    tables: &'a Tables,
    budget: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(source: &'a Source, tables: &'a Tables) -> Self {
        Self { source, tables, budget: source.length + SPARE_BUDGET }
    }

    /// Looks at each block but the `named`. A file's number is its block's.
    pub(super) fn in_block_table(&mut self, named: impl Iterator<Item = usize>) -> Vec<Unnamed> {
        let tables = self.tables;
        let place = |block: &Block| (block.offset, block.size, block.flags);
        let mut seen: HashSet<_> = named.filter_map(|index| tables.blocks.get(index)).map(place).collect();
        let blocks = tables.blocks.iter().enumerate();
        let unseen = blocks.filter(|(index, block)| tables.is_sound(*index) && seen.insert(place(block)));
        unseen.filter_map(|(index, &block)| self.identify(index, block)).collect()
    }

    /// For when the tables are noise: packed files lie end to end after the header, and each starts with its extent.
    pub(super) fn in_data(&mut self) -> Vec<Unnamed> {
        let mut found = Vec::new();
        let mut offset = HEADER_BYTES;
        for index in 0.. {
            let Some(block) = self.block_at(offset) else { break };
            found.extend(self.identify(index, block));
            let Some(next) = offset.checked_add(block.stored_size) else { break };
            offset = next;
        }
        found
    }

    /// Works out the block of a packed file that is not encrypted from its table of sectors.
    fn block_at(&mut self, offset: u32) -> Option<Block> {
        let sector_bytes = self.tables.sector_bytes;
        let mut block = Block { offset, stored_size: 0, size: 0, flags: Block::EXISTS | Block::COMPRESSED };
        let member = self.member(block, None);
        let table_bytes = cipher::words(&member.read_at(0, 4).ok()?)[0];
        let most_sectors = (FILE_LIMIT_MIB * MIB).div_ceil(sector_bytes.into());
        if !table_bytes.is_multiple_of(4) || !(2..=most_sectors + 1).contains(&(table_bytes / 4).into()) {
            return None;
        }
        let offsets = cipher::words(&member.read_at(0, table_bytes).ok()?);
        if !offsets.is_sorted_by(|start, end| start < end && end - start <= sector_bytes) {
            return None;
        }
        let [.., start, end] = offsets[..] else { return None };
        // Only unpacking the last sector tells its length. If that fails, it is stored as it is.
        let size = sector_bytes.min((FILE_LIMIT_MIB * MIB) as u32);
        let last = Sector { index: offsets.len() as u32 - 2, offset: start, stored_size: end - start, size };
        let stored = member.stored(last, u32::MAX).ok()?;
        let mut last_size = last.stored_size;
        if LOSSLESS.contains(&stored[0]) {
            let unpacked_size = member.unpack(last, stored, size as usize).ok().map(|bytes| bytes.len() as u32);
            self.spend(unpacked_size.unwrap_or(size) / USUAL_PACKING_RATIO)?;
            last_size = last_size.max(unpacked_size.unwrap_or(0));
        }
        block.stored_size = end;
        block.size = last.index * sector_bytes + last_size;
        Some(block)
    }

    fn identify(&mut self, number: usize, block: Block) -> Option<Unnamed> {
        let (key, extension) = self.keys(block)?.into_iter().find_map(|key| {
            let start = self.peek(self.member(block, key))?;
            // A key that was worked out from the first word is sure to give that word.
            let is_circular = key.is_some() && (!block.is_packed() || block.has(Block::SINGLE_UNIT));
            let length = if is_circular { 8 } else { 4 };
            KINDS.iter().find(|(magic, _)| start.starts_with(&magic[..length])).map(|(_, extension)| (key, extension))
        })?;
        Some(Unnamed { name: format!("{FOLDER}{number}.{extension}"), block, key })
    }

    /// The keys to try. A key comes from the name, but one word of known text gives it away.
    fn keys(&self, block: Block) -> Option<Vec<Option<u32>>> {
        if !block.has(Block::ENCRYPTED) {
            return Some(vec![None]);
        }
        let member = self.member(block, None);
        let stored = cipher::words(&member.read_at(0, 4).ok()?)[0];
        let mut keys = Vec::new();
        if block.is_packed() {
            let table_keys =
                member.table_lengths().into_iter().flat_map(|length| cipher::keys_that_give(stored, length));
            keys.extend(table_keys.map(|key| Some(key.wrapping_add(1))));
        }
        if !block.is_packed() || block.has(Block::SINGLE_UNIT) {
            let first_words = KINDS.iter().map(|(magic, _)| cipher::words(*magic)[0]);
            keys.extend(first_words.flat_map(|word| cipher::keys_that_give(stored, word)).map(Some));
        }
        Some(keys)
    }

    /// A file's first eight bytes.
    fn peek(&mut self, member: Member) -> Option<Vec<u8>> {
        let sector = *member.sectors(1).ok()?.first()?;
        let mut stored = member.stored(sector, PEEK_BYTES).ok()?;
        self.spend(stored.len() as u32)?;
        if sector.stored_size != sector.size && stored.first().is_some_and(|mask| mask & BZIP2 != 0) {
            self.spend(sector.stored_size.clamp(BZIP2_COST, BZIP2_BLOCK_BYTES))?;
            stored = member.stored(sector, BZIP2_BLOCK_BYTES).ok()?;
        }
        member.unpack(sector, stored, 8).ok()
    }

    fn member(&self, block: Block, key: Option<u32>) -> Member<'a> {
        Member { source: self.source, tables: self.tables, block, key }
    }

    fn spend(&mut self, bytes: u32) -> Option<()> {
        self.budget = self.budget.checked_sub(bytes.into())?;
        Some(())
    }
}
