//! The latest kills, in the top right corner.

use cinderlock_game::sim::Ware;
use egui::{Align2, Pos2, pos2, vec2};

use crate::client::View;
use crate::scene::KillFeedEntry;
use crate::ui::widgets::theme::{ASH, FLAME};
use crate::ui::widgets::{Canvas, Font, icons};

const MAX_LINES: usize = 3;
const LINE_HEIGHT: f32 = 20.0;
pub(super) const HEIGHT: f32 = 6.0 + MAX_LINES as f32 * LINE_HEIGHT;

pub(super) fn draw(canvas: &Canvas, view: &View, kills: &[KillFeedEntry], top: f32) {
    for (index, kill) in kills.iter().rev().take(MAX_LINES).enumerate() {
        draw_line(canvas, view, kill, pos2(canvas.screen.right() - 8.0, top + 15.0 + LINE_HEIGHT * index as f32));
    }
}

/// The killer, any assistant, the cause and the victim. They are written from the right, so the victim comes first.
fn draw_line(canvas: &Canvas, view: &View, kill: &KillFeedEntry, mut pen: Pos2) {
    let opacity = (2.0 * kill.seconds_left).min(1.0);
    let write_seat = |seat: usize, at: Pos2| {
        let colour = canvas.seat_text_colour(seat).gamma_multiply(opacity);
        let name = canvas.fitted_text(at, Align2::RIGHT_CENTER, view.name(seat), Font::Body(13.5), colour, 72.0);
        canvas.emblem(seat, pos2(name.left() - 8.0, at.y), 5.5);
        name.left() - 17.0
    };

    pen.x = write_seat(kill.victim, pen) - 12.0;
    if let Some(spell) = kill.spell {
        icons::draw(canvas, view, Ware::Spell(spell), pen, 7.5, true);
    } else {
        canvas.text(pen, Align2::CENTER_CENTER, "☠", Font::Body(17.0), FLAME.gamma_multiply(opacity));
    }
    pen.x -= 13.0;
    if let Some(assistant) = kill.assistant {
        canvas.emblem(assistant, pen - vec2(5.0, 0.0), 5.0);
        pen.x = canvas.text(pen - vec2(12.0, 0.0), Align2::RIGHT_CENTER, " +", Font::Body(13.0), ASH).left();
    }
    if let Some(killer) = kill.killer {
        write_seat(killer, pen);
    }
}
