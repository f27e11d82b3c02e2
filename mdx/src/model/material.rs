//! How geosets are painted.

use glam::{Quat, Vec3};

use super::{Animated, Track};

/// Layers, drawn one over another.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Material {
    /// Blended materials are drawn in ascending order of this.
    pub priority_plane: i32,
    pub flags: u32,
    pub layers: Vec<Layer>,
}

impl Material {
    pub fn new(layers: Vec<Layer>) -> Self {
        Self { layers, ..Self::default() }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Layer {
    pub filter_mode: FilterMode,
    pub flags: u32,
    pub texture: Animated<u32>,
    pub texture_animation: Option<u32>,
    pub uv_set: u32,
    /// At 0 the layer is hidden, even an opaque one.
    pub alpha: Animated<f32>,
}

impl Layer {
    pub const UNSHADED: u32 = 0x1;
    pub const TWO_SIDED: u32 = 0x10;
    pub const NO_DEPTH_TEST: u32 = 0x40;
    pub const NO_DEPTH_WRITE: u32 = 0x80;

    pub fn new(filter_mode: FilterMode, texture: u32, flags: u32) -> Self {
        Self { filter_mode, flags, texture: texture.into(), alpha: 1.0.into(), ..Self::default() }
    }
}

/// How a layer combines with what is under it. A stored value beyond these is read as `Blend`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FilterMode {
    /// The texture's alpha is ignored.
    #[default]
    Opaque,
    /// Opaque, with holes where alpha is under 0.75.
    Transparent,
    Blend,
    Additive,
    AddAlpha,
    Modulate,
    Modulate2x,
}

/// An image file, or one that the game supplies.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Texture {
    /// 0 for the file at `path`.
    pub replaceable_id: u32,
    /// Untrusted: it may be absolute, lead upward or differ in letter case from the file.
    pub path: String,
    pub flags: u32,
}

impl Texture {
    /// The replaceable id of the flat team colour.
    pub const TEAM_COLOUR: u32 = 1;
    /// The replaceable id of a soft spot of the team colour.
    pub const TEAM_GLOW: u32 = 2;

    pub const REPEAT_U: u32 = 0x1;
    pub const REPEAT_V: u32 = 0x2;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextureAnimation {
    pub translation: Option<Track<Vec3>>,
    pub rotation: Option<Track<Quat>>,
    pub scale: Option<Track<Vec3>>,
}
