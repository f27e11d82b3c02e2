//! What is shown over a match: at the edges and across the middle.

pub(crate) mod card;
pub(crate) mod frame_stats;
pub(crate) mod nameplates;
pub(crate) mod siege;

use cinderlock_game::{Phase, Snapshot, TICKS_PER_SECOND, Ware};
use egui::{Align2, Color32, Pos2, Rect, pos2, vec2};

use super::widgets::canvas::*;
use super::widgets::icons;
use crate::client::View;
use crate::content::descriptions::stage_name;
use crate::scene::{KillFeedEntry, Presenter};

const FEED_LINES: usize = 4;
const ROUND_BANNER_SECONDS: f32 = 1.8;
/// The floor's next loss is announced this long before.
const COUNTDOWN_SECONDS: u32 = 5;

pub(crate) fn draw(canvas: &Canvas, view: &View, presenter: &Presenter) {
    let snapshot = &view.snapshot;
    round_plate(canvas, snapshot);
    nameplates::draw(canvas, view, presenter);
    card::draw_all(canvas, view, &presenter.warlocks);
    if let Some(state) = &snapshot.siege {
        siege::draw(canvas, view, state, presenter);
    }
    for (nth, kill) in presenter.kill_feed.iter().rev().take(FEED_LINES).enumerate() {
        let y = card::top_margin(view.seats.len()) + 22.0 + 28.0 * nth as f32;
        news(canvas, view, kill, pos2(canvas.screen.right() - 10.0, y));
    }
    // A round ends with the camera on its winner, and begins with everyone round an empty middle.
    // A wave begins with everyone in the middle.
    let [high, middle] = [0.24, 0.44].map(|share| canvas.centred(canvas.screen.height() * share));
    match snapshot.progress.phase {
        Phase::RoundOver { winner } => {
            banner(canvas, high, &verdict(view), winner.map_or(FLAME, |seat| canvas.ink(seat)), 1.0)
        }
        Phase::Fighting => {
            let left = -seconds_since_banner(snapshot);
            banner(
                canvas,
                if snapshot.siege.is_some() { high } else { middle },
                &format!("{}: {}", round_name(snapshot), stage_name(&snapshot.progress.stage)),
                GOLD,
                (left * 3.0).min(1.0),
            );
        }
        _ => {}
    }
}

/// Negative while the round's opening banner is up.
pub(crate) fn seconds_since_banner(snapshot: &Snapshot) -> f32 {
    snapshot.round_age() as f32 / TICKS_PER_SECOND as f32 - ROUND_BANNER_SECONDS
}

/// How the round or the match has ended.
pub(crate) fn verdict(view: &View) -> String {
    let progress = &view.snapshot.progress;
    match (progress.phase, view.rules.is_siege()) {
        (Phase::MatchOver { .. }, true) => "The siege is lifted".into(),
        (Phase::RoundOver { winner: Some(_) }, true) => format!("Wave {} is beaten", progress.round),
        (_, true) => format!("Overrun in wave {}", progress.round),
        (Phase::MatchOver { winner }, _) => format!("{} wins", view.side_name(winner)),
        (Phase::RoundOver { winner: Some(winner) }, _) => format!("{} takes the round", view.side_name(winner)),
        _ => "The lava takes the round".into(),
    }
}

pub(crate) fn round_word(snapshot: &Snapshot) -> &'static str {
    if snapshot.siege.is_some() { "Wave" } else { "Round" }
}

pub(crate) fn round_name(snapshot: &Snapshot) -> String {
    if snapshot.progress.round > snapshot.progress.rounds {
        "Deciding round".into()
    } else {
        format!("{} {} of {}", round_word(snapshot), snapshot.progress.round, snapshot.progress.rounds)
    }
}

fn round_plate(canvas: &Canvas, snapshot: &Snapshot) {
    let centre = canvas.centred(card::top_margin(snapshot.warlocks.len()) + 21.0);
    canvas.ribbon(Rect::from_center_size(centre, vec2(340.0, 28.0)), PLATE);
    canvas.ribbon(Rect::from_center_size(centre + vec2(0.0, 14.0), vec2(340.0, 1.4)), BRASS);
    canvas.text(centre, Align2::CENTER_CENTER, &round_name(snapshot), Font::Heading(17.0), PARCHMENT);
    // Lava that creeps needs no countdown.
    let sinks = snapshot.coming_floor.as_ref().filter(|(_, floor)| floor.plates() != snapshot.floor.plates());
    if let Some(seconds) = sinks
        .map(|(tick, _)| tick.saturating_sub(snapshot.tick).div_ceil(TICKS_PER_SECOND))
        .filter(|&left| left <= COUNTDOWN_SECONDS)
    {
        canvas.text(
            centre + vec2(0.0, 30.0),
            Align2::CENTER_CENTER,
            &format!("The floor sinks in {seconds}"),
            Font::Body(16.0),
            FLAME,
        );
    }
}

fn banner(canvas: &Canvas, centre: Pos2, words: &str, colour: Color32, opacity: f32) {
    if opacity <= 0.0 {
        return;
    }
    canvas.ribbon(Rect::from_center_size(centre, vec2(720.0, 70.0)), PLATE.gamma_multiply(0.8 * opacity));
    for edge in [-35.0, 35.0] {
        canvas
            .ribbon(Rect::from_center_size(centre + vec2(0.0, edge), vec2(720.0, 1.6)), BRASS.gamma_multiply(opacity));
    }
    canvas.fitted_text(
        centre,
        Align2::CENTER_CENTER,
        words,
        Font::Heading(42.0),
        colour.gamma_multiply(opacity),
        640.0,
    );
}

/// The killer, any assistant, the cause and the victim, written from the right.
fn news(canvas: &Canvas, view: &View, kill: &KillFeedEntry, mut at: Pos2) {
    let opacity = (2.0 * kill.seconds_left).min(1.0);
    canvas.ribbon(Rect::from_center_size(at - vec2(70.0, 0.0), vec2(380.0, 25.0)), PLATE.gamma_multiply(0.8 * opacity));
    let write = |seat: usize, at: Pos2| {
        let ink = canvas.ink(seat).gamma_multiply(opacity);
        let left = canvas.fitted_text(at, Align2::RIGHT_CENTER, view.name(seat), Font::Body(15.0), ink, 72.0).left();
        canvas.emblem(seat, pos2(left - 10.0, at.y), 6.5);
        left - 22.0
    };
    at.x = write(kill.victim, at) - 12.0;
    match kill.spell {
        Some(spell) => icons::draw(canvas, Ware::Spell(spell), at, 9.0, true),
        None => {
            _ = canvas.text(
                at,
                Align2::CENTER_CENTER,
                if view.rules.is_siege() { "☠" } else { "♨" },
                Font::Body(20.0),
                FLAME.gamma_multiply(opacity),
            )
        }
    }
    at.x -= 16.0;
    if let Some(assistant) = kill.assistant {
        canvas.emblem(assistant, at - vec2(5.0, 0.0), 5.0);
        at.x = canvas.text(at - vec2(12.0, 0.0), Align2::RIGHT_CENTER, " +", Font::Body(13.0), ASH).left();
    }
    kill.killer.into_iter().for_each(|killer| _ = write(killer, at));
}
