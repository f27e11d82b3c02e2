//! Materials, their layers and their textures.

use glam::{Quat, Vec3};

use super::track::{Animated, Track};

/// A stack of layers, drawn one over another.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Material {
    /// Blended materials are drawn in ascending order of this.
    pub priority_plane: i32,
    pub flags: u32,
    /// The shader's name, in versions 900 and 1000.
    pub shader: String,
    pub layers: Vec<Layer>,
}

impl Material {
    /// The flag for a Reforged material that is drawn from both sides.
    pub const TWO_SIDED: u32 = 0x2;

    pub fn new(layers: Vec<Layer>) -> Self {
        Self { layers, ..Self::default() }
    }

    /// A Reforged material's diffuse, normal, ORM, emissive, team colour and environment textures, as far as it has
    /// them; `None` for a classic one. Only the first layer of such a material is drawn.
    pub fn hd_textures(&self) -> Option<Vec<u32>> {
        let first = self.layers.first()?;
        if first.is_hd() {
            Some(first.texture_slots().map(|texture| texture.fixed).collect())
        } else if is_hd_shader(&self.shader) {
            Some(self.layers.iter().map(|layer| layer.texture.fixed).collect())
        } else {
            None
        }
    }
}

pub(crate) fn is_hd_shader(name: &str) -> bool {
    name.starts_with("Shader_HD")
}

const CRYSTAL_SHADER: u32 = 24;
const SHADERS: [(u32, &str); 4] = [
    (0, "Shader_SD_Legacy"),
    (Layer::HD_SHADER, "Shader_HD_DefaultUnit"),
    (2, "Shader_SD_FixedFunction"),
    (CRYSTAL_SHADER, "Shader_HD_Crystal"),
];

pub(crate) fn shader_name(shader_type: u32) -> Option<&'static str> {
    SHADERS.iter().find(|(known, _)| *known == shader_type).map(|&(_, name)| name)
}

/// The type of the shader with this name; for an unknown name, the plain HD or classic one.
pub(crate) fn shader_type(name: &str) -> u32 {
    let known = SHADERS.iter().find(|(_, known)| known.eq_ignore_ascii_case(name));
    known.map_or(if is_hd_shader(name) { Layer::HD_SHADER } else { 0 }, |&(shader_type, _)| shader_type)
}

/// One textured pass over a geoset.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Layer {
    pub filter_mode: FilterMode,
    pub flags: u32,
    pub texture: Animated<u32>,
    pub texture_animation: Option<u32>,
    pub uv_set: u32,
    /// The opacity. At 0 the layer is hidden, even an opaque one.
    pub alpha: Animated<f32>,
    /// The brightness of the emissive texture, from version 900.
    pub emissive_gain: Animated<f32>,
    /// The colour of the rim light, from version 1000.
    pub fresnel_colour: Animated<Vec3>,
    /// The strength of the rim light, from version 1000.
    pub fresnel_opacity: Animated<f32>,
    /// How much of the team colour the rim light takes, from version 1000.
    pub fresnel_team_colour: Animated<f32>,
    /// The shader, from version 1100: 0 or 2 for classic, [`HD_SHADER`](Self::HD_SHADER), or 24 for HD crystal.
    pub shader_type: u32,
    /// The texture slots after the first, from version 1100.
    pub more_textures: Vec<Animated<u32>>,
}

impl Layer {
    pub const UNSHADED: u32 = 0x1;
    pub const SPHERE_MAP: u32 = 0x2;
    pub const TWO_SIDED: u32 = 0x10;
    pub const UNFOGGED: u32 = 0x20;
    pub const NO_DEPTH_TEST: u32 = 0x40;
    pub const NO_DEPTH_WRITE: u32 = 0x80;
    /// Reforged's word for unshaded.
    pub const UNLIT: u32 = 0x100;

    pub const HD_SHADER: u32 = 1;

    pub fn new(filter_mode: FilterMode, texture: u32, flags: u32) -> Self {
        Self { filter_mode, flags, texture: texture.into(), alpha: 1.0.into(), ..Self::default() }
    }

    pub(crate) fn is_hd(&self) -> bool {
        matches!(self.shader_type, Self::HD_SHADER | CRYSTAL_SHADER)
    }

    pub(crate) fn texture_slots(&self) -> impl Iterator<Item = &Animated<u32>> {
        std::iter::once(&self.texture).chain(&self.more_textures)
    }
}

/// How a layer combines with what is under it. A stored value beyond these is read as `Blend`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum FilterMode {
    /// The texture's alpha is ignored.
    #[default]
    Opaque,
    /// The layer is opaque, with holes where alpha is under 0.75.
    Transparent,
    Blend,
    Additive,
    AddAlpha,
    Modulate,
    Modulate2x,
}

impl FilterMode {
    pub(crate) fn from_stored(stored: u32) -> Self {
        match stored {
            0 => Self::Opaque,
            1 => Self::Transparent,
            3 => Self::Additive,
            4 => Self::AddAlpha,
            5 => Self::Modulate,
            6 => Self::Modulate2x,
            _ => Self::Blend,
        }
    }
}

/// An image file, or one that the game supplies.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Texture {
    /// The image that the game supplies, or 0 for the file at `path`.
    pub replaceable_id: u32,
    /// The image file. Do not trust it: it may be absolute, lead upward or differ in letter case from the file.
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

/// Moves a layer's texture coordinates.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextureAnimation {
    pub translation: Option<Track<Vec3>>,
    pub rotation: Option<Track<Quat>>,
    pub scale: Option<Track<Vec3>>,
}
