//! What is baked for each place on the ground.

use bytemuck::{Pod, Zeroable};
use glam::Vec4;

pub(super) fn to_bytes(values: Vec4) -> [u8; 4] {
    values.to_array().map(|value| (255.0 * value + 0.5) as u8)
}

/// A square of baked values about the origin.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GroundMap {
    /// The width of a texel.
    pub cell: f32,
    /// The number of texels along each side.
    pub side: u32,
    /// The texels, row by row from the south-west.
    pub texels: Vec<GroundTexel>,
}

/// What is baked for one place.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct GroundTexel([u8; 4]);

impl GroundTexel {
    /// Nothing changes further than this from the shore.
    pub const SHORE_RANGE: f32 = 256.0;

    /// `inland` is the distance from the shore, and negative in the hazard. The others are from 0 to 1: whether the
    /// stone goes next, how much of the sun reaches it, and how overgrown it is.
    pub fn new(inland: f32, doom: f32, sunshine: f32, growth: f32) -> Self {
        Self(to_bytes(Vec4::new(0.5 + 0.5 * inland / Self::SHORE_RANGE, doom, sunshine, growth)))
    }
}
