//! Models, textures and archives, as downloads have them.

use std::io::{Cursor, Write};

use cinderlock_mdx::{Image, Model, Texture};

pub(crate) fn warlock() -> Model {
    Model::read(cinderlock_assets::file("warlock.mdx").unwrap()).unwrap().model
}

/// The built-in warlock, naming these textures first.
pub(crate) fn wizard(textures: &[&str]) -> Vec<u8> {
    let mut model = warlock();
    model.textures.splice(..1, textures.iter().map(|&path| Texture { path: path.into(), ..Texture::default() }));
    model.to_mdx().unwrap()
}

/// Its width tells which file was found.
pub(crate) fn texture(width: u32) -> Vec<u8> {
    Image::from_fn(width, 1, |x, _| [x as u8, 9, 9, 255]).to_blp().unwrap()
}

pub(crate) fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A map: 512 bytes of its own, and then an MPQ whose members are stored in one sector each.
pub(crate) fn map(members: &[(&str, &[u8])]) -> Vec<u8> {
    const SLOTS: usize = 16;
    const SECTOR_SHIFT: u32 = 10;
    const EXISTS_COMPRESSED: u32 = 0x8000_0200;
    const ZLIB: u8 = 2;
    let cipher = Cipher::new();
    let (mut data, mut slots, mut blocks) = (Vec::new(), [[u32::MAX; 4]; SLOTS], Vec::new());
    for (index, (name, bytes)) in (0..).zip(members) {
        let mut packer = flate2::write::ZlibEncoder::new(vec![ZLIB], Default::default());
        packer.write_all(bytes).unwrap();
        let sector = packer.finish().unwrap();
        blocks.push([32 + data.len() as u32, 8 + sector.len() as u32, bytes.len() as u32, EXISTS_COMPRESSED]);
        data.extend([&8_u32.to_le_bytes()[..], &(8 + sector.len() as u32).to_le_bytes(), &sector].concat());
        let free = (cipher.hash(name, 0) as usize..).map(|slot| slot % SLOTS).find(|&slot| slots[slot][3] == u32::MAX);
        slots[free.unwrap()] = [cipher.hash(name, 1), cipher.hash(name, 2), 0, index];
    }
    let (slots_at, count) = (32 + data.len() as u32, members.len() as u32);
    let blocks_at = slots_at + 16 * SLOTS as u32;
    let header = [32, blocks_at + 16 * count, SECTOR_SHIFT << 16, slots_at, blocks_at, SLOTS as u32, count];
    let tables = [cipher.encrypt(&slots, "(hash table)"), cipher.encrypt(&blocks, "(block table)")].concat();
    [b"HM3W", &[0; 508][..], b"MPQ\x1a", header.map(u32::to_le_bytes).as_flattened(), &data, &tables].concat()
}

struct Cipher([u32; 0x500]);

impl Cipher {
    fn new() -> Self {
        let (mut table, mut seed) = ([0; 0x500], 0x10_0001);
        let mut half = || {
            seed = (seed * 125 + 3) % 0x2a_aaab;
            seed & 0xffff
        };
        for index in (0..0x100).flat_map(|column| (column..0x500).step_by(0x100)) {
            table[index] = half() << 16 | half();
        }
        Self(table)
    }

    fn hash(&self, name: &str, kind: usize) -> u32 {
        let step = |(hash, carry): (u32, u32), byte: u8| {
            let hash = self.0[kind << 8 | usize::from(byte)] ^ hash.wrapping_add(carry);
            (hash, carry.wrapping_mul(33).wrapping_add(hash).wrapping_add(u32::from(byte) + 3))
        };
        name.to_ascii_uppercase().bytes().fold((0x7fed_7fed, 0xeeee_eeee), step).0
    }

    fn encrypt(&self, rows: &[[u32; 4]], name: &str) -> Vec<u8> {
        let (mut key, mut carry) = (self.hash(name, 3), 0xeeee_eeee_u32);
        let encrypt = |&word: &u32| {
            carry = carry.wrapping_add(self.0[0x400 + (key & 0xff) as usize]);
            let hidden = word ^ key.wrapping_add(carry);
            key = (!key << 21).wrapping_add(0x1111_1111) | key >> 11;
            carry = carry.wrapping_mul(33).wrapping_add(word).wrapping_add(3);
            hidden.to_le_bytes()
        };
        rows.as_flattened().iter().flat_map(encrypt).collect()
    }
}
