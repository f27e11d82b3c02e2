//! Draws the terrain: the stone that stands clear of the lava, and then the lava wherever it still shows.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec3};
use wgpu::VertexStepMode::{Instance, Vertex};

use crate::gpu::buffer::DynamicBuffer;
use crate::gpu::device::{Gpu, PipelineSettings, buffer_of};
use crate::gpu::texture::{self as textures, Textures, Wrap};
use crate::resources::terrain::grid;
use crate::{GroundLook, Stats, Terrain};

/// How far from the shore the map's red channel reaches, as in the shader.
const SHORE_RANGE: f32 = 256.0;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct TerrainInstance {
    map_scale: Vec2,
    map_offset: Vec2,
    lava_level: f32,
}

pub(crate) struct TerrainRenderer {
    stone: wgpu::RenderPipeline,
    lava: wgpu::RenderPipeline,
    instance: DynamicBuffer<TerrainInstance>,
    /// A place and its normal.
    vertices: DynamicBuffer<[Vec3; 2]>,
    cells: DynamicBuffer<[u16; 6]>,
    map: Option<(wgpu::Texture, wgpu::BindGroup)>,
}

impl TerrainRenderer {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let shader = gpu.shader("ground", cinderlock_shaders::GROUND, &[&gpu.texture_layout; 2]);
        let buffers = [
            buffer_of::<TerrainInstance>(Instance, &const { wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32] }),
            buffer_of::<[Vec3; 2]>(Vertex, &const { wgpu::vertex_attr_array![2 => Float32x3, 3 => Float32x3] }),
        ];
        let sea = PipelineSettings {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            ..PipelineSettings::solid("sea", "lava")
        };
        Self {
            stone: gpu.pipeline(&shader, &buffers, PipelineSettings::solid("land", "stone")),
            lava: gpu.pipeline(&shader, &buffers[..1], sea),
            instance: DynamicBuffer::vertices(),
            vertices: DynamicBuffer::vertices(),
            cells: DynamicBuffer::indices(),
            map: None,
        }
    }

    /// Returns the bytes that it sent.
    pub(crate) fn upload(&mut self, gpu: &Gpu, terrain: &Terrain) -> usize {
        let side = terrain.cells + 1;
        let map_scale = Vec2::splat(1.0 / (terrain.cell * side as f32));
        self.instance.items =
            vec![TerrainInstance { map_scale, map_offset: Vec2::splat(0.5), lava_level: terrain.lava_level }];

        let points = grid(UVec2::ZERO, UVec2::splat(side)).zip(&terrain.points);
        self.vertices.items.clear();
        self.vertices
            .items
            .extend(points.map(|(corner, point)| [terrain.place(corner).extend(point.height), terrain.normal(corner)]));

        let visible = grid(UVec2::ZERO, UVec2::splat(terrain.cells)).filter(|&cell| terrain.shows_stone(cell));
        self.cells.items.clear();
        self.cells.items.extend(visible.map(|cell| [0, 1, 2, 2, 1, 3].map(|at| terrain.corners(cell)[at] as u16)));

        self.instance.upload(gpu) + self.vertices.upload(gpu) + self.cells.upload(gpu) + self.upload_map(gpu, terrain)
    }

    fn upload_map(&mut self, gpu: &Gpu, terrain: &Terrain) -> usize {
        let side = terrain.cells + 1;
        self.map.take_if(|(texture, _)| texture.width() != side);
        let (texture, _) = self.map.get_or_insert_with(|| {
            let texture =
                gpu.device.create_texture(&Gpu::texture_descriptor([side; 2], wgpu::TextureFormat::Rgba8Unorm));
            let group = textures::bind(gpu, &texture, Wrap::CLAMP);
            (texture, group)
        });
        let texels: Vec<[u8; 4]> = (terrain.points.iter())
            .map(|point| {
                [128.0 + 127.0 * (point.inland / SHORE_RANGE).max(-1.0), 255.0 * point.heat, 255.0 * point.wall, 0.0]
            })
            .map(|channels| channels.map(|value| value.round() as u8))
            .collect();
        gpu.write_texels(texture, 0, side, &texels)
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass, textures: &Textures, look: GroundLook, stats: &mut Stats) {
        let (Some((_, map)), Some(instance)) = (&self.map, self.instance.slice()) else { return };
        pass.set_bind_group(1, textures.get(look.paving), &[]);
        pass.set_bind_group(2, textures.get(look.noise), &[]);
        pass.set_bind_group(3, map, &[]);
        pass.set_vertex_buffer(0, instance);
        if let (Some(vertices), Some(cells)) = (self.vertices.slice(), self.cells.slice()) {
            pass.set_pipeline(&self.stone);
            pass.set_vertex_buffer(1, vertices);
            pass.set_index_buffer(cells, wgpu::IndexFormat::Uint16);
            pass.draw_indexed(0..self.cells.count() * 6, 0, 0..1);
            stats.draws += 1;
        }
        pass.set_pipeline(&self.lava);
        pass.draw(0..4, 0..1);
        stats.draws += 1;
    }
}
