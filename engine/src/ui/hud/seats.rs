//! Each seat in a fight: a card for a person at this machine, and a chip for anyone else.

use cinderlock_game::{Slot, TICKS_PER_SECOND};
use egui::{Align2, Color32, Pos2, Rect, pos2, vec2};

use super::dock::{CardMetrics, Dock, PADDING};
use super::{link, pickups, spell_bar, vitals};
use crate::client::View;
use crate::scene::WarlockActor;
use crate::ui::widgets::theme::{ASH, GOLD, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Font};
use crate::util::{Phrase, phrase};

const MIN_TEXT_SIZE: f32 = 11.5;
/// With less room than this, a name is left to the emblem.
const MIN_NAME_WIDTH: f32 = 30.0;

pub(super) fn draw(canvas: &Canvas, view: &View, dock: &Dock, actors: &[WarlockActor]) {
    let (people, others) = (view.people(), (0..view.seats.len()).filter(|&seat| !view.is_here(seat)));
    for (nth, seat) in people.enumerate().filter(|&(_, seat)| seat < actors.len()) {
        draw_card(canvas, view, seat, &actors[seat], dock.card_rect(nth), dock.card);
    }
    for (nth, seat) in others.enumerate().filter(|&(_, seat)| seat < actors.len()) {
        draw_chip(canvas, view, seat, &actors[seat], dock.chip_rect(nth));
        link::tag(canvas, view, seat, dock.chip_rect(nth).right_center());
    }
    // Everyone here has the one link. Its tag goes under the chips, since hints cover what is over a card.
    if let Some(seat) = view.people().find(|&seat| link::has_tag(view, seat)) {
        let row = dock.chip_rect(view.seats.len() - view.people().count());
        canvas.emblem(seat, row.left_center() + vec2(10.5, 0.0), 5.5);
        link::tag(canvas, view, seat, row.left_center() + vec2(19.0, 0.0));
    }
}

/// Writes the seat's points leftward from `right`, with a cup for the leader, and returns where they begin.
fn draw_points(canvas: &Canvas, view: &View, seat: usize, right: Pos2, size: f32, has_star: bool) -> f32 {
    let points = phrase!("{}", view.snapshot.scores[seat].points);
    let left = canvas.label(right, Align2::RIGHT_CENTER, &points, Font::Body(size), GOLD).left();
    if view.snapshot.leads(seat) {
        canvas.cup(pos2(left - 0.58 * size, right.y), 0.44 * size);
    } else if has_star {
        canvas.label(pos2(left, right.y), Align2::RIGHT_CENTER, "★", Font::Body(size), GOLD);
    } else {
        return left;
    }
    left - size
}

fn draw_name(canvas: &Canvas, view: &View, seat: usize, line: Rect, size: f32) {
    if line.width() >= MIN_NAME_WIDTH {
        let colour = if view.snapshot.warlocks[seat].alive { PARCHMENT } else { ASH };
        let (words, font) = canvas.fit(view.name(seat), Font::Body(size), line.width());
        canvas.label(line.left_center(), Align2::LEFT_CENTER, &words, font, colour);
    }
}

/// The seat's colour, dark once its warlock is out.
fn edge_colour(canvas: &Canvas, view: &View, seat: usize) -> Color32 {
    canvas.seat_colour(seat).lerp_to_gamma(INK, if view.snapshot.warlocks[seat].alive { 0.1 } else { 0.7 })
}

fn draw_card(canvas: &Canvas, view: &View, seat: usize, actor: &WarlockActor, rect: Rect, metrics: CardMetrics) {
    let warlock = &view.snapshot.warlocks[seat];
    let edge = edge_colour(canvas, view, seat);
    canvas.plate(rect, SLATE.lerp_to_gamma(edge, 0.12), edge);

    let header = Rect::from_min_size(rect.min + vec2(PADDING + 1.0, 2.5), vec2(rect.width() - 10.0, metrics.header));
    let (line, bar) = header.split_top_bottom_at_fraction(0.74);
    let size = (0.85 * line.height()).max(MIN_TEXT_SIZE);
    canvas.emblem(seat, line.left_center() + vec2(0.5 * size, 0.0), 0.42 * size);
    let right = draw_points(canvas, view, seat, line.right_center(), size, true) - 0.3 * size;
    let returns_at = view.snapshot.contest.returns_at[seat].filter(|_| !warlock.alive);
    let (words, colour) = if warlock.alive {
        (vitals::knockback_words(warlock), vitals::knockback_colour(warlock))
    } else if returns_at.is_some() {
        (Phrase::new(), ASH)
    } else {
        (Phrase::from(if warlock.ghost { "Ghost" } else { "Out" }), ASH)
    };
    let right =
        canvas.label(pos2(right, line.center().y), Align2::RIGHT_CENTER, &words, Font::Body(size), colour).left();
    draw_name(canvas, view, seat, line.with_min_x(line.left() + 1.2 * size).with_max_x(right - 3.0), size);
    vitals::health_bar(canvas, view, bar.shrink(0.6), warlock, actor);

    // A borrowed spell squeezes in, so that the cards keep their size through a fight.
    let spells = Slot::ALL.into_iter().filter_map(|slot| view.known(seat, slot)).count();
    let pitch = metrics.pitch.min((rect.width() - 2.0 * PADDING) / spells.max(1) as f32);
    spell_bar::draw(canvas, view, seat, header.center_bottom() + vec2(0.0, 1.0), pitch, metrics.keys);
    pickups::draw_boons(canvas, view, seat, rect);
    if let Some(tick) = returns_at {
        let row = header.with_min_y(header.bottom() + 1.0).with_max_y(header.bottom() + 1.0 + pitch);
        canvas.gradient_rects([(row.expand2(vec2(1.5, 0.0)), [INK.gamma_multiply(0.8); 2])]);
        let words = phrase!("Back in {}", tick.saturating_sub(view.snapshot.tick).div_ceil(TICKS_PER_SECOND).max(1));
        let font = Font::Heading((0.85 * pitch).clamp(13.0, 22.0));
        canvas.label(row.center(), Align2::CENTER_CENTER, &words, font, canvas.seat_text_colour(seat));
    }
}

fn draw_chip(canvas: &Canvas, view: &View, seat: usize, actor: &WarlockActor, rect: Rect) {
    let warlock = &view.snapshot.warlocks[seat];
    let stripe = rect.with_max_x(rect.left() + 2.5);
    canvas
        .gradient_rects([(rect, [SLATE.lerp_to_gamma(INK, 0.4), INK]), (stripe, [edge_colour(canvas, view, seat); 2])]);
    let inner = rect.with_min_x(stripe.right()).shrink2(vec2(2.5, 1.5));
    let (line, bar) = inner.split_top_bottom_at_y(inner.bottom() - 3.0);
    canvas.emblem(seat, line.left_center() + vec2(5.5, 0.0), 5.5);
    let right = draw_points(canvas, view, seat, line.right_center(), 12.5, false);
    draw_name(canvas, view, seat, line.with_min_x(line.left() + 15.0).with_max_x(right - 3.0), 12.5);
    vitals::health_bar(canvas, view, bar.with_max_y(bar.bottom() - 0.5), warlock, actor);
}
