//! Uncompressed pixels, which DDS and BLP2 share.

use super::bytes::Bytes;
use super::error::ImageError;
use super::image::Image;
use super::size::Size;

/// The size of a little-endian pixel, and a mask for each channel. A mask of 0 means that the channel is missing.
#[derive(Clone, Copy)]
pub(super) struct PixelFormat {
    pub bytes_per_pixel: usize,
    pub red: u32,
    pub green: u32,
    pub blue: u32,
    pub alpha: u32,
}

impl PixelFormat {
    pub(super) const RGBA: Self =
        Self { bytes_per_pixel: 4, red: 0xff, green: 0xff00, blue: 0xff_0000, alpha: 0xff00_0000 };
    pub(super) const BGRA: Self = Self { red: Self::RGBA.blue, blue: Self::RGBA.red, ..Self::RGBA };

    pub(super) fn read(self, file: Bytes, offset: usize, size: Size) -> Result<Image, ImageError> {
        let data = file.slice(offset, size.pixel_count() * self.bytes_per_pixel)?;
        let pixels = data.chunks_exact(self.bytes_per_pixel).map(|pixel| self.decode(pixel)).collect();
        Ok(Image::new(size.width, size.height, pixels).expect("there is a pixel for each position"))
    }

    fn decode(self, bytes: &[u8]) -> [u8; 4] {
        let pixel = bytes.iter().rfold(0, |pixel, &byte| pixel << 8 | u32::from(byte));
        let channel = |mask: u32, if_missing: u8| match mask {
            0 => if_missing,
            _ => (u64::from(pixel & mask) * 255 / u64::from(mask)) as u8,
        };
        [channel(self.red, 0), channel(self.green, 0), channel(self.blue, 0), channel(self.alpha, u8::MAX)]
    }
}
