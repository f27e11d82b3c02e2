//! Block compression, which DDS and BLP2 share.

use super::bytes::Bytes;
use super::error::ImageError;
use super::image::Image;
use super::size::Size;

const BLOCK_SIDE: u32 = 4;
const BLOCK_PIXELS: usize = (BLOCK_SIDE * BLOCK_SIDE) as usize;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum BlockFormat {
    Dxt1,
    Dxt3,
    Dxt5,
    /// One channel, read as grey.
    Bc4,
    /// Two channels, read as the x and y of a normal.
    Bc5,
    Bc7,
}

impl BlockFormat {
    pub(super) fn read(self, file: Bytes, offset: usize, size: Size) -> Result<Image, ImageError> {
        let bytes_per_block = if matches!(self, Self::Dxt1 | Self::Bc4) { 8 } else { 16 };
        let columns = size.width.div_ceil(BLOCK_SIDE);
        let rows = size.height.div_ceil(BLOCK_SIDE);
        let data = file.slice(offset, (columns * rows) as usize * bytes_per_block)?;
        let blocks: Vec<_> = data.chunks_exact(bytes_per_block).map(|block| self.decode(block)).collect();
        Ok(Image::from_fn(size.width, size.height, |x, y| {
            let block = y / BLOCK_SIDE * columns + x / BLOCK_SIDE;
            let pixel = y % BLOCK_SIDE * BLOCK_SIDE + x % BLOCK_SIDE;
            blocks[block as usize][pixel as usize]
        }))
    }

    fn decode(self, block: &[u8]) -> [[u8; 4]; BLOCK_PIXELS] {
        match self {
            Self::Dxt1 => decode_with(|out, pitch| bcdec_rs::bc1(block, out, pitch)),
            Self::Dxt3 => decode_with(|out, pitch| bcdec_rs::bc2(block, out, pitch)),
            Self::Dxt5 => decode_with(|out, pitch| bcdec_rs::bc3(block, out, pitch)),
            Self::Bc7 => decode_with(|out, pitch| bcdec_rs::bc7(block, out, pitch)),
            Self::Bc4 => {
                decode_with(|out, pitch| bcdec_rs::bc4(block, out, pitch, false)).map(|[grey]| [grey, grey, grey, 255])
            }
            Self::Bc5 => decode_with(|out, pitch| bcdec_rs::bc5(block, out, pitch, false)).map(complete_normal),
        }
    }
}

/// Calls `decoder` with room for a block's pixels, and with the number of bytes in a row of them.
fn decode_with<const CHANNELS: usize>(decoder: impl FnOnce(&mut [u8], usize)) -> [[u8; CHANNELS]; BLOCK_PIXELS] {
    let mut pixels = [[0; CHANNELS]; BLOCK_PIXELS];
    decoder(pixels.as_flattened_mut(), CHANNELS * BLOCK_SIDE as usize);
    pixels
}

/// Adds the z that gives a normal unit length.
fn complete_normal([red, green]: [u8; 2]) -> [u8; 4] {
    const ZERO: f32 = 127.5;
    let [x, y] = [red, green].map(|channel| f32::from(channel) / ZERO - 1.0);
    let z = (1.0 - x * x - y * y).max(0.0).sqrt();
    [red, green, (ZERO + ZERO * z) as u8, 255]
}
