//! Reading every texture format, and writing BLP.

use cinderlock_mdx::{Image, ImageError};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

pub(crate) const JPEG: u32 = 0;
const PALETTE: u32 = 1;

fn le_bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// A BLP header's tables of offsets and lengths, for one level.
fn mip_tables(offset: usize, length: usize) -> Vec<u8> {
    let table = |first: usize| [le_bytes(&[first as u32]), le_bytes(&[0; 15])].concat();
    [table(offset), table(length)].concat()
}

/// A BLP1 file with one level. `shared` is its palette or its JPEG header.
pub(crate) fn blp1(content: u32, alpha_bits: u32, [width, height]: [u32; 2], shared: &[u8], level: &[u8]) -> Vec<u8> {
    const HEADER_SIZE: usize = 156;
    let fields = le_bytes(&[content, alpha_bits, width, height, 0, 0]);
    [b"BLP1", &fields[..], &mip_tables(HEADER_SIZE + shared.len(), level.len()), shared, level].concat()
}

#[test]
fn few_colours_survive_a_round_trip_exactly() {
    let image = Image::from_fn(12, 5, |x, y| [x as u8 * 20, y as u8 * 50, 7, (x * y) as u8]);
    assert_eq!(Image::read(&image.to_blp().unwrap()).unwrap(), image);
}

#[test]
fn many_colours_survive_a_round_trip_closely() {
    let image = Image::from_fn(64, 64, |x, y| [x as u8 * 4, y as u8 * 4, 90, 255]);
    let decoded = Image::read(&image.to_blp().unwrap()).unwrap();
    let channels = image.pixels().as_flattened().iter().zip(decoded.pixels().as_flattened());
    assert!(channels.map(|(a, b)| u32::from(a.abs_diff(*b))).sum::<u32>() < 64 * 64 * 12);
}

#[test]
fn a_palette_is_blue_first_and_alpha_comes_from_its_own_plane() {
    let palette = [[10, 20, 30, 99]; 256];
    for (bits, plane, alphas) in
        [(0, &[][..], [255, 255]), (1, &[0b10], [0, 255]), (4, &[0xf3], [51, 255]), (8, &[5, 6], [5, 6])]
    {
        let bytes = blp1(PALETTE, bits, [2, 1], palette.as_flattened(), &[&[0, 1], plane].concat());
        assert_eq!(Image::read(&bytes).unwrap().pixels(), alphas.map(|alpha| [30, 20, 10, alpha]), "{bits} bits");
    }
}

#[test]
fn jpeg_components_are_taken_as_they_are_stored() {
    for progressive in [false, true] {
        let mut jpeg = Vec::new();
        let mut encoder = Encoder::new(&mut jpeg, 100);
        encoder.set_progressive(progressive);
        encoder.set_sampling_factor(SamplingFactor::F_1_1);
        // This encoder inverts CMYK, so these are stored as 40, 80, 160 and 200.
        encoder.encode([[215, 175, 95, 55]; 64].as_flattened(), 8, 8, ColorType::Cmyk).unwrap();
        let (shared, level) = jpeg.split_at(30);
        let image = Image::read(&blp1(JPEG, 8, [8, 8], &[&30_u32.to_le_bytes(), shared].concat(), level)).unwrap();
        assert_eq!(image.pixels(), [[160, 80, 40, 200]; 64]);
    }
}

#[test]
fn a_cut_or_oversized_texture_is_refused() {
    let whole = blp1(PALETTE, 8, [2, 1], &[0; 1024], &[0; 4]);
    assert!(Image::read(&whole).is_ok());
    assert!((0..whole.len()).all(|length| Image::read(&whole[..length]).is_err()));
    assert_eq!(
        Image::read(&blp1(PALETTE, 8, [9000, 1], &[], &[])),
        Err(ImageError::BadSize { width: 9000, height: 1 })
    );
}

/// One block of DXT colours: red, blue, and two between them, in the order of the first row's pixels.
const RED_TO_BLUE: [u8; 8] = [0x00, 0xf8, 0x1f, 0x00, 0b1110_0100, 0, 0, 0];

/// A compressed DDS file of 4 × 1 pixels.
fn dds(fourcc: &[u8; 4], block: &[u8]) -> Vec<u8> {
    const HEADER_SIZE: u32 = 124;
    const PIXEL_FORMAT_SIZE: u32 = 32;
    const HAS_FOURCC: u32 = 4;
    let surface = [le_bytes(&[HEADER_SIZE, 0, 1, 4]), le_bytes(&[0; 14])].concat();
    let pixel_format = le_bytes(&[PIXEL_FORMAT_SIZE, HAS_FOURCC, u32::from_le_bytes(*fourcc), 0, 0, 0, 0, 0]);
    let capabilities = le_bytes(&[0; 5]);
    [b"DDS ", &surface[..], &pixel_format, &capabilities, block].concat()
}

/// A BLP2 file of 4 × 1 pixels, with 8 bits of alpha.
fn blp2(encoding: u8, alpha_type: u8, level: &[u8]) -> Vec<u8> {
    const HEADER_SIZE: usize = 148;
    let fields = le_bytes(&[PALETTE, u32::from_le_bytes([encoding, 8, alpha_type, 0]), 4, 1]);
    let palette = [10, 20, 30, 0].repeat(256);
    [b"BLP2", &fields[..], &mip_tables(HEADER_SIZE + palette.len(), level.len()), &palette, level].concat()
}

/// A TGA file of 2 × 1 pixels, in BGRA.
fn tga(image_type: u8, pixels: &[u8]) -> Vec<u8> {
    [&[0, 0, image_type, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 32, 8], pixels].concat()
}

#[test]
fn each_other_format_gives_its_first_two_pixels() {
    let [dxt3, dxt5] =
        [[0x4f, 0, 0, 0, 0, 0, 0, 0], [255, 68, 0b1000, 0, 0, 0, 0, 0]].map(|alphas| [alphas, RED_TO_BLUE].concat());
    let fading = [[255, 0, 0, 255], [0, 0, 255, 68]];
    for (format, bytes, expected) in [
        ("DXT1", dds(b"DXT1", &RED_TO_BLUE), [[255, 0, 0, 255], [0, 0, 255, 255]]),
        ("DXT1 with holes", dds(b"DXT1", &[0x1f, 0, 0, 0xf8, 0b1100, 0, 0, 0]), [[0, 0, 255, 255], [0; 4]]),
        ("DXT3", dds(b"DXT3", &dxt3), fading),
        ("DXT5", dds(b"DXT5", &dxt5), fading),
        ("BLP2 DXT3", blp2(2, 1, &dxt3), fading),
        ("BLP2 DXT5", blp2(2, 7, &dxt5), fading),
        ("BLP2 raw", blp2(3, 0, &[0, 0, 255, 255, 255, 0, 0, 68].repeat(2)), fading),
        ("BLP2 palette", blp2(1, 0, &[0, 1, 2, 3, 5, 6, 7, 8]), [[30, 20, 10, 5], [30, 20, 10, 6]]),
        ("TGA", tga(2, &[0, 0, 255, 255, 255, 0, 0, 68]), fading),
        ("TGA in runs", tga(10, &[0x81, 1, 2, 3, 4]), [[3, 2, 1, 4]; 2]),
    ] {
        assert_eq!(Image::read(&bytes).unwrap().pixels()[..2], expected, "{format}");
        assert!((0..bytes.len()).all(|length| Image::read(&bytes[..length]).is_err()), "{format}, cut short");
    }
}
