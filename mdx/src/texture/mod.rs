//! Textures in all the formats that come with models. Only the largest level is read, because the table of the
//! others is unreliable in real files.

mod block_compression;
mod blp;
mod blp_writer;
mod dds;
mod image;

use ::image::{ImageDecoder, ImageFormat, ImageReader};

pub use self::image::Image;

/// The longest side that a texture may have, in pixels.
pub const MAX_SIDE: u32 = 8192;

/// Why a texture was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages describe them")]
pub enum ImageError {
    #[error("byte 0: this is not a BLP, DDS, PNG or TGA texture")]
    NotAnImage,
    #[error("byte {offset}: {what} is not supported")]
    Unsupported { offset: usize, what: String },
    #[error("it is {width} × {height} pixels; each side must be between 1 and {MAX_SIDE}")]
    BadSize { width: u32, height: u32 },
    #[error("byte {offset}: {wanted} bytes are needed here; the file is cut short or damaged")]
    Truncated { offset: usize, wanted: usize },
    #[error("byte {offset}: the {format} data that starts here is damaged: {cause}")]
    Damaged { offset: usize, format: &'static str, cause: String },
}

impl Image {
    /// Reads BLP1, BLP2, DDS, PNG or TGA, whichever `bytes` hold.
    pub fn read(bytes: &[u8]) -> Result<Self, ImageError> {
        match bytes {
            [b'B', b'L', b'P', b'1', ..] => blp::read_blp1(File(bytes)),
            [b'B', b'L', b'P', b'2', ..] => blp::read_blp2(File(bytes)),
            [b'D', b'D', b'S', b' ', ..] => dds::read(File(bytes)),
            [0x89, b'P', b'N', b'G', ..] => read_common(bytes, ImageFormat::Png, "PNG"),
            // TGA has no magic, only a few kinds of palette and of image.
            [_, 0 | 1, 1..=3 | 9..=11, ..] => read_common(bytes, ImageFormat::Tga, "TGA"),
            _ => Err(ImageError::NotAnImage),
        }
    }

    /// Writes paletted BLP1. Alpha is kept exactly, and so are up to 256 colours.
    pub fn to_blp(&self) -> Result<Vec<u8>, ImageError> {
        check_size(self.width(), self.height()).map(|_| blp_writer::encode(self))
    }
}

fn read_common(bytes: &[u8], format: ImageFormat, name: &'static str) -> Result<Image, ImageError> {
    let damaged =
        |cause: ::image::ImageError| ImageError::Damaged { offset: 0, format: name, cause: cause.to_string() };
    let decoder = ImageReader::with_format(std::io::Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let pixels = ::image::DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8();
    Ok(Image::from_fn(width, height, |x, y| pixels.get_pixel(x, y).0))
}

fn check_size(width: u32, height: u32) -> Result<[u32; 2], ImageError> {
    let fits = [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side));
    if fits { Ok([width, height]) } else { Err(ImageError::BadSize { width, height }) }
}

/// Bytes that are asked for by offset.
#[derive(Clone, Copy)]
struct File<'a>(&'a [u8]);

impl<'a> File<'a> {
    fn slice(self, offset: usize, wanted: usize) -> Result<&'a [u8], ImageError> {
        self.0.get(offset..).and_then(|rest| rest.get(..wanted)).ok_or(ImageError::Truncated { offset, wanted })
    }

    fn word(self, offset: usize) -> Result<u32, ImageError> {
        self.slice(offset, 4).map(|bytes| u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]))
    }

    /// Pixels of `bytes` each, whose red, green, blue and alpha are under `masks`. No mask for alpha means opaque.
    fn masked(
        self,
        offset: usize,
        [width, height]: [u32; 2],
        bytes: usize,
        masks: [u32; 4],
    ) -> Result<Image, ImageError> {
        let mut pixels = self.slice(offset, (width * height) as usize * bytes)?.chunks_exact(bytes);
        Ok(Image::from_fn(width, height, |_, _| {
            let pixel = pixels.next().unwrap_or_default().iter().rfold(0, |pixel, &byte| pixel << 8 | u32::from(byte));
            std::array::from_fn(|channel| match masks[channel] {
                0 => {
                    if channel == 3 {
                        255
                    } else {
                        0
                    }
                }
                mask => (u64::from(pixel & mask) * 255 / u64::from(mask)) as u8,
            })
        }))
    }
}

/// The masks of 32-bit pixels that are stored blue first.
const BGRA: [u32; 4] = [0xff_0000, 0xff00, 0xff, 0xff00_0000];
