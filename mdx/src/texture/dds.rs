//! DDS, which Reforged uses.

use super::block_compression::BlockFormat;
use super::bytes::Bytes;
use super::error::ImageError;
use super::image::Image;
use super::size::Size;
use super::uncompressed::PixelFormat;

const HEIGHT_OFFSET: usize = 12;
const WIDTH_OFFSET: usize = 16;
const PIXEL_FLAGS_OFFSET: usize = 80;
const FOURCC_OFFSET: usize = 84;
const BIT_COUNT_OFFSET: usize = 88;
const RED_MASK_OFFSET: usize = 92;
const GREEN_MASK_OFFSET: usize = 96;
const BLUE_MASK_OFFSET: usize = 100;
const ALPHA_MASK_OFFSET: usize = 104;
const HEADER_SIZE: usize = 128;
const DXGI_FORMAT_OFFSET: usize = HEADER_SIZE;
const DX10_HEADER_SIZE: usize = 148;

// The pixel format's flags.
const HAS_ALPHA: u32 = 0x1;
const HAS_FOURCC: u32 = 0x4;
const IS_LUMINANCE: u32 = 0x2_0000;

pub(super) fn read(file: Bytes) -> Result<Image, ImageError> {
    let size = Size::checked(file.u32_at(WIDTH_OFFSET)?, file.u32_at(HEIGHT_OFFSET)?)?;
    let flags = file.u32_at(PIXEL_FLAGS_OFFSET)?;
    if flags & HAS_FOURCC == 0 {
        return uncompressed_format(file, flags)?.read(file, HEADER_SIZE, size);
    }
    let format = match file.slice(FOURCC_OFFSET, 4)? {
        b"DXT1" => BlockFormat::Dxt1,
        b"DXT2" | b"DXT3" => BlockFormat::Dxt3,
        b"DXT4" | b"DXT5" => BlockFormat::Dxt5,
        b"ATI1" | b"BC4U" => BlockFormat::Bc4,
        b"ATI2" | b"BC5U" => BlockFormat::Bc5,
        b"DX10" => return read_dx10(file, size),
        other => {
            let what = format!("the format {}", other.escape_ascii());
            return Err(ImageError::Unsupported { offset: FOURCC_OFFSET, what });
        }
    };
    format.read(file, HEADER_SIZE, size)
}

fn uncompressed_format(file: Bytes, flags: u32) -> Result<PixelFormat, ImageError> {
    let is_luminance = flags & IS_LUMINANCE != 0;
    let red = file.u32_at(RED_MASK_OFFSET)?;
    let green = if is_luminance { red } else { file.u32_at(GREEN_MASK_OFFSET)? };
    let blue = if is_luminance { red } else { file.u32_at(BLUE_MASK_OFFSET)? };
    let alpha = if flags & HAS_ALPHA != 0 { file.u32_at(ALPHA_MASK_OFFSET)? } else { 0 };
    match file.u32_at(BIT_COUNT_OFFSET)? {
        bits @ (8 | 16 | 24 | 32) => Ok(PixelFormat { bytes_per_pixel: bits as usize / 8, red, green, blue, alpha }),
        bits => Err(ImageError::Unsupported { offset: BIT_COUNT_OFFSET, what: format!("a pixel of {bits} bits") }),
    }
}

/// The numbers are those of `DXGI_FORMAT`, where each format has up to three: typeless, normalised and sRGB.
fn read_dx10(file: Bytes, size: Size) -> Result<Image, ImageError> {
    let format = match file.u32_at(DXGI_FORMAT_OFFSET)? {
        27..=29 => return PixelFormat::RGBA.read(file, DX10_HEADER_SIZE, size),
        87 | 90 | 91 => return PixelFormat::BGRA.read(file, DX10_HEADER_SIZE, size),
        70..=72 => BlockFormat::Dxt1,
        73..=75 => BlockFormat::Dxt3,
        76..=78 => BlockFormat::Dxt5,
        79 | 80 => BlockFormat::Bc4,
        82 | 83 => BlockFormat::Bc5,
        97..=99 => BlockFormat::Bc7,
        other => {
            let what = format!("the DXGI format {other}");
            return Err(ImageError::Unsupported { offset: DXGI_FORMAT_OFFSET, what });
        }
    };
    format.read(file, DX10_HEADER_SIZE, size)
}
