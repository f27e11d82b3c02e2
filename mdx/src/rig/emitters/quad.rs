//! What emitters give to a renderer.

use glam::{Vec2, Vec3, Vec4};

/// A particle's head or tail, or a segment of ribbon.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Quad {
    /// The world positions of the picture's top left, top right, bottom left and bottom right.
    pub corners: [Vec3; 4],
    /// The top left and bottom right of the part of a cell that the quad shows, from 0 to 1.
    pub part: [Vec2; 2],
    /// The top left and bottom right of that cell in the texture.
    pub cell: [Vec2; 2],
    /// The colour to multiply the texture by, with straight alpha.
    pub colour: Vec4,
}

/// A texture that is a grid of cells, counted along rows from the top left.
#[derive(Clone, Copy, Debug)]
pub(super) struct SpriteSheet {
    columns: u32,
    rows: u32,
}

impl SpriteSheet {
    /// This keeps the number of cells from overflowing.
    const MAX_SIDE: u32 = 4096;

    pub(super) fn new(columns: u32, rows: u32) -> Self {
        Self { columns: columns.clamp(1, Self::MAX_SIDE), rows: rows.clamp(1, Self::MAX_SIDE) }
    }

    /// The texture coordinates of a cell's top left and bottom right.
    pub(super) fn cell(self, index: u32) -> [Vec2; 2] {
        let index = index.min(self.columns * self.rows - 1);
        let top_left = Vec2::new((index % self.columns) as f32, (index / self.columns) as f32);
        let size = Vec2::new(self.columns as f32, self.rows as f32);
        [top_left / size, (top_left + 1.0) / size]
    }
}
