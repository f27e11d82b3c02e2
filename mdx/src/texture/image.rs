//! Pixels, whatever file they came from.

/// Rows of RGBA from the top, with straight alpha. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    width: u32,
    height: u32,
    pixels: Vec<[u8; 4]>,
}

impl Image {
    /// `None` unless there are `width × height` pixels, and at least one.
    pub fn new(width: u32, height: u32, pixels: Vec<[u8; 4]>) -> Option<Self> {
        let fits = !pixels.is_empty() && pixels.len() as u64 == u64::from(width) * u64::from(height);
        fits.then_some(Self { width, height, pixels })
    }

    /// An image of `pixel(x, y)`. A side of 0 is taken as 1.
    pub fn from_fn(width: u32, height: u32, mut pixel: impl FnMut(u32, u32) -> [u8; 4]) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self { width, height, pixels: places.map(|(x, y)| pixel(x, y)).collect() }
    }

    /// In pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// In pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Row after row.
    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    /// This image, then each half the size of the last, down to one pixel.
    pub fn mipmaps(&self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.clone()), |level| (level.pixels.len() > 1).then(|| level.halved()))
    }

    pub(super) fn opaque(mut self) -> Self {
        self.pixels.iter_mut().for_each(|pixel| pixel[3] = 255);
        self
    }

    fn halved(&self) -> Self {
        let at = |x: u32, y: u32| {
            self.pixels[y.min(self.height - 1) as usize * self.width as usize + x.min(self.width - 1) as usize]
        };
        Self::from_fn(self.width / 2, self.height / 2, |x, y| {
            let square = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| at(2 * x + dx, 2 * y + dy));
            std::array::from_fn(|channel| {
                ((square.iter().map(|pixel| u32::from(pixel[channel])).sum::<u32>() + 2) / 4) as u8
            })
        })
    }
}
