//! The camera of the model tools.

use cinderlock_renderer::Camera;
use glam::{Vec2, Vec3, vec3};

const VERTICAL_FOV: f32 = 0.5;
/// What is framed fills this share of the picture.
const FILL: f32 = 0.92;
// With nothing to frame, it looks at where a unit would stand.
const DEFAULT_TARGET: Vec3 = vec3(0.0, 0.0, 50.0);
const DEFAULT_DISTANCE: f32 = 400.0;

/// A view of a model from any side.
#[derive(Clone, Copy, PartialEq, serde::Serialize)]
pub(crate) struct Orbit {
    pub target: Vec3,
    pub distance: f32,
    /// The angle from the model's front to the eye, anticlockwise.
    pub yaw_deg: f32,
    /// How far the camera looks down.
    pub pitch_deg: f32,
}

impl Orbit {
    /// The nearest view from this direction that sees all `points`.
    pub(crate) fn containing(points: &[Vec3], yaw_deg: f32, pitch_deg: f32, aspect: f32) -> Self {
        let mut orbit = Self { target: DEFAULT_TARGET, distance: DEFAULT_DISTANCE, yaw_deg, pitch_deg };
        if points.is_empty() {
            return orbit;
        }
        let min = points.iter().copied().fold(Vec3::MAX, Vec3::min);
        let max = points.iter().copied().fold(Vec3::MIN, Vec3::max);
        orbit.target = min.midpoint(max);
        let [back, right, up] = orbit.axes();
        let slope = (VERTICAL_FOV / 2.0).tan() * FILL;
        let distance_for =
            |offset: Vec3| offset.dot(back) + (offset.dot(right).abs() / aspect).max(offset.dot(up).abs()) / slope;
        orbit.distance = points.iter().map(|&point| distance_for(point - orbit.target)).fold(1.0, f32::max);
        orbit
    }

    /// The directions toward the eye, to the picture's right and up the picture.
    pub(crate) fn axes(self) -> [Vec3; 3] {
        let yaw = Vec2::from_angle(self.yaw_deg.to_radians());
        let pitch = Vec2::from_angle(self.pitch_deg.to_radians());
        let back = (yaw * pitch.x).extend(pitch.y);
        let right = yaw.perp().extend(0.0);
        [back, right, back.cross(right)]
    }

    /// The height of the picture at the target.
    pub(crate) fn height(self) -> f32 {
        2.0 * self.distance * (VERTICAL_FOV / 2.0).tan()
    }

    pub(crate) fn camera(self, aspect: f32) -> Camera {
        let [back, ..] = self.axes();
        Camera::new(self.target + back * self.distance, self.target, VERTICAL_FOV, aspect)
    }
}
