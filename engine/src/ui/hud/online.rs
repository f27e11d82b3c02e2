//! What is shown only of an online game: its code, the wait for it, and emotes.

use cinderlock_session::Emote;
use cinderlock_session::online::Room;
use egui::{Align2, Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::card;
use crate::input::{Key, Shortcut};
use crate::ui::widgets::theme::{ALARM, ASH, BRASS, GOLD, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Font};

/// Each with the direction that chooses it.
pub(crate) const EMOTES: [(Key, Emote); 4] =
    [(Key::Up, Emote::Hello), (Key::Right, Emote::NiceShot), (Key::Down, Emote::Oops), (Key::Left, Emote::GoodGame)];

pub(crate) fn emote_words(emote: Emote) -> &'static str {
    match emote {
        Emote::NiceShot => "Nice shot!",
        Emote::Oops => "Oops!",
        Emote::GoodGame => "Good game!",
        _ => "Hello!",
    }
}

/// The game's code, large enough to read from the couch.
pub(crate) fn code_plate(canvas: &Canvas, centre: Pos2, room: &Room) {
    let rect = Rect::from_center_size(centre, vec2(330.0, 36.0));
    canvas.plate(rect, SLATE.lerp_to_gamma(INK, 0.5), BRASS);
    let (label, colour) = if room.is_locked { ("Locked", ALARM) } else { ("Join code", PARCHMENT) };
    canvas.text(rect.left_center() + vec2(48.0, 0.0), Align2::CENTER_CENTER, label, Font::Body(15.0), colour);
    let colour = if room.is_locked { ASH } else { GOLD };
    canvas.fitted_text(
        centre + vec2(42.0, 0.0),
        Align2::CENTER_CENTER,
        &room.secret.code,
        Font::Body(27.0),
        colour,
        226.0,
    );
}

pub(crate) fn waiting_panel(canvas: &Canvas, words: &str) {
    let frame = Rect::from_center_size(canvas.screen.center(), vec2(440.0, 160.0));
    canvas.panel(frame);
    canvas.text(frame.center() - vec2(0.0, 36.0), Align2::CENTER_CENTER, words, Font::Heading(28.0), GOLD);
    for dot in [-1.0_f32, 0.0, 1.0] {
        let brightness = 1.0 - (2.0 * canvas.pulse() - 1.0 - dot).abs().min(0.8);
        canvas.add(Shape::circle_filled(frame.center() + vec2(22.0 * dot, 6.0), 5.0, GOLD.gamma_multiply(brightness)));
    }
    canvas.prompts(frame.center_bottom() - vec2(0.0, 28.0), &[(Shortcut::BACK, "Cancel")], 15.0);
}

/// A speech bubble whose tail ends at `tip`.
pub(super) fn emote_bubble(canvas: &Canvas, seat: usize, emote: Emote, tip: Pos2) {
    let words = emote_words(emote);
    let rect = Rect::from_center_size(tip - vec2(0.0, 20.0), vec2(18.0 + 8.6 * words.len() as f32, 26.0));
    let colour = canvas.seat_colour(seat);
    canvas.add(Shape::convex_polygon(vec![tip, tip + vec2(-7.0, -9.0), tip + vec2(7.0, -9.0)], colour, Stroke::NONE));
    canvas.add(Shape::rect_filled(rect.expand(2.0), 11.0, colour));
    canvas.add(Shape::rect_filled(rect, 9.0, PARCHMENT));
    canvas.label(rect.center(), Align2::CENTER_CENTER, words, Font::Body(16.0), INK);
}

/// The four emotes round the seat's emblem, each in its direction.
pub(crate) fn emote_choices(canvas: &Canvas, seat: usize) {
    let centre = pos2(canvas.screen.right() - 122.0, card::top_of_bottom_row(canvas) - 44.0);
    canvas.emblem(seat, centre, 8.0);
    for (direction, emote) in EMOTES {
        let (offset, arrow) = match direction {
            Key::Up => (vec2(0.0, -25.0), "▲"),
            Key::Down => (vec2(0.0, 25.0), "▼"),
            Key::Left => (vec2(-65.0, 0.0), "◀"),
            _ => (vec2(65.0, 0.0), "▶"),
        };
        let rect = Rect::from_center_size(centre + offset, vec2(106.0, 23.0));
        canvas.plate(rect, SLATE.gamma_multiply(0.8), canvas.seat_colour(seat));
        canvas.label(rect.left_center() + vec2(11.0, 0.0), Align2::CENTER_CENTER, arrow, Font::Body(12.0), GOLD);
        canvas.label(
            rect.center() + vec2(7.0, 0.0),
            Align2::CENTER_CENTER,
            emote_words(emote),
            Font::Body(13.5),
            PARCHMENT,
        );
    }
}
