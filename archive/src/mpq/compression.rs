//! Unpacks one sector.

use std::borrow::Cow;
use std::io::Read;

use bzip2::bufread::BzDecoder;
use explode::ExplodeReader;
use flate2::{Decompress, FlushDecompress};

use super::{adpcm, huffman};
use crate::error::{Error, Result, damaged};

const HUFFMAN: u8 = 0x01;
const ZLIB: u8 = 0x02;
pub(super) const PKWARE: u8 = 0x08;
pub(super) const BZIP2: u8 = 0x10;
const ADPCM_MONO: u8 = 0x40;
const ADPCM_STEREO: u8 = 0x80;
/// The methods that files other than sounds are packed with.
pub(super) const LOSSLESS: [u8; 3] = [ZLIB, PKWARE, BZIP2];
/// Later games have these two.
const SPARSE: u8 = 0x20;
const LZMA: u8 = 0x12;

/// A sector may be packed in several ways, which are undone in this order.
const METHODS: [(u8, &str); 6] = [
    (BZIP2, "bzip2"),
    (PKWARE, "PKWARE"),
    (ZLIB, "zlib"),
    (HUFFMAN, "Huffman"),
    (ADPCM_STEREO, "ADPCM"),
    (ADPCM_MONO, "ADPCM"),
];

/// Undoes each method that `mask` has a bit for, and stops after `limit` bytes.
pub(super) fn decompress(mask: u8, packed: &[u8], limit: usize) -> Result<Vec<u8>> {
    if mask == LZMA || [SPARSE, SPARSE | ZLIB, SPARSE | BZIP2].contains(&mask) {
        return Err(Error::Unsupported("it has LZMA or sparse compression, which Warcraft III does not use".into()));
    }
    if METHODS.iter().fold(mask, |rest, (method, _)| rest & !method) != 0 {
        return Err(damaged(format!("a sector has the unknown compression {mask:#04x}")));
    }
    let mut bytes = Cow::Borrowed(packed);
    for (method, name) in METHODS.into_iter().filter(|(method, _)| mask & method != 0) {
        let unpacked = match method {
            BZIP2 => read_up_to(BzDecoder::new(&bytes[..]), limit),
            PKWARE => read_up_to(ExplodeReader::new(&bytes[..]), limit),
            ZLIB => inflate(&bytes, limit),
            HUFFMAN => huffman::decompress(&bytes, limit),
            ADPCM_STEREO => adpcm::decompress(&bytes, 2, limit),
            _ => adpcm::decompress(&bytes, 1, limit),
        };
        bytes = unpacked.ok_or_else(|| damaged(format!("a sector is not valid {name} data")))?.into();
    }
    Ok(bytes.into_owned())
}

fn read_up_to(reader: impl Read, limit: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// Unlike a reader, this takes a stream whose checksum was cut off to save space, as the game does.
fn inflate(packed: &[u8], limit: usize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; limit];
    let mut stream = Decompress::new(true);
    stream.decompress(packed, &mut bytes, FlushDecompress::None).ok()?;
    bytes.truncate(stream.total_out() as usize);
    Some(bytes)
}
