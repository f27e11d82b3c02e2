//! The shape of the ground: a square grid of heights about the origin, in a sea of lava.

use glam::{UVec2, Vec2, Vec3};

use super::grid;
use super::ground_map::GroundTexel;

/// A corner of the terrain's cells.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TerrainPoint {
    /// The height of the stone, which may lie under the lava.
    pub height: f32,
    /// The distance inland from the shore, which is negative out in the lava. Nothing changes beyond ±256.
    pub inland: f32,
    /// How far the stone has cracked and begun to glow, from 0 to 1.
    pub heat: f32,
    /// How far the stone is wall and not floor, from 0 to 1.
    pub wall: f32,
}

impl TerrainPoint {
    /// A point of cool floor.
    pub fn new(height: f32, inland: f32) -> Self {
        Self { height, inland, heat: 0.0, wall: 0.0 }
    }
}

/// A level disc over the terrain, which may move from frame to frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Deck {
    /// The middle of its top.
    pub centre: Vec3,
    /// How far it reaches from there.
    pub radius: f32,
}

impl Deck {
    /// A deck whose top is at `centre`.
    pub fn new(centre: Vec3, radius: f32) -> Self {
        Self { centre, radius }
    }

    /// How far inside its edge `place` is, which is negative outside.
    pub fn inland(&self, place: Vec2) -> f32 {
        self.radius - place.distance(self.centre.truncate())
    }
}

/// A height field. Each cell is two triangles, split from its south-east corner to its north-west one.
#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    pub(crate) cell_size: f32,
    pub(crate) cells_per_side: u32,
    pub(crate) lava_level: f32,
    /// The cells' corners, row by row from the south-west.
    pub(crate) points: Vec<TerrainPoint>,
    /// For each point, how many cells in a row are level, eastward from the one whose south-west corner it is.
    level_runs: Vec<u8>,
    pub(crate) decks: Vec<Deck>,
}

/// The default terrain is nothing but lava, at height 0.
impl Default for Terrain {
    fn default() -> Self {
        let submerged = TerrainPoint::new(-1.0, -GroundTexel::SHORE_RANGE);
        let (points, level_runs) = (vec![submerged; 3 * 3], vec![0; 3 * 3]);
        Self { cell_size: 1.0, cells_per_side: 2, lava_level: 0.0, points, level_runs, decks: Vec::new() }
    }
}

impl Terrain {
    /// The most cells from the centre to an edge.
    pub const MAX_REACH: u32 = 127;

    /// Samples `point` every `cell` units, out to `reach` cells on each side of the origin.
    pub fn new(cell: f32, reach: u32, lava_level: f32, point: impl Fn(Vec2) -> TerrainPoint) -> Self {
        let mut terrain = Self::default();
        terrain.reshape(cell, reach, lava_level, point);
        terrain
    }

    /// Samples the terrain anew, as [`new`](Self::new) does, in the memory that it has.
    pub fn reshape(&mut self, cell: f32, reach: u32, lava_level: f32, point: impl Fn(Vec2) -> TerrainPoint) {
        self.cell_size = cell;
        self.cells_per_side = 2 * reach.clamp(1, Self::MAX_REACH);
        self.lava_level = lava_level;

        let corners = grid::coordinates(UVec2::ZERO, UVec2::splat(self.points_per_side()));
        let mut points = std::mem::take(&mut self.points);
        points.clear();
        points.extend(corners.map(|corner| point(self.grid_to_world(corner))));
        self.points = points;
        self.measure_level_runs();
    }

    fn measure_level_runs(&mut self) {
        let side = self.points_per_side() as usize;
        self.level_runs.clear();
        self.level_runs.resize(self.points.len(), 0);
        let rows = self.points.chunks(side);
        for ((south, north), runs) in rows.clone().zip(rows.skip(1)).zip(self.level_runs.chunks_mut(side)) {
            for x in (0..side - 1).rev() {
                let is_level =
                    [south[x + 1], north[x], north[x + 1]].iter().all(|point| point.height == south[x].height);
                runs[x] = if is_level { runs[x + 1] + 1 } else { 0 };
            }
        }
    }

