//! The camera of the model tools.

use cinderlock_renderer::Camera;
use glam::{Vec2, Vec3};

/// A view of a model from all round.
#[derive(Clone, Copy, PartialEq, serde::Serialize)]
pub(crate) struct Orbit {
    pub target: Vec3,
    pub distance: f32,
    /// Anticlockwise from the model's front.
    pub yaw_deg: f32,
    /// Downward.
    pub pitch_deg: f32,
}

impl Orbit {
    const FOV: f32 = 0.5;

    /// The nearest one in this direction that sees all `points`.
    pub(crate) fn holding(points: &[Vec3], yaw_deg: f32, pitch_deg: f32, aspect: f32) -> Self {
        let (min, max) = points.iter().fold((Vec3::MAX, Vec3::MIN), |(min, max), &at| (min.min(at), max.max(at)));
        let target = if points.is_empty() { Vec3::Z * 50.0 } else { min.midpoint(max) };
        let orbit = Self { target, distance: 0.0, yaw_deg, pitch_deg };
        let [back, right, up] = orbit.axes();
        let slope = (Self::FOV / 2.0).tan() * 0.92;
        let needed = |at: Vec3| at.dot(back) + (at.dot(right).abs() / aspect).max(at.dot(up).abs()) / slope;
        let distance = points.iter().map(|&at| needed(at - target)).reduce(f32::max).unwrap_or(400.0).max(1.0);
        Self { distance, ..orbit }
    }

    /// Toward the eye, to the right and up.
    pub(crate) fn axes(self) -> [Vec3; 3] {
        let [yaw, pitch] = [self.yaw_deg, self.pitch_deg].map(|degrees| Vec2::from_angle(degrees.to_radians()));
        let (back, right) = ((yaw * pitch.x).extend(pitch.y), yaw.perp().extend(0.0));
        [back, right, back.cross(right)]
    }

    /// The height of the picture at the target.
    pub(crate) fn height(self) -> f32 {
        2.0 * self.distance * (Self::FOV / 2.0).tan()
    }

    pub(crate) fn camera(self, aspect: f32) -> Camera {
        Camera::new(self.target + self.axes()[0] * self.distance, self.target, Self::FOV, aspect)
    }
}
