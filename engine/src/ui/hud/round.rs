//! Where the match stands: the round's plate at the top, and the banners that open and close a round.

use cinderlock_game::sim::Snapshot;
use cinderlock_game::{Phase, TICKS_PER_SECOND};
use egui::{Align2, Color32, Pos2, Rect, vec2};

use crate::client::View;
use crate::content::descriptions::stage_name;
use crate::ui::widgets::theme::{BRASS, FLAME, GOLD, PARCHMENT, PLATE, SLATE};
use crate::ui::widgets::{Canvas, Font};

const BANNER_SECONDS: f32 = 1.8;
const BANNER_FADES_PER_SECOND: f32 = 3.0;
/// The floor's next loss is announced this long before.
const COUNTDOWN_SECONDS: u32 = 5;

/// What this match calls a round.
pub(crate) fn noun(snapshot: &Snapshot) -> &'static str {
    if snapshot.siege.is_some() { "Wave" } else { "Round" }
}

pub(super) fn name(snapshot: &Snapshot) -> String {
    let progress = &snapshot.progress;
    if progress.round > progress.rounds {
        "Deciding round".into()
    } else {
        format!("{} {} of {}", noun(snapshot), progress.round, progress.rounds)
    }
}

/// How the round or the match has ended.
pub(super) fn verdict(view: &View) -> String {
    let progress = &view.snapshot.progress;
    if view.rules.is_siege() {
        return match progress.phase {
            Phase::MatchOver { .. } => "The siege is lifted".into(),
            Phase::RoundOver { winner: Some(_) } => format!("Wave {} is beaten", progress.round),
            _ => format!("Overrun in wave {}", progress.round),
        };
    }
    match progress.phase {
        Phase::MatchOver { winner } => format!("{} wins", view.side_name(winner)),
        Phase::RoundOver { winner: Some(winner) } => format!("{} takes the round", view.side_name(winner)),
        _ => "The lava takes the round".into(),
    }
}

/// The seconds since the round's opening banner went, which are negative while it is up.
pub(super) fn seconds_since_banner(snapshot: &Snapshot) -> f32 {
    snapshot.round_age() as f32 / TICKS_PER_SECOND as f32 - BANNER_SECONDS
}

pub(super) fn draw_plate(canvas: &Canvas, snapshot: &Snapshot, top: f32) {
    // A boss's bar takes its place.
    if snapshot.foes.iter().any(|foe| foe.is_boss()) {
        return;
    }
    let centre = canvas.centred(top + 14.0);
    canvas.plate(Rect::from_center_size(centre, vec2(124.0, 22.0)), SLATE, BRASS);
    canvas.label(centre, Align2::CENTER_CENTER, &name(snapshot), Font::Body(14.0), PARCHMENT);

    let Some((tick, floor)) = &snapshot.coming_floor else { return };
    let seconds = tick.saturating_sub(snapshot.tick).div_ceil(TICKS_PER_SECOND);
    // Lava that creeps needs no countdown.
    if seconds <= COUNTDOWN_SECONDS && floor.plates() != snapshot.floor.plates() {
        let words = format!("The floor sinks in {seconds}");
        canvas.text(centre + vec2(0.0, 23.0), Align2::CENTER_CENTER, &words, Font::Body(16.0), FLAME);
    }
}

/// A banner keeps clear of the warlocks. They start an arena's round about an empty middle, but are in the middle at
/// the start of a wave and at any round's end.
pub(super) fn draw_banner(canvas: &Canvas, view: &View) {
    let snapshot = view.snapshot;
    let high = canvas.centred(canvas.screen.height() * 0.24);
    let middle = canvas.centred(canvas.screen.height() * 0.44);
    let opening_opacity = (-seconds_since_banner(snapshot) * BANNER_FADES_PER_SECOND).min(1.0);
    match snapshot.progress.phase {
        Phase::RoundOver { winner } => {
            banner(canvas, high, &verdict(view), winner.map_or(FLAME, |seat| canvas.seat_text_colour(seat)), 1.0);
        }
        Phase::Fighting if opening_opacity > 0.0 => {
            let words = format!("{}: {}", name(snapshot), stage_name(&snapshot.progress.stage));
            banner(canvas, if snapshot.siege.is_some() { high } else { middle }, &words, GOLD, opening_opacity);
        }
        _ => {}
    }
}

pub(super) fn banner(canvas: &Canvas, centre: Pos2, words: &str, colour: Color32, opacity: f32) {
    canvas.ribbon(Rect::from_center_size(centre, vec2(720.0, 58.0)), PLATE.gamma_multiply(0.8 * opacity));
    for edge in [-29.0, 29.0] {
        let line = Rect::from_center_size(centre + vec2(0.0, edge), vec2(720.0, 1.6));
        canvas.ribbon(line, BRASS.gamma_multiply(opacity));
    }
    let colour = colour.gamma_multiply(opacity);
    canvas.fitted_text(centre, Align2::CENTER_CENTER, words, Font::Heading(38.0), colour, 640.0);
}
