//! BLP1, Warcraft III's texture format: JPEG or a palette, with mipmaps.
//!
//! Only the largest level is read, because the table of the others is unreliable in real files.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::Image;

/// The longest side that a texture may have, in pixels.
pub const MAX_SIDE: u32 = 8192;

const MAGIC: &[u8; 4] = b"BLP1";
const JPEG: u32 = 0;
const PALETTE: u32 = 1;
const LEVELS: usize = 16;
const PALETTE_COLOURS: usize = 256;
const REFINEMENTS: usize = 4;

// Offsets in the header.
const CONTENT: usize = 4;
const ALPHA_BITS: usize = 8;
const WIDTH: usize = 12;
const HEIGHT: usize = 16;
const LEVEL_OFFSETS: usize = 28;
const LEVEL_LENGTHS: usize = 92;
const HEADER_END: usize = 156;

/// Why a texture was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages describe them")]
pub enum Error {
    #[error("byte 0: this is not a BLP1 texture, which would begin with BLP1")]
    NotBlp,
    #[error("byte {CONTENT}: content {0} is neither JPEG (0) nor a palette (1)")]
    UnknownContent(u32),
    #[error("byte {WIDTH}: {width} × {height} pixels; each side must be between 1 and {MAX_SIDE}")]
    BadSize { width: u32, height: u32 },
    #[error("byte {offset}: {wanted} bytes are needed here; the file is cut short or damaged")]
    Truncated { offset: usize, wanted: usize },
    #[error("byte {offset}: the JPEG data is damaged: {cause}")]
    Jpeg { offset: usize, cause: String },
}

/// Reads the largest level of a BLP1 file.
pub fn decode(bytes: &[u8]) -> Result<Image, Error> {
    if !bytes.starts_with(MAGIC) {
        return Err(Error::NotBlp);
    }
    let file = File(bytes);
    let (width, height) = (file.word(WIDTH)?, file.word(HEIGHT)?);
    check_size(width, height)?;
    match file.word(CONTENT)? {
        JPEG => file.jpeg(),
        PALETTE => file.paletted(width, height),
        other => Err(Error::UnknownContent(other)),
    }
}

fn check_size(width: u32, height: u32) -> Result<(), Error> {
    let fits = [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side));
    if fits { Ok(()) } else { Err(Error::BadSize { width, height }) }
}

struct File<'a>(&'a [u8]);

impl File<'_> {
    fn slice(&self, offset: usize, wanted: usize) -> Result<&[u8], Error> {
        self.0.get(offset..).and_then(|rest| rest.get(..wanted)).ok_or(Error::Truncated { offset, wanted })
    }

    fn word(&self, offset: usize) -> Result<u32, Error> {
        self.slice(offset, 4).map(|bytes| u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]))
    }

    fn paletted(&self, width: u32, height: u32) -> Result<Image, Error> {
        let palette = self.slice(HEADER_END, PALETTE_COLOURS * 4)?.as_chunks::<4>().0;
        let bits = Some(self.word(ALPHA_BITS)? as usize).filter(|bits| [1, 4, 8].contains(bits)).unwrap_or(0);
        let count = (width * height) as usize;
        let level = self.slice(self.word(LEVEL_OFFSETS)? as usize, count + (count * bits).div_ceil(8))?;
        let (indices, alphas) = level.split_at(count);

        let opaque = (1_u32 << bits) - 1;
        Ok(Image::from_fn(width, height, |x, y| {
            let pixel = (y * width + x) as usize;
            let [blue, green, red, _] = palette[usize::from(indices[pixel])];
            let alpha = match bits {
                0 => 255,
                _ => (u32::from(alphas[pixel * bits / 8] >> (pixel * bits % 8)) & opaque) * 255 / opaque,
            };
            [red, green, blue, alpha as u8]
        }))
    }

    /// The levels share one JPEG header. Its components are plain blue, green, red and alpha.
    fn jpeg(&self) -> Result<Image, Error> {
        let offset = self.word(LEVEL_OFFSETS)? as usize;
        let header = self.slice(HEADER_END + 4, self.word(HEADER_END)? as usize)?;
        let stream = [header, self.slice(offset, self.word(LEVEL_LENGTHS)? as usize)?].concat();
        let damaged = |cause: &dyn ToString| Error::Jpeg { offset, cause: cause.to_string().trim().into() };

        let options = DecoderOptions::default().set_max_width(MAX_SIDE as usize).set_max_height(MAX_SIDE as usize);
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(&stream), options);
        decoder.decode_headers().map_err(|error| damaged(&error))?;
        // Asking for the input's own colour space is how to get the components unconverted.
        let raw = decoder.input_colorspace().filter(|space| space.num_components() == 4);
        decoder.set_options(options.jpeg_set_out_colorspace(raw.unwrap_or(ColorSpace::RGBA)));
        let samples = decoder.decode().map_err(|error| damaged(&error))?;

        let pixels = samples.as_chunks::<4>().0.iter().map(|&[blue, green, red, alpha]| [red, green, blue, alpha]);
        (decoder.info())
            .and_then(|info| Image::new(info.width.into(), info.height.into(), pixels.collect()))
            .ok_or_else(|| damaged(&"its size does not match its pixels"))
    }
}

/// Writes a paletted BLP1 file with mipmaps. Alpha is kept exactly, and so are up to 256 colours.
pub fn encode(image: &Image) -> Result<Vec<u8>, Error> {
    check_size(image.width(), image.height())?;
    let has_alpha = image.pixels().iter().any(|pixel| pixel[3] < 255);
    let palette = palette_of(image);

    let (mut offsets, mut lengths) = ([0; LEVELS], [0; LEVELS]);
    let mut body: Vec<u8> = palette.iter().flat_map(|&[red, green, blue]| [blue, green, red, 0]).collect();
    for (index, level) in image.mipmaps().enumerate() {
        let start = body.len();
        body.extend(level.pixels().iter().map(|pixel| nearest(&palette, pixel)));
        body.extend(level.pixels().iter().filter(|_| has_alpha).map(|pixel| pixel[3]));
        (offsets[index], lengths[index]) = ((HEADER_END + start) as u32, (body.len() - start) as u32);
    }

    // Warcraft's own files have 4 in the word after the height when there is alpha, and 5 when not.
    let (alpha_bits, kind) = if has_alpha { (8, 4) } else { (0, 5) };
    let header =
        [PALETTE, alpha_bits, image.width(), image.height(), kind, 1].into_iter().chain(offsets).chain(lengths);
    Ok(MAGIC.iter().copied().chain(header.flat_map(u32::to_le_bytes)).chain(body).collect())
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
