//! A menu's rows: in a panel, in a column of buttons, or side by side.

use egui::{Align2, Color32, Pos2, Rect, Shape, pos2, vec2};

use super::hud::card;
use super::widgets::canvas::*;
use crate::app::{Entry, Flow, Menu, Page, Row, Value};
use crate::input::{Device, GlyphStyle, Key, Shortcut};

const WIDTH: f32 = 500.0;
const ROW: f32 = 34.0;
/// Above the rows, and below them for help and prompts.
const HEAD: f32 = 54.0;
const FOOT: f32 = 78.0;

fn title(flow: &Flow, menu: &Menu) -> String {
    let view = &flow.session.view;
    let name = |seat: Option<usize>| seat.and_then(|seat| view.seats.get(seat)).map_or("", |seat| &seat.profile.name);
    match menu.page() {
        Page::Pause => "Paused".into(),
        Page::Graduation => "You are ready".into(),
        Page::Seat(seat) => name(Some(seat)).into(),
        page @ (Page::Controls | Page::Buttons | Page::Spells) => {
            format!("{page:?}: {}", name(view.seat_of(menu.owner)))
        }
        page => format!("{page:?}"),
    }
}

/// The shared menu, in the middle of `space`.
pub(super) fn shared(canvas: &Canvas, flow: &Flow, menu: &Menu, space: Rect) {
    let rows = flow.rows(menu);
    let room = space.height() - HEAD - FOOT;
    let pitch = (room / rows.len() as f32).clamp(25.0, ROW);
    let help = &rows[menu.selected(rows.len())].help;
    let foot = if rows.iter().all(|row| row.help.is_empty()) { FOOT - 36.0 } else { FOOT };
    let frame = Rect::from_center_size(space.center(), vec2(WIDTH, HEAD + foot + room.min(pitch * rows.len() as f32)));
    canvas.panel(frame);
    let heading = frame.center_top() + vec2(0.0, HEAD / 2.0 + 4.0);
    canvas.fitted_text(heading, Align2::CENTER_CENTER, &title(flow, menu), Font::Heading(30.0), GOLD, WIDTH - 30.0);
    let body = frame.shrink2(vec2(16.0, 0.0)).with_min_y(frame.top() + HEAD).with_max_y(frame.bottom() - foot);
    list(canvas, None, menu, &rows, body, pitch);
    canvas.paragraph(body.center_bottom() + vec2(0.0, 6.0), help, 15.0, ASH, WIDTH - 30.0);
    let prompts = [(Shortcut::CONFIRM, "Choose"), (Shortcut::BACK, "Back")];
    let count = if menu.page().can_close() { 2 } else { 1 };
    canvas.prompts(frame.center_bottom() - vec2(0.0, 23.0), &prompts[..count], 15.0);
}

/// Rows that do not fit `space` go on further sheets.
pub(super) fn list(canvas: &Canvas, which: Option<Device>, menu: &Menu, rows: &[Row], space: Rect, pitch: f32) {
    let (selected, fit) = (menu.selected(rows.len()), (space.height() / pitch + 0.01) as usize);
    let shown = if rows.len() > fit { rows.len().div_ceil(rows.len().div_ceil(fit.max(2) - 1)) } else { fit.max(1) };
    let first = selected / shown * shown;
    let place = |nth: usize| Rect::from_min_size(space.min + vec2(0.0, pitch * nth as f32), vec2(space.width(), pitch));
    for (index, row) in rows.iter().enumerate().skip(first).take(shown) {
        let (rect, click) = (place(index - first), |step| Click::Row { menu: which, row: index, step });
        canvas.on_hover(rect, click(None));
        canvas.on_click(rect, click(Some(0)));
        let is_selected = index == selected;
        if is_selected {
            canvas.plate(rect.shrink2(vec2(0.0, 1.0)), EMBER, GOLD);
        }
        draw_row(canvas, row, rect, is_selected, menu.entry.as_ref().filter(|_| is_selected), |step| click(Some(step)));
    }
    if rows.len() > shown {
        let (rect, next) = (place(fit.max(2) - 1), Some(first + shown).filter(|next| *next < rows.len()).unwrap_or(0));
        let words = format!("▾ {} of {}", first / shown + 1, rows.len().div_ceil(shown));
        canvas.text(rect.center(), Align2::CENTER_CENTER, &words, Font::Body(14.0), ASH);
        canvas.on_click(rect, Click::Row { menu: which, row: next, step: None });
    }
}

