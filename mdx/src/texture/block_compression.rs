//! Block compression, which DDS and BLP2 share.

use super::{File, Image, ImageError};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Blocks {
    Dxt1,
    Dxt3,
    Dxt5,
    /// Grey.
    Bc4,
    /// The x and y of a normal.
    Bc5,
    Bc7,
}

impl Blocks {
    pub(super) fn read(self, file: File, offset: usize, [width, height]: [u32; 2]) -> Result<Image, ImageError> {
        let block_bytes = if matches!(self, Self::Dxt1 | Self::Bc4) { 8 } else { 16 };
        let across = width.div_ceil(4);
        let data = file.slice(offset, (across * height.div_ceil(4)) as usize * block_bytes)?;
        let blocks: Vec<_> = data.chunks_exact(block_bytes).map(|block| self.decode(block)).collect();
        Ok(Image::from_fn(width, height, |x, y| {
            blocks[(y / 4 * across + x / 4) as usize][(y % 4 * 4 + x % 4) as usize]
        }))
    }

    fn decode(self, block: &[u8]) -> [[u8; 4]; 16] {
        let mut pixels = [[0; 4]; 16];
        let out = pixels.as_flattened_mut();
        match self {
            Self::Dxt1 => bcdec_rs::bc1(block, out, 16),
            Self::Dxt3 => bcdec_rs::bc2(block, out, 16),
            Self::Dxt5 => bcdec_rs::bc3(block, out, 16),
            Self::Bc7 => bcdec_rs::bc7(block, out, 16),
            Self::Bc4 => {
                bcdec_rs::bc4(block, out, 4, false);
                return std::array::from_fn(|index| [out[index], out[index], out[index], 255]);
            }
            Self::Bc5 => {
                bcdec_rs::bc5(block, out, 8, false);
                return std::array::from_fn(|index| normal(out[2 * index], out[2 * index + 1]));
            }
        }
        pixels
    }
}

fn normal(x: u8, y: u8) -> [u8; 4] {
    let [across, along] = [x, y].map(|part| f32::from(part) / 127.5 - 1.0);
    let up = (1.0 - across * across - along * along).max(0.0).sqrt();
    [x, y, (127.5 + 127.5 * up) as u8, 255]
}
