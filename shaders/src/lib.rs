//! The renderer's WGSL programs. Each is `frame.wgsl`, which they all share, and then its own file.
//!
//! They keep to what GLSL ES 3.00 can say: no compute, no storage buffers and no flat varyings.
//! Colours are gamma-encoded throughout, because Warcraft's blending was designed on such values.

macro_rules! program {
    ($file:literal) => {
        concat!(include_str!("frame.wgsl"), include_str!($file))
    };
}

/// MDX geosets, particles and ribbons, with a fragment entry point for each way of blending a layer.
pub const MODEL: &str = program!("model.wgsl");
/// Stone and lava.
pub const GROUND: &str = program!("ground.wgsl");
/// Pictures that lie on the terrain.
pub const SPLAT: &str = program!("splat.wgsl");
/// Pictures that face the camera.
pub const SPRITE: &str = program!("sprite.wgsl");
/// Bloom, and the stretching of a picture to its target.
pub const FINISH: &str = program!("finish.wgsl");
