//! BLP1, Warcraft III's own format, and World of Warcraft's BLP2, which comes with converted models.

use super::block_compression::BlockFormat;
use super::bytes::Bytes;
use super::error::ImageError;
use super::image::Image;
use super::jpeg;
use super::size::Size;
use super::uncompressed::PixelFormat;

const CONTENT_JPEG: u32 = 0;
pub(super) const CONTENT_PALETTE: u32 = 1;
pub(super) const PALETTE_COLOURS: usize = 256;

// The offsets of the fields that both headers have.
const CONTENT_OFFSET: usize = 4;
const ALPHA_OFFSET: usize = 8;
const WIDTH_OFFSET: usize = 12;
const HEIGHT_OFFSET: usize = 16;

/// Both headers end with a table of this many offsets, and then one of as many lengths.
pub(super) const MAX_MIP_LEVELS: usize = 16;
const MIP_TABLE_SIZE: usize = MAX_MIP_LEVELS * size_of::<u32>();

pub(super) const BLP1_HEADER_SIZE: usize = 156;
const BLP2_HEADER_SIZE: usize = 148;

// BLP2's encodings, and the alpha types that tell its kinds of DXT apart.
const ENCODING_PALETTE: u8 = 1;
const ENCODING_DXT: u8 = 2;
const ENCODING_BGRA: u8 = 3;
const ENCODING_BGRA_ALTERNATIVE: u8 = 4;
const ALPHA_TYPE_DXT3: u8 = 1;
const ALPHA_TYPE_DXT5: u8 = 7;

pub(super) fn read_blp1(file: Bytes) -> Result<Image, ImageError> {
    let level = LargestLevel::new(file, BLP1_HEADER_SIZE)?;
    match file.u32_at(CONTENT_OFFSET)? {
        CONTENT_JPEG => level.read_jpeg(),
        CONTENT_PALETTE => level.read_paletted(file.u32_at(ALPHA_OFFSET)?),
        other => Err(ImageError::Unsupported { offset: CONTENT_OFFSET, what: format!("content {other}") }),
    }
}

pub(super) fn read_blp2(file: Bytes) -> Result<Image, ImageError> {
    let level = LargestLevel::new(file, BLP2_HEADER_SIZE)?;
    if file.u32_at(CONTENT_OFFSET)? == CONTENT_JPEG {
        return level.read_jpeg();
    }
    let [encoding, alpha_bits, alpha_type, _has_mipmaps] = file.u32_at(ALPHA_OFFSET)?.to_le_bytes();
    match encoding {
        ENCODING_PALETTE => level.read_paletted(alpha_bits.into()),
        ENCODING_DXT => level.read_dxt(alpha_type, alpha_bits),
        ENCODING_BGRA | ENCODING_BGRA_ALTERNATIVE => PixelFormat::BGRA.read(file, level.offset, level.size),
        _ => Err(ImageError::Unsupported { offset: ALPHA_OFFSET, what: format!("encoding {encoding}") }),
    }
}

struct LargestLevel<'a> {
    file: Bytes<'a>,
    header_size: usize,
    size: Size,
    offset: usize,
}

impl<'a> LargestLevel<'a> {
    fn new(file: Bytes<'a>, header_size: usize) -> Result<Self, ImageError> {
        let size = Size::checked(file.u32_at(WIDTH_OFFSET)?, file.u32_at(HEIGHT_OFFSET)?)?;
        let offset = file.u32_at(header_size - 2 * MIP_TABLE_SIZE)? as usize;
        Ok(Self { file, header_size, size, offset })
    }

    fn read_dxt(&self, alpha_type: u8, alpha_bits: u8) -> Result<Image, ImageError> {
        let format = match alpha_type {
            ALPHA_TYPE_DXT3 => BlockFormat::Dxt3,
            ALPHA_TYPE_DXT5 => BlockFormat::Dxt5,
            _ => BlockFormat::Dxt1,
        };
        let image = format.read(self.file, self.offset, self.size)?;
        Ok(if format == BlockFormat::Dxt1 && alpha_bits == 0 { image.into_opaque() } else { image })
    }

    /// A byte for each pixel indexes the palette, and a packed plane of alphas follows.
    fn read_paletted(&self, alpha_bits: u32) -> Result<Image, ImageError> {
        let Size { width, height } = self.size;
        let (palette, _) = self.file.slice(self.header_size, PALETTE_COLOURS * size_of::<u32>())?.as_chunks();
        let alpha_bits = if matches!(alpha_bits, 1 | 4 | 8) { alpha_bits as usize } else { 0 };
        let pixel_count = self.size.pixel_count();
        let data = self.file.slice(self.offset, pixel_count + (pixel_count * alpha_bits).div_ceil(8))?;
        let (indices, alphas) = data.split_at(pixel_count);

        let max_alpha = (1_u32 << alpha_bits) - 1;
        let alpha_of = |pixel: usize| {
            let bit = pixel * alpha_bits;
            let stored = u32::from(alphas[bit / 8] >> (bit % 8)) & max_alpha;
            (stored * 255 / max_alpha) as u8
        };
        Ok(Image::from_fn(width, height, |x, y| {
            let pixel = (y * width + x) as usize;
            let [blue, green, red, _] = palette[usize::from(indices[pixel])];
            [red, green, blue, if alpha_bits == 0 { u8::MAX } else { alpha_of(pixel) }]
        }))
    }

    /// The levels share one JPEG header.
    fn read_jpeg(&self) -> Result<Image, ImageError> {
        let Self { file, header_size, offset, .. } = *self;
        let shared_length = file.u32_at(header_size)? as usize;
        let shared_header = file.slice(header_size + size_of::<u32>(), shared_length)?;
        let level_length = file.u32_at(header_size - MIP_TABLE_SIZE)? as usize;
        let damaged = |cause| ImageError::Damaged { offset, format: "JPEG", cause };
        match file.slice(offset, level_length) {
            Ok([]) => jpeg::decode_whole(&[shared_header, file.rest(offset)].concat()).map_err(damaged),
            Ok(level) => jpeg::decode(&[shared_header, level].concat()).map_err(damaged),
            // Either the length is wrong, which does no harm, or pixels are missing.
            Err(truncated) => jpeg::decode_whole(&[shared_header, file.rest(offset)].concat()).map_err(|_| truncated),
        }
    }
}
