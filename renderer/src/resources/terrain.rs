//! The shape of the ground: a square grid of heights about the origin, in a sea of lava.

use std::ops::RangeInclusive;

use glam::{UVec2, Vec2, Vec3};

/// A corner of the terrain's cells.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TerrainPoint {
    /// Of the stone, which may lie under the lava.
    pub height: f32,
    /// How far inland of the shore it is; negative out in the lava. Nothing changes beyond ±256.
    pub inland: f32,
    /// From 0 to 1: how far the stone has cracked and begun to glow.
    pub heat: f32,
    /// From 0 to 1: how far it is wall and not floor.
    pub wall: f32,
}

impl TerrainPoint {
    /// Cool stone.
    pub fn new(height: f32, inland: f32) -> Self {
        Self { height, inland, heat: 0.0, wall: 0.0 }
    }
}

/// A height field. Each cell is two triangles, split from its south-east corner to its north-west one.
#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    pub(crate) cell: f32,
    /// Along each side.
    pub(crate) cells: u32,
    pub(crate) lava_level: f32,
    /// Row by row from the south-west.
    pub(crate) points: Vec<TerrainPoint>,
}

/// Nothing but lava, at height 0.
impl Default for Terrain {
    fn default() -> Self {
        Self { cell: 1.0, cells: 2, lava_level: 0.0, points: vec![TerrainPoint::new(-1.0, -256.0); 9] }
    }
}

impl Terrain {
    /// The most cells from the centre to an edge; 16-bit indices reach no further.
    pub const MAX_REACH: u32 = 127;

    /// Samples `point` every `cell` units, out to `reach` cells on each side of the origin.
    pub fn new(cell: f32, reach: u32, lava_level: f32, point: impl Fn(Vec2) -> TerrainPoint) -> Self {
        let mut terrain = Self::default();
        terrain.reshape(cell, reach, lava_level, point);
        terrain
    }

    /// The same, in the memory that it has.
    pub fn reshape(&mut self, cell: f32, reach: u32, lava_level: f32, point: impl Fn(Vec2) -> TerrainPoint) {
        (self.cell, self.cells, self.lava_level) = (cell, 2 * reach.clamp(1, Self::MAX_REACH), lava_level);
        let mut points = std::mem::take(&mut self.points);
        points.clear();
        points.extend(grid(UVec2::ZERO, UVec2::splat(self.cells + 1)).map(|at| point(self.place(at))));
        self.points = points;
    }

    pub(crate) fn copy_from(&mut self, other: &Self) {
        (self.cell, self.cells, self.lava_level) = (other.cell, other.cells, other.lava_level);
        self.points.clone_from(&other.points);
    }

    /// The height of the stone or of the lava at `place`, whichever is on top.
    pub fn surface(&self, place: Vec2) -> f32 {
        let at = self.world_to_grid(place);
        if at.min_element() < 0.0 || at.max_element() > self.cells as f32 {
            return self.lava_level;
        }
        let cell = at.as_uvec2().min(UVec2::splat(self.cells - 1));
        let Vec2 { x, y } = at - cell.as_vec2();
        let [south_west, south_east, north_west, north_east] = self.corner_heights(cell);
        let stone = if x + y <= 1.0 {
            south_west + (south_east - south_west) * x + (north_west - south_west) * y
        } else {
            north_east + (north_west - north_east) * (1.0 - x) + (south_east - north_east) * (1.0 - y)
        };
        stone.max(self.lava_level)
    }

    /// In cells from the south-west corner.
    pub(crate) fn world_to_grid(&self, place: Vec2) -> Vec2 {
        place / self.cell + (self.cells / 2) as f32
    }

    pub(crate) fn place(&self, corner: UVec2) -> Vec2 {
        (corner.as_vec2() - (self.cells / 2) as f32) * self.cell
    }

    pub(crate) fn index(&self, corner: UVec2) -> usize {
        (corner.y * (self.cells + 1) + corner.x) as usize
    }

    pub(crate) fn row(&self, y: u32, xs: RangeInclusive<u32>) -> &[TerrainPoint] {
        &self.points[self.index(UVec2::new(*xs.start(), y))..=self.index(UVec2::new(*xs.end(), y))]
    }

    /// The indices of a cell's south-west, south-east, north-west and north-east points.
    pub(crate) fn corners(&self, cell: UVec2) -> [usize; 4] {
        [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE].map(|offset| self.index(cell + offset))
    }

    pub(crate) fn corner_heights(&self, cell: UVec2) -> [f32; 4] {
        self.corners(cell).map(|index| self.points[index].height)
    }

    /// Of the stone at a corner, from its neighbours.
    pub(crate) fn normal(&self, corner: UVec2) -> Vec3 {
        let height = |corner: UVec2| self.points[self.index(corner.min(UVec2::splat(self.cells)))].height.max(0.0);
        let fall = |axis: UVec2| height(corner.saturating_sub(axis)) - height(corner + axis);
        Vec3::new(fall(UVec2::X), fall(UVec2::Y), 2.0 * self.cell).normalize()
    }

    pub(crate) fn shows_stone(&self, cell: UVec2) -> bool {
        self.corner_heights(cell).iter().any(|&height| height > self.lava_level)
    }
}

/// Every place from `from` up to but not including `to`, row by row.
pub(crate) fn grid(from: UVec2, to: UVec2) -> impl Iterator<Item = UVec2> + Clone {
    (from.y..to.y).flat_map(move |y| (from.x..to.x).map(move |x| UVec2::new(x, y)))
}
