//! Textures in all the formats that come with models. Only the largest mip level is read, because the table of the
//! others is unreliable in real files.

mod block_compression;
mod blp;
mod blp_writer;
mod bytes;
mod dds;
mod error;
mod image;
mod jpeg;
mod size;
mod uncompressed;

use ::image::{ImageDecoder, ImageFormat, ImageReader};

use self::bytes::Bytes;
pub use self::error::{ImageError, MAX_SIDE};
pub use self::image::Image;
use self::size::Size;

impl Image {
    /// Reads BLP1, BLP2, DDS, PNG or TGA, whichever `bytes` hold.
    pub fn read(bytes: &[u8]) -> Result<Self, ImageError> {
        match bytes {
            [b'B', b'L', b'P', b'1', ..] => blp::read_blp1(Bytes::new(bytes)),
            [b'B', b'L', b'P', b'2', ..] => blp::read_blp2(Bytes::new(bytes)),
            [b'D', b'D', b'S', b' ', ..] => dds::read(Bytes::new(bytes)),
            [0x89, b'P', b'N', b'G', ..] => read_with_image_crate(bytes, ImageFormat::Png, "PNG"),
            // TGA has no magic number, but its second and third bytes take only these values.
            [_, 0 | 1, 1..=3 | 9..=11, ..] => read_with_image_crate(bytes, ImageFormat::Tga, "TGA"),
            _ => Err(ImageError::NotAnImage),
        }
    }

    /// Writes paletted BLP1. Alpha is kept exactly, and so are up to 256 colours.
    pub fn to_blp(&self) -> Result<Vec<u8>, ImageError> {
        Size::checked(self.width(), self.height())?;
        Ok(blp_writer::encode(self))
    }
}

fn read_with_image_crate(bytes: &[u8], format: ImageFormat, name: &'static str) -> Result<Image, ImageError> {
    let damaged =
        |cause: ::image::ImageError| ImageError::Damaged { offset: 0, format: name, cause: cause.to_string() };
    let decoder = ImageReader::with_format(std::io::Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Size::checked(width, height)?;
    let pixels = ::image::DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8();
    Ok(Image::from_fn(width, height, |x, y| pixels.get_pixel(x, y).0))
}
