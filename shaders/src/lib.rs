//! The renderer's WGSL shaders. Each is `frame.wgsl`, which they all share, and then its own file.
//!
//! They keep to what GLSL ES 3.00 can say: no compute, no storage buffers and no flat varyings.
//! Colours are gamma-encoded throughout, because Warcraft's blending was designed on such values.

macro_rules! shader {
    ($file:literal) => {
        concat!(include_str!("frame.wgsl"), include_str!($file))
    };
}

/// The shader for MDX geosets, particles and ribbons, with a fragment entry point for each way of blending a layer.
pub const MODEL: &str = shader!("model.wgsl");
/// The shader for the terrain: stone and lava.
pub const GROUND: &str = shader!("ground.wgsl");
/// The shader for splats, which are decals that lie on the terrain.
pub const SPLAT: &str = shader!("splat.wgsl");
/// The shader for sprites, which are quads that face the camera.
pub const SPRITE: &str = shader!("sprite.wgsl");
/// The shader for bloom, and for the post-process that stretches the scene over its target.
pub const FINISH: &str = shader!("finish.wgsl");
