//! Cuts splats into patches that lie exactly on the terrain, and draws them with one draw for each texture.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Mat2, UVec2, Vec2};

use crate::gpu::buffer::DynamicBuffer;
use crate::gpu::device::{Gpu, PipelineSettings, buffer_of};
use crate::gpu::texture::Textures;
use crate::resources::terrain::grid;
use crate::{Region, Splat, Stats, Terrain, TextureId};

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct SplatPatch {
    bounds: [Vec2; 2],
    heights: [f32; 4],
    inverse_axes: [f32; 4],
    region: Region,
    colour: [f32; 4],
    centre: Vec2,
}

pub(crate) struct Splats {
    pipeline: wgpu::RenderPipeline,
    patches: DynamicBuffer<SplatPatch>,
    order: Vec<(TextureId, usize)>,
    batches: Vec<(TextureId, Range<u32>)>,
}

impl Splats {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        const ATTRIBUTES: &[wgpu::VertexAttribute] = &wgpu::vertex_attr_array![
            0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4, 5 => Float32x2
        ];
        let shader = gpu.shader("splat", cinderlock_shaders::SPLAT, &[]);
        let buffers = [buffer_of::<SplatPatch>(wgpu::VertexStepMode::Instance, ATTRIBUTES)];
        Self {
            pipeline: gpu.pipeline(&shader, &buffers, PipelineSettings::quads("drape", "paint")),
            patches: DynamicBuffer::vertices(),
            order: Vec::new(),
            batches: Vec::new(),
        }
    }

    pub(crate) fn prepare(&mut self, splats: &[Splat], terrain: Option<&Terrain>) {
        self.order.clear();
        self.order.extend(splats.iter().enumerate().map(|(index, splat)| (splat.texture, index)));
        self.order.sort_unstable();

        self.patches.items.clear();
        self.batches.clear();
        for batch in self.order.chunk_by(|a, b| a.0 == b.0) {
            let start = self.patches.count();
            for &(_, index) in batch {
                drape(&splats[index], terrain, &mut self.patches.items);
            }
            self.batches.push((batch[0].0, start..self.patches.count()));
        }
    }

    pub(crate) fn upload(&mut self, gpu: &Gpu) -> usize {
        self.patches.upload(gpu)
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass, textures: &Textures, stats: &mut Stats) {
        let Some(patches) = self.patches.slice() else { return };
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, patches);
        for (texture, instances) in &self.batches {
            pass.set_bind_group(1, textures.get(*texture), &[]);
            pass.draw(0..4, instances.clone());
            stats.draws += 1;
            stats.splat_draws += 1;
        }
    }
}

/// Without terrain a splat lies at height 0.
fn drape(splat: &Splat, terrain: Option<&Terrain>, patches: &mut Vec<SplatPatch>) {
    let axes = Mat2::from_scale_angle(splat.reach, splat.rotation);
    if !axes.determinant().is_normal() {
        return;
    }
    let reach = axes.x_axis.abs() + axes.y_axis.abs();
    let whole = SplatPatch {
        bounds: [splat.centre - reach, splat.centre + reach],
        heights: [0.0; 4],
        inverse_axes: axes.inverse().to_cols_array(),
        region: splat.region,
        colour: splat.colour.to_array(),
        centre: splat.centre,
    };
    let Some(terrain) = terrain else { return patches.push(whole) };

    let [from, to] = whole.bounds.map(|corner| terrain.world_to_grid(corner));
    let overhangs = from.min_element() < 0.0 || to.max_element() > terrain.cells as f32;
    let [from, to] = [from.floor(), to.ceil()].map(|corner| corner.as_uvec2().min(UVec2::splat(terrain.cells)));
    let rows = || (from.y..=to.y).map(|y| terrain.row(y, from.x..=to.x));
    let first = terrain.points[terrain.index(from)].height;
    if !overhangs && first >= terrain.lava_level && rows().all(|row| row.iter().all(|point| point.height == first)) {
        return patches.push(SplatPatch { heights: [first; 4], ..whole });
    }
    // The depth test hides whichever of the lava's patch and the stone's is underneath.
    if overhangs || rows().flatten().any(|point| point.height < terrain.lava_level) {
        patches.push(SplatPatch { heights: [terrain.lava_level; 4], ..whole });
    }
    patches.extend(grid(from, to).filter(|&cell| terrain.shows_stone(cell)).map(|cell| SplatPatch {
        bounds: [terrain.place(cell), terrain.place(cell + 1)],
        heights: terrain.corner_heights(cell),
        ..whole
    }));
}

#[cfg(test)]
mod tests {
    use glam::Vec4;

    use super::*;
    use crate::TerrainPoint;

    /// Level to the west of the origin, and falling one in two into lava to the east.
    fn patches_at(x: f32) -> (Terrain, Vec<SplatPatch>) {
        let terrain = Terrain::new(64.0, 8, -100.0, |at| TerrainPoint::new(-at.x.max(0.0) / 2.0, 0.0));
        let mut patches = Vec::new();
        drape(&Splat::new(TextureId(0), Vec2::new(x, 10.0), 40.0, Vec4::ONE), Some(&terrain), &mut patches);
        (terrain, patches)
    }

    #[test]
    fn a_splat_on_a_slope_has_the_terrains_height_at_every_corner() {
        let (terrain, patches) = patches_at(70.0);
        assert_eq!(patches.len(), 4);
        for SplatPatch { bounds: [from, to], heights, .. } in patches {
            let corners = [from, Vec2::new(to.x, from.y), Vec2::new(from.x, to.y), to];
            assert_eq!(heights, corners.map(|corner| terrain.surface(corner)));
            assert!(heights[1] < heights[0]);
        }
    }

    #[test]
    fn a_splat_on_level_stone_or_open_lava_is_one_patch() {
        for (x, height) in [(-200.0, 0.0), (400.0, -100.0), (9000.0, -100.0), (-9000.0, -100.0)] {
            let heights: Vec<_> = patches_at(x).1.iter().map(|patch| patch.heights).collect();
            assert_eq!(heights, [[height; 4]], "at {x}");
        }
    }
}
