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
        std::iter::successors(Some(self.clone()), |level| (level.pixels.len() > 1).then(|| level.halved()))
    }

    pub(super) fn into_opaque(mut self) -> Self {
        for [.., alpha] in &mut self.pixels {
            *alpha = u8::MAX;
        }
        self
    }

    fn halved(&self) -> Self {
        let clamped_pixel = |x: u32, y: u32| {
            self.pixels[y.min(self.height - 1) as usize * self.width as usize + x.min(self.width - 1) as usize]
        };
        Self::from_fn(self.width / 2, self.height / 2, |x, y| {
            let square = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| clamped_pixel(2 * x + dx, 2 * y + dy));
            std::array::from_fn(|channel| {
                let sum: u32 = square.iter().map(|pixel| u32::from(pixel[channel])).sum();
                ((sum + 2) / 4) as u8
            })
        })
    }
}
