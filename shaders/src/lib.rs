//! The renderer's WGSL shaders. Each is `frame.wgsl`, which they all share, a way of lighting, and then its own files.
//!
//! They keep to what GLSL ES 3.00 can say: no compute, no storage buffers and no flat varyings.
//! Colours are gamma-encoded throughout, because Warcraft's blending was designed on such values.

macro_rules! shader {
    ($($file:literal),+) => {
        concat!(include_str!("frame.wgsl"), $(include_str!($file)),+)
    };
}

/// The shader for MDX geosets, particles and ribbons, with a fragment entry point for each way of blending a layer.
pub const MODEL: &str = shader!("vertex_light.wgsl", "model.wgsl", "hd_material.wgsl");
/// The shader for the ground: the floor, rock and the hazard.
pub const GROUND: &str = shader!("vertex_light.wgsl", "ground.wgsl");
/// The shader for splats, which are decals that lie on the terrain.
pub const SPLAT: &str = shader!("vertex_light.wgsl", "splat.wgsl");
/// The shader for sprites, which are quads that face the camera.
pub const SPRITE: &str = shader!("vertex_light.wgsl", "sprite.wgsl");
/// The shader for bloom, and for the post-process that stretches the scene over its target.
pub const FINISH: &str = shader!("vertex_light.wgsl", "finish.wgsl");
/// The shader for the interface's triangles, which shares nothing with the others.
pub const INTERFACE: &str = include_str!("interface.wgsl");

/// The shaders that light each pixel, take shadows and soften particles.
pub mod per_pixel {
    /// As [`MODEL`](crate::MODEL).
    pub const MODEL: &str = shader!("pixel_light.wgsl", "model.wgsl", "hd_material.wgsl");
    /// As [`GROUND`](crate::GROUND).
    pub const GROUND: &str = shader!("pixel_light.wgsl", "ground.wgsl");
    /// As [`SPRITE`](crate::SPRITE).
    pub const SPRITE: &str = shader!("pixel_light.wgsl", "sprite.wgsl");
}
