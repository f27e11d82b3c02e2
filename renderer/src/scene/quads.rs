//! Textured quads: splats lie on the ground, and sprites face the camera.

use std::f32::consts::SQRT_2;

use glam::{Vec2, Vec3, Vec4};

use crate::resources::TextureId;

/// The left, top, right and bottom of a part of a texture, from 0 to 1.
pub type Region = [f32; 4];

const WHOLE_TEXTURE: Region = [0.0, 0.0, 1.0, 1.0];

/// A premultiplied decal that lies on the terrain and on the lava: a shadow, a scorch mark, a ring.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Splat {
    /// The texture to show. Splats that share a texture share a draw.
    pub texture: TextureId,
    /// The part of the texture to show.
    pub region: Region,
    /// The splat's centre on the ground.
    pub centre: Vec2,
    /// Half the splat's width and height.
    pub reach: Vec2,
    /// The splat's rotation, in radians anticlockwise.
    pub rotation: f32,
    /// The premultiplied colour that tints the texture. With an alpha of 0 the splat adds light.
    pub colour: Vec4,
    /// Its picture is clear beyond this distance from the centre, in reaches. The less it is, the fewer pixels it costs.
    pub picture_radius: f32,
}

impl Splat {
    /// An upright, square splat of the whole of `texture`.
    pub fn new(texture: TextureId, centre: Vec2, radius: f32, colour: Vec4) -> Self {
        let reach = Vec2::splat(radius);
        Self { texture, region: WHOLE_TEXTURE, centre, reach, rotation: 0.0, colour, picture_radius: SQRT_2 }
    }
}

/// A region of the scene's atlas that faces the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sprite {
    /// The part of the atlas to show.
    pub region: Region,
    /// The position of the sprite's centre.
    pub position: Vec3,
    /// Half the sprite's width.
    pub radius: f32,
    /// The sprite's rotation on screen, in radians anticlockwise. A streaked sprite ignores it.
    pub rotation: f32,
    /// Unless this is zero, the picture's right points this way, and it is stretched this much further to each side.
    pub streak: Vec3,
    /// The premultiplied colour that tints the texture. With an alpha of 0 the sprite adds light.
    pub colour: Vec4,
}

impl Sprite {
    /// An upright, square sprite.
    pub fn new(region: Region, position: Vec3, radius: f32, colour: Vec4) -> Self {
        Self { region, position, radius, rotation: 0.0, streak: Vec3::ZERO, colour }
    }
}
