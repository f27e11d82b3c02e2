//! The geometry of the game's camera, which has Warcraft III's angles and backs away to hold everyone.

use cinderlock_renderer::Camera;
use glam::{Vec2, Vec3, vec3};

const WARCRAFT_DISTANCE: f32 = 1650.0;
/// The shared camera comes no closer than this.
const MIN_DISTANCE: f32 = 1450.0;
pub(super) const PITCH_DEG: f32 = 56.0;
/// Warcraft's field of view is measured along the diagonal of a 4:3 frame.
const DIAGONAL_FOV_DEG: f32 = 70.0;

/// A close-up is centred this far over the ground.
const CLOSE_UP_HEIGHT: f32 = 60.0;
/// A close-up that is wider than this shows more at its sides, and no less above and below.
const MAX_CLOSE_UP_ASPECT: f32 = 3.0;

// Warlocks are kept within these shares of the way from the picture's centre to its edges. The HUD has the rest.
const SAFE_SIDE: f32 = 0.86;
const SAFE_BOTTOM: f32 = 0.72;

/// All that varies in the game's camera: the pitch, the field of view and north never do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Framing {
    /// The point on the ground at the picture's centre.
    pub target: Vec2,
    pub distance: f32,
}

/// The direction from the target toward the eye.
fn back() -> Vec3 {
    let (sin, cos) = PITCH_DEG.to_radians().sin_cos();
    vec3(0.0, -cos, sin)
}

/// The direction that is up in the picture.
fn up() -> Vec3 {
    let (sin, cos) = PITCH_DEG.to_radians().sin_cos();
    vec3(0.0, sin, cos)
}

/// Half the picture's height, one unit from the eye. A 4:3 frame is 3/5 as high as its diagonal is long.
fn half_height() -> f32 {
    (DIAGONAL_FOV_DEG / 2.0).to_radians().tan() * 3.0 / 5.0
}

impl Framing {
    /// Looks at `target` from Warcraft's own distance.
    pub(crate) fn warcraft(target: Vec2) -> Self {
        Self { target, distance: WARCRAFT_DISTANCE }
    }

    /// The closest framing, within a limit, that has all `points` in the safe part of the picture.
    ///
    /// That part ends `safe_top` of the way up from the centre. With no points there is no such framing.
    pub(crate) fn containing(points: impl Iterator<Item = Vec2> + Clone, aspect: f32, safe_top: f32) -> Option<Self> {
        points.clone().next()?;
        let back = back();
        let up = up();
        // Along one axis of the picture: each of its two edges slides in until it touches a point, and the eye
        // goes where they meet. Any eye further back along the line of sight sees them all too.
        let fit = |axis: Vec3, low_slope: f32, high_slope: f32| {
            let extent = |edge: Vec3| points.clone().map(|point| point.extend(0.0).dot(edge)).fold(f32::MIN, f32::max);
            let high = extent(axis + back * high_slope);
            let low = extent(back * low_slope - axis);
            let depth = (high + low) / (high_slope + low_slope);
            (high - high_slope * depth, depth)
        };
        let side_slope = half_height() * aspect * SAFE_SIDE;
        let (across, wide_depth) = fit(Vec3::X, side_slope, side_slope);
        let (upward, tall_depth) = fit(up, half_height() * SAFE_BOTTOM, half_height() * safe_top);
        let eye = Vec3::X * across + up * upward + back * wide_depth.max(tall_depth);
        let distance = eye.z / back.z;
        Some(Self { target: (eye - back * distance).truncate(), distance: distance.max(MIN_DISTANCE) })
    }

    pub(crate) fn camera(self, aspect: f32) -> Camera {
        let target = self.target.extend(0.0);
        Camera::new(target + back() * self.distance, target, 2.0 * half_height().atan(), aspect)
    }

    /// A part of the picture that the camera would have of `middle`, which reaches `half_width` to each side.
    pub(in crate::scene) fn close_up(middle: Vec2, half_width: f32, aspect: f32) -> Camera {
        let distance = WARCRAFT_DISTANCE.max(half_width / (half_height() * 4.0 / 3.0));
        // Warlocks stand up from the ground, so the picture's middle is a little beyond their feet.
        let mut camera = Self { target: project_to_ground(middle.extend(CLOSE_UP_HEIGHT)), distance }.camera(aspect);
        camera.vertical_fov = 2.0 * (half_width / aspect.min(MAX_CLOSE_UP_ASPECT) / distance).atan();
        camera
    }

    /// Backs away, if it must, until each of `points` is within `share` of the way to the picture's edges.
    pub(super) fn widened(self, points: impl Iterator<Item = Vec3>, aspect: f32, share: f32) -> Self {
        let slope = half_height() * share;
        let distance_for = |point: Vec3| {
            let offset = point - self.target.extend(0.0);
            offset.dot(back()) + (offset.x.abs() / aspect).max(offset.dot(up()).abs()) / slope
        };
        Self { distance: points.map(distance_for).fold(self.distance, f32::max), ..self }
    }
}

/// Moves `point` along the camera's direction to height 0, where it shows in about the same place.
pub(super) fn project_to_ground(point: Vec3) -> Vec2 {
    (point - back() * point.z / back().z).truncate()
}

#[cfg(test)]
mod tests {
    use cinderlock_game::Floor;
    use glam::vec2;

    use super::*;
    use crate::input::ground_under;

    #[test]
    fn the_eye_is_922_7_behind_and_1367_9_above_its_target() {
        let camera = Framing::warcraft(vec2(300.0, -40.0)).camera(16.0 / 9.0);
        assert!((camera.eye - camera.target).abs_diff_eq(vec3(0.0, -922.7, 1367.9), 0.05));
        assert!((camera.vertical_fov.to_degrees() - 45.6).abs() < 0.05);
    }

    #[test]
    fn the_shared_camera_backs_away_just_enough_to_hold_everyone() {
        const SAFE_TOP: f32 = 0.5;
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let spread = random.f32() * 4000.0;
            let aspect = 0.6 + random.f32() * 2.0;
            let points: Vec<Vec2> =
                (0..random.usize(1..=12)).map(|_| (vec2(random.f32(), random.f32()) - 0.5) * spread).collect();
            let framing = Framing::containing(points.iter().copied(), aspect, SAFE_TOP).unwrap();
            let share_of_safe_part = |point: &Vec2| {
                let on_screen = framing.camera(aspect).project(point.extend(0.0)).unwrap();
                (on_screen.x.abs() / SAFE_SIDE).max(on_screen.y / SAFE_TOP).max(-on_screen.y / SAFE_BOTTOM)
            };
            let farthest = points.iter().map(share_of_safe_part).fold(0.0, f32::max);
            assert!(framing.distance >= MIN_DISTANCE && farthest < 1.001);
            assert!(framing.distance == MIN_DISTANCE || farthest > 0.999, "it went too far");
        }
    }

    #[test]
    fn the_cursor_points_at_what_is_drawn_under_it() {
        let camera = Framing { target: vec2(90.0, 20.0), distance: 2400.0 }.camera(1.5);
        let point = vec2(-700.0, 410.0);
        let on_screen = camera.project(point.extend(0.0)).unwrap();
        assert!(ground_under(&camera, on_screen, &Floor::default()).abs_diff_eq(point, 0.01));
    }
}
