//! Right-click to walk, a key to cast at the cursor, and Shift to bend the shot after it.

use std::collections::VecDeque;

use cinderlock_game::{Aim, Cast, Floor, Input, Point, Snapshot};
use cinderlock_renderer::Camera;
use glam::Vec2;

use super::{Arrows, Button};
use crate::camera::ground_under;

/// The cursor scrolls the Warcraft camera beyond this share of the way to an edge.
const SCROLL_EDGE: f32 = 0.97;
const CURVE_DEG: f32 = 8.0;

#[derive(Default)]
pub(crate) struct Mouse {
    cursor: Vec2,
    in_window: bool,
    /// The camera and the floor of the picture that the player is looking at, so that a click goes where it was seen to.
    seen: Option<(Camera, Floor)>,
    arrows: Arrows,
    shift: bool,
    /// Orders wait their turn: on a slow frame a click and a key may come between the same two ticks.
    orders: VecDeque<(Button, Point)>,
}

impl Mouse {
    pub(crate) fn look(&mut self, camera: Camera, floor: &Floor) {
        match &mut self.seen {
            Some((seen, old)) if old == floor => *seen = camera,
            seen => *seen = Some((camera, floor.clone())),
        }
    }

    pub(super) fn point(&mut self, place: Option<Vec2>) {
        (self.cursor, self.in_window) = (place.unwrap_or(self.cursor), place.is_some());
    }

    pub(super) fn press(&mut self, button: Button, down: bool) {
        self.arrows.set(button, down);
        match button {
            Button::Curve => self.shift = down,
            Button::Order | Button::Spell(_) if down => self.orders.push_back((button, Point::new(self.ground()))),
            _ => {}
        }
    }

    pub(super) fn let_go(&mut self) {
        (self.arrows, self.shift) = (Arrows::default(), false);
    }

    pub(super) fn input(&mut self, seat: usize, snapshot: &Snapshot) -> Input {
        let mut input = Input::default();
        match self.orders.pop_front() {
            Some((Button::Spell(slot), place)) => {
                input.cast = snapshot.spell(seat, slot).map(|known| Cast::new(known.spell, Aim::At(place)))
            }
            order => input.walk_to = order.map(|(_, place)| place),
        }
        if self.shift {
            input.curve =
                super::curve(seat, snapshot, self.ground() - snapshot.warlocks[seat].position.truncate(), CURVE_DEG);
        }
        input
    }

    pub(super) fn forget_orders(&mut self) {
        self.orders.clear();
    }

    pub(crate) fn ground(&self) -> Vec2 {
        self.seen.as_ref().map_or(Vec2::ZERO, |(camera, floor)| ground_under(camera, self.cursor, floor))
    }

    /// Which way the player is pushing the Warcraft camera.
    pub(crate) fn scroll(&self) -> Vec2 {
        let at_edge =
            self.cursor.map(|place| if self.in_window && place.abs() > SCROLL_EDGE { place.signum() } else { 0.0 });
        (at_edge + self.arrows.direction()).clamp_length_max(1.0)
    }
}
