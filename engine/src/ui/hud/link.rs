//! The tag that shows how well an online seat is connected.

use egui::{Align2, Color32, Pos2, Rect, Shape, pos2, vec2};

use crate::client::View;
use crate::ui::widgets::theme::{ALARM, ASH, GOLD, GREEN, INK, PARCHMENT};
use crate::ui::widgets::{Canvas, Font};
use crate::util::phrase;

const SIZE: f32 = 11.5;
/// A link is good, fair or poor by its ping.
const GRADES: [(u16, Color32); 3] = [(90, GREEN), (200, GOLD), (u16::MAX, ALARM)];
const RELAY_BLUE: Color32 = Color32::from_rgb(130, 190, 255);

pub(super) fn has_tag(view: &View, seat: usize) -> bool {
    view.locals.get(seat).is_some_and(|local| local.is_host || local.link.is_some())
}

/// Draws the seat's ping and its bars, or that it is the host's. `left` is the middle of the tag's left edge.
pub(super) fn tag(canvas: &Canvas, view: &View, seat: usize, left: Pos2) {
    let Some(local) = view.locals.get(seat).filter(|_| has_tag(view, seat)) else { return };
    let width = SIZE * local.link.map_or(2.9, |link| if link.is_relayed { 7.6 } else { 5.0 });
    let strip = Rect::from_min_size(left - vec2(0.0, 7.0), vec2(width, 14.0));
    canvas.add(Shape::rect_filled(strip, 5.0, INK.gamma_multiply(0.9)));
    let write = |x: f32, align, words: &str, colour| {
        canvas.label(pos2(x, left.y), align, words, Font::Body(SIZE), colour);
    };
    let Some(link) = local.link else { return write(strip.center().x, Align2::CENTER_CENTER, "Host", GOLD) };

    let grade = GRADES.iter().position(|&(most, _)| link.ping_ms <= most).unwrap_or(0);
    canvas.gradient_rects((0..GRADES.len()).map(|bar| {
        let foot = left + vec2(0.35 + 0.3 * bar as f32, 0.4) * SIZE;
        let colour = if bar + grade < GRADES.len() { GRADES[grade].1 } else { ASH.gamma_multiply(0.3) };
        (Rect::from_two_pos(foot, foot + vec2(0.22, -0.3 - 0.25 * bar as f32) * SIZE), [colour; 2])
    }));
    write(left.x + 1.4 * SIZE, Align2::LEFT_CENTER, &phrase!("{} ms", link.ping_ms.min(999)), PARCHMENT);
    if link.is_relayed {
        write(strip.right() - 4.0, Align2::RIGHT_CENTER, "relay", RELAY_BLUE);
    }
}
