//! Saving pictures.

use std::path::Path;

use anyhow::Result;
use cinderlock_mdx::Image;
use image::codecs::gif::{GifEncoder, Repeat};
use image::codecs::png::PngEncoder;
use image::{Delay, ExtendedColorType, Frame, ImageEncoder, RgbaImage};

use super::files::save;

pub(crate) fn save_png(path: &Path, picture: &Image) -> Result<()> {
    save(path, &encode_png(picture)?)
}

pub(crate) fn encode_png(picture: &Image) -> Result<Vec<u8>> {
    let mut png = Vec::new();
    let pixels = picture.pixels().as_flattened();
    PngEncoder::new(&mut png).write_image(pixels, picture.width(), picture.height(), ExtendedColorType::Rgba8)?;
    Ok(png)
}

/// Saves an animation that loops for ever.
pub(crate) fn save_gif(path: &Path, frames: &[Image], frame_ms: u32) -> Result<()> {
    /// The palette is learnt from one pixel in this many.
    const PALETTE_SAMPLING: i32 = 20;

    let mut gif = Vec::new();
    let mut encoder = GifEncoder::new_with_speed(&mut gif, PALETTE_SAMPLING);
    encoder.set_repeat(Repeat::Infinite)?;
    for frame in frames {
        let pixels = RgbaImage::from_raw(frame.width(), frame.height(), frame.pixels().as_flattened().into());
        let pixels = pixels.expect("an image has all its pixels");
        encoder.encode_frame(Frame::from_parts(pixels, 0, 0, Delay::from_numer_denom_ms(frame_ms, 1)))?;
    }
    drop(encoder);
    save(path, &gif)
}
