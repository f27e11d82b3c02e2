//! The forms that the JPEG stream in a BLP file takes.

use cinderlock_mdx::{Image, ImageError};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

use crate::textures::{JPEG, blp1};

const SIDE: u16 = 32;
const START: &[u8] = &[0xff, 0xd8];
const END: &[u8] = &[0xff, 0xd9];
const FRAME: u8 = 0xc0;
const SCAN: u8 = 0xda;
const LEVEL_LENGTH_OFFSET: usize = 92;

fn encode(colour_type: ColorType, components: usize) -> Vec<u8> {
    let samples: Vec<u8> = (0..usize::from(SIDE * SIDE) * components).map(|index| (index * 7 / 5) as u8).collect();
    let mut jpeg = Vec::new();
    let mut encoder = Encoder::new(&mut jpeg, 90);
    encoder.set_sampling_factor(SamplingFactor::F_1_1);
    encoder.encode(&samples, SIDE, SIDE, colour_type).unwrap();
    jpeg
}

fn find(jpeg: &[u8], marker: u8) -> usize {
    jpeg.windows(2).position(|pair| pair == [0xff, marker]).unwrap()
}

fn file(shared: &[u8], level: &[u8]) -> Vec<u8> {
    blp1(JPEG, 8, [SIDE.into(); 2], &[&(shared.len() as u32).to_le_bytes(), shared].concat(), level)
}

#[test]
fn untidy_markers_do_not_change_the_picture() {
    let jpeg = encode(ColorType::Cmyk, 4);
    let expected = Image::read(&file(&[], &jpeg)).unwrap();
    let (frame_at, scan_at) = (find(&jpeg, FRAME), find(&jpeg, SCAN));
    let (header, scan) = jpeg.split_at(scan_at);
    let frame = &jpeg[frame_at..][..22];
    let tables = [&jpeg[..frame_at], &header[frame_at + frame.len()..]].concat();
    let edited = |edits: &[(usize, u8)]| {
        let mut jpeg = jpeg.clone();
        for &(offset, byte) in edits {
            jpeg[offset] = byte;
        }
        file(&[], &jpeg)
    };
    let ids = (0..4).flat_map(|index| [(frame_at + 10 + 3 * index, 0), (scan_at + 5 + 2 * index, 0)]);
    for (form, bytes) in [
        ("a header of tables alone", file(&[&tables, END].concat(), &[START, frame, scan].concat())),
        ("a level that repeats the header", file(header, &jpeg)),
        ("padding", file(&[header, &[0, 0, 0xff, 0, 9, 0xff, 0xff]].concat(), scan)),
        ("markers with no length", file(&[header, &[0xff, 0xd0, 0xff, 0x01]].concat(), scan)),
        ("a short Adobe segment", file(&[header, b"\xff\xee\0\x07Adobe"].concat(), scan)),
        ("an empty comment", file(&[header, b"\xff\xfe\0\0"].concat(), scan)),
        ("no end", file(header, scan.strip_suffix(END).unwrap())),
        ("a wrong range of coefficients", edited(&[(scan_at + 13, 99), (scan_at + 14, 99), (scan_at + 15, 0xff)])),
        ("one id for all components", edited(&ids.collect::<Vec<_>>())),
    ] {
        assert!(Image::read(&bytes).as_ref() == Ok(&expected), "{form}");
    }
}

#[test]
fn a_wrong_length_is_forgiven_and_a_cut_file_is_not() {
    let whole = file(&[], &encode(ColorType::Cmyk, 4));
    for length in [0, u32::MAX] {
        let mut bytes = whole.clone();
        bytes[LEVEL_LENGTH_OFFSET..][..4].copy_from_slice(&length.to_le_bytes());
        assert!(Image::read(&bytes) == Ok(Image::read(&whole).unwrap()), "{length}");
    }
    assert!(Image::read(&whole[..whole.len() - END.len()]).is_ok());
    for length in (200..whole.len() - 8).step_by(37) {
        assert!(matches!(Image::read(&whole[..length]), Err(ImageError::Truncated { .. })), "{length}");
    }
}

#[test]
fn three_plain_components_are_blue_green_and_red() {
    let mut jpeg = Vec::new();
    Encoder::new(&mut jpeg, 100).encode([[40, 80, 160]; 64].as_flattened(), 8, 8, ColorType::Ycbcr).unwrap();
    // Adobe's segment, in place of the JFIF one, says that the components are not transformed.
    let level = [START, b"\xff\xee\0\x0eAdobe\0\x64\0\0\0\0\0", &jpeg[20..]].concat();
    assert_eq!(Image::read(&file(&[], &level)).unwrap().pixels(), [[160, 80, 40, 255]; 64]);
}
