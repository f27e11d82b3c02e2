//! Where the mouse points, on the screen and on the ground.

use cinderlock_game::Floor;
use cinderlock_renderer::Camera;
use glam::Vec2;

/// The cursor scrolls the Warcraft camera beyond this share of the way to an edge.
const SCROLL_EDGE: f32 = 0.97;
const PICKING_ITERATIONS: usize = 6;

#[derive(Default)]
pub(crate) struct Cursor {
    /// Its last position in the window, from -1 to 1 with y up.
    position: Vec2,
    in_window: bool,
    /// The cursor has moved since the arrow keys last aimed.
    pub(super) is_aiming: bool,
    /// The camera and the floor of the frame on screen, so that a click goes where it was seen to.
    view: Option<(Camera, Floor)>,
}

impl Cursor {
    /// Tells the cursor what the player is looking at.
    pub(crate) fn set_view(&mut self, camera: Camera, floor: &Floor) {
        match &mut self.view {
            // Cloning a floor allocates, and it seldom changes.
            Some((old_camera, old_floor)) if old_floor == floor => *old_camera = camera,
            view => *view = Some((camera, floor.clone())),
        }
    }

    /// `None` is outside the window.
    pub(super) fn move_to(&mut self, position: Option<Vec2>) {
        self.position = position.unwrap_or(self.position);
        self.in_window = position.is_some();
        self.is_aiming = true;
    }

    /// From -1 to 1, with y up.
    pub(crate) fn position(&self) -> Vec2 {
        self.position
    }

    pub(crate) fn ground_position(&self) -> Vec2 {
        self.view.as_ref().map_or(Vec2::ZERO, |(camera, floor)| ground_under(camera, self.position, floor))
    }

    /// For each axis, -1 or 1 if the cursor is at that edge of the window, and otherwise 0.
    pub(super) fn edge_scroll(&self) -> Vec2 {
        self.position.map(|along| if self.in_window && along.abs() > SCROLL_EDGE { along.signum() } else { 0.0 })
    }
}

/// The point of the floor that shows at `screen_position`.
pub(crate) fn ground_under(camera: &Camera, screen_position: Vec2, floor: &Floor) -> Vec2 {
    // The horizon is never in the picture, but a dragged cursor can leave the window.
    let ray = camera.ray(screen_position.clamp(Vec2::NEG_ONE, Vec2::ONE));
    let at_height = |height: f32| (camera.eye + ray * (height - camera.eye.z) / ray.z).truncate();
    // Slopes are gentler than the line of sight, so each guess is nearer than the last.
    let mut guess = at_height(0.0);
    for _ in 0..PICKING_ITERATIONS {
        guess = at_height(floor.height(guess).max(0.0));
    }
    guess
}
