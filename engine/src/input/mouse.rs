//! Right-click to walk and G to cast at the cursor.

use cinderlock_game::{Aim, Cast, Input, Point, Spell};
use cinderlock_renderer::Camera;
use glam::Vec2;

use super::{Arrows, Button};
use crate::camera::ground_under;

/// The cursor scrolls the Warcraft camera beyond this share of the way to an edge.
const SCROLL_EDGE: f32 = 0.97;

#[derive(Default)]
pub(crate) struct Mouse {
    cursor: Vec2,
    in_window: bool,
    arrows: Arrows,
    /// Orders wait their turn: on a slow frame a click and a key may come between the same two ticks.
    orders: std::collections::VecDeque<Input>,
}

impl Mouse {
    pub(super) fn point(&mut self, place: Option<Vec2>) {
        (self.cursor, self.in_window) = (place.unwrap_or(self.cursor), place.is_some());
    }

    pub(super) fn press(&mut self, button: Button, down: bool, camera: &Camera) {
        self.arrows.set(button, down);
        let (mut order, place) = (Input::default(), Point::new(self.ground(camera)));
        match button {
            Button::Order if down => order.walk_to = Some(place),
            Button::Fireball if down => order.cast = Some(Cast::new(Spell::Fireball, Aim::At(place))),
            _ => return,
        }
        self.orders.push_back(order);
    }

    pub(super) fn let_go(&mut self) {
        self.arrows = Arrows::default();
    }

    pub(super) fn input(&mut self) -> Input {
        self.orders.pop_front().unwrap_or_default()
    }

    pub(super) fn forget_orders(&mut self) {
        self.orders.clear();
    }

    pub(crate) fn ground(&self, camera: &Camera) -> Vec2 {
        ground_under(camera, self.cursor)
    }

    /// Which way the player is pushing the Warcraft camera.
    pub(crate) fn scroll(&self) -> Vec2 {
        let at_edge =
            self.cursor.map(|place| if self.in_window && place.abs() > SCROLL_EDGE { place.signum() } else { 0.0 });
        (at_edge + self.arrows.direction()).clamp_length_max(1.0)
    }
}
