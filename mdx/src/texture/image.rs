//! Pixels, whatever file they came from.

/// An image as rows of RGBA from the top, with straight alpha. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    width: u32,
    height: u32,
    pixels: Vec<[u8; 4]>,
}

impl Image {
    /// Returns `None` unless there are `width × height` pixels, and at least one.
    pub fn new(width: u32, height: u32, pixels: Vec<[u8; 4]>) -> Option<Self> {
        let fits = !pixels.is_empty() && pixels.len() as u64 == u64::from(width) * u64::from(height);
        fits.then_some(Self { width, height, pixels })
    }

    /// Builds an image by calling `pixel(x, y)`, row by row. A side of 0 is taken as 1.
    pub fn from_fn(width: u32, height: u32, mut pixel: impl FnMut(u32, u32) -> [u8; 4]) -> Self {
        let width = width.max(1);
        let height = height.max(1);
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            pixels.extend((0..width).map(|x| pixel(x, y)));
        }
        Self { width, height, pixels }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The pixels, row after row from the top.
    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    /// This image, then each half the size of the last, down to one pixel.
    pub fn mipmaps(&self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.clone()), Self::next_mipmap)
    }

    /// The image at half its size, unless it has only one pixel.
    pub fn next_mipmap(&self) -> Option<Self> {
        (self.pixels.len() > 1).then(|| self.halved())
    }

    pub(super) fn into_opaque(mut self) -> Self {
        for [.., alpha] in &mut self.pixels {
            *alpha = u8::MAX;
        }
        self
    }

    fn halved(&self) -> Self {
        let (width, height) = ((self.width / 2).max(1), (self.height / 2).max(1));
        let row = |y: u32| &self.pixels[(y.min(self.height - 1) * self.width) as usize..][..self.width as usize];
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            match (row(2 * y), row(2 * y + 1)) {
                (&[upper], &[lower]) => pixels.push(mean([upper, upper, lower, lower])),
                (upper, lower) => {
                    let squares = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
                    pixels.extend(squares.map(|(&[a, b], &[c, d])| mean([a, b, c, d])));
                }
            }
        }
        Self { width, height, pixels }
    }
}

/// Every other channel is summed at once, with a spare byte over each for its carry.
fn mean(pixels: [[u8; 4]; 4]) -> [u8; 4] {
    const EVERY_OTHER: u32 = 0x00ff_00ff;
    const ROUNDING: u32 = 0x0002_0002;
    let of_two_channels = |shift: u32| {
        let sum: u32 = pixels.iter().map(|&pixel| u32::from_le_bytes(pixel) >> shift & EVERY_OTHER).sum();
        ((sum + ROUNDING) >> 2 & EVERY_OTHER) << shift
    };
    (of_two_channels(0) | of_two_channels(8)).to_le_bytes()
}
