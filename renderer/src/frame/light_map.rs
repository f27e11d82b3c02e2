//! Lights and fog, as one small picture of the ground that every program samples.
//!
//! So a light costs the GPU nothing, however many there are. It has no height, and casts no shadow.

use glam::{UVec2, Vec2, Vec3};

use crate::gpu::device::Gpu;
use crate::resources::terrain::grid;
use crate::{Light, Scene};

const SIDE: u32 = Scene::FOG_SIDE as u32;

pub(crate) struct LightMap {
    pub texture: wgpu::Texture,
    /// Light in colour, and clearness in alpha.
    texels: Vec<[u8; 4]>,
    /// The GPU's copy has no light or fog in it.
    was_plain: bool,
    is_plain: bool,
}

impl LightMap {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let texture = gpu.device.create_texture(&Gpu::texture_descriptor([SIDE; 2], wgpu::TextureFormat::Rgba8Unorm));
        Self { texture, texels: vec![[0, 0, 0, 255]; SIDE.pow(2) as usize], was_plain: false, is_plain: true }
    }

    pub(crate) fn prepare(&mut self, clearness: &[u8], lights: &[Light]) {
        if std::mem::replace(&mut self.is_plain, lights.is_empty() && clearness.is_empty()) && self.is_plain {
            return;
        }
        self.texels.fill([0, 0, 0, 255]);
        self.texels.iter_mut().zip(clearness).for_each(|(texel, clearness)| texel[3] = *clearness);
        lights.iter().for_each(|light| self.add(light));
    }

    fn add(&mut self, light: &Light) {
        let (centre, radius) =
            (light.centre / Scene::FOG_CELL + (SIDE as f32 - 1.0) / 2.0, light.radius / Scene::FOG_CELL);
        // The outermost texels stay dark, since they stand for all that lies beyond.
        let corner = |place: Vec2| place.ceil().as_uvec2().clamp(UVec2::ONE, UVec2::splat(SIDE - 1));
        for at in grid(corner(centre - radius), corner(centre + radius)) {
            let falloff = (1.0 - at.as_vec2().distance_squared(centre) / (radius * radius)).max(0.0);
            let added: Vec3 = light.colour * 255.0 * falloff * falloff;
            for (channel, added) in self.texels[(at.y * SIDE + at.x) as usize].iter_mut().zip(added.to_array()) {
                *channel = channel.saturating_add(added as u8);
            }
        }
    }

    /// Returns the bytes that it sent.
    pub(crate) fn upload(&mut self, gpu: &Gpu) -> usize {
        let is_the_same = std::mem::replace(&mut self.was_plain, self.is_plain) && self.is_plain;
        if is_the_same { 0 } else { gpu.write_texels(&self.texture, 0, SIDE, &self.texels) }
    }
}
