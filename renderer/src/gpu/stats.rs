//! Counters of a frame's work.

/// What a frame asked of the GPU, counted as it was asked. An overlay is not included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Render passes.
    pub passes: u32,
    /// Draw calls of all kinds.
    pub draws: u32,
    /// The draw calls that drew shadows and other splats.
    pub splat_draws: u32,
    /// Skinning matrices uploaded.
    pub matrices: u32,
    /// Particles and lengths of ribbon that models drew.
    pub emitted_quads: u32,
    /// Bytes uploaded, with any change of terrain since the last frame.
    pub upload_bytes: usize,
}