fn draw_row(canvas: &Canvas, row: &Row, rect: Rect, lit: bool, entry: Option<&Entry>, nudge: impl Fn(i32) -> Click) {
    let is_narrow = rect.width() < 190.0;
    let (size, ink) = (if is_narrow { 14.0 } else { 0.58 * rect.height() }, if lit { GOLD } else { PARCHMENT });
    let inner = rect.shrink2(vec2(if is_narrow { 4.0 } else { 10.0 }, 0.0));
    let write = |space: Rect, anchor: Align2, words: &str, font, colour| {
        canvas.fitted_text(anchor.pos_in_rect(&space), anchor, words, font, colour, space.width())
    };
    if let Some(entry) = entry {
        let words = match entry {
            Entry::Name(name) if name.is_empty() => "↑↓ → or type".into(),
            Entry::Name(name) => format!("{name}_"),
            Entry::Key(..) => "Press a button".into(),
        };
        write(
            inner,
            Align2::CENTER_CENTER,
            &words,
            Font::Body(size),
            GOLD.lerp_to_gamma(Color32::WHITE, canvas.pulse()),
        );
        return;
    } else if row.value == Value::None {
        write(inner, Align2::CENTER_CENTER, &row.label, Font::Heading(size + 1.0), ink);
        return;
    }
    // A narrow row gives up its arrows, and its value has all that its label leaves.
    let label =
        write(inner, Align2::LEFT_CENTER, &row.label, Font::Body(size * 0.92), if lit { PARCHMENT } else { ASH });
    let mut space =
        inner.with_min_x(if is_narrow { label.right() + 4.0 } else { inner.center().x.max(label.right() + 4.0) });
    let anchor = if is_narrow { Align2::RIGHT_CENTER } else { Align2::CENTER_CENTER };
    if !is_narrow && !matches!(row.value, Value::Key(..)) {
        for (anchor, arrow, step) in [(Align2::LEFT_CENTER, "◂", -1), (Align2::RIGHT_CENTER, "▸", 1)] {
            let drawn = write(space, anchor, arrow, Font::Body(size), if lit { GOLD } else { BRASS });
            canvas.on_click(drawn.expand2(vec2(9.0, 2.0)), nudge(step));
        }
        space = space.shrink2(vec2(0.7 * size, 0.0));
    }
    match &row.value {
        Value::Choice(words) => _ = write(space, anchor, words, Font::Body(size), ink),
        Value::Percent(percent) => _ = write(space, anchor, &format!("{percent}%"), Font::Body(size), ink),
        Value::Key(key, glyphs) => {
            _ = canvas.glyph(*key, *glyphs, anchor.pos_in_rect(&space), anchor, 0.76 * rect.height())
        }
        Value::None => {}
    }
}

/// Large buttons, the first at `first` and each next one `step` further.
pub(super) fn buttons(canvas: &Canvas, flow: &Flow, menu: &Menu, first: Pos2, step: egui::Vec2) {
    let rows = flow.rows(menu);
    for (index, row) in rows.iter().enumerate() {
        let lit = index == menu.selected(rows.len());
        let rect =
            Rect::from_center_size(first + step * index as f32, vec2(if step.x == 0.0 { 280.0 } else { 220.0 }, 42.0));
        if lit {
            canvas.add(Shape::rect_filled(rect.expand(2.0 + 2.0 * canvas.pulse()), 12.0, FLAME.gamma_multiply(0.3)));
        }
        canvas.plate(rect, if lit { EMBER } else { PLATE }, if lit { GOLD } else { BRASS });
        canvas.text(
            rect.center(),
            Align2::CENTER_CENTER,
            &row.label,
            Font::Heading(23.0),
            if lit { GOLD } else { PARCHMENT },
        );
        let left = pos2(rect.left() + 23.0, rect.center().y);
        match canvas.glyphs {
            GlyphStyle::Keys if lit => card::flame(canvas, left, 12.0, true),
            glyphs if lit => _ = canvas.glyph(Key::South, glyphs, left, Align2::CENTER_CENTER, 24.0),
            _ => {}
        }
        canvas.on_hover(rect, Click::Row { menu: None, row: index, step: None });
        canvas.on_click(rect, Click::Row { menu: None, row: index, step: Some(0) });
    }
}
