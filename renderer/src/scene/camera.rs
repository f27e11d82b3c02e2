//! Where the scene is seen from.

use glam::camera::rh::{proj, view};
use glam::{Mat3A, Mat4, Vec2, Vec3};

// The clipping planes, as multiples of the distance to the camera's target.
const NEAR_PLANE: f32 = 0.05;
const FAR_PLANE: f32 = 20.0;

/// A perspective view with Z up, unless it is rolled.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Camera {
    /// The camera's position.
    pub eye: Vec3,
    /// The point in the middle of the picture. The clipping planes scale with its distance.
    pub target: Vec3,
    /// The vertical field of view, in radians. Wider pictures see more at the sides.
    pub vertical_fov: f32,
    /// The picture's width over its height.
    pub aspect: f32,
    /// How far it has turned about its line of sight, in radians.
    pub roll: f32,
}

impl Camera {
    /// A camera at `eye` that looks at `target`.
    pub fn new(eye: Vec3, target: Vec3, vertical_fov: f32, aspect: f32) -> Self {
        Self { eye, target, vertical_fov, aspect, roll: 0.0 }
    }

    /// Where `point` shows, from -1 to 1 with y up, or `None` if it is behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let Vec3 { x: backward, y: right, z: up } = self.axes().transpose() * (point - self.eye);
        let depth = -backward;
        (depth > 0.0).then(|| Vec2::new(right, up) / (depth * self.half_extent()))
    }

    /// The direction from the eye through a place in the picture, given as [`project`](Self::project) gives it.
    pub fn ray(&self, place: Vec2) -> Vec3 {
        let Vec2 { x: right, y: up } = place * self.half_extent();
        (self.axes() * Vec3::new(-1.0, right, up)).normalize()
    }

    /// The columns are the directions toward the viewer, to the right and up the picture, as a billboard has them.
    pub(crate) fn axes(&self) -> Mat3A {
        let backward = (self.eye - self.target).normalize();
        let right = Vec3::Z.cross(backward).normalize_or(Vec3::Y).rotate_axis(backward, self.roll);
        let up = backward.cross(right);
        Mat3A::from_cols(backward.into(), right.into(), up.into())
    }

    /// The directions to the right and up the picture.
    pub(crate) fn right_and_up(&self) -> (Vec3, Vec3) {
        let Mat3A { y_axis: right, z_axis: up, .. } = self.axes();
        (right.into(), up.into())
    }

    pub(crate) fn clip_from_world(&self) -> Mat4 {
        let distance = self.eye.distance(self.target);
        let projection =
            proj::directx::perspective(self.vertical_fov, self.aspect, distance * NEAR_PLANE, distance * FAR_PLANE);
        projection * view::look_at_mat4(self.eye, self.target, self.right_and_up().1)
    }

    /// The `x` and `y` for which a point of the depth buffer is `x / (y - depth)` ahead.
    pub(crate) fn depth_to_distance(&self) -> Vec2 {
        let near = self.eye.distance(self.target) * NEAR_PLANE;
        Vec2::new(near, 1.0) * FAR_PLANE / (FAR_PLANE - NEAR_PLANE)
    }

    /// Half the width and height of what it sees at a depth of 1.
    pub(crate) fn half_extent(&self) -> Vec2 {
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
        let on_screen = camera.project(point).unwrap();
        assert!(on_screen.abs_diff_eq(camera.clip_from_world().project_point3(point).truncate(), 1e-5));
        assert!(camera.ray(on_screen).abs_diff_eq((point - camera.eye).normalize(), 1e-5));
        assert_eq!(camera.project(camera.eye * 2.0), None);
    }
}
