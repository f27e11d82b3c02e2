//! Who may steal a held card, and why.

use egui::{Align2, Color32, Rect, vec2};

use super::is_choosing;
use crate::client::View;
use crate::ui::widgets::theme::{ALARM, GREEN, PARCHMENT};
use crate::ui::widgets::{Canvas, Font};

const ORDER_PITCH: f32 = 19.0;

pub(super) fn refusal_colour() -> Color32 {
    ALARM.lerp_to_gamma(PARCHMENT, 0.45)
}

/// Why the claim of `first` comes before that of `second`.
pub(super) fn reason(view: &View, first: usize, second: usize) -> &'static str {
    let snapshot = view.snapshot;
    let has_allies =
        |seat: usize| snapshot.warlocks.iter().filter(|other| other.team == snapshot.warlocks[seat].team).count() > 1;
    let [own, others] = [first, second].map(|seat| &snapshot.scores[seat]);
    match own.points.cmp(&others.points) {
        _ if snapshot.progress.round == 1 => "by lot",
        _ if has_allies(first) || has_allies(second) => "by the teams' ranks",
        std::cmp::Ordering::Less => "with fewer points",
        std::cmp::Ordering::Equal if own.damage < others.damage => "with less damage dealt",
        _ => "by rank",
    }
}

/// Why `seat` cannot have the card of `holder`, unless it is that the holder has first claim.
pub(super) fn other_bar(view: &View, seat: usize, holder: usize) -> Option<&'static str> {
    let draft = &view.snapshot.draft;
    if draft.is_at_once() { draft.is_behind(seat, holder).then_some("Too late to steal") } else { Some("Taken") }
}

/// The rule, and then everyone's emblem in the order of their claims.
pub(super) fn draw_order(canvas: &Canvas, view: &View, y: f32) {
    let draft = &view.snapshot.draft;
    let mut seats = Vec::from_iter((0..view.seats.len()).filter(|&seat| is_choosing(view, seat)));
    seats.sort_by_key(|&seat| (0..view.seats.len()).filter(|&other| draft.is_behind(other, seat)).count());
    let basis = if view.snapshot.progress.round == 1 { "drawn by lot" } else { "last place first" };
    let words = format!("Take a card, or steal one from anyone after you. The order, {basis}:");
    let emblems = ORDER_PITCH * seats.len() as f32;
    let (centre, width) = (canvas.centred(y) - vec2(emblems / 2.0, 0.0), canvas.screen.width() - emblems - 30.0);
    let line = canvas.fitted_text(centre, Align2::CENTER_CENTER, &words, Font::Body(17.0), PARCHMENT, width);
    for (nth, seat) in seats.into_iter().enumerate() {
        canvas.emblem(seat, line.right_center() + vec2(ORDER_PITCH * (nth as f32 + 0.8), 0.0), 8.0);
    }
}

/// The people here who might want the card of `holder`.
pub(super) fn rivals(view: &View, holder: usize) -> Vec<usize> {
    let is_rival = |&seat: &usize| seat != holder && view.held(seat).is_some() && is_choosing(view, seat);
    view.people().filter(is_rival).filter(|_| view.snapshot.draft.is_at_once()).collect()
}

/// Says in `line` which of `rivals` may steal the card at `index`, or why none may.
pub(super) fn draw_label(canvas: &Canvas, view: &View, index: usize, rivals: &[usize], line: Rect, size: f32) {
    let draft = &view.snapshot.draft;
    let write = |line: Rect, words: &str, colour| {
        canvas.fitted_label(line.center(), Align2::CENTER_CENTER, words, Font::Body(size), colour, line.width())
    };
    let able = Vec::from_iter(rivals.iter().filter(|&&seat| draft.can_take(seat, index, view.snapshot.tick)));
    if able.is_empty() {
        let bar = rivals.iter().find_map(|&seat| other_bar(view, seat, draft.cards[index].taken_by?));
        write(line, bar.unwrap_or("Has first claim"), refusal_colour());
    } else if view.people().count() == 1 {
        write(line, "You may steal it", GREEN);
    } else {
        let words = "may steal";
        let room = line.width() - canvas.text_width(words, Font::Body(size)) - 3.0;
        let emblems = (size * able.len() as f32).min(room);
        let left = write(line.with_min_x(line.left() + emblems + 2.0), words, GREEN).left_center();
        for (nth, &&seat) in able.iter().rev().enumerate() {
            let back = 2.0 + emblems * (nth as f32 + 0.5) / able.len() as f32;
            canvas.emblem(seat, left - vec2(back, 0.0), 0.44 * size);
        }
    }
}
