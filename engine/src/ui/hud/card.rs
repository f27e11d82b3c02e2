//! Each seat's card at the edge of the screen between fights: in the lobby, the draft and the shop.

use cinderlock_game::Slot;
use egui::{Align2, Color32, Rect, pos2, vec2};

use super::{link, spell_bar};
use crate::client::View;
use crate::ui::widgets::theme::{ASH, GOLD, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Font};

pub(super) const HEIGHT: f32 = 76.0;
const GAP: f32 = 6.0;
/// This many cards go along the bottom of the screen, and the rest along the top.
const PER_ROW: usize = 6;
const MAX_WIDTH: f32 = 300.0;
const MAX_SPELL_PITCH: f32 = 32.0;
const KEYS_HEIGHT: f32 = 13.0;

/// The height that cards take at the top of the screen.
pub(crate) fn top_margin(seats: usize) -> f32 {
    if seats > PER_ROW { HEIGHT + GAP } else { 0.0 }
}

/// The y above which the cards at the bottom of the screen leave room, a gap included.
pub(super) fn top_of_bottom_row(canvas: &Canvas) -> f32 {
    canvas.screen.bottom() - HEIGHT - 2.0 * GAP
}

/// The middle of what the cards leave of the screen, at most `max_height` tall.
pub(crate) fn free_space(canvas: &Canvas, seats: usize, max_height: f32) -> Rect {
    let space = canvas.screen.with_min_y(top_margin(seats) + GAP).with_max_y(top_of_bottom_row(canvas));
    space.shrink2(vec2(8.0, ((space.height() - max_height) / 2.0).max(0.0)))
}

pub(crate) fn rect(canvas: &Canvas, seats: usize, seat: usize) -> Rect {
    let pitch = ((canvas.screen.width() - GAP) / seats.min(PER_ROW) as f32).min(MAX_WIDTH + GAP);
    let (in_row, top) = if seat < PER_ROW {
        (seats.min(PER_ROW), canvas.screen.bottom() - HEIGHT - GAP)
    } else {
        (seats - PER_ROW, GAP)
    };
    let left = canvas.screen.center().x + pitch * ((seat % PER_ROW) as f32 - in_row as f32 / 2.0) + GAP / 2.0;
    Rect::from_min_size(pos2(left, top), vec2(pitch - GAP, HEIGHT))
}

/// The room that a card's frame leaves.
pub(crate) struct Layout {
    /// The first line, between the emblem and the tally.
    pub header: Rect,
    pub body: Rect,
}

/// Draws a seat's plate, with its emblem at the top left, `tally` at the top right, and any ping on its edge.
pub(crate) fn frame(canvas: &Canvas, view: &View, seat: usize, rect: Rect, is_lit: bool, tally: &str) -> Layout {
    let colour = canvas.seat_colour(seat);
    let (tint, edge_darkness) = if is_lit { (0.14, 0.1) } else { (0.0, 0.65) };
    canvas.plate(rect, SLATE.lerp_to_gamma(colour, tint), colour.lerp_to_gamma(INK, edge_darkness));
    let is_at_top = rect.center().y < canvas.screen.center().y;
    let inner_edge = if is_at_top { rect.bottom() + 3.0 } else { rect.top() - 3.0 };
    link::tag(canvas, view, seat, pos2(rect.left() + 26.0, inner_edge));
    let (line, body) = rect.shrink2(vec2(6.0, 4.0)).split_top_bottom_at_y(rect.top() + 25.0);
    canvas.emblem(seat, line.left_center() + vec2(9.0, 0.0), 8.0);
    let mut right = canvas.label(line.right_center(), Align2::RIGHT_CENTER, tally, Font::Body(16.0), GOLD).left();
    if view.snapshot.leads(seat) {
        canvas.cup(pos2(right - 11.0, line.center().y), 8.0);
        right -= 20.0;
    }
    Layout { header: line.with_min_x(line.left() + 22.0).with_max_x(right - 4.0), body }
}

pub(crate) fn name(canvas: &Canvas, view: &View, seat: usize, header: Rect, is_lit: bool) {
    let colour = if is_lit { PARCHMENT } else { ASH };
    let font = Font::Heading(16.0);
    canvas.fitted_text(header.left_center(), Align2::LEFT_CENTER, view.name(seat), font, colour, header.width());
}

/// A line about what `seat` is doing, over its spells.
pub(crate) fn status_and_spells(canvas: &Canvas, view: &View, seat: usize, body: Rect, words: &str, colour: Color32) {
    let at = body.left_top() + vec2(0.0, 7.0);
    canvas.fitted_label(at, Align2::LEFT_CENTER, words, Font::Body(14.0), colour, body.width());
    spells(canvas, view, seat, body.with_min_y(body.top() + 17.0));
}

/// The spells that `seat` has, as large as fit `space`, with their keys if there is room.
pub(crate) fn spells(canvas: &Canvas, view: &View, seat: usize, space: Rect) {
    let count = Slot::ALL.into_iter().filter_map(|slot| view.snapshot.spell(seat, slot)).count();
    let keys = if view.held(seat).is_some() && space.height() > 3.0 * KEYS_HEIGHT { KEYS_HEIGHT } else { 0.0 };
    let pitch = (space.width() / count.max(1) as f32).min(space.height() - keys).min(MAX_SPELL_PITCH);
    spell_bar::draw(canvas, view, seat, space.center() - vec2(0.0, (pitch + keys) / 2.0), pitch, keys);
}
