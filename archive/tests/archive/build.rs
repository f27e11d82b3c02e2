//! Writes maps whose header and tables a test can change, and zips.

use std::io::{Cursor, Write};

use flate2::write::ZlibEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const MAP_HEADER_BYTES: usize = 512;
const HEADER_BYTES: u32 = 32;
const SECTOR_BYTES: usize = 4096;
const ZLIB: u8 = 2;
pub(crate) const EMPTY_SLOT: Row = [u32::MAX; 4];

type Row = [u32; 4];

/// The header's words after the magic.
#[derive(Clone, Copy)]
pub(crate) enum Field {
    HeaderSize,
    ArchiveSize,
    VersionAndShift,
    HashesAt,
    BlocksAt,
    SlotCount,
    BlockCount,
}

#[derive(Clone)]
pub(crate) struct Map {
    pub header: [u32; 7],
    pub data: Vec<u8>,
    /// Two hashes, a locale and a block.
    pub slots: Vec<Row>,
    /// An offset, the stored size, the size and flags.
    pub blocks: Vec<Row>,
}

impl Map {
    /// Deflates every sector, even one that grows by it.
    pub(crate) fn new(members: &[(impl AsRef<[u8]>, impl AsRef<[u8]>)]) -> Self {
        let mut data = Vec::new();
        let mut slots = vec![EMPTY_SLOT; 16];
        let mut blocks = Vec::new();
        for (block, (name, bytes)) in (0..).zip(members) {
            let (name, bytes) = (name.as_ref(), bytes.as_ref());
            let mut stored = vec![0; 4 * (bytes.len().div_ceil(SECTOR_BYTES) + 1)];
            let mut offsets = vec![stored.len() as u32];
            for sector in bytes.chunks(SECTOR_BYTES) {
                let mut encoder = ZlibEncoder::new(vec![ZLIB], Default::default());
                encoder.write_all(sector).unwrap();
                stored.extend(encoder.finish().unwrap());
                offsets.push(stored.len() as u32);
            }
            stored.splice(..4 * offsets.len(), offsets.into_iter().flat_map(u32::to_le_bytes));
            blocks.push([HEADER_BYTES + data.len() as u32, stored.len() as u32, bytes.len() as u32, 0x8000_0200]);
            data.extend(stored);
            let slot = (hash(name, 0) as usize..).map(|slot| slot % 16).find(|&slot| slots[slot] == EMPTY_SLOT);
            slots[slot.unwrap()] = [hash(name, 1), hash(name, 2), 0, block];
        }
        let hashes_at = HEADER_BYTES + data.len() as u32;
        let count = blocks.len() as u32;
        let header = [HEADER_BYTES, hashes_at + 256 + 16 * count, 3 << 16, hashes_at, hashes_at + 256, 16, count];
        Self { header, data, slots, blocks }
    }

    pub(crate) fn set(&mut self, field: Field, value: u32) {
        self.header[field as usize] = value;
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        let mut file = b"HM3W".to_vec();
        file.resize(MAP_HEADER_BYTES, 0);
        file.extend(b"MPQ\x1a");
        file.extend(self.header.into_iter().flat_map(u32::to_le_bytes));
        file.extend(&self.data);
        file.extend(encrypt(&self.slots, b"(hash table)"));
        file.extend(encrypt(&self.blocks, b"(block table)"));
        file
    }
}

pub(crate) fn zip(members: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        writer.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// One row of the format's table of constants.
fn constants(row: usize) -> Vec<u32> {
    let seeds: Vec<_> =
        std::iter::successors(Some(0x10_0001), |seed| Some((seed * 125 + 3) % 0x2a_aaab)).skip(1).take(2560).collect();
    seeds.chunks(2).skip(row).step_by(5).map(|pair| pair[0] << 16 | pair[1] & 0xffff).collect()
}

fn hash(name: &[u8], row: usize) -> u32 {
    let constants = constants(row);
    let (mut hash, mut carry) = (0x7fed_7fed_u32, 0xeeee_eeee_u32);
    for byte in name.to_ascii_uppercase() {
        hash = constants[usize::from(byte)] ^ hash.wrapping_add(carry);
        carry = carry.wrapping_mul(33).wrapping_add(hash).wrapping_add(u32::from(byte) + 3);
    }
    hash
}

fn encrypt(rows: &[Row], name: &[u8]) -> Vec<u8> {
    let constants = constants(4);
    let (mut key, mut carry) = (hash(name, 3), 0xeeee_eeee_u32);
    let mut bytes = Vec::new();
    for &word in rows.as_flattened() {
        carry = carry.wrapping_add(constants[(key & 0xff) as usize]);
        bytes.extend((word ^ key.wrapping_add(carry)).to_le_bytes());
        key = (!key << 21).wrapping_add(0x1111_1111) | key >> 11;
        carry = carry.wrapping_mul(33).wrapping_add(word).wrapping_add(3);
    }
    bytes
}
