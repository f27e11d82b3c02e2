//! The versions of the format, each named for what it added.

/// The original game's version, which is assumed when a file states none.
pub(crate) const CLASSIC: u32 = 800;
/// Added shader names, emissive gain, levels of detail and skin weights.
pub(crate) const REFORGED: u32 = 900;
pub(crate) const FRESNEL: u32 = 1000;
/// Moved the shader from the material to the layer, which now lists all of its textures.
pub(crate) const TEXTURE_SLOTS: u32 = 1100;
pub(crate) const SHADOW_INTENSITY: u32 = 1200;

pub(crate) const NEWEST: u32 = SHADOW_INTENSITY;
