//! BLP1, Warcraft III's own format, and World of Warcraft's BLP2, which comes with converted models.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::block_compression::Blocks;
use super::{BGRA, File, Image, ImageError, MAX_SIDE, check_size};

const JPEG: u32 = 0;
pub(super) const PALETTE: u32 = 1;
pub(super) const PALETTE_COLOURS: usize = 256;

// Offsets in both headers.
const CONTENT: usize = 4;
const ALPHA: usize = 8;
const WIDTH: usize = 12;
const HEIGHT: usize = 16;

pub(super) const BLP1_HEADER_END: usize = 156;
const BLP2_HEADER_END: usize = 148;

/// The largest level. Both headers end with sixteen offsets and sixteen lengths.
struct Level<'a> {
    file: File<'a>,
    header_end: usize,
    size: [u32; 2],
    offset: usize,
}

pub(super) fn read_blp1(file: File) -> Result<Image, ImageError> {
    let level = Level::new(file, BLP1_HEADER_END)?;
    match file.word(CONTENT)? {
        JPEG => level.jpeg(),
        PALETTE => level.paletted(file.word(ALPHA)?),
        other => Err(ImageError::Unsupported { offset: CONTENT, what: format!("content {other}") }),
    }
}

pub(super) fn read_blp2(file: File) -> Result<Image, ImageError> {
    let level = Level::new(file, BLP2_HEADER_END)?;
    let [encoding, alpha_bits, alpha_type, _] = file.word(ALPHA)?.to_le_bytes();
    let blocks = |blocks: Blocks| blocks.read(file, level.offset, level.size);
    match (encoding, alpha_type) {
        _ if file.word(CONTENT)? == JPEG => level.jpeg(),
        (1, _) => level.paletted(alpha_bits.into()),
        (2, 1) => blocks(Blocks::Dxt3),
        (2, 7) => blocks(Blocks::Dxt5),
        (2, _) if alpha_bits > 0 => blocks(Blocks::Dxt1),
        (2, _) => blocks(Blocks::Dxt1).map(Image::opaque),
        (3 | 4, _) => file.masked(level.offset, level.size, 4, BGRA),
        _ => Err(ImageError::Unsupported { offset: ALPHA, what: format!("encoding {encoding}") }),
    }
}

impl<'a> Level<'a> {
    fn new(file: File<'a>, header_end: usize) -> Result<Self, ImageError> {
        let size = check_size(file.word(WIDTH)?, file.word(HEIGHT)?)?;
        Ok(Self { file, header_end, size, offset: file.word(header_end - 128)? as usize })
    }

    fn paletted(&self, alpha_bits: u32) -> Result<Image, ImageError> {
        let [width, height] = self.size;
        let palette = self.file.slice(self.header_end, PALETTE_COLOURS * 4)?.as_chunks::<4>().0;
        let bits = if [1, 4, 8].contains(&alpha_bits) { alpha_bits as usize } else { 0 };
        let count = (width * height) as usize;
        let (indices, alphas) = self.file.slice(self.offset, count + (count * bits).div_ceil(8))?.split_at(count);

        let opaque = (1_u32 << bits) - 1;
        Ok(Image::from_fn(width, height, |x, y| {
            let pixel = (y * width + x) as usize;
            let [blue, green, red, _] = palette[usize::from(indices[pixel])];
            let alpha = match bits {
                0 => 255,
                _ => (u32::from(alphas[pixel * bits / 8] >> (pixel * bits % 8)) & opaque) * 255 / opaque,
            };
            [red, green, blue, alpha as u8]
        }))
    }

    /// The levels share one JPEG header. Its components are plain blue, green, red and alpha.
    fn jpeg(&self) -> Result<Image, ImageError> {
        let Self { file, header_end, offset, .. } = *self;
        let header = file.slice(header_end + 4, file.word(header_end)? as usize)?;
        let stream = [header, file.slice(offset, file.word(header_end - 64)? as usize)?].concat();
        let damaged = |cause: &dyn ToString| ImageError::Damaged {
            offset,
            format: "JPEG",
            cause: cause.to_string().trim().into(),
        };

        let options = DecoderOptions::default().set_max_width(MAX_SIDE as usize).set_max_height(MAX_SIDE as usize);
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(&stream), options);
        decoder.decode_headers().map_err(|error| damaged(&error))?;
        // Asking for the input's own colour space is how to get the components unconverted.
        let raw = decoder.input_colorspace().filter(|space| space.num_components() == 4);
        decoder.set_options(options.jpeg_set_out_colorspace(raw.unwrap_or(ColorSpace::RGBA)));
        let samples = decoder.decode().map_err(|error| damaged(&error))?;

        let pixels = samples.as_chunks::<4>().0.iter().map(|&[blue, green, red, alpha]| [red, green, blue, alpha]);
        (decoder.info())
            .and_then(|info| Image::new(info.width.into(), info.height.into(), pixels.collect()))
            .ok_or_else(|| damaged(&"its size does not match its pixels"))
    }
}
