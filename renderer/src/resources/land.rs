//! Ground that the caller has shaped and lit: meshes of floor and rock, and a map of what is baked.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};

use super::ground_map::{GroundMap, to_bytes};
use super::terrain::{Deck, Terrain};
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
    /// What else changes in every frame, and lasts.
    Fixtures(&'a LandMesh),
    /// What splats lie on besides the surface.
    Decks(&'a [Deck]),
}

/// Triangles of three materials, which share their vertices. Each material is one draw.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LandMesh {
    /// The vertices.
    pub vertices: Vec<LandVertex>,
    /// The indices of the triangles that show the paving, anticlockwise.
    pub paved: Vec<u32>,
    /// The indices of the triangles that show rock.
    pub rock: Vec<u32>,
    /// The indices of the triangles that show the sprites' atlas. They are blended in order, over the rest and under splats.
    pub glazed: Vec<u32>,
}

impl LandMesh {
    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.paved.clear();
        self.rock.clear();
        self.glazed.clear();
    }
}

/// How a glazed triangle takes the ground and the light.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Glaze {
    /// Whether it ends a little short of the map's shore, lies in its shadows, and thins over stone that cracks.
    pub is_clipped: bool,
    /// How much it shines by itself, from 0 to 1.
    pub glow: f32,
    /// How much it mirrors, from 0 to 1.
    pub gloss: f32,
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

    /// A vertex of paving that is no part of the map's floor, and has the stones of `place` in full sun.
    pub fn loose(position: Vec3, place: Vec2, heat: f32) -> Self {
        Self::rock(position, Vec3::Z, place, Vec3::ONE.extend(heat), Vec4::X)
    }

    /// A vertex of glaze, at `uv` in the sprites' atlas. Its `colour` is premultiplied.
    pub fn glazed(position: Vec3, uv: Vec2, colour: Vec4, glaze: Glaze) -> Self {
        Self::rock(position, Vec3::Z, uv, colour, Vec4::new(glaze.is_clipped.into(), glaze.glow, glaze.gloss, 0.0))
    }

    /// A vertex of rock. `place` is on its texture, in world units. The alpha of `colour` is how much it shines by
    /// itself. `grain` weighs the texture's channels, of which the last flows downward.
    pub fn rock(position: Vec3, normal: Vec3, place: Vec2, colour: Vec4, grain: Vec4) -> Self {
        let mut vertex =
            Self { position, normal: [i8::MAX; 4], place, colour: to_bytes(colour), grain: to_bytes(grain) };
        vertex.set_normal(normal);
        vertex
    }

    /// It means something only for a vertex of paving.
    pub(crate) fn is_loose(&self) -> bool {
        self.grain[0] != 0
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
