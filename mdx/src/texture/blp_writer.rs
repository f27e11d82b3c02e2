//! Writes paletted BLP1 with mipmaps, which every Warcraft tool reads.

use super::blp::{BLP1_HEADER_SIZE, CONTENT_PALETTE, MAX_MIP_LEVELS, PALETTE_COLOURS};
use super::image::Image;

// What Warcraft's own files have in the field after the height.
const PICTURE_TYPE_WITH_ALPHA: u32 = 4;
const PICTURE_TYPE_OPAQUE: u32 = 5;

/// NeuQuant learns from one pixel in this many.
const SAMPLING_FACTOR: i32 = 1;
const K_MEANS_PASSES: usize = 4;

pub(super) fn encode(image: &Image) -> Vec<u8> {
    let has_alpha = image.pixels().iter().any(|&[.., alpha]| alpha < u8::MAX);
    let palette = choose_palette(image);

    let mut offsets = [0; MAX_MIP_LEVELS];
    let mut lengths = [0; MAX_MIP_LEVELS];
    let mut body: Vec<u8> = palette.iter().flat_map(|&[red, green, blue]| [blue, green, red, 0]).collect();
    for (index, level) in image.mipmaps().enumerate() {
        let start = body.len();
        body.extend(level.pixels().iter().map(|pixel| nearest_index(&palette, pixel)));
        if has_alpha {
            body.extend(level.pixels().iter().map(|&[.., alpha]| alpha));
        }
        offsets[index] = (BLP1_HEADER_SIZE + start) as u32;
        lengths[index] = (body.len() - start) as u32;
    }

    let alpha_bits = if has_alpha { 8 } else { 0 };
    let picture_type = if has_alpha { PICTURE_TYPE_WITH_ALPHA } else { PICTURE_TYPE_OPAQUE };
    let has_mipmaps = 1;
    let fields = [CONTENT_PALETTE, alpha_bits, image.width(), image.height(), picture_type, has_mipmaps];

    let mut file = b"BLP1".to_vec();
    for field in fields.into_iter().chain(offsets).chain(lengths) {
        file.extend(field.to_le_bytes());
    }
    file.extend(body);
    file
}

fn choose_palette(image: &Image) -> Vec<[u8; 3]> {
    let opaque = image.clone().into_opaque();
    let pixels = opaque.pixels();
    let mut distinct = pixels.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    if distinct.len() <= PALETTE_COLOURS {
        return padded_palette(&distinct);
    }

    let quantised =
        color_quant::NeuQuant::new(SAMPLING_FACTOR, PALETTE_COLOURS, pixels.as_flattened()).color_map_rgba();
    let (colours, _) = quantised.as_chunks();
    let mut palette = padded_palette(colours);
    for _ in 0..K_MEANS_PASSES {
        k_means_pass(&mut palette, pixels);
    }
    palette
}

fn padded_palette(colours: &[[u8; 4]]) -> Vec<[u8; 3]> {
    let mut palette: Vec<[u8; 3]> = colours.iter().map(|&[rgb @ .., _]| rgb).collect();
    palette.resize(PALETTE_COLOURS, [0; 3]);
    palette
}

/// Moves each colour to the mean of its pixels, which takes out the banding that NeuQuant leaves in gradients.
fn k_means_pass(palette: &mut [[u8; 3]], pixels: &[[u8; 4]]) {
    let mut clusters = [([0_u64; 3], 0_u64); PALETTE_COLOURS];
    for pixel in pixels {
        let (sums, count) = &mut clusters[usize::from(nearest_index(palette, pixel))];
        for (sum, &channel) in sums.iter_mut().zip(pixel) {
            *sum += u64::from(channel);
        }
        *count += 1;
    }
    for (colour, (sums, count)) in palette.iter_mut().zip(clusters) {
        if count > 0 {
            *colour = sums.map(|sum| ((sum + count / 2) / count) as u8);
        }
    }
}

fn nearest_index(palette: &[[u8; 3]], pixel: &[u8; 4]) -> u8 {
    let squared_distance =
        |colour: &[u8; 3]| colour.iter().zip(pixel).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum::<u32>();
    (0..=u8::MAX).min_by_key(|&index| squared_distance(&palette[usize::from(index)])).unwrap_or_default()
}
