//! From a model's space (X forward, Y left, Z up) to glTF's (X left, Y up, Z forward), and to numbers that JSON has.

use glam::{Mat3, Vec3, Vec3Swizzles};

/// How many of a model's units make one of glTF's metres. A person is about 100 units tall.
pub const UNITS_PER_METRE: f32 = 50.0;

/// Numbers are held to this, so that sums of their squares stay finite.
const LARGEST: f32 = 1e9;

/// Turns NaN into 0, and brings infinities into range.
pub(crate) fn finite(number: f32) -> f32 {
    if number.is_nan() { 0.0 } else { number.clamp(-LARGEST, LARGEST) }
}

pub(crate) fn axes(vector: Vec3) -> Vec3 {
    vector.yzx().map(finite)
}

pub(crate) fn point(point: Vec3) -> Vec3 {
    axes(point) / UNITS_PER_METRE
}

pub(crate) fn matrix(matrix: Mat3) -> Mat3 {
    Mat3::from_cols(axes(matrix.y_axis), axes(matrix.z_axis), axes(matrix.x_axis))
}
