//! A model's geosets in one vertex buffer and one index buffer.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use cinderlock_mdx::{Geoset, Skin};
use glam::{Vec2, Vec3};
use wgpu::util::{BufferInitDescriptor, DeviceExt};

use crate::gpu::{self, Gpu};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct MeshVertex {
    position: Vec3,
    normal: Vec3,
    uv: Vec2,
    palette_entries: [u16; 4],
    weights: [u8; 4],
}

impl MeshVertex {
    pub(crate) const LAYOUT: wgpu::VertexBufferLayout<'static> = gpu::vertex_layout::<Self>(
        &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Uint16x4, 4 => Unorm8x4],
    );
}

#[derive(Clone, PartialEq)]
pub(crate) struct Mesh {
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
}

impl Mesh {
    /// Sets its vertices in `slot`, and its indices.
    pub(crate) fn bind(&self, pass: &mut wgpu::RenderPass, slot: u32) {
        pass.set_vertex_buffer(slot, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
    }
}

#[derive(Default)]
pub(super) struct MeshBuilder {
    vertices: Vec<MeshVertex>,
    indices: Vec<u32>,
}

impl MeshBuilder {
    /// Adds `geoset` with one of its sets of texture coordinates, and returns its range of the index buffer.
    pub(super) fn add(&mut self, geoset: &Geoset, skin: &Skin, uvs: &[Vec2]) -> Range<u32> {
        let first_vertex = self.vertices.len() as u32;
        let first_index = self.indices.len() as u32;
        let vertices = geoset.positions.iter().zip(skin.influences()).enumerate();
        self.vertices.extend(vertices.map(|(index, (&position, influence))| MeshVertex {
            position,
            normal: geoset.normals.get(index).map_or(Vec3::Z, |normal| normal.normalize_or(Vec3::Z)),
            uv: uvs.get(index).copied().unwrap_or_default(),
            palette_entries: influence.entries,
            weights: influence.weights,
        }));
        self.indices.extend(geoset.triangles().flatten().map(|index| first_vertex + u32::from(index)));
        first_index..self.indices.len() as u32
    }

    pub(super) fn upload(self, gpu: &Gpu) -> Mesh {
        let buffer =
            |contents, usage| gpu.device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage });
        Mesh {
            vertices: buffer(bytemuck::cast_slice(&self.vertices), wgpu::BufferUsages::VERTEX),
            indices: buffer(bytemuck::cast_slice(&self.indices), wgpu::BufferUsages::INDEX),
        }
    }
}
