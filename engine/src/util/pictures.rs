//! Saving pictures.

use std::cell::RefCell;
use std::io;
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
    save(path, &encode_gif(frames, frame_ms, usize::MAX)?)
}

/// Bytes that can be counted while an encoder has them.
struct Shared<'a>(&'a RefCell<Vec<u8>>);

impl io::Write for Shared<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A palette that is learnt from a picture drops its rare colours, which are the warlocks'. So 64 are fixed.
fn in_256_colours(picture: &Image) -> Vec<[u8; 4]> {
    const LEARNT_COLOURS: usize = 192;
    /// The rest are learnt from one pixel in this many.
    const SAMPLING: i32 = 20;
    const FIXED_STEP: u8 = u8::MAX / 3;

    let palette = color_quant::NeuQuant::new(SAMPLING, LEARNT_COLOURS, picture.pixels().as_flattened());
    let nearest = |pixel: &[u8; 4]| {
        let fixed = pixel.map(|channel| channel.saturating_add(FIXED_STEP / 2) / FIXED_STEP * FIXED_STEP);
        let learnt = palette.lookup(palette.index_of(pixel)).unwrap_or(fixed);
        let error = |colour: &[u8; 4]| (0..3).map(|at| u32::from(colour[at].abs_diff(pixel[at])).pow(2)).sum::<u32>();
        let [red, green, blue, _] = std::cmp::min_by_key(learnt, fixed, error);
        [red, green, blue, u8::MAX]
    };
    picture.pixels().iter().map(nearest).collect()
}

/// Encodes an animation that loops for ever.
///
/// While it has taken more than `bytes_per_frame` on average, frames are left out and the one before them is held.
pub(crate) fn encode_gif(
    frames: impl IntoIterator<Item = impl std::borrow::Borrow<Image>>,
    frame_ms: u32,
    bytes_per_frame: usize,
) -> Result<Vec<u8>> {
    let gif = RefCell::new(Vec::new());
    let mut encoder = GifEncoder::new(Shared(&gif));
    encoder.set_repeat(Repeat::Infinite)?;
    let mut frames = frames.into_iter().enumerate().peekable();
    while let Some((_, frame)) = frames.next() {
        let (spent, mut ms) = (gif.borrow().len(), frame_ms);
        while frames.next_if(|(index, _)| spent > bytes_per_frame.saturating_mul(*index)).is_some() {
            ms += frame_ms;
        }
        let frame: &Image = frame.borrow();
        let pixels = RgbaImage::from_raw(frame.width(), frame.height(), in_256_colours(frame).into_flattened());
        let pixels = pixels.expect("an image has all its pixels");
        encoder.encode_frame(Frame::from_parts(pixels, 0, 0, Delay::from_numer_denom_ms(ms, 1)))?;
    }
    drop(encoder);
    Ok(gif.into_inner())
}

#[cfg(test)]
mod tests {
    use image::AnimationDecoder;
    use image::codecs::gif::GifDecoder;

    use super::*;

    #[test]
    fn a_speck_of_a_teams_colour_keeps_it_in_an_animation() {
        let sand = |x: u32, y: u32| [100 + x as u8, 50 + y as u8 / 2, (x * y % 40) as u8, 255];
        let picture = Image::from_fn(120, 120, |x, y| if (x, y) == (60, 60) { [20, 60, 250, 255] } else { sand(x, y) });
        let gif = GifDecoder::new(io::Cursor::new(encode_gif([picture], 60, usize::MAX).unwrap())).unwrap();
        assert_eq!(gif.into_frames().next().unwrap().unwrap().buffer()[(60, 60)].0, [0, 85, 255, 255]);
    }

    #[test]
    fn an_animation_that_would_be_too_large_loses_frames_and_keeps_its_length() {
        let mut random = fastrand::Rng::with_seed(1);
        let noise = Vec::from_iter(
            (0..40).map(|_| Image::from_fn(32, 32, |_, _| [random.u8(..), random.u8(..), random.u8(..), 255])),
        );
        let [whole, thinned] = [usize::MAX, 700].map(|limit| encode_gif(&noise, 60, limit).unwrap());
        assert!(whole.len() > 2 * 40 * 700 && thinned.len() < 40 * 700 + 2 * whole.len() / 39);
        let frames = GifDecoder::new(io::Cursor::new(thinned)).unwrap().into_frames();
        let delays = frames.map(|frame| std::time::Duration::from(frame.unwrap().delay()).as_millis());
        assert_eq!(delays.sum::<u128>(), 40 * 60);
    }
}
