//! The renderer's copy of the terrain, and its buffers on the GPU, which are rebuilt when it changes.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec3};

use super::grid;
use super::terrain::{SHORE_RANGE, Terrain, TerrainPoint};
use crate::gpu::{self, BoundTexture, DynamicBuffer, Gpu, Wrap, texture};

/// A cell is two triangles.
pub(crate) const INDICES_PER_CELL: u32 = 6;

/// What is the same all over the terrain. It travels as the attributes of a single instance.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct TerrainInstance {
    map_scale: Vec2,
    map_offset: Vec2,
    lava_level: f32,
}

impl TerrainInstance {
    pub(crate) const LAYOUT: wgpu::VertexBufferLayout<'static> =
        gpu::instance_layout::<Self>(&wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32]);
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct TerrainVertex {
    position: Vec3,
    normal: Vec3,
}

impl TerrainVertex {
    pub(crate) const LAYOUT: wgpu::VertexBufferLayout<'static> =
        gpu::vertex_layout::<Self>(&wgpu::vertex_attr_array![2 => Float32x3, 3 => Float32x3]);
}

pub(crate) struct TerrainMesh {
    source: Option<Terrain>,
    needs_upload: bool,
    pub instance: DynamicBuffer<TerrainInstance>,
    pub vertices: DynamicBuffer<TerrainVertex>,
    /// The indices of each cell that stands above the lava.
    pub cells: DynamicBuffer<[u16; INDICES_PER_CELL as usize]>,
    /// A texel for each point, with its distance inland, its heat and how far it is wall.
    pub map: Option<BoundTexture>,
}

impl TerrainMesh {
    pub(super) fn new() -> Self {
        Self {
            source: None,
            needs_upload: false,
            instance: DynamicBuffer::vertices(),
            vertices: DynamicBuffer::vertices(),
            cells: DynamicBuffer::indices(),
            map: None,
        }
    }

    pub(crate) fn source(&self) -> Option<&Terrain> {
        self.source.as_ref()
    }

    pub(crate) fn set_source(&mut self, terrain: &Terrain) {
        self.source.get_or_insert_default().copy_from(terrain);
        self.needs_upload = true;
    }

    /// Rebuilds the buffers if the terrain has changed, and returns the number of bytes uploaded.
    pub(crate) fn upload(&mut self, gpu: &Gpu) -> usize {
        let Some(terrain) = self.source.as_ref().filter(|_| self.needs_upload) else { return 0 };
        self.needs_upload = false;

        self.instance.items.clear();
        self.instance.items.push(instance(terrain));
        self.vertices.items.clear();
        self.vertices.items.extend(vertices(terrain));
        self.cells.items.clear();
        self.cells.items.extend(stone_cells(terrain));

        let side = terrain.points_per_side();
        self.map.take_if(|map| map.texture().width() != side);
        let map = self.map.get_or_insert_with(|| {
            let descriptor = texture::descriptor([side; 2], wgpu::TextureFormat::Rgba8Unorm);
            BoundTexture::new(gpu, &gpu.device.create_texture(&descriptor), Wrap::CLAMP)
        });
        let texels: Vec<_> = terrain.points.iter().map(map_texel).collect();
        let map_bytes = texture::write(gpu, map.texture(), 0, side, &texels);
        map_bytes + self.instance.upload(gpu) + self.vertices.upload(gpu) + self.cells.upload(gpu)
    }
}

fn instance(terrain: &Terrain) -> TerrainInstance {
    let map_span = terrain.cell_size * terrain.points_per_side() as f32;
    TerrainInstance {
        map_scale: Vec2::splat(1.0 / map_span),
        map_offset: Vec2::splat(0.5),
        lava_level: terrain.lava_level,
    }
}

fn vertices(terrain: &Terrain) -> impl Iterator<Item = TerrainVertex> {
    let corners = grid::coordinates(UVec2::ZERO, UVec2::splat(terrain.points_per_side()));
    corners.zip(&terrain.points).map(|(corner, point)| TerrainVertex {
        position: terrain.grid_to_world(corner).extend(point.height),
        normal: terrain.normal(corner),
    })
}

fn stone_cells(terrain: &Terrain) -> impl Iterator<Item = [u16; INDICES_PER_CELL as usize]> {
    let cells = grid::coordinates(UVec2::ZERO, UVec2::splat(terrain.cells_per_side));
    cells.filter(|&cell| terrain.shows_stone(cell)).map(|cell| {
        let [south_west, south_east, north_west, north_east] = terrain.corner_indices(cell).map(|index| index as u16);
        [south_west, south_east, north_west, north_west, south_east, north_east]
    })
}

/// The ground shader's `sample_map` decodes this.
fn map_texel(point: &TerrainPoint) -> [u8; 4] {
    const SHORE_BYTE: f32 = 128.0;
    const BYTES_PER_SHORE_RANGE: f32 = 127.0;
    let inland = SHORE_BYTE + BYTES_PER_SHORE_RANGE * (point.inland / SHORE_RANGE).max(-1.0);
    [inland, 255.0 * point.heat, 255.0 * point.wall, 0.0].map(|channel| channel.round() as u8)
}
