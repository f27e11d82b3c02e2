//! Paint, and what a painter knows of the spot that it paints.

use cinderlock_mdx::Image;
use glam::{Vec2, Vec3, Vec4};

use super::curves::ramp;

/// A colour plus `w` times the team's colour. Mixing and shading are plain vector arithmetic.
pub(crate) type Paint = Vec4;

/// Gives the paint at each spot of a piece.
pub(crate) type Painter = fn(&Texel) -> Paint;

pub(crate) const TEAM: Paint = Vec4::W;

pub(crate) const fn rgb(hex: u32) -> Paint {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec4::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 0.0)
}

/// A spot on a piece, in the rest pose.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Texel {
    pub uv: Vec2,
    pub position: Vec3,
    pub normal: Vec3,
    /// Distances over the surface to where `u` is 0 and 1, and then to where `v` is.
    pub(super) margins: Vec4,
}

impl Texel {
    /// The distance to the nearer of the two edges that run down the piece.
    pub(crate) fn side(&self) -> f32 {
        self.margins.x.min(self.margins.y)
    }

    /// The distance from the line down the middle of the piece.
    pub(crate) fn off_centre(&self) -> f32 {
        (self.margins.x - self.margins.y).abs() / 2.0
    }

    pub(crate) fn top(&self) -> f32 {
        self.margins.z
    }

    pub(crate) fn bottom(&self) -> f32 {
        self.margins.w
    }
}

/// 1 where a signed `distance` is negative and 0 where it is positive, with an edge `softness` wide.
pub(crate) fn inside(distance: f32, softness: f32) -> f32 {
    ramp(softness / 2.0, -softness / 2.0, distance)
}

pub(crate) fn pixel(colour: Vec4) -> [u8; 4] {
    colour.to_array().map(|channel| (channel * 255.0).round() as u8)
}

/// A square image of `colour(place)`, where `place` runs from 0 to 1 from the top left.
pub(crate) fn picture(side: u32, colour: impl Fn(Vec2) -> Vec4) -> Image {
    Image::from_fn(side, side, |x, y| pixel(colour((Vec2::new(x as f32, y as f32) + 0.5) / side as f32)))
}
