//! The JPEG stream in a BLP file, whose components are plain blue, green, red and alpha.
//!
//! BLP writers were tried against libjpeg, which forgives more than our decoder does. The segments before the first
//! scan are therefore rebuilt as a strict decoder expects them.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::error::MAX_SIDE;
use super::image::Image;

// Each marker follows a byte of 0xff.
const BASELINE_FRAME: u8 = 0xc0;
const EXTENDED_FRAME: u8 = 0xc1;
const HUFFMAN_TABLES: u8 = 0xc4;
const ARITHMETIC_TABLES: u8 = 0xcc;
const LAST_FRAME: u8 = 0xcf;
const FIRST_RESTART: u8 = 0xd0;
const START_OF_IMAGE: u8 = 0xd8;
const END_OF_IMAGE: u8 = 0xd9;
const START_OF_SCAN: u8 = 0xda;
const QUANTISATION_TABLES: u8 = 0xdb;
const RESTART_INTERVAL: u8 = 0xdd;
const JFIF: u8 = 0xe0;
const ADOBE: u8 = 0xee;
const COMMENT: u8 = 0xfe;

/// The marker and the length.
const SEGMENT_HEADER_SIZE: usize = 4;
const ADOBE_SEGMENT_SIZE: usize = 16;

/// Decodes as libjpeg does, which fills in the pixels that a short stream lacks. The error is the cause.
pub(super) fn decode(stream: &[u8]) -> Result<Image, String> {
    decode_with(stream, DecoderOptions::default().set_strict_mode(false))
}

/// Decodes a stream only if no pixel is missing from it.
pub(super) fn decode_whole(stream: &[u8]) -> Result<Image, String> {
    decode_with(stream, DecoderOptions::default().set_strict_mode(true))
}

fn decode_with(stream: &[u8], options: DecoderOptions) -> Result<Image, String> {
    let cause = |error: zune_jpeg::errors::DecodeErrors| error.to_string().trim().to_owned();
    let tidy = tidied(stream).ok_or("it ends before its pixels begin")?;
    let options = options.set_max_width(MAX_SIDE as usize).set_max_height(MAX_SIDE as usize);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(&tidy), options);
    decoder.decode_headers().map_err(cause)?;
    // Asking for the input's own colour space is how to get the components unconverted.
    let unconverted =
        decoder.input_colorspace().filter(|&space| space == ColorSpace::RGB || space.num_components() == 4);
    decoder.set_options(options.jpeg_set_out_colorspace(unconverted.unwrap_or(ColorSpace::RGBA)));
    let samples = decoder.decode().map_err(cause)?;

    let pixels = if unconverted == Some(ColorSpace::RGB) {
        samples.as_chunks().0.iter().map(|&[blue, green, red]| [red, green, blue, u8::MAX]).collect()
    } else {
        samples.as_chunks().0.iter().map(|&[blue, green, red, alpha]| [red, green, blue, alpha]).collect()
    };
    let image = decoder.info().and_then(|info| Image::new(info.width.into(), info.height.into(), pixels));
    image.ok_or_else(|| "its size does not match its pixels".into())
}

/// One image with the stream's tables, its last frame header and its scans; `None` if it has no scan.
///
/// The shared header may be an image of its own that holds only tables, and the level may repeat any of it.
fn tidied(mut stream: &[u8]) -> Option<Vec<u8>> {
    let mut tidy = vec![0xff, START_OF_IMAGE];
    let mut frame: &[u8] = &[];
    let mut scan = loop {
        let segment = next_segment(&mut stream)?;
        match segment[1] {
            START_OF_SCAN => break segment.to_vec(),
            HUFFMAN_TABLES | ARITHMETIC_TABLES | QUANTISATION_TABLES | RESTART_INTERVAL | JFIF => tidy.extend(segment),
            ADOBE if segment.len() >= ADOBE_SEGMENT_SIZE => tidy.extend(segment),
            BASELINE_FRAME..=LAST_FRAME => frame = segment,
            _ => {}
        }
    };
    let mut frame = frame.to_vec();
    if matches!(frame.get(1), Some(&(BASELINE_FRAME | EXTENDED_FRAME))) {
        mend_sequential(&mut frame, &mut scan);
    }
    tidy.extend([&frame, &scan, stream].concat());
    if !stream.ends_with(&[0xff, END_OF_IMAGE]) {
        tidy.extend([0xff, END_OF_IMAGE]);
    }
    Some(tidy)
}

/// Takes the next marker that has a length, with all that the length covers. Other markers and padding are skipped.
fn next_segment<'a>(stream: &mut &'a [u8]) -> Option<&'a [u8]> {
    let has_length =
        |marker| matches!(marker, BASELINE_FRAME..=COMMENT) && !(FIRST_RESTART..=END_OF_IMAGE).contains(&marker);
    let start = stream.array_windows().position(|&[first, marker]| first == 0xff && has_length(marker))?;
    let &[_, _, high, low] = stream[start..].first_chunk()?;
    // The length counts itself but not the marker.
    let size = (2 + usize::from(u16::from_be_bytes([high, low]))).max(SEGMENT_HEADER_SIZE);
    let (segment, rest) = stream[start..].split_at_checked(size)?;
    *stream = rest;
    Some(segment)
}

/// Corrects the fields that a sequential image has no use for, and that some writers therefore leave wrong.
fn mend_sequential(frame: &mut [u8], scan: &mut [u8]) {
    /// The precision, the height, the width and the number of components.
    const FRAME_FIELDS_SIZE: usize = 6;
    const ALL_COEFFICIENTS: [u8; 3] = [0, 63, 0];
    let Some((in_scan, range)) = scan.get_mut(SEGMENT_HEADER_SIZE + 1..).and_then(<[u8]>::split_last_chunk_mut) else {
        return;
    };
    *range = ALL_COEFFICIENTS;

    // A component starts with its id. A scan of all of them has no need to tell them apart.
    let (in_scan, _) = in_scan.as_chunks_mut::<2>();
    let (in_frame, _) =
        frame.get_mut(SEGMENT_HEADER_SIZE + FRAME_FIELDS_SIZE..).unwrap_or_default().as_chunks_mut::<3>();
    let repeats_an_id = in_frame.array_windows().any(|[a, b]| a[0] == b[0]);
    if repeats_an_id && in_scan.len() == in_frame.len() {
        for ((declared, scanned), id) in in_frame.iter_mut().zip(in_scan).zip(1..=u8::MAX) {
            (declared[0], scanned[0]) = (id, id);
        }
    }
}
