//! The pictures that the game supplies, and those that stand in for missing files.

use cinderlock_mdx::Image;
use glam::Vec2;

use crate::gpu::device::Gpu;
use crate::gpu::texture::{self as textures, Wrap};

/// Muted, so that none is taken for a team's colour, and unlike the grey of the floor.
const FLAT_COLOURS: [[u8; 3]; 5] = [[176, 148, 112], [104, 120, 150], [138, 102, 84], [116, 134, 104], [140, 112, 138]];
const SPOT_SIDE: u32 = 64;

pub(crate) struct FallbackTextures {
    pub white: wgpu::BindGroup,
    pub spot: wgpu::BindGroup,
    pub team_glow: wgpu::BindGroup,
    /// A black spot.
    pub shade: wgpu::BindGroup,
    /// For ribbons: soft above and below, and fading toward the old end.
    pub streak: wgpu::BindGroup,
    /// Partly clear, so that a team's colour under one shows whose the model is.
    flat_colours: [wgpu::BindGroup; FLAT_COLOURS.len()],
    /// For an HD material: no occlusion and no team colour.
    pub plain_orm: wgpu::TextureView,
    pub no_emission: wgpu::TextureView,
}

impl FallbackTextures {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let flat = |pixel| textures::upload(gpu, &Image::from_fn(1, 1, |_, _| pixel));
        let soft = |grey: u8, cover: fn(Vec2) -> f32| {
            let pixel = |x, y| {
                let place = (Vec2::new(x as f32, y as f32) + 0.5) / (SPOT_SIDE / 2) as f32 - 1.0;
                [grey, grey, grey, (255.0 * cover(place)) as u8]
            };
            textures::bind(gpu, &textures::upload(gpu, &Image::from_fn(SPOT_SIDE, SPOT_SIDE, pixel)), Wrap::CLAMP)
        };
        Self {
            white: textures::bind(gpu, &flat([255; 4]), Wrap::CLAMP),
            spot: soft(255, |place| 0.9 * falloff(place.length())),
            team_glow: soft(255, |place| 0.6 * falloff(place.length())),
            shade: soft(0, |place| 0.6 * falloff(place.length())),
            streak: soft(255, |place| 0.45 * falloff(place.y.abs()) * (1.0 - place.x)),
            flat_colours: FLAT_COLOURS
                .map(|[red, green, blue]| textures::bind(gpu, &flat([red, green, blue, 200]), Wrap::CLAMP)),
            plain_orm: flat([255, 0, 0, 0]).create_view(&Default::default()),
            no_emission: flat([0; 4]).create_view(&Default::default()),
        }
    }

    /// Different textures get different ones, so that a model's parts can still be told apart.
    pub(crate) fn flat_colour(&self, texture: u32) -> &wgpu::BindGroup {
        &self.flat_colours[texture as usize % FLAT_COLOURS.len()]
    }
}

fn falloff(distance: f32) -> f32 {
    (1.0 - distance).max(0.0).powi(2)
}
