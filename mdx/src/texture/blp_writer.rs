//! Paletted BLP1 with mipmaps, which every Warcraft tool reads.

use super::Image;
use super::blp::{BLP1_HEADER_END, PALETTE, PALETTE_COLOURS};

const LEVELS: usize = 16;
const REFINEMENTS: usize = 4;

pub(super) fn encode(image: &Image) -> Vec<u8> {
    let has_alpha = image.pixels().iter().any(|pixel| pixel[3] < 255);
    let palette = palette_of(image);

    let (mut offsets, mut lengths) = ([0; LEVELS], [0; LEVELS]);
    let mut body: Vec<u8> = palette.iter().flat_map(|&[red, green, blue]| [blue, green, red, 0]).collect();
    for (index, level) in image.mipmaps().enumerate() {
        let start = body.len();
        body.extend(level.pixels().iter().map(|pixel| nearest(&palette, pixel)));
        body.extend(level.pixels().iter().filter(|_| has_alpha).map(|pixel| pixel[3]));
        (offsets[index], lengths[index]) = ((BLP1_HEADER_END + start) as u32, (body.len() - start) as u32);
    }

    // Warcraft's own files have 4 in the word after the height when there is alpha, and 5 when not.
    let (alpha_bits, kind) = if has_alpha { (8, 4) } else { (0, 5) };
    let header =
        [PALETTE, alpha_bits, image.width(), image.height(), kind, 1].into_iter().chain(offsets).chain(lengths);
    b"BLP1".iter().copied().chain(header.flat_map(u32::to_le_bytes)).chain(body).collect()
}

fn palette_of(image: &Image) -> Vec<[u8; 3]> {
    let opaque: Vec<[u8; 4]> = image.pixels().iter().map(|&[red, green, blue, _]| [red, green, blue, 255]).collect();
    let mut colours = opaque.clone();
    colours.sort_unstable();
    colours.dedup();
    let too_many = colours.len() > PALETTE_COLOURS;
    if too_many {
        let quantised = color_quant::NeuQuant::new(1, PALETTE_COLOURS, opaque.as_flattened()).color_map_rgba();
        colours = quantised.as_chunks::<4>().0.to_vec();
    }
    colours.resize(PALETTE_COLOURS, [0; 4]);
    let mut palette: Vec<[u8; 3]> = colours.into_iter().map(|[red, green, blue, _]| [red, green, blue]).collect();
    for _ in 0..if too_many { REFINEMENTS } else { 0 } {
        recentre(&mut palette, &opaque);
    }
    palette
}

/// One pass of k-means, which takes out the banding that NeuQuant leaves in gradients.
fn recentre(palette: &mut [[u8; 3]], pixels: &[[u8; 4]]) {
    let mut sums = [([0_u64; 3], 0_u64); PALETTE_COLOURS];
    for pixel in pixels {
        let (sum, count) = &mut sums[usize::from(nearest(palette, pixel))];
        *sum = std::array::from_fn(|channel| sum[channel] + u64::from(pixel[channel]));
        *count += 1;
    }
    for (colour, (sum, count)) in palette.iter_mut().zip(sums).filter(|(_, (_, count))| *count > 0) {
        *colour = sum.map(|total| ((total + count / 2) / count) as u8);
    }
}

fn nearest(palette: &[[u8; 3]], pixel: &[u8; 4]) -> u8 {
    let distance =
        |colour: &[u8; 3]| colour.iter().zip(pixel).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum::<u32>();
    (0..=u8::MAX).min_by_key(|&index| distance(&palette[usize::from(index)])).unwrap_or_default()
}
