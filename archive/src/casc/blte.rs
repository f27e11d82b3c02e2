//! BLTE, in which a storage wraps each file: a table of chunks, each raw or deflated, with its checksum.

use std::io::Read;

use flate2::bufread::ZlibDecoder;

use super::bytes::{length, number, take};
use crate::error::{Error, FILE_LIMIT_MIB, MIB, Result, check_size, damaged, file_buffer};

struct Chunk<'a> {
    stored: &'a [u8],
    size: u64,
    checksum: &'a [u8],
}

pub(super) fn decode(stored: &[u8]) -> Result<Vec<u8>> {
    let stored = stored.strip_prefix(b"BLTE").ok_or_else(|| damaged("it does not start with BLTE"))?;
    if let Some(only_chunk) = stored.strip_prefix(&[0; 4]) {
        let mut bytes = Vec::new();
        unpack(only_chunk, FILE_LIMIT_MIB * MIB + 1, &mut bytes)?;
        return check_size(bytes.len() as u64, FILE_LIMIT_MIB).map(|()| bytes);
    }
    let chunks = chunks(stored).ok_or_else(|| damaged("its table of chunks does not fit it"))?;
    let mut bytes = file_buffer(chunks.iter().map(|chunk| chunk.size).sum())?;
    for (index, Chunk { stored, size, checksum }) in chunks.into_iter().enumerate() {
        if checksum != [0; 16] && checksum != md5::compute(stored).0 {
            return Err(damaged(format!("chunk {index} does not match its checksum")));
        }
        if unpack(stored, size + 1, &mut bytes)? as u64 != size {
            return Err(damaged(format!("chunk {index} does not unpack to {size} bytes")));
        }
    }
    Ok(bytes)
}

fn chunks(mut stored: &[u8]) -> Option<Vec<Chunk<'_>>> {
    // The header's length counts itself and the magic.
    let table_bytes = length(&mut stored, 4)?.checked_sub(8)?;
    let mut table = take(&mut stored, table_bytes)?;
    let checksum_bytes = match number(&mut table, 1)? {
        0x0f => 16,
        0x10 => 32,
        _ => return None,
    };
    let count = length(&mut table, 3)?;
    let chunk = |_| {
        let stored = take(&mut stored, length(&mut table, 4)?)?;
        Some(Chunk { stored, size: number(&mut table, 4)?, checksum: &take(&mut table, checksum_bytes)?[..16] })
    };
    (0..count).map(chunk).collect()
}

/// Adds at most `limit` bytes to `bytes`, and returns how many.
fn unpack(chunk: &[u8], limit: u64, bytes: &mut Vec<u8>) -> Result<usize> {
    match chunk {
        [] => Ok(0),
        [b'N', raw @ ..] => raw.take(limit).read_to_end(bytes).map_err(damaged),
        [b'Z', packed @ ..] => ZlibDecoder::new(packed).take(limit).read_to_end(bytes).map_err(damaged),
        [b'E', ..] => Err(Error::Unsupported("it is encrypted".into())),
        [mode, ..] => Err(Error::Unsupported(format!("a chunk has the mode '{}'", mode.escape_ascii()))),
    }
}
