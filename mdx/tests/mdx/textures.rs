use cinderlock_mdx::{Image, blp};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

/// A file with one level, after whatever comes between the header and the levels.
fn file(content: u32, alpha_bits: u32, [width, height]: [u32; 2], shared: &[u8], level: &[u8]) -> Vec<u8> {
    let mut header = [0; 38];
    header[..4].copy_from_slice(&[content, alpha_bits, width, height]);
    (header[6], header[22]) = (156 + shared.len() as u32, level.len() as u32);
    [b"BLP1", header.map(u32::to_le_bytes).as_flattened(), shared, level].concat()
}

#[test]
fn few_colours_survive_a_round_trip_exactly() {
    let image = Image::from_fn(12, 5, |x, y| [x as u8 * 20, y as u8 * 50, 7, (x * y) as u8]);
    assert_eq!(blp::decode(&blp::encode(&image).unwrap()).unwrap(), image);
}

#[test]
fn many_colours_survive_a_round_trip_closely() {
    let image = Image::from_fn(64, 64, |x, y| [x as u8 * 4, y as u8 * 4, 90, 255]);
    let decoded = blp::decode(&blp::encode(&image).unwrap()).unwrap();
    let channels = image.pixels().as_flattened().iter().zip(decoded.pixels().as_flattened());
    assert!(channels.map(|(a, b)| u32::from(a.abs_diff(*b))).sum::<u32>() < 64 * 64 * 12);
}

#[test]
fn a_palette_is_blue_first_and_alpha_comes_from_its_own_plane() {
    let palette = [[10, 20, 30, 99]; 256];
    for (bits, plane, alphas) in
        [(0, &[][..], [255, 255]), (1, &[0b10], [0, 255]), (4, &[0xf3], [51, 255]), (8, &[5, 6], [5, 6])]
    {
        let bytes = file(1, bits, [2, 1], palette.as_flattened(), &[&[0, 1], plane].concat());
        assert_eq!(blp::decode(&bytes).unwrap().pixels(), alphas.map(|alpha| [30, 20, 10, alpha]), "{bits} bits");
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
        let image = blp::decode(&file(0, 8, [8, 8], &[&30_u32.to_le_bytes(), shared].concat(), level)).unwrap();
        assert_eq!(image.pixels(), [[160, 80, 40, 200]; 64]);
    }
}

#[test]
fn a_cut_or_oversized_texture_is_refused() {
    let whole = file(1, 8, [2, 1], &[0; 1024], &[0; 4]);
    assert!(blp::decode(&whole).is_ok());
    assert!((0..whole.len()).all(|length| blp::decode(&whole[..length]).is_err()));
    assert_eq!(blp::decode(&file(1, 8, [9000, 1], &[], &[])), Err(blp::Error::BadSize { width: 9000, height: 1 }));
}
