//! Writes the MPQ archives that the tests read.

use std::io::Write;

use flate2::write::ZlibEncoder;

/// A map has this many bytes of its own before its archive.
pub(crate) const MAP_HEADER_BYTES: usize = 512;
const HEADER_BYTES: u32 = 32;
/// A sector holds 512 bytes, shifted by this.
const SECTOR_SHIFT: u32 = 10;
/// A member of one sector starts with two offsets: that sector's start and its end.
const SECTOR_TABLE_BYTES: u32 = 8;
const HASH_SLOTS: usize = 16;
const TABLE_ROW_BYTES: u32 = 16;
const EMPTY_SLOT: TableRow = [u32::MAX; 4];
const EXISTS_AND_COMPRESSED: u32 = 0x8000_0200;
const ZLIB: u8 = 2;

type TableRow = [u32; 4];

/// A Warcraft III map, whose archive has each of `members` in one sector.
pub(crate) fn map(members: &[(&str, &[u8])]) -> Vec<u8> {
    let cipher = Cipher::new();
    let mut data = Vec::new();
    let mut hash_table = [EMPTY_SLOT; HASH_SLOTS];
    let mut block_table = Vec::new();
    for (block, (name, bytes)) in (0..).zip(members) {
        let mut encoder = ZlibEncoder::new(vec![ZLIB], Default::default());
        encoder.write_all(bytes).unwrap();
        let sector = encoder.finish().unwrap();
        let stored_bytes = SECTOR_TABLE_BYTES + sector.len() as u32;
        block_table.push([HEADER_BYTES + data.len() as u32, stored_bytes, bytes.len() as u32, EXISTS_AND_COMPRESSED]);
        data.extend(SECTOR_TABLE_BYTES.to_le_bytes());
        data.extend(stored_bytes.to_le_bytes());
        data.extend(sector);

        let mut slot = cipher.hash(name, Hash::Slot) as usize % HASH_SLOTS;
        while hash_table[slot] != EMPTY_SLOT {
            slot = (slot + 1) % HASH_SLOTS;
        }
        let locale = 0;
        hash_table[slot] = [cipher.hash(name, Hash::NameA), cipher.hash(name, Hash::NameB), locale, block];
    }
    let blocks = members.len() as u32;
    let hash_table_at = HEADER_BYTES + data.len() as u32;
    let block_table_at = hash_table_at + TABLE_ROW_BYTES * HASH_SLOTS as u32;
    let archive_bytes = block_table_at + TABLE_ROW_BYTES * blocks;
    let header =
        [HEADER_BYTES, archive_bytes, SECTOR_SHIFT << 16, hash_table_at, block_table_at, HASH_SLOTS as u32, blocks];

    let mut file = b"HM3W".to_vec();
    file.resize(MAP_HEADER_BYTES, 0);
    file.extend(b"MPQ\x1a");
    file.extend(header.into_iter().flat_map(u32::to_le_bytes));
    file.extend(data);
    file.extend(cipher.encrypt(&hash_table, "(hash table)"));
    file.extend(cipher.encrypt(&block_table, "(block table)"));
    file
}

/// The hashes of a name, each of which has a row of the cipher's table.
#[derive(Clone, Copy)]
enum Hash {
    Slot,
    NameA,
    NameB,
    Key,
}

/// The format's hash and cipher. Its constants are the format's own, and mean nothing more.
struct Cipher {
    table: [[u32; 256]; 5],
}

impl Cipher {
    const ENCRYPTION_ROW: usize = 4;

    fn new() -> Self {
        let mut seed = 0x10_0001;
        let mut next_half = || {
            seed = (seed * 125 + 3) % 0x2a_aaab;
            seed & 0xffff
        };
        let mut table = [[0; 256]; 5];
        for column in 0..256 {
            for row in &mut table {
                row[column] = next_half() << 16 | next_half();
            }
        }
        Self { table }
    }

    fn hash(&self, name: &str, kind: Hash) -> u32 {
        let mut hash = 0x7fed_7fed_u32;
        let mut carry = 0xeeee_eeee_u32;
        for byte in name.to_ascii_uppercase().bytes() {
            hash = self.table[kind as usize][usize::from(byte)] ^ hash.wrapping_add(carry);
            carry = carry.wrapping_mul(33).wrapping_add(hash).wrapping_add(u32::from(byte) + 3);
        }
        hash
    }

    fn encrypt(&self, rows: &[TableRow], name: &str) -> Vec<u8> {
        let mut key = self.hash(name, Hash::Key);
        let mut carry = 0xeeee_eeee_u32;
        let mut bytes = Vec::new();
        for &word in rows.as_flattened() {
            carry = carry.wrapping_add(self.table[Self::ENCRYPTION_ROW][(key & 0xff) as usize]);
            bytes.extend((word ^ key.wrapping_add(carry)).to_le_bytes());
            key = (!key << 21).wrapping_add(0x1111_1111) | key >> 11;
            carry = carry.wrapping_mul(33).wrapping_add(word).wrapping_add(3);
        }
        bytes
    }
}
