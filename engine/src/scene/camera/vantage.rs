//! A camera that someone has placed, as in a replay. Unlike the game's own, it turns and tilts.

use cinderlock_renderer::Camera;
use glam::{FloatExt, Vec2, Vec3};

use super::framing::{Framing, PITCH_DEG};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Vantage {
    /// The seat that takes the place of the framing's target, for as long as the match has it.
    pub seat: Option<usize>,
    pub framing: Framing,
    /// How far the eye has gone round from the south, anticlockwise.
    pub yaw_deg: f32,
    /// How far it looks down.
    pub pitch_deg: f32,
}

impl From<Framing> for Vantage {
    fn from(framing: Framing) -> Self {
        Self { seat: None, framing, yaw_deg: 0.0, pitch_deg: PITCH_DEG }
    }
}

impl Vantage {
    /// The direction on the ground that `way` has in the picture.
    pub(crate) fn on_the_ground(self, way: Vec2) -> Vec2 {
        Vec2::from_angle(self.yaw_deg.to_radians()).rotate(way)
    }

    pub(super) fn lerp(self, to: Self, share: f32) -> Self {
        let target = self.framing.target.lerp(to.framing.target, share);
        Self {
            seat: to.seat,
            framing: Framing { target, distance: FloatExt::lerp(self.framing.distance, to.framing.distance, share) },
            yaw_deg: FloatExt::lerp(self.yaw_deg, to.yaw_deg, share),
            pitch_deg: FloatExt::lerp(self.pitch_deg, to.pitch_deg, share),
        }
    }

    pub(super) fn camera(self, aspect: f32) -> Camera {
        let (sin, cos) = self.pitch_deg.to_radians().sin_cos();
        let back: Vec3 = (self.on_the_ground(Vec2::NEG_Y) * cos).extend(sin);
        let mut camera = self.framing.camera(aspect);
        camera.eye = camera.target + back * self.framing.distance;
        camera
    }
}
