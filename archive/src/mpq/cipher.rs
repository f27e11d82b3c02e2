//! The format's hash and cipher. Its constants are the format's own, and mean nothing more.

/// The hashes of a name, each of which has a row of the table.
#[derive(Clone, Copy)]
pub(super) enum Hash {
    Slot,
    NameA,
    NameB,
    Key,
}

const ENCRYPTION_ROW: usize = 4;
const FIRST_CARRY: u32 = 0xeeee_eeee;

static TABLE: [[u32; 256]; 5] = {
    let mut table = [[0; 256]; 5];
    let mut seed = 0x10_0001;
    let mut half = 0;
    while half < 2 * 5 * 256 {
        seed = (seed * 125 + 3) % 0x2a_aaab;
        let cell = &mut table[half / 2 % 5][half / 2 / 5];
        *cell = *cell << 16 | seed & 0xffff;
        half += 1;
    }
    table
};

pub(super) fn hash(name: &[u8], kind: Hash) -> u32 {
    let mut hash = 0x7fed_7fed_u32;
    let mut carry = FIRST_CARRY;
    for byte in name.iter().map(u8::to_ascii_uppercase) {
        hash = TABLE[kind as usize][usize::from(byte)] ^ hash.wrapping_add(carry);
        carry = carry.wrapping_mul(33).wrapping_add(hash).wrapping_add(u32::from(byte) + 3);
    }
    hash
}

/// Decrypts whole words. The bytes after the last are stored as they are.
pub(super) fn decrypt(bytes: &mut [u8], mut key: u32) {
    let mut carry = FIRST_CARRY;
    for stored in bytes.as_chunks_mut().0 {
        carry = carry.wrapping_add(TABLE[ENCRYPTION_ROW][(key & 0xff) as usize]);
        let word = u32::from_le_bytes(*stored) ^ key.wrapping_add(carry);
        *stored = word.to_le_bytes();
        key = (!key << 21).wrapping_add(0x1111_1111) | key >> 11;
        carry = carry.wrapping_mul(33).wrapping_add(word).wrapping_add(3);
    }
}

/// The keys under which a first word `plain` is stored as `stored`. There is about one, since only a key's low byte
/// goes through the table.
pub(super) fn keys_that_give(stored: u32, plain: u32) -> impl Iterator<Item = u32> {
    let sum = (stored ^ plain).wrapping_sub(FIRST_CARRY);
    let keys = TABLE[ENCRYPTION_ROW].iter().map(move |&cell| sum.wrapping_sub(cell));
    keys.zip(0..).filter(|(key, low_byte)| key & 0xff == *low_byte).map(|(key, _)| key)
}

pub(super) fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}