    /// Moves the lava, and leaves the stone as it is.
    pub fn set_lava_level(&mut self, level: f32) {
        self.lava_level = level;
    }

    /// The height of the stone, the lava or a deck at `place`, whichever is on top.
    pub fn surface(&self, place: Vec2) -> f32 {
        let decks = self.decks.iter().filter(|deck| deck.inland(place) > 0.0);
        decks.map(|deck| deck.centre.z).fold(self.stone_or_lava(place), f32::max)
    }

    fn stone_or_lava(&self, place: Vec2) -> f32 {
        let on_grid = self.world_to_grid(place);
        if on_grid.min_element() < 0.0 || on_grid.max_element() > self.cells_per_side as f32 {
            return self.lava_level;
        }
        let cell = on_grid.as_uvec2().min(UVec2::splat(self.cells_per_side - 1));
        let Vec2 { x, y } = on_grid - cell.as_vec2();
        let [south_west, south_east, north_west, north_east] = self.corner_heights(cell);
        let stone = if x + y <= 1.0 {
            south_west + (south_east - south_west) * x + (north_west - south_west) * y
        } else {
            north_east + (north_west - north_east) * (1.0 - x) + (south_east - north_east) * (1.0 - y)
        };
        stone.max(self.lava_level)
    }

    /// Becomes a copy of `other`, in the memory that it has. It keeps its own decks.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.cell_size = other.cell_size;
        self.cells_per_side = other.cells_per_side;
        self.lava_level = other.lava_level;
        self.points.clone_from(&other.points);
        self.level_runs.clone_from(&other.level_runs);
    }

    pub(crate) fn points_per_side(&self) -> u32 {
        self.cells_per_side + 1
    }

    /// Where `position` lies, in cells from the south-west corner.
    pub(crate) fn world_to_grid(&self, position: Vec2) -> Vec2 {
        position / self.cell_size + (self.cells_per_side / 2) as f32
    }

    pub(crate) fn grid_to_world(&self, corner: UVec2) -> Vec2 {
        (corner.as_vec2() - (self.cells_per_side / 2) as f32) * self.cell_size
    }

    fn point_index(&self, corner: UVec2) -> usize {
        (corner.y * self.points_per_side() + corner.x) as usize
    }

    pub(crate) fn height(&self, corner: UVec2) -> f32 {
        self.points[self.point_index(corner)].height
    }

    /// How many cells are level at one height, from `cell` eastward.
    pub(crate) fn level_run(&self, cell: UVec2) -> u32 {
        self.level_runs[self.point_index(cell)].into()
    }

    /// The indices of a cell's south-west, south-east, north-west and north-east points.
    pub(crate) fn corner_indices(&self, cell: UVec2) -> [usize; 4] {
        [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE].map(|offset| self.point_index(cell + offset))
    }

    pub(crate) fn corner_heights(&self, cell: UVec2) -> [f32; 4] {
        self.corner_indices(cell).map(|index| self.points[index].height)
    }

    /// The stone's normal at a corner, from its neighbours' heights. Banks, which lie below 0, do not tilt it.
    pub(crate) fn normal(&self, corner: UVec2) -> Vec3 {
        let height = |corner: UVec2| self.height(corner.min(UVec2::splat(self.cells_per_side))).max(0.0);
        let fall = |axis: UVec2| height(corner.saturating_sub(axis)) - height(corner + axis);
        Vec3::new(fall(UVec2::X), fall(UVec2::Y), 2.0 * self.cell_size).normalize()
    }

    /// Whether any of the cell stands above the lava.
    pub(crate) fn shows_stone(&self, cell: UVec2) -> bool {
        self.corner_heights(cell).iter().any(|&height| height > self.lava_level)
    }
}
