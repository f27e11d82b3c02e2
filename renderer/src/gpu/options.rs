//! The formats and the quality that a renderer's pipelines are built for.

pub(crate) const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth24Plus;

/// The format of the depth that shaders read.
pub(crate) const SAMPLED_DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

const FULL_SCALE_PERCENT: u8 = 100;

/// How a [`Renderer`](crate::Renderer) draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The format of the textures that it draws into.
    pub format: wgpu::TextureFormat,
    /// The samples in each pixel, for anti-aliasing: 1, or a count that the adapter supports.
    pub samples: u32,
    /// The most samples that a slanted texture gets, from 1 to 16. At 1, mipmaps are not blended either.
    /// A texture keeps the setting that it was added under.
    pub anisotropy: u16,
    /// Whether bright things glow, and the picture is tone-mapped and graded.
    pub bloom: bool,
    /// Whether a scene's lights shine. Those that models carry always do.
    pub lights: bool,
    /// The size that the scene is drawn at, as a percentage of its target's. An overlay is always at full size.
    pub scale_percent: u8,
    /// Whether each pixel is lit, models cast shadows, and particles are soft. With bloom too, emphasised actors have
    /// outlines and the air shimmers.
    pub per_pixel: bool,
    /// Whether light adds up beyond white until it is tone-mapped. It needs bloom, and an adapter that can blend
    /// [`HDR_FORMAT`](Self::HDR_FORMAT).
    pub hdr: bool,
}

impl Options {
    /// The format that the scene is drawn in with [`hdr`](Self::hdr).
    pub const HDR_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba16Float;

    /// The cheapest way to draw into `format`.
    pub fn new(format: wgpu::TextureFormat) -> Self {
        Self {
            format,
            samples: 1,
            anisotropy: 1,
            bloom: false,
            lights: false,
            scale_percent: FULL_SCALE_PERCENT,
            per_pixel: false,
            hdr: false,
        }
    }

    /// The sample count and the depth format that an overlay's pipelines must have.
    pub fn overlay_target(&self) -> (u32, Option<wgpu::TextureFormat>) {
        if self.needs_post_process() { (1, None) } else { (self.samples, Some(DEPTH_FORMAT)) }
    }

    /// Whether the scene is drawn into a texture of its own, and not straight into the target.
    pub(crate) fn needs_post_process(&self) -> bool {
        self.bloom || self.per_pixel || self.scale_percent != FULL_SCALE_PERCENT
    }

    pub(crate) fn scene_format(&self) -> wgpu::TextureFormat {
        if self.hdr && self.bloom { Self::HDR_FORMAT } else { self.format }
    }

    /// The width and height that the scene is drawn at.
    pub(crate) fn scene_size(&self, target: &wgpu::Texture) -> [u32; 2] {
        let scaled = |side: u32| side * u32::from(self.scale_percent) / u32::from(FULL_SCALE_PERCENT);
        [target.width(), target.height()].map(|side| scaled(side).clamp(1, side))
    }
}
