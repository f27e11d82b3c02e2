//! What the draft and the shop share: a grid of tiles, with a cursor for each person.

use egui::{Align2, Color32, Rect, Shape, Stroke, Vec2, vec2};

use super::canvas::*;
use crate::app::{Picker, Tile};
use crate::client::View;

const GAP: f32 = 6.0;

/// Lays the picker's rows out in `space`, at most `largest` each, and lets `draw` fill each tile.
/// `has_cursor` says whose cursors show. The mouse moves and confirms the keyboard's.
pub(crate) fn grid(
    canvas: &Canvas,
    view: &View,
    picker: &Picker,
    space: Rect,
    largest: Vec2,
    has_cursor: impl Fn(usize) -> bool,
    draw: impl Fn(Tile, Rect),
) {
    let rows = &picker.rows;
    let counts = vec2(rows.iter().map(Vec::len).max().unwrap_or(1) as f32, rows.len().max(1) as f32);
    let pitch = (space.size() / counts).min(largest);
    for (row, tiles) in rows.iter().enumerate() {
        for (column, tile) in tiles.iter().enumerate() {
            let Some(tile) = *tile else { continue };
            let offset = vec2(column as f32 + 0.5 - tiles.len() as f32 / 2.0, row as f32 + 0.5 - counts.y / 2.0);
            let rect = Rect::from_center_size(space.center() + offset * pitch, pitch - Vec2::splat(GAP));
            draw(tile, rect);

            canvas.on_hover(rect, Click::Tile { place: [row, column], confirms: false });
            canvas.on_click(rect, Click::Tile { place: [row, column], confirms: true });
            let is_here = |&seat: &usize| {
                view.seats[seat].device().is_some() && has_cursor(seat) && picker.tile(seat) == Some(tile)
            };
            for (nth, seat) in view.people().filter(is_here).enumerate() {
                canvas.add(Shape::rect_stroke(
                    rect,
                    7.0,
                    Stroke::new(3.0, canvas.colour(seat)),
                    egui::StrokeKind::Middle,
                ));
                canvas.emblem(
                    seat,
                    rect.left_top() + vec2(8.0 + (nth as f32 * 15.0) % (rect.width() - 12.0), 0.0),
                    8.0,
                );
            }
        }
    }
}

/// A title, with what is left of the time under it.
pub(crate) fn heading(canvas: &Canvas, top: f32, title: &str, time_left: f32) {
    canvas.text(canvas.centred(top + 18.0), Align2::CENTER_CENTER, title, Font::Heading(28.0), GOLD);
    let colour = if time_left < 0.25 { Color32::from_rgb(240, 56, 40) } else { FLAME };
    canvas.bar(Rect::from_center_size(canvas.centred(top + 41.0), vec2(420.0, 5.0)), &[(time_left, colour)]);
}

pub(crate) fn caption(canvas: &Canvas, y: f32, words: &str, colour: Color32) {
    canvas.fitted_text(
        canvas.centred(y),
        Align2::CENTER_CENTER,
        words,
        Font::Body(17.0),
        colour,
        canvas.screen.width() - 20.0,
    );
}
