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
    /// In versions 900 and 1000.
    pub shader: String,
    pub layers: Vec<Layer>,
}

impl Material {
    /// Of Reforged materials.
    pub const TWO_SIDED: u32 = 0x2;

    pub fn new(layers: Vec<Layer>) -> Self {
        Self { layers, ..Self::default() }
    }

    /// A Reforged material's diffuse, normal, ORM, emissive, team colour and environment textures, as far as it has
    /// them; `None` for a classic one. Only the first layer of such a material is drawn.
    pub fn hd_textures(&self) -> Option<Vec<u32>> {
        let first = self.layers.first()?;
        if first.shader_type == Layer::HD_SHADER {
            Some([&first.texture].into_iter().chain(&first.more_textures).map(|texture| texture.fixed).collect())
        } else {
            self.shader.starts_with("Shader_HD").then(|| self.layers.iter().map(|layer| layer.texture.fixed).collect())
        }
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
    /// From version 900.
    pub emissive_gain: Animated<f32>,
    /// From version 1000, like the next two.
    pub fresnel_colour: Animated<Vec3>,
    pub fresnel_opacity: Animated<f32>,
    pub fresnel_team_colour: Animated<f32>,
    /// From version 1100, like the next.
    pub shader_type: u32,
    /// The slots after the first.
    pub more_textures: Vec<Animated<u32>>,
}

impl Layer {
    pub const UNSHADED: u32 = 0x1;
    pub const SPHERE_MAP: u32 = 0x2;
    pub const TWO_SIDED: u32 = 0x10;
    pub const NO_DEPTH_TEST: u32 = 0x40;
    pub const NO_DEPTH_WRITE: u32 = 0x80;
    /// Reforged's word for unshaded.
    pub const UNLIT: u32 = 0x100;

    pub const HD_SHADER: u32 = 1;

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

impl FilterMode {
    pub(crate) fn from_stored(stored: u32) -> Self {
        use FilterMode::*;
        *[Opaque, Transparent, Blend, Additive, AddAlpha, Modulate, Modulate2x].get(stored as usize).unwrap_or(&Blend)
    }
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

    /// The file to look for. Cliffs and trees name one of the game's; the team's colour and glow need none.
    pub fn file(&self) -> Option<&str> {
        Some(match self.replaceable_id {
            Self::TEAM_COLOUR | Self::TEAM_GLOW => return None,
            11 => r"ReplaceableTextures\Cliff\Cliff0.blp",
            21 => r"UI\Cursor\HumanCursor.blp",
            31 => r"ReplaceableTextures\LordaeronTree\LordaeronSummerTree.blp",
            32 => r"ReplaceableTextures\AshenvaleTree\AshenTree.blp",
            33 => r"ReplaceableTextures\BarrensTree\BarrensTree.blp",
            34 => r"ReplaceableTextures\NorthrendTree\NorthTree.blp",
            35 => r"ReplaceableTextures\Mushroom\MushroomTree.blp",
            36 => r"ReplaceableTextures\RuinsTree\RuinsTree.blp",
            37 => r"ReplaceableTextures\OutlandMushroomTree\MushroomTree.blp",
            _ if self.path.trim().is_empty() => return None,
            _ => &self.path,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextureAnimation {
    pub translation: Option<Track<Vec3>>,
    pub rotation: Option<Track<Quat>>,
    pub scale: Option<Track<Vec3>>,
}
