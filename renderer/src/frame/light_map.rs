//! Lights and fog, as one small texture over the ground that the shaders sample.
//!
//! So a light costs the GPU nothing, however many there are. It has no height, and casts no shadow.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};

use crate::gpu::{Gpu, texture};
use crate::resources::grid;
use crate::scene::{Light, Scene};

const SIDE: u32 = Scene::FOG_SIDE as u32;

#[repr(C, align(4))]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Texel {
    light: [u8; 3],
    clearness: u8,
}

/// A texel with no light and no fog.
const BLANK: Texel = Texel { light: [0; 3], clearness: u8::MAX };

pub(super) struct LightMap {
    pub texture: wgpu::Texture,
    texels: Vec<Texel>,
    // A map that stays blank is neither filled nor uploaded again.
    texels_are_blank: bool,
    texture_is_blank: bool,
}

impl LightMap {
    pub(super) fn new(gpu: &Gpu) -> Self {
        Self {
            texture: gpu.device.create_texture(&texture::descriptor([SIDE; 2], wgpu::TextureFormat::Rgba8Unorm)),
            texels: vec![BLANK; (SIDE * SIDE) as usize],
            texels_are_blank: true,
            texture_is_blank: false,
        }
    }

    pub(super) fn prepare(&mut self, clearness: &[u8], lights: &[Light]) {
        if !self.texels_are_blank {
            self.texels.fill(BLANK);
        }
        self.texels_are_blank = clearness.is_empty() && lights.is_empty();
        for (texel, &clearness) in self.texels.iter_mut().zip(clearness) {
            texel.clearness = clearness;
        }
        for light in lights {
            self.add_light(light);
        }
    }

    fn add_light(&mut self, light: &Light) {
        let centre = light.centre / Scene::FOG_CELL + (SIDE as f32 - 1.0) / 2.0;
        let radius = light.radius / Scene::FOG_CELL;
        // The outermost texels stay dark, since they stand for all that lies beyond.
        let inner_texel = |point: Vec2| point.ceil().as_uvec2().clamp(UVec2::ONE, UVec2::splat(SIDE - 1));
        for coordinate in grid::coordinates(inner_texel(centre - radius), inner_texel(centre + radius)) {
            let falloff = (1.0 - coordinate.as_vec2().distance_squared(centre) / (radius * radius)).max(0.0);
            let added = light.colour * 255.0 * falloff * falloff;
            let texel = &mut self.texels[(coordinate.y * SIDE + coordinate.x) as usize];
            for (channel, added) in texel.light.iter_mut().zip(added.to_array()) {
                *channel = channel.saturating_add(added as u8);
            }
        }
    }

    /// Returns the number of bytes uploaded.
    pub(super) fn upload(&mut self, gpu: &Gpu) -> usize {
        if self.texture_is_blank && self.texels_are_blank {
            return 0;
        }
        self.texture_is_blank = self.texels_are_blank;
        texture::write(gpu, &self.texture, 0, SIDE, &self.texels)
    }
}
