//! DDS, which Reforged uses.

use super::block_compression::Blocks;
use super::{BGRA, File, Image, ImageError, check_size};

// Offsets in the header.
const HEIGHT: usize = 12;
const WIDTH: usize = 16;
const PIXEL_FLAGS: usize = 80;
const FORMAT_CODE: usize = 84;
const PIXEL_BITS: usize = 88;
const MASKS: usize = 92;
const HEADER_END: usize = 128;
const DX10_HEADER_END: usize = 148;

const HAS_ALPHA: u32 = 0x1;
const HAS_FORMAT_CODE: u32 = 0x4;
const IS_GREY: u32 = 0x2_0000;

pub(super) fn read(file: File) -> Result<Image, ImageError> {
    let size = check_size(file.word(WIDTH)?, file.word(HEIGHT)?)?;
    let flags = file.word(PIXEL_FLAGS)?;
    if flags & HAS_FORMAT_CODE == 0 {
        return read_uncompressed(file, size, flags);
    }
    let blocks = match file.slice(FORMAT_CODE, 4)? {
        b"DXT1" => Blocks::Dxt1,
        b"DXT2" | b"DXT3" => Blocks::Dxt3,
        b"DXT4" | b"DXT5" => Blocks::Dxt5,
        b"ATI1" | b"BC4U" => Blocks::Bc4,
        b"ATI2" | b"BC5U" => Blocks::Bc5,
        b"DX10" => return read_dx10(file, size),
        other => {
            return Err(ImageError::Unsupported {
                offset: FORMAT_CODE,
                what: format!("the format {}", other.escape_ascii()),
            });
        }
    };
    blocks.read(file, HEADER_END, size)
}

fn read_uncompressed(file: File, size: [u32; 2], flags: u32) -> Result<Image, ImageError> {
    let mask = |channel: usize| file.word(MASKS + 4 * if flags & IS_GREY != 0 && channel < 3 { 0 } else { channel });
    let masks = [mask(0)?, mask(1)?, mask(2)?, if flags & HAS_ALPHA != 0 { mask(3)? } else { 0 }];
    match file.word(PIXEL_BITS)? {
        bits @ (8 | 16 | 24 | 32) => file.masked(HEADER_END, size, bits as usize / 8, masks),
        bits => Err(ImageError::Unsupported { offset: PIXEL_BITS, what: format!("a pixel of {bits} bits") }),
    }
}

/// The numbers are DXGI's, in which each format has a run of three: typeless, plain and sRGB or signed.
fn read_dx10(file: File, size: [u32; 2]) -> Result<Image, ImageError> {
    let blocks = match file.word(HEADER_END)? {
        27..=29 => return file.masked(DX10_HEADER_END, size, 4, [BGRA[2], BGRA[1], BGRA[0], BGRA[3]]),
        87 | 90 | 91 => return file.masked(DX10_HEADER_END, size, 4, BGRA),
        70..=72 => Blocks::Dxt1,
        73..=75 => Blocks::Dxt3,
        76..=78 => Blocks::Dxt5,
        79 | 80 => Blocks::Bc4,
        82 | 83 => Blocks::Bc5,
        97..=99 => Blocks::Bc7,
        other => return Err(ImageError::Unsupported { offset: HEADER_END, what: format!("the DXGI format {other}") }),
    };
    blocks.read(file, DX10_HEADER_END, size)
}
