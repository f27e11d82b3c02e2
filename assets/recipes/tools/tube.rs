//! Ellipses swept along a curve. Limbs, robes, horns and shells are all tubes, or strips cut from one.

use glam::{Vec2, Vec3};

use super::curves::spline;

/// A cross-section: the x, y and z of its centre, then its radii toward the tube's front and toward its side.
pub(crate) type Ring = [f32; 5];

pub(crate) struct Tube {
    centres: Vec<Vec3>,
    radii: Vec<Vec2>,
    front: Vec3,
    /// Degrees from the front at `u` = 0 and at `u` = 1.
    arc: [f32; 2],
}

impl Tube {
    /// `u` goes once round from the back, and `v` from the first ring to the last. The path never runs along `front`.
    pub(crate) fn new(front: Vec3, rings: &[Ring]) -> Self {
        Self {
            centres: rings.iter().map(|ring| Vec3::from_slice(ring)).collect(),
            radii: rings.iter().map(|ring| Vec2::from_slice(&ring[3..])).collect(),
            front,
            arc: [-180.0, 180.0],
        }
    }

    /// An upright, round tube from `[height, radius]` pairs.
    pub(crate) fn lathe(profile: &[[f32; 2]]) -> Self {
        let rings: Vec<Ring> = profile.iter().map(|&[z, radius]| [0.0, 0.0, z, radius, radius]).collect();
        Self::new(Vec3::X, &rings)
    }

    /// Cuts the tube to the strip between these angles from the front, in degrees.
    pub(crate) fn arc(self, from: f32, to: f32) -> Self {
        Self { arc: [from, to], ..self }
    }

    pub(crate) fn at(&self, uv: Vec2) -> Vec3 {
        self.displaced(uv, 0.0)
    }

    /// A point `swell` units outside the surface, for folds and ribs.
    pub(crate) fn displaced(&self, uv: Vec2, swell: f32) -> Vec3 {
        let along = (spline(&self.centres, uv.y + 0.01) - spline(&self.centres, uv.y - 0.01)).normalize();
        let front = self.front.reject_from_normalized(along).normalize();
        let angle = (self.arc[0] + (self.arc[1] - self.arc[0]) * uv.x).to_radians();
        let offset = Vec2::from_angle(angle) * (spline(&self.radii, uv.y).max(Vec2::ZERO) + swell);
        spline(&self.centres, uv.y) + front * offset.x + along.cross(front) * offset.y
    }
}
