//! A model's geosets in one vertex buffer and one index buffer.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use cinderlock_mdx::{Geoset, Skin};
use glam::{Vec2, Vec3};
use wgpu::util::{BufferInitDescriptor, DeviceExt};

use crate::gpu::device::{Gpu, buffer_of};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Vertex {
    position: Vec3,
    normal: Vec3,
    uv: Vec2,
    entries: [u16; 4],
    weights: [u8; 4],
}

pub(crate) const LAYOUT: Option<wgpu::VertexBufferLayout> = buffer_of::<Vertex>(
    wgpu::VertexStepMode::Vertex,
    &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Uint16x4, 4 => Unorm8x4],
);

#[derive(Default)]
pub(crate) struct MeshBuilder {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Mesh {
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
}

impl MeshBuilder {
    /// Adds `geoset` with one of its sets of texture coordinates, and returns its indices.
    pub(crate) fn add(&mut self, geoset: &Geoset, skin: &Skin, uv_set: usize) -> Range<u32> {
        let (first_vertex, first_index) = (self.vertices.len() as u32, self.indices.len() as u32);
        let uvs = geoset.uv_sets.get(uv_set).map_or(&[][..], Vec::as_slice);
        let vertices = geoset.positions.iter().zip(skin.influences()).enumerate();
        self.vertices.extend(vertices.map(|(index, (&position, influence))| Vertex {
            position,
            normal: geoset.normals.get(index).map_or(Vec3::Z, |normal| normal.normalize_or(Vec3::Z)),
            uv: uvs.get(index).copied().unwrap_or_default(),
            entries: influence.entries,
            weights: influence.weights,
        }));
        self.indices.extend(geoset.triangles().flatten().map(|index| first_vertex + u32::from(index)));
        first_index..self.indices.len() as u32
    }

    pub(crate) fn upload(self, gpu: &Gpu) -> Mesh {
        let buffer =
            |contents, usage| gpu.device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage });
        Mesh {
            vertices: buffer(bytemuck::cast_slice(&self.vertices), wgpu::BufferUsages::VERTEX),
            indices: buffer(bytemuck::cast_slice(&self.indices), wgpu::BufferUsages::INDEX),
        }
    }
}

impl Mesh {
    pub(crate) fn bind(&self, pass: &mut wgpu::RenderPass) {
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
    }
}
