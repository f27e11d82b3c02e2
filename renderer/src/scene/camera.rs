//! Where the scene is seen from.

use glam::camera::rh::{proj, view};
use glam::{Mat3A, Mat4, Vec2, Vec3};

/// A perspective view with Z up. It must not look straight up or down.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Camera {
    /// Where it stands.
    pub eye: Vec3,
    /// What is in the middle of the picture. The clipping planes scale with its distance.
    pub target: Vec3,
    /// In radians. Wider pictures see more at the sides.
    pub vertical_fov: f32,
    /// The picture's width over its height.
    pub aspect: f32,
}

impl Camera {
    /// A camera at `eye` that looks at `target`.
    pub fn new(eye: Vec3, target: Vec3, vertical_fov: f32, aspect: f32) -> Self {
        Self { eye, target, vertical_fov, aspect }
    }

    /// Where `point` shows, from -1 to 1 with y up, or `None` if it is behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let seen = self.axes().transpose() * (point - self.eye);
        (seen.x < 0.0).then(|| Vec2::new(seen.y, seen.z) / (-seen.x * self.half_window()))
    }

    /// The direction from the eye through a place in the picture, given as [`project`](Self::project) gives it.
    pub fn ray(&self, place: Vec2) -> Vec3 {
        let across = place * self.half_window();
        (self.axes() * Vec3::new(-1.0, across.x, across.y)).normalize()
    }

    /// The directions toward the viewer, to the right and up the picture.
    pub(crate) fn axes(&self) -> Mat3A {
        let toward = (self.eye - self.target).normalize();
        let right = Vec3::Z.cross(toward).normalize();
        Mat3A::from_cols(toward.into(), right.into(), toward.cross(right).into())
    }

    pub(crate) fn clip_from_world(&self) -> Mat4 {
        let distance = self.eye.distance(self.target);
        proj::directx::perspective(self.vertical_fov, self.aspect, distance * 0.05, distance * 20.0)
            * view::look_at_mat4(self.eye, self.target, Vec3::Z)
    }

    fn half_window(&self) -> Vec2 {
        Vec2::new(self.aspect, 1.0) * (self.vertical_fov / 2.0).tan()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn projecting_and_picking_agree_with_what_the_gpu_is_told() {
        let camera = Camera::new(Vec3::new(40.0, -900.0, 1300.0), Vec3::new(90.0, 10.0, 0.0), 0.8, 1.6);
        let point = Vec3::new(500.0, -260.0, 30.0);
        let place = camera.project(point).unwrap();
        assert!(place.abs_diff_eq(camera.clip_from_world().project_point3(point).truncate(), 1e-5));
        assert!(camera.ray(place).abs_diff_eq((point - camera.eye).normalize(), 1e-5));
        assert_eq!(camera.project(camera.eye * 2.0), None);
    }
}
