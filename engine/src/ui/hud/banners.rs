//! The banners that open a round, bring in sudden death, and close it.
//!
//! A banner keeps clear of the warlocks. They start an arena's round all over its floor, and are in the middle at
//! the start of a wave and at any round's end.

use cinderlock_game::sim::Snapshot;
use cinderlock_game::{Phase, TICKS_PER_SECOND};
use egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};

use super::{round, words};
use crate::client::View;
use crate::content::descriptions::stage_name;
use crate::ui::widgets::theme::{ALARM, BRASS, GOLD, PARCHMENT, PLATE};
use crate::ui::widgets::{Canvas, Font};
use crate::util::{Phrase, phrase};

const HEIGHT: f32 = 58.0;
const OPENING_SIZE: Vec2 = vec2(480.0, 38.0);
const LINE_HEIGHT: f32 = 26.0;
const OPENING_SECONDS: f32 = 1.8;
const FADES_PER_SECOND: f32 = 3.0;
/// The lines under the opening banner then rise to the top for this long, and go after this long.
const RISE_SECONDS: f32 = 0.3;
const BRIEFING_SECONDS: f32 = 3.7;
const SUDDEN_DEATH_SECONDS: f32 = 2.4;

fn seconds_since(snapshot: &Snapshot, tick: u32) -> f32 {
    snapshot.tick.saturating_sub(tick) as f32 / TICKS_PER_SECOND as f32
}

/// The seconds since the round's opening banner went, which are negative while it is up.
pub(super) fn seconds_since_opening(snapshot: &Snapshot) -> f32 {
    seconds_since(snapshot, snapshot.progress.round_began) - OPENING_SECONDS
}

fn opacity(seconds_left: f32) -> f32 {
    (seconds_left * FADES_PER_SECOND).min(1.0)
}

/// `top` is the y below the round's plate and all that hangs from it. Returns the y from which the sides are free.
pub(super) fn draw(canvas: &Canvas, view: &View, top: f32) -> f32 {
    let high = canvas.centred(canvas.screen.height() * 0.24);
    match view.snapshot.progress.phase {
        Phase::RoundOver { .. } => {
            let centre = canvas.centred(high.y.max(top + HEIGHT / 2.0 + 4.0));
            banner(canvas, centre, &words::verdict(view), words::verdict_colour(canvas, view), 1.0);
            lines(canvas, centre.y + HEIGHT / 2.0 + 1.0, words::epilogue(view).map(|words| (words, PARCHMENT)), 1.0)
        }
        Phase::Fighting if seconds_since_opening(view.snapshot) < BRIEFING_SECONDS => {
            draw_opening(canvas, view, top, high)
        }
        Phase::Fighting => draw_sudden_death(canvas, view, top),
        _ => top,
    }
}

fn draw_opening(canvas: &Canvas, view: &View, top: f32, high: Pos2) -> f32 {
    let snapshot = view.snapshot;
    let seconds = seconds_since_opening(snapshot) + view.fraction / TICKS_PER_SECOND as f32;
    // A siege has its own bars at the top.
    let centre = if snapshot.siege.is_some() { high } else { canvas.centred(top + 4.0 + OPENING_SIZE.y / 2.0) };
    let rect = Rect::from_center_size(centre, OPENING_SIZE);
    if seconds < 0.0 {
        let stage = stage_name(&snapshot.progress.stage);
        // An ordinary round's number is on the plate just above.
        let is_ordinary = snapshot.siege.is_none() && !snapshot.contest.is_deciding();
        let words = if is_ordinary { phrase!("{stage}") } else { phrase!("{}: {stage}", round::name(snapshot)) };
        let colour = GOLD.gamma_multiply(opacity(-seconds));
        band(canvas, rect, BRASS, opacity(-seconds));
        canvas.fitted_text(centre, Align2::CENTER_CENTER, &words, Font::Heading(28.0), colour, 0.85 * rect.width());
    }
    let briefing = [(words::goal(view), PARCHMENT), (words::variants(view), GOLD)];
    let briefing = briefing.into_iter().filter_map(|(words, colour)| Some((words?, colour)));
    let risen = egui::emath::easing::cubic_out((seconds / RISE_SECONDS).clamp(0.0, 1.0));
    let y = egui::lerp(rect.bottom() + 1.0..=top + 4.0, risen);
    lines(canvas, y, briefing, opacity(BRIEFING_SECONDS - seconds).max(0.0))
}

/// It is narrow, since the fight goes on under it. A deciding round's opening has told of its own.
fn draw_sudden_death(canvas: &Canvas, view: &View, top: f32) -> f32 {
    let snapshot = view.snapshot;
    let began = snapshot.contest.sudden_death_at.filter(|_| view.is_sudden_death());
    let left = began.map_or(0.0, |tick| SUDDEN_DEATH_SECONDS - seconds_since(snapshot, tick));
    if left <= 0.0 {
        return top;
    }
    let (opacity, rect) = (opacity(left), Rect::from_center_size(canvas.centred(top + 38.0), vec2(420.0, 66.0)));
    band(canvas, rect, ALARM, opacity);
    let write = |y: f32, words: &str, font, colour: Color32| {
        canvas.text(rect.center() + vec2(0.0, y), Align2::CENTER_CENTER, words, font, colour.gamma_multiply(opacity));
    };
    write(-11.0, "Sudden death", Font::Heading(38.0), ALARM.lerp_to_gamma(GOLD, 0.4 * canvas.pulse()));
    write(20.0, "Every hit throws further and further", Font::Body(15.0), PARCHMENT);
    rect.bottom()
}

fn band(canvas: &Canvas, rect: Rect, edge: Color32, opacity: f32) {
    canvas.ribbon(rect, PLATE.gamma_multiply(0.8 * opacity));
    for centre in [rect.center_top(), rect.center_bottom()] {
        canvas.ribbon(Rect::from_center_size(centre, vec2(rect.width(), 1.6)), edge.gamma_multiply(opacity));
    }
}

pub(super) fn banner(canvas: &Canvas, centre: Pos2, words: &str, colour: Color32, opacity: f32) {
    band(canvas, Rect::from_center_size(centre, vec2(720.0, HEIGHT)), BRASS, opacity);
    let colour = colour.gamma_multiply(opacity);
    canvas.fitted_text(centre, Align2::CENTER_CENTER, words, Font::Heading(38.0), colour, 640.0);
}

/// Lines of smaller print, from `top` down. Returns the y below them.
fn lines(canvas: &Canvas, mut top: f32, lines: impl IntoIterator<Item = (Phrase, Color32)>, opacity: f32) -> f32 {
    for (words, colour) in lines {
        let (words, font) = canvas.fit(&words, Font::Body(19.0), 640.0);
        let centre = canvas.centred(top + LINE_HEIGHT / 2.0);
        let size = vec2(1.25 * canvas.text_width(&words, font) + 90.0, LINE_HEIGHT);
        canvas.ribbon(Rect::from_center_size(centre, size), PLATE.gamma_multiply(0.8 * opacity));
        canvas.text(centre, Align2::CENTER_CENTER, &words, font, colour.gamma_multiply(opacity));
        top += LINE_HEIGHT;
    }
    top
}
