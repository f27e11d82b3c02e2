//! What is shown only of an online game: its code, each seat's link, and emotes.

use cinderlock_session::Emote;
use cinderlock_session::online::Room;
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::card;
use crate::client::View;
use crate::input::{Key, Shortcut};
use crate::ui::widgets::theme::{ALARM, ASH, BRASS, GOLD, GREEN, INK, PARCHMENT, PLATE, SLATE};
use crate::ui::widgets::{Canvas, Font};

/// Each with the direction that chooses it.
pub(crate) const EMOTES: [(Key, Emote); 4] =
    [(Key::Up, Emote::Hello), (Key::Right, Emote::NiceShot), (Key::Down, Emote::Oops), (Key::Left, Emote::GoodGame)];
/// A link is good, fair or poor by its ping.
const GRADES: [(u16, Color32); 3] = [(90, GREEN), (200, GOLD), (u16::MAX, ALARM)];
const RELAY_BLUE: Color32 = Color32::from_rgb(130, 190, 255);

pub(crate) fn emote_words(emote: Emote) -> &'static str {
    match emote {
        Emote::NiceShot => "Nice shot!",
        Emote::Oops => "Oops!",
        Emote::GoodGame => "Good game!",
        _ => "Hello!",
    }
}

/// Writes the seat's ping leftward from `right`, with bars for how good it is, and returns where that begins.
pub(crate) fn link(canvas: &Canvas, view: &View, seat: usize, right: Pos2, size: f32) -> f32 {
    let Some(local) = view.locals.get(seat) else { return right.x };
    let write = |x, words: &str, colour| {
        canvas.label(pos2(x, right.y), Align2::RIGHT_CENTER, words, Font::Body(size), colour).left()
    };
    let Some(link) = local.link else {
        return if local.is_host { write(right.x, "Host", GOLD) - 3.0 } else { right.x };
    };
    let grade = GRADES.iter().position(|&(most, _)| link.ping_ms <= most).unwrap_or(0);
    let left = write(right.x, &format!("{} ms", link.ping_ms.min(999)), PARCHMENT) - 1.05 * size;
    canvas.gradient_rects((0..GRADES.len()).map(|bar| {
        let foot = pos2(left + 0.3 * size * bar as f32, right.y + 0.4 * size);
        let colour = if bar + grade < GRADES.len() { GRADES[grade].1 } else { ASH.gamma_multiply(0.3) };
        (Rect::from_two_pos(foot, foot + vec2(0.22, -0.3 - 0.25 * bar as f32) * size), [colour; 2])
    }));
    (if link.is_relayed { write(left - 3.0, "relay", RELAY_BLUE) } else { left }) - 3.0
}

/// The same on a dark strip, for where there is no card behind it. `left` is the middle of the strip's left edge.
pub(super) fn link_tag(canvas: &Canvas, view: &View, seat: usize, left: Pos2) {
    const SIZE: f32 = 11.5;
    let Some(local) = view.locals.get(seat).filter(|local| local.is_host || local.link.is_some()) else { return };
    let width = SIZE * local.link.map_or(2.9, |link| if link.is_relayed { 7.6 } else { 5.0 });
    let strip = Rect::from_min_size(left - vec2(0.0, 7.5), vec2(width, 15.0));
    canvas.gradient_rects([(strip, [PLATE.gamma_multiply(0.75); 2])]);
    link(canvas, view, seat, strip.right_center() - vec2(3.0, 0.0), SIZE);
}

/// The game's code, large enough to read from the couch.
pub(crate) fn code_plate(canvas: &Canvas, centre: Pos2, room: &Room) {
    let rect = Rect::from_center_size(centre, vec2(330.0, 40.0));
    canvas.plate(rect, SLATE.lerp_to_gamma(INK, 0.5), BRASS);
    let (label, colour) = if room.is_locked { ("Locked", ALARM) } else { ("Code", ASH) };
    canvas.text(rect.left_center() + vec2(42.0, 0.0), Align2::CENTER_CENTER, label, Font::Body(16.0), colour);
    let colour = if room.is_locked { ASH } else { GOLD };
    canvas.fitted_text(
        centre + vec2(36.0, 0.0),
        Align2::CENTER_CENTER,
        &room.secret.code,
        Font::Body(27.0),
        colour,
        236.0,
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
    let centre = pos2(canvas.screen.right() - 160.0, card::top_of_bottom_row(canvas) - 70.0);
    canvas.emblem(seat, centre, 11.0);
    for (direction, emote) in EMOTES {
        let (offset, arrow) = match direction {
            Key::Up => (vec2(0.0, -36.0), "▲"),
            Key::Down => (vec2(0.0, 36.0), "▼"),
            Key::Left => (vec2(-86.0, 0.0), "◀"),
            _ => (vec2(86.0, 0.0), "▶"),
        };
        let rect = Rect::from_center_size(centre + offset, vec2(132.0, 30.0));
        canvas.plate(rect, SLATE, canvas.seat_colour(seat));
        canvas.label(rect.left_center() + vec2(14.0, 0.0), Align2::CENTER_CENTER, arrow, Font::Body(13.0), GOLD);
        canvas.label(
            rect.center() + vec2(9.0, 0.0),
            Align2::CENTER_CENTER,
            emote_words(emote),
            Font::Body(16.0),
            PARCHMENT,
        );
    }
}
