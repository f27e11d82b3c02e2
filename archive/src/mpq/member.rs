//! Reads one file, sector by sector.

use adler2::Adler32;

use super::cipher;
use super::compression::{self, LOSSLESS, PKWARE};
use super::tables::{Block, Tables};
use crate::error::{FILE_LIMIT_MIB, Result, check_size, damaged, file_buffer};
use crate::source::Source;

#[derive(Clone, Copy)]
pub(super) struct Member<'a> {
    pub source: &'a Source,
    pub tables: &'a Tables,
    pub block: Block,
    pub key: Option<u32>,
}

/// One part of a file, which is packed and encrypted on its own.
#[derive(Clone, Copy)]
pub(super) struct Sector {
    pub index: u32,
    /// From the start of the file's data.
    pub offset: u32,
    pub stored_size: u32,
    pub size: u32,
}

impl Member<'_> {
    pub(super) fn read(&self) -> Result<Vec<u8>> {
        let mut bytes = file_buffer(self.block.size.into())?;
        if self.block.size == 0 {
            return Ok(bytes);
        }
        let sectors = self.sectors(u32::MAX)?;
        let checksums = self.checksums().unwrap_or_default();
        for sector in sectors {
            let Sector { index, size, .. } = sector;
            let stored = self.stored(sector, u32::MAX)?;
            // Either extreme means that there is none.
            if let Some(&expected) = checksums.get(index as usize).filter(|sum| ![0, u32::MAX].contains(sum)) {
                let mut checksum = Adler32::from_checksum(0);
                checksum.write_slice(&stored);
                if checksum.checksum() != expected {
                    return Err(damaged(format!("sector {index} does not match its checksum")));
                }
            }
            // Asking for one byte more takes a decoder to the end of its stream, and to the checksum there.
            let unpacked = self.unpack(sector, stored, size as usize + 1)?;
            if unpacked.len() != size as usize {
                return Err(damaged(format!("sector {index} does not unpack to {size} bytes")));
            }
            bytes.extend(unpacked);
        }
        Ok(bytes)
    }

    pub(super) fn sector_count(&self) -> u32 {
        self.block.size.div_ceil(self.tables.sector_bytes)
    }

    /// The file's first sectors, at most `limit` of them.
    pub(super) fn sectors(&self, limit: u32) -> Result<Vec<Sector>> {
        let Block { size, stored_size, .. } = self.block;
        check_size(size.into(), FILE_LIMIT_MIB)?;
        if self.is_single_unit() {
            let stored_size = if self.block.is_packed() { stored_size.min(most_stored(size)) } else { size };
            return Ok(vec![Sector { index: 0, offset: 0, stored_size, size }]);
        }
        let count = self.sector_count().min(limit);
        let sector_bytes = self.tables.sector_bytes;
        let offsets = if self.block.is_packed() { self.sector_table(count + 1)? } else { Vec::new() };
        let sector = |index: u32| {
            let size = sector_bytes.min(size - index * sector_bytes);
            let Some(&[offset, end]) = offsets.get(index as usize..=index as usize + 1) else {
                return Ok(Sector { index, offset: index * sector_bytes, stored_size: size, size });
            };
            match end.wrapping_sub(offset) {
                stored_size if (1..=most_stored(sector_bytes)).contains(&stored_size) => {
                    Ok(Sector { index, offset, stored_size, size })
                }
                _ => Err(damaged(format!("its table gives sector {index} an impossible length"))),
            }
        };
        (0..count).map(sector).collect()
    }

    /// The game does not know this flag, so a protected map may set it on a file that has a table of sectors.
    fn is_single_unit(&self) -> bool {
        let has_table = || self.sector_table(1).is_ok_and(|table| self.table_lengths().contains(&table[0]));
        self.block.has(Block::SINGLE_UNIT) && !(self.block.is_packed() && has_table())
    }

    /// How long its table of sectors is, without and with an entry for checksums. A table starts with its own length.
    pub(super) fn table_lengths(&self) -> [u32; 2] {
        [1, 2].map(|extra| (self.sector_count() + extra) * 4)
    }

    fn sector_table(&self, entries: u32) -> Result<Vec<u32>> {
        let mut bytes = self.read_at(0, entries * 4)?;
        if let Some(key) = self.key {
            cipher::decrypt(&mut bytes, key.wrapping_sub(1));
        }
        Ok(cipher::words(&bytes))
    }

    /// The checksums of the stored sectors, if it has a whole table of them. The flag alone may be a protector's.
    fn checksums(&self) -> Option<Vec<u32>> {
        if !self.block.has(Block::SECTOR_CHECKSUMS) || !self.block.is_packed() {
            return None;
        }
        let count = self.sector_count();
        let [first, .., offset, end] = self.sector_table(count + 2).ok()?[..] else { return None };
        let stored_size = end.checked_sub(offset).filter(|&size| size <= count * 4 && first == (count + 2) * 4)?;
        let mut bytes = self.read_at(offset, stored_size).ok()?;
        if stored_size < count * 4 {
            let (&mask, packed) = bytes.split_first()?;
            bytes = compression::decompress(mask, packed, count as usize * 4).ok()?;
        }
        Some(cipher::words(&bytes))
    }

    /// At most `limit` bytes of a sector, decrypted but still packed.
    pub(super) fn stored(&self, sector: Sector, limit: u32) -> Result<Vec<u8>> {
        let mut bytes = self.read_at(sector.offset, sector.stored_size.min(most_stored(sector.size)).min(limit))?;
        if let Some(key) = self.key {
            cipher::decrypt(&mut bytes, key.wrapping_add(sector.index));
        }
        Ok(bytes)
    }

    /// At most `limit` bytes of a sector. One that packing would not have shrunk is stored as it is.
    pub(super) fn unpack(&self, sector: Sector, mut stored: Vec<u8>, limit: usize) -> Result<Vec<u8>> {
        // Some tools pack it all the same, and it grows.
        let has_grown = sector.stored_size > sector.size && stored.first().is_some_and(|mask| LOSSLESS.contains(mask));
        if sector.stored_size >= sector.size && !has_grown {
            stored.truncate(limit.min(sector.size as usize));
            Ok(stored)
        } else if self.block.has(Block::COMPRESSED) {
            let (&mask, packed) = stored.split_first().ok_or_else(|| damaged("it has no data"))?;
            compression::decompress(mask, packed, limit)
        } else {
            compression::decompress(PKWARE, &stored, limit)
        }
    }

    pub(super) fn read_at(&self, offset: u32, count: u32) -> Result<Vec<u8>> {
        self.source.read(self.tables.position(self.block.offset.wrapping_add(offset)), count.into())
    }
}

/// No method makes `size` bytes grow to more than this.
fn most_stored(size: u32) -> u32 {
    size.saturating_add(size / 4 + 1024)
}
