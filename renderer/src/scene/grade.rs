//! What is done to the finished picture.

use glam::Vec3;

/// The colour grade, which is applied only with [bloom](crate::Options::bloom). The default changes nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// The colour that black becomes.
    pub shadows: Vec3,
    /// The colour that white becomes.
    pub highlights: Vec3,
    /// How far the picture is bent toward an S-curve, from 0 to 1.
    pub contrast: f32,
    /// What each colour's distance from grey is multiplied by.
    pub saturation: f32,
    /// How much the air wavers over the hazard. It is 1 for lava.
    pub shimmer: f32,
}

impl Default for Grade {
    fn default() -> Self {
        Self { shadows: Vec3::ZERO, highlights: Vec3::ONE, contrast: 0.0, saturation: 1.0, shimmer: 0.0 }
    }
}
