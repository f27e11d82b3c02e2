//! Markers at the edge of the screen, for what is beyond it.

use egui::{Color32, Pos2, Rect, Shape, Stroke};
use glam::Vec3;

use crate::scene::Presenter;
use crate::ui::widgets::Canvas;
use crate::ui::widgets::theme::{INK, PLATE};

/// The edge of the picture is taken to be this far inside, so that a marker's arrow shows.
const INSET: f32 = 26.0;

/// Points from the edge of `room` toward `place` in the world. Returns the middle of its disc, for an icon.
pub(super) fn marker(
    canvas: &Canvas,
    presenter: &Presenter,
    place: Vec3,
    room: Rect,
    radius: f32,
    colour: Color32,
) -> Pos2 {
    let camera = &presenter.scene.camera;
    let ndc = camera.project(place).unwrap_or((place - camera.target).truncate());
    let room = room.shrink(INSET);
    let ahead = (canvas.ndc_to_screen(ndc) - room.center()).normalized();
    let centre = room.intersects_ray_from_center(ahead);
    let (base, aside) = (ahead * (radius - 2.0), ahead.rot90() * radius * 2.0 / 3.0);
    let arrow = [ahead * (radius + 10.0), base + aside, base - aside].map(|offset| centre + offset);
    canvas.triangle_fan(centre + ahead * (radius + 2.0), &arrow, colour, Stroke::new(1.3, INK));
    disc(canvas, centre, radius, colour);
    centre
}

fn disc(canvas: &Canvas, centre: Pos2, radius: f32, colour: Color32) {
    canvas.add(Shape::circle_filled(centre, radius, PLATE));
    canvas.add(Shape::circle_stroke(centre, radius, Stroke::new(2.0, colour)));
}

/// Where `place` shows, if that is within `room`.
pub(super) fn within(canvas: &Canvas, presenter: &Presenter, place: Vec3, room: Rect) -> Option<Pos2> {
    presenter.scene.camera.project(place).map(|ndc| canvas.ndc_to_screen(ndc)).filter(|&at| room.contains(at))
}
