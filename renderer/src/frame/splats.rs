//! Cuts splats into patches that lie exactly on the terrain, and batches them by texture.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Mat2, UVec2, Vec2, Vec3, uvec2};

use crate::gpu::{self, Instances};
use crate::resources::{Terrain, TextureId};
use crate::scene::{Region, Splat};

/// A rectangle of the ground that shows part of a splat.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct SplatPatch {
    south_west: Vec2,
    north_east: Vec2,
    /// The heights of its south-west, south-east, north-west and north-east corners.
    heights: [f32; 4],
    /// The matrix from an offset on the ground to a point of the splat, which runs from -1 to 1.
    splat_from_ground: [f32; 4],
    region: Region,
    colour: [f32; 4],
    splat_centre: Vec2,
    /// The centre and the radius of the deck that it ends with. Anywhere else, the radius is 0.
    deck: Vec3,
}

impl SplatPatch {
    pub(crate) const LAYOUT: wgpu::VertexBufferLayout<'static> =
        gpu::instance_layout::<Self>(&wgpu::vertex_attr_array![
            0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4, 5 => Float32x2,
            6 => Float32x3
        ]);

    /// Only a level patch keeps its heights when it is cut.
    fn within(self, other: &Self) -> Self {
        Self {
            south_west: self.south_west.max(other.south_west),
            north_east: self.north_east.min(other.north_east),
            ..self
        }
    }
}

/// The patches of all the splats that share a texture.
pub(crate) struct SplatBatch {
    pub texture: TextureId,
    pub patches: Range<u32>,
}

pub(crate) struct SplatQueue {
    pub patches: Instances<SplatPatch>,
    pub batches: Vec<SplatBatch>,
    order: Vec<SortKey>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SortKey {
    texture: TextureId,
    splat: usize,
}

impl SplatQueue {
    pub(super) fn new() -> Self {
        Self { patches: Instances::default(), batches: Vec::new(), order: Vec::new() }
    }

