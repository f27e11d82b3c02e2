//! The grid under the model, in Warcraft's tiles.

use cinderlock_mdx::Image;
use cinderlock_renderer::{Renderer, Scene, Splat, TextureId, Wrap};
use glam::{Vec2, Vec4, vec2};

const TILE_SIDE: f32 = 128.0;
const TILES: u32 = 8;
const TEXTURE_SIDE: u32 = 1024;
const MAJOR_SPACING: u32 = TEXTURE_SIDE / TILES;
const MINOR_SPACING: u32 = MAJOR_SPACING / 4;
// The lines' brightness at the middle, out of 255. They fade toward the edge.
const MAJOR_BRIGHTNESS: f32 = 110.0;
const MINOR_BRIGHTNESS: f32 = 35.0;

pub(super) struct Grid {
    texture: TextureId,
}

impl Grid {
    pub(super) fn new(renderer: &mut Renderer) -> Self {
        Self { texture: renderer.add_texture(&Image::from_fn(TEXTURE_SIDE, TEXTURE_SIDE, texel), Wrap::CLAMP) }
    }

    pub(super) fn draw(&self, scene: &mut Scene) {
        scene.splats.push(Splat::new(self.texture, Vec2::ZERO, TILE_SIDE * TILES as f32 / 2.0, Vec4::ONE));
    }
}

fn texel(x: u32, y: u32) -> [u8; 4] {
    let is_on_a_line = |spacing: u32| x.is_multiple_of(spacing) || y.is_multiple_of(spacing);
    let brightness = if is_on_a_line(MAJOR_SPACING) {
        MAJOR_BRIGHTNESS
    } else if is_on_a_line(MINOR_SPACING) {
        MINOR_BRIGHTNESS
    } else {
        0.0
    };
    let from_the_middle = (vec2(x as f32, y as f32) / (TEXTURE_SIDE / 2) as f32 - 1.0).length();
    [(brightness * (1.0 - from_the_middle).max(0.0)) as u8; 4]
}
