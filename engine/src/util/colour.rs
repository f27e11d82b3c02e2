//! Colours as they are written in tables.

use glam::Vec3;

/// How bright a colour looks.
pub(crate) fn luma(colour: Vec3) -> f32 {
    colour.dot(Vec3::new(0.3, 0.59, 0.11))
}

/// Converts `0xRRGGBB` to channels from 0 to 1.
pub(crate) fn rgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::from([red, green, blue].map(f32::from)) / 255.0
}
