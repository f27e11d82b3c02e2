//! The title and the clock over a draft or a shop.

use cinderlock_game::TICKS_PER_SECOND;
use egui::{Align2, Rect, vec2};

use crate::client::View;
use crate::input::Shortcut;
use crate::ui::widgets::theme::{ALARM, FLAME, GOLD, PARCHMENT};
use crate::ui::widgets::{Canvas, Font};

const HEIGHT: f32 = 40.0;
const WIDTH: f32 = 400.0;
/// With this share of its time left, the clock turns red.
const LATE_SHARE: f32 = 0.25;

/// Draws `title` at the top of `space`, over a `clock` that runs from one tick to another. Returns the y below it.
pub(super) fn draw(canvas: &Canvas, view: &View, space: Rect, title: &str, clock: Option<[u32; 2]>) -> f32 {
    let centre = canvas.centred(space.top() + 14.0);
    canvas.fitted_text(centre, Align2::CENTER_CENTER, title, Font::Heading(26.0), GOLD, WIDTH);
    if let Some([began, ends]) = clock {
        let ticks_left = ends.saturating_sub(view.snapshot.tick);
        let share = ticks_left as f32 / ends.saturating_sub(began).max(1) as f32;
        let (bar, digits) = if share < LATE_SHARE { (ALARM, ALARM) } else { (FLAME, PARCHMENT) };
        canvas.bar(Rect::from_center_size(centre + vec2(0.0, 19.0), vec2(WIDTH, 5.0)), &[(share, bar)]);
        let seconds = ticks_left.div_ceil(TICKS_PER_SECOND).to_string();
        let at = centre + vec2(WIDTH / 2.0 + 8.0, 6.0);
        let drawn = canvas.text(at, Align2::LEFT_CENTER, &seconds, Font::Heading(30.0), digits);
        canvas.text(drawn.right_center() + vec2(3.0, 4.0), Align2::LEFT_CENTER, "s", Font::Body(16.0), digits);
    }
    space.top() + HEIGHT
}

/// Says what a key does, as the first person here knows it, on the `side` of the title that is -1 or 1.
pub(super) fn prompt(canvas: &Canvas, view: &View, space: Rect, side: f32, shortcut: Shortcut, does: &str) {
    let Some((_, local)) = view.people().find_map(|seat| view.held(seat)) else { return };
    let at = canvas.centred(space.top() + 18.0) + vec2(side * (WIDTH / 2.0 + 115.0), 0.0);
    canvas.text_with_keys(at, &format!("{{}} {does}"), &[local.glyphs.key(shortcut)], local.glyphs, 16.0, 130.0);
}
