//! The latest kills, in the top right corner.

use cinderlock_game::Ware;
use egui::{Align2, Pos2, Rect, pos2, vec2};

use super::card;
use crate::client::View;
use crate::scene::KillFeedEntry;
use crate::ui::widgets::theme::{ASH, FLAME, PLATE};
use crate::ui::widgets::{Canvas, Font, icons};

const MAX_LINES: usize = 4;
const LINE_HEIGHT: f32 = 28.0;

pub(super) fn draw(canvas: &Canvas, view: &View, kills: &[KillFeedEntry]) {
    let top = card::top_margin(view.seats.len()) + 22.0;
    for (index, kill) in kills.iter().rev().take(MAX_LINES).enumerate() {
        draw_line(canvas, view, kill, pos2(canvas.screen.right() - 10.0, top + LINE_HEIGHT * index as f32));
    }
}

/// The killer, any assistant, the cause and the victim. They are written from the right, so the victim comes first.
fn draw_line(canvas: &Canvas, view: &View, kill: &KillFeedEntry, mut pen: Pos2) {
    let opacity = (2.0 * kill.seconds_left).min(1.0);
    let backing = Rect::from_center_size(pen - vec2(70.0, 0.0), vec2(380.0, 25.0));
    canvas.ribbon(backing, PLATE.gamma_multiply(0.8 * opacity));
    let write_seat = |seat: usize, at: Pos2| {
        let colour = canvas.seat_text_colour(seat).gamma_multiply(opacity);
        let name = canvas.fitted_text(at, Align2::RIGHT_CENTER, view.name(seat), Font::Body(15.0), colour, 72.0);
        canvas.emblem(seat, pos2(name.left() - 10.0, at.y), 6.5);
        name.left() - 22.0
    };

    pen.x = write_seat(kill.victim, pen) - 12.0;
    if let Some(spell) = kill.spell {
        icons::draw(canvas, Ware::Spell(spell), pen, 9.0, true);
    } else {
        let cause = if view.rules.is_siege() { "☠" } else { "♨" };
        canvas.text(pen, Align2::CENTER_CENTER, cause, Font::Body(20.0), FLAME.gamma_multiply(opacity));
    }
    pen.x -= 16.0;
    if let Some(assistant) = kill.assistant {
        canvas.emblem(assistant, pen - vec2(5.0, 0.0), 5.0);
        pen.x = canvas.text(pen - vec2(12.0, 0.0), Align2::RIGHT_CENTER, " +", Font::Body(13.0), ASH).left();
    }
    if let Some(killer) = kill.killer {
        write_seat(killer, pen);
    }
}
