//! The sun, the ambient light, and local lights.

use glam::{Vec2, Vec3};

/// A pool of light on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Light {
    /// Where the light is brightest.
    pub centre: Vec2,
    /// The distance at which the light has faded to nothing.
    pub radius: f32,
    /// The colour at its centre, with each channel from 0 to 1.
    pub colour: Vec3,
    /// The z that it shines from, when each pixel is lit. Without one, it hangs a little over the ground.
    pub height: Option<f32>,
    /// Whether it lights a surface alike whichever way that faces.
    pub is_ambient: bool,
}

impl Light {
    /// A light that fades from `centre` to `radius`.
    pub fn new(centre: Vec2, radius: f32, colour: Vec3) -> Self {
        Self { centre, radius, colour, height: None, is_ambient: false }
    }
}

/// One sun, and ambient light that differs above and below.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lighting {
    /// The direction of the sun, of any length.
    pub to_sun: Vec3,
    /// The sun's colour.
    pub sun: Vec3,
    /// The ambient light from above.
    pub sky: Vec3,
    /// The ambient light from below.
    pub bounce: Vec3,
}

impl Default for Lighting {
    fn default() -> Self {
        Self {
            to_sun: Vec3::new(0.5, -0.5, 0.8),
            sun: Vec3::splat(0.55),
            sky: Vec3::splat(0.65),
            bounce: Vec3::splat(0.45),
        }
    }
}
