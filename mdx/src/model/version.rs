//! The versions of the format, each named for what it added.

/// The original game's version, which is assumed when a file states none.
pub(crate) const CLASSIC: u32 = 800;
/// Added shader names, emissive gain, levels of detail and skin weights.
pub(crate) const REFORGED: u32 = 900;
pub(crate) const FRESNEL: u32 = 1000;
/// Moved the shader from the material to the layer, which now lists all of its textures.
pub(crate) const TEXTURE_SLOTS: u32 = 1100;
pub(crate) const SHADOW_INTENSITY: u32 = 1200;
/// Added whether a light casts shadows, and over what range.
pub(crate) const SHADOW_CASTING: u32 = 1300;
/// Widened each number of a skin to 16 bits.
pub(crate) const WIDE_SKINS: u32 = 1400;
pub(crate) const LIGHT_FALLOFF: u32 = 1600;
/// Its records are those of 1600.
pub(crate) const NEWEST: u32 = 1800;

pub(crate) const KNOWN: [u32; 9] =
    [CLASSIC, REFORGED, FRESNEL, TEXTURE_SLOTS, SHADOW_INTENSITY, SHADOW_CASTING, WIDE_SKINS, LIGHT_FALLOFF, NEWEST];
