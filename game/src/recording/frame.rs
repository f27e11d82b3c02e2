//! The outermost layer of every version: a signature, and then compressed, checksummed frames.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::VERSION;
use super::error::{Fault, RecordingError};

const MAGIC: &[u8; 8] = b"CLRECORD";
/// The magic and the version.
pub(super) const SIGNATURE_BYTES: usize = MAGIC.len() + size_of::<u32>();
/// What any frame may take, packed or unpacked.
pub(super) const MAX_FRAME_BYTES: usize = 16 << 20;

pub(super) fn write_signature(out: &mut impl Write) -> io::Result<()> {
    out.write_all(MAGIC)?;
    out.write_all(&VERSION.to_le_bytes())
}

/// Returns the file's version, if this build reads it.
pub(super) fn read_signature(input: &mut impl Read) -> Result<u32, RecordingError> {
    let describe = |fault| match fault {
        Fault::Io(kind) => RecordingError::Io(kind),
        _ => RecordingError::NotARecording,
    };
    if read_array(input).map_err(describe)? != *MAGIC {
        return Err(RecordingError::NotARecording);
    }
    match u32::from_le_bytes(read_array(input).map_err(describe)?) {
        0 => Err(RecordingError::Damaged(MAGIC.len())),
        known @ 1..=VERSION => Ok(known),
        newer => Err(RecordingError::Newer(newer)),
    }
}

/// Makes a frame of `contents`. One that would be shorter than `min_bytes` is padded to that.
pub(super) fn pack(contents: &[u8], min_bytes: usize) -> io::Result<Vec<u8>> {
    const PREFIX_BYTES: usize = size_of::<u32>();
    let mut encoder = ZlibEncoder::new(vec![0; PREFIX_BYTES], Compression::best());
    encoder.write_all(contents)?;
    let mut frame = encoder.finish()?;
    frame.resize(frame.len().max(min_bytes), 0);
    let length = (frame.len() - PREFIX_BYTES) as u32;
    frame[..PREFIX_BYTES].copy_from_slice(&length.to_le_bytes());
    Ok(frame)
}

/// Reads the next frame and returns its contents. A frame whose checksum is wrong is still passed over.
pub(super) fn read(input: &mut impl Read, max_bytes: usize) -> Result<Vec<u8>, Fault> {
    let length = u32::from_le_bytes(read_array(input)?) as usize;
    if length > max_bytes {
        return Err(Fault::Damaged);
    }
    let mut packed = vec![0; length];
    input.read_exact(&mut packed)?;

    let mut contents = Vec::new();
    let mut decoder = ZlibDecoder::new(&packed[..]).take(max_bytes as u64);
    decoder.read_to_end(&mut contents).map_err(|_| Fault::Damaged)?;
    if contents.len() < max_bytes { Ok(contents) } else { Err(Fault::TooLarge) }
}

fn read_array<const N: usize>(input: &mut impl Read) -> Result<[u8; N], Fault> {
    let mut bytes = [0; N];
    input.read_exact(&mut bytes)?;
    Ok(bytes)
}
