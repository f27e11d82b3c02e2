//! Where the mouse points, on the screen and on the ground.

use cinderlock_game::Floor;
use cinderlock_renderer::Camera;
use glam::Vec2;

/// The cursor scrolls the Warcraft camera beyond this share of the way to an edge.
const SCROLL_EDGE: f32 = 0.97;

#[derive(Default)]
pub(crate) struct Cursor {
    place: Vec2,
    in_window: bool,
    /// It has moved since the arrow keys last aimed.
    pub(super) in_use: bool,
    /// The camera and the floor of the picture that the player is looking at, so that a click goes where it was seen to.
    seen: Option<(Camera, Floor)>,
}

impl Cursor {
    pub(crate) fn set_view(&mut self, camera: Camera, floor: &Floor) {
        match &mut self.seen {
            Some((seen, old)) if old == floor => *seen = camera,
            seen => *seen = Some((camera, floor.clone())),
        }
    }

    pub(super) fn point(&mut self, place: Option<Vec2>) {
        (self.place, self.in_window, self.in_use) = (place.unwrap_or(self.place), place.is_some(), true);
    }

    pub(crate) fn ground_position(&self) -> Vec2 {
        self.seen.as_ref().map_or(Vec2::ZERO, |(camera, floor)| ground_under(camera, self.place, floor))
    }

    pub(super) fn at_edge(&self) -> Vec2 {
        self.place.map(|place| if self.in_window && place.abs() > SCROLL_EDGE { place.signum() } else { 0.0 })
    }
}

/// The place on the floor that shows at `place` in the picture.
pub(crate) fn ground_under(camera: &Camera, place: Vec2, floor: &Floor) -> Vec2 {
    // The horizon is never in the picture, but a dragged cursor can leave the window.
    let ray = camera.ray(place.clamp(Vec2::NEG_ONE, Vec2::ONE));
    let at_height = |height: f32| (camera.eye + ray * (height - camera.eye.z) / ray.z).truncate();
    // Slopes are gentler than the line of sight, so each guess is nearer than the last.
    (0..6).fold(at_height(0.0), |guess, _| at_height(floor.height(guess).max(0.0)))
}
