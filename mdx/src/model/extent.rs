//! Bounding volumes.

use glam::Vec3;

/// Bounds as the file stores them. They are often wrong; measure the vertices instead.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extent {
    pub radius: f32,
    pub min: Vec3,
    pub max: Vec3,
}
