//! Warcraft III's camera, and the shared one, which keeps its angles and backs away to hold everyone.

use cinderlock_renderer::Camera;
use glam::{Vec2, Vec3, vec3};

const DISTANCE: f32 = 1650.0;
const PITCH_DEG: f32 = 56.0;
/// Warcraft's field of view is measured along the diagonal of a 4:3 frame.
const DIAGONAL_FOV_DEG: f32 = 70.0;

/// The part of the picture that the shared camera keeps warlocks in, from its centre: the HUD has the rest.
const SAFE_SIDE: f32 = 0.86;
const SAFE_BOTTOM: f32 = 0.66;

/// All that varies: the pitch, the field of view and north never do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Framing {
    /// On the ground.
    pub target: Vec2,
    pub distance: f32,
}

/// The directions from the target toward the eye, and up the picture.
fn axes() -> (Vec3, Vec3) {
    let (sin, cos) = PITCH_DEG.to_radians().sin_cos();
    (vec3(0.0, -cos, sin), vec3(0.0, sin, cos))
}

/// Half the picture's height, one unit from the eye.
fn half_height() -> f32 {
    (DIAGONAL_FOV_DEG / 2.0).to_radians().tan() * 3.0 / 5.0
}

impl Framing {
    pub(crate) fn warcraft(target: Vec2) -> Self {
        Self { target, distance: DISTANCE }
    }

    /// The closest shot, but none closer than Warcraft's, that has all `places` in the safe part of the picture, which
    /// ends at `top`.
    pub(crate) fn holding(places: impl Iterator<Item = Vec2> + Clone, aspect: f32, top: f32) -> Option<Self> {
        places.clone().next()?;
        let (back, up) = axes();
        // Along one axis of the picture: each of its two edges slides in until it touches someone, and the eye
        // goes where they meet. Any eye further back along the line of sight sees them all too.
        let fit = |axis: Vec3, low_slope: f32, high_slope: f32| {
            let reach = |edge: Vec3| places.clone().map(|place| place.extend(0.0).dot(edge)).fold(f32::MIN, f32::max);
            let (high, low) = (reach(axis + back * high_slope), reach(back * low_slope - axis));
            let depth = (high + low) / (high_slope + low_slope);
            (high - high_slope * depth, depth)
        };
        let side = half_height() * aspect * SAFE_SIDE;
        let (across, wide_depth) = fit(Vec3::X, side, side);
        let (upward, tall_depth) = fit(up, half_height() * SAFE_BOTTOM, half_height() * top);
        let eye = Vec3::X * across + up * upward + back * wide_depth.max(tall_depth);
        let distance = eye.z / back.z;
        Some(Self { target: (eye - back * distance).truncate(), distance: distance.max(DISTANCE) })
    }

    pub(crate) fn camera(self, aspect: f32) -> Camera {
        let target = self.target.extend(0.0);
        Camera::new(target + axes().0 * self.distance, target, 2.0 * half_height().atan(), aspect)
    }

    /// Backed away, if it must be, until each of `points` is within `share` of the way to the picture's edges.
    pub(super) fn widened(self, points: impl Iterator<Item = Vec3>, aspect: f32, share: f32) -> Self {
        let ((back, up), slope) = (axes(), half_height() * share);
        let needed = |point: Vec3| {
            let offset = point - self.target.extend(0.0);
            offset.dot(back) + (offset.x.abs() / aspect).max(offset.dot(up).abs()) / slope
        };
        Self { distance: points.map(needed).fold(self.distance, f32::max), ..self }
    }
}

/// The place at height 0 that shows about where `point` does.
pub(super) fn as_seen_on_level_ground(point: Vec3) -> Vec2 {
    let (back, _) = axes();
    (point - back * point.z / back.z).truncate()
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
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let (spread, aspect) = (random.f32() * 4000.0, 0.6 + random.f32() * 2.0);
            let places: Vec<Vec2> =
                (0..random.usize(1..=12)).map(|_| (vec2(random.f32(), random.f32()) - 0.5) * spread).collect();
            let shot = Framing::holding(places.iter().copied(), aspect, 0.5).unwrap();
            let out = |place: &Vec2| {
                let seen = shot.camera(aspect).project(place.extend(0.0)).unwrap();
                (seen.x.abs() / SAFE_SIDE).max(seen.y / 0.5).max(-seen.y / SAFE_BOTTOM)
            };
            let farthest = places.iter().map(out).fold(0.0, f32::max);
            assert!(shot.distance >= DISTANCE && farthest < 1.001);
            assert!(shot.distance == DISTANCE || farthest > 0.999, "it went too far");
        }
    }

    #[test]
    fn the_cursor_points_at_what_is_drawn_under_it() {
        let (camera, place) = (Framing { target: vec2(90.0, 20.0), distance: 2400.0 }.camera(1.5), vec2(-700.0, 410.0));
        assert!(
            ground_under(&camera, camera.project(place.extend(0.0)).unwrap(), &Floor::default())
                .abs_diff_eq(place, 0.01)
        );
    }
}