    /// Without terrain, the splats lie at height 0.
    pub(super) fn prepare(&mut self, splats: &[Splat], terrain: Option<&Terrain>) {
        self.order.clear();
        let keys = splats.iter().enumerate().map(|(index, splat)| SortKey { texture: splat.texture, splat: index });
        self.order.extend(keys);
        self.order.sort_unstable();

        self.patches.items.clear();
        self.batches.clear();
        for keys in self.order.chunk_by(|a, b| a.texture == b.texture) {
            let start = self.patches.count();
            for key in keys {
                add_patches(&splats[key.splat], terrain, &mut self.patches.items);
            }
            self.batches.push(SplatBatch { texture: keys[0].texture, patches: start..self.patches.count() });
        }
    }
}

fn add_patches(splat: &Splat, terrain: Option<&Terrain>, patches: &mut Vec<SplatPatch>) {
    let ground_from_splat = Mat2::from_scale_angle(splat.reach, splat.rotation);
    if !ground_from_splat.determinant().is_normal() {
        return;
    }
    let (x_axis, y_axis) = (ground_from_splat.x_axis, ground_from_splat.y_axis);
    let round_the_picture = (x_axis * x_axis + y_axis * y_axis).map(f32::sqrt) * splat.picture_radius;
    let half_extent = round_the_picture.min(x_axis.abs() + y_axis.abs());
    let whole = SplatPatch {
        south_west: splat.centre - half_extent,
        north_east: splat.centre + half_extent,
        heights: [0.0; 4],
        splat_from_ground: ground_from_splat.inverse().to_cols_array(),
        region: splat.region,
        colour: splat.colour.to_array(),
        splat_centre: splat.centre,
        deck: Vec3::ZERO,
    };
    // The depth test hides what lies under a deck.
    let decks = terrain.into_iter().flat_map(|terrain| &terrain.decks);
    patches.extend(decks.filter(|deck| deck.inland(splat.centre) > -splat.reach.length()).map(|deck| SplatPatch {
        heights: [deck.centre.z; 4],
        deck: deck.centre.with_z(deck.radius),
        ..whole
    }));
    match terrain {
        Some(terrain) => fit_to_terrain(whole, terrain, patches),
        None => patches.push(whole),
    }
}

/// Adds `whole` as one patch where the ground is level, and otherwise as one for each cell or level block of cells.
fn fit_to_terrain(whole: SplatPatch, terrain: &Terrain, patches: &mut Vec<SplatPatch>) {
    let min = terrain.world_to_grid(whole.south_west);
    let max = terrain.world_to_grid(whole.north_east);
    let overhangs = min.min_element() < 0.0 || max.max_element() > terrain.cells_per_side as f32;
    let [from, to] = [min, max + 1.0].map(|corner| corner.as_uvec2().min(UVec2::splat(terrain.cells_per_side)));
    if !overhangs && (from.y..to.y).all(|y| terrain.level_run(from.with_y(y)) >= to.x - from.x) {
        return patches.push(SplatPatch { heights: [terrain.height(from).max(terrain.lava_level); 4], ..whole });
    }

    let first = patches.len();
    let mut touches_lava = overhangs;
    for y in from.y..to.y {
        let mut cell = from.with_y(y);
        while cell.x < to.x {
            let run = terrain.level_run(cell).min(to.x - cell.x);
            let heights = terrain.corner_heights(cell);
            let [south_west, north_east] = [cell, cell + uvec2(run.max(1), 1)].map(|at| terrain.grid_to_world(at));
            let patch = SplatPatch { south_west, north_east, heights, ..whole };
            touches_lava |= heights.iter().any(|&height| height < terrain.lava_level);
            match (terrain.shows_stone(cell), run) {
                (false, _) => {}
                (true, 0) => patches.push(patch),
                (true, _) => add_level_patch(patch.within(&whole), first, patches),
            }
            cell.x += run.max(1);
        }
    }
    // The depth test hides whichever of the lava's patch and the stone's is underneath.
    if touches_lava {
        patches.push(SplatPatch { heights: [terrain.lava_level; 4], ..whole });
    }
}

/// Joins `patch` to one from the `first` on that it continues northward, if there is any.
fn add_level_patch(patch: SplatPatch, first: usize, patches: &mut Vec<SplatPatch>) {
    const SEARCHED: usize = 8;
    let is_continued = |south: &&mut SplatPatch| {
        (south.south_west.x, south.north_east, south.heights)
            == (patch.south_west.x, patch.north_east.with_y(patch.south_west.y), patch.heights)
    };
    match patches[first..].iter_mut().rev().take(SEARCHED).find(is_continued) {
        Some(south) => south.north_east = patch.north_east,
        None => patches.push(patch),
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec4;

    use super::*;
    use crate::resources::{Deck, TerrainPoint};

    /// Terrain that is level to the west of the origin, and falls one in two into lava to the east.
    fn slope() -> Terrain {
        Terrain::new(64.0, 8, -100.0, |position| TerrainPoint::new(-position.x.max(0.0) / 2.0, 0.0))
    }

    fn patches_at(x: f32) -> Vec<SplatPatch> {
        let splat = Splat::new(TextureId(0), Vec2::new(x, 10.0), 40.0, Vec4::ONE);
        let mut patches = Vec::new();
        add_patches(&splat, Some(&slope()), &mut patches);
        patches
    }

    #[test]
    fn a_splat_on_a_slope_has_the_terrains_height_at_every_corner() {
        let terrain = slope();
        let patches = patches_at(70.0);
        assert_eq!(patches.len(), 4);
        for SplatPatch { south_west, north_east, heights, .. } in patches {
            let corners = [south_west, south_west.with_x(north_east.x), north_east.with_x(south_west.x), north_east];
            assert_eq!(heights, corners.map(|corner| terrain.surface(corner)));
            let [west, east, ..] = heights;
            assert!(east < west);
        }
    }

    #[test]
    fn a_splat_lies_on_a_deck_that_it_reaches_as_far_as_the_edge_of_that() {
        let mut terrain = slope();
        terrain.decks = [440.0, 900.0].map(|x| Deck::new(Vec3::new(x, 0.0, 16.0), 50.0)).into();
        let mut patches = Vec::new();
        add_patches(&Splat::new(TextureId(0), Vec2::X * 400.0, 40.0, Vec4::ONE), Some(&terrain), &mut patches);
        let found: Vec<_> = patches.iter().map(|patch| (patch.heights[0], patch.deck)).collect();
        assert_eq!(found, [(16.0, Vec3::new(440.0, 0.0, 50.0)), (-100.0, Vec3::ZERO)]);
    }

    #[test]
    fn a_splat_at_the_top_of_a_slope_has_one_patch_for_all_the_level_ground_and_no_more_of_that_than_it_covers() {
        let level: Vec<_> = patches_at(-20.0).into_iter().filter(|patch| patch.heights == [0.0; 4]).collect();
        let bounds: Vec<_> = level.iter().map(|patch| [patch.south_west, patch.north_east]).collect();
        assert_eq!(bounds, [[Vec2::new(-60.0, -30.0), Vec2::new(0.0, 50.0)]]);
    }

    #[test]
    fn a_round_picture_takes_no_more_ground_when_it_is_turned() {
        let width = |picture_radius| {
            let upright = Splat::new(TextureId(0), Vec2::ZERO, 50.0, Vec4::ONE);
            let mut patches = Vec::new();
            add_patches(&Splat { rotation: 45f32.to_radians(), picture_radius, ..upright }, None, &mut patches);
            (patches[0].north_east.x - patches[0].south_west.x).round()
        };
        assert_eq!([0.9, 1.0, 2.0].map(width), [90.0, 100.0, 141.0]);
    }

    #[test]
    fn a_splat_on_level_stone_or_open_lava_is_one_patch() {
        for (x, height) in [(-200.0, 0.0), (400.0, -100.0), (9000.0, -100.0), (-9000.0, -100.0)] {
            let heights: Vec<_> = patches_at(x).iter().map(|patch| patch.heights).collect();
            assert_eq!(heights, [[height; 4]], "at {x}");
        }
    }
}
