//! Where the mouse points, on the screen and on the ground.

use cinderlock_game::Floor;
use cinderlock_renderer::Camera;
use glam::Vec2;

use crate::camera::ground_under;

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
    pub(crate) fn look(&mut self, camera: Camera, floor: &Floor) {
        match &mut self.seen {
            Some((seen, old)) if old == floor => *seen = camera,
            seen => *seen = Some((camera, floor.clone())),
        }
    }

    pub(super) fn point(&mut self, place: Option<Vec2>) {
        (self.place, self.in_window, self.in_use) = (place.unwrap_or(self.place), place.is_some(), true);
    }

    pub(crate) fn ground(&self) -> Vec2 {
        self.seen.as_ref().map_or(Vec2::ZERO, |(camera, floor)| ground_under(camera, self.place, floor))
    }

    pub(super) fn at_edge(&self) -> Vec2 {
        self.place.map(|place| if self.in_window && place.abs() > SCROLL_EDGE { place.signum() } else { 0.0 })
    }
}
