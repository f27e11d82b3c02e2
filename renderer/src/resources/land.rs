//! Ground that the caller has shaped and lit: meshes of floor and rock, and a map of what is baked.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};

use super::ground_map::{GroundMap, to_bytes};
use super::terrain::Terrain;
use crate::gpu;

/// One part of the land, for [`Renderer::set_land`](crate::Renderer::set_land). Each is replaced by itself.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum LandPart<'a> {
    /// What splats lie on, and the level of the hazard. Its own stone is not drawn.
    Surface(&'a Terrain),
    /// What is baked for the floor and the hazard.
    Map(&'a GroundMap),
    /// What never changes.
    Scenery(&'a LandMesh),
    /// What changes now and then.
    Floor(&'a LandMesh),
    /// What changes in every frame.
    Debris(&'a LandMesh),
}

/// Triangles of two materials, which share their vertices. Each material is one draw.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LandMesh {
    /// The vertices.
    pub vertices: Vec<LandVertex>,
    /// The indices of the triangles that show the paving, anticlockwise.
    pub paved: Vec<u32>,
    /// The indices of the triangles that show rock.
    pub rock: Vec<u32>,
}

impl LandMesh {
    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.paved.clear();
        self.rock.clear();
    }
}

/// A vertex of a [`LandMesh`].
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct LandVertex {
    /// Where it is.
    pub position: Vec3,
    normal: [i8; 4],
    place: Vec2,
    colour: [u8; 4],
    grain: [u8; 4],
}

impl LandVertex {
    pub(crate) const LAYOUT: wgpu::VertexBufferLayout<'static> = gpu::vertex_layout::<Self>(
        &wgpu::vertex_attr_array![0 => Float32x3, 1 => Snorm8x4, 2 => Float32x2, 3 => Unorm8x4, 4 => Unorm8x4],
    );

    /// A vertex of the floor, which keeps the paving of this position wherever it is moved. `heat` cracks it.
    pub fn paved(position: Vec3, normal: Vec3, heat: f32) -> Self {
        Self::rock(position, normal, position.truncate(), Vec3::ONE.extend(heat), Vec4::ZERO)
    }

    /// A vertex of rock. `place` is on its texture, in world units. The alpha of `colour` is how much it shines by
    /// itself. `grain` weighs the texture's channels, of which the last flows downward.
    pub fn rock(position: Vec3, normal: Vec3, place: Vec2, colour: Vec4, grain: Vec4) -> Self {
        let mut vertex =
            Self { position, normal: [i8::MAX; 4], place, colour: to_bytes(colour), grain: to_bytes(grain) };
        vertex.set_normal(normal);
        vertex
    }

    /// Its normal.
    pub fn normal(&self) -> Vec3 {
        Vec4::from(self.normal.map(f32::from)).truncate() / f32::from(i8::MAX)
    }

    /// Replaces its normal with one of length 1.
    pub fn set_normal(&mut self, normal: Vec3) {
        self.normal[..3].copy_from_slice(&normal.to_array().map(|part| (part * f32::from(i8::MAX)).round() as i8));
    }

    /// Says how much of the sun reaches a vertex of rock, from 0 to 1.
    pub fn set_sunshine(&mut self, sunshine: f32) {
        self.normal[3] = (sunshine * f32::from(i8::MAX)) as i8;
    }
}
