//! The textures for layers that have no image: those of the team's colour, and those in place of missing files.

use cinderlock_mdx::Image;
use glam::Vec2;

use crate::gpu::{BoundTexture, Gpu, Wrap};

/// These are muted, so that none is taken for a team's colour, and unlike the grey of the floor.
const FLAT_COLOURS: [[u8; 3]; 5] = [[176, 148, 112], [104, 120, 150], [138, 102, 84], [116, 134, 104], [140, 112, 138]];
/// Flat colours are partly clear, so that a team's colour under one shows whose the model is.
const FLAT_COLOUR_ALPHA: u8 = 200;

const SOFT_TEXTURE_SIDE: u32 = 64;
const SPOT_OPACITY: f32 = 0.9;
const TEAM_GLOW_OPACITY: f32 = 0.6;
const BLACK_SPOT_OPACITY: f32 = 0.6;
const STREAK_OPACITY: f32 = 0.45;
const WHITE: u8 = 255;
const BLACK: u8 = 0;

pub(super) struct FallbackTextures {
    pub white: BoundTexture,
    pub spot: BoundTexture,
    pub team_glow: BoundTexture,
    pub black_spot: BoundTexture,
    /// A ribbon's texture, which is soft above and below and fades toward the old end.
    pub streak: BoundTexture,
    flat_colours: [BoundTexture; FLAT_COLOURS.len()],
    /// An HD material's occlusion-roughness-metalness map, for cloth with no occlusion and no team colour.
    pub neutral_orm: BoundTexture,
    pub no_emission: BoundTexture,
    pub flat_normals: BoundTexture,
    /// What HD materials reflect, by longitude and latitude.
    pub environment: BoundTexture,
}

impl FallbackTextures {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let spot = |grey, opacity: f32| soft_texture(gpu, grey, |point| opacity * falloff(point.length()));
        Self {
            white: one_texel(gpu, [WHITE; 4]),
            spot: spot(WHITE, SPOT_OPACITY),
            team_glow: spot(WHITE, TEAM_GLOW_OPACITY),
            black_spot: spot(BLACK, BLACK_SPOT_OPACITY),
            streak: soft_texture(gpu, WHITE, |point| STREAK_OPACITY * falloff(point.y.abs()) * (1.0 - point.x)),
            flat_colours: FLAT_COLOURS.map(|[red, green, blue]| one_texel(gpu, [red, green, blue, FLAT_COLOUR_ALPHA])),
            neutral_orm: one_texel(gpu, [u8::MAX, 220, 0, 0]),
            flat_normals: one_texel(gpu, [128, 128, WHITE, WHITE]),
            environment: environment(gpu),
            no_emission: one_texel(gpu, [BLACK; 4]),
        }
    }

    /// The colour in place of a model's texture `index`. They differ, so that the model's parts can be told apart.
    pub(super) fn flat_colour(&self, index: u32) -> &BoundTexture {
        &self.flat_colours[index as usize % FLAT_COLOURS.len()]
    }
}

fn one_texel(gpu: &Gpu, texel: [u8; 4]) -> BoundTexture {
    BoundTexture::from_image(gpu, &Image::from_fn(1, 1, |_, _| texel), Wrap::CLAMP)
}

/// A texture of one grey. `alpha` is given points that run from -1 to 1 across it.
fn soft_texture(gpu: &Gpu, grey: u8, alpha: impl Fn(Vec2) -> f32) -> BoundTexture {
    let image = Image::from_fn(SOFT_TEXTURE_SIDE, SOFT_TEXTURE_SIDE, |x, y| {
        let point = (Vec2::new(x as f32, y as f32) + 0.5) / (SOFT_TEXTURE_SIDE / 2) as f32 - 1.0;
        [grey, grey, grey, (255.0 * alpha(point)) as u8]
    });
    BoundTexture::from_image(gpu, &image, Wrap::CLAMP)
}

/// A sky that is brightest at its horizon, over dark ground.
fn environment(gpu: &Gpu) -> BoundTexture {
    const ZENITH_TO_NADIR: [[u8; 4]; 8] = [
        [120, 150, 200, 255],
        [145, 172, 215, 255],
        [190, 205, 228, 255],
        [250, 244, 232, 255],
        [104, 92, 76, 255],
        [80, 72, 60, 255],
        [64, 58, 50, 255],
        [54, 50, 44, 255],
    ];
    let image = Image::from_fn(1, ZENITH_TO_NADIR.len() as u32, |_, y| ZENITH_TO_NADIR[y as usize]);
    BoundTexture::from_image(gpu, &image, Wrap::CLAMP)
}

fn falloff(distance: f32) -> f32 {
    (1.0 - distance).max(0.0).powi(2)
}
