//! The match's best moments, from the third to the first, before the podium.
//!
//! Each machine shows its own, and the match is over, so nobody waits for anyone else's.

use cinderlock_session::MatchSource;
use egui::{Align2, vec2};

use super::playback;
use crate::client::{Highlight, Merit, View};
use crate::input::{Key, Shortcut};
use crate::scene::Presenter;
use crate::screens::context::Context;
use crate::ui::hud::call_outs::feat_name;
use crate::ui::widgets::theme::{ASH, GOLD, PARCHMENT};
use crate::ui::widgets::{Canvas, Font};

/// The highlights that have yet to be shown. The last is on show.
#[derive(Default)]
pub(in crate::screens) struct Reel(pub Vec<Highlight>);

impl Reel {
    pub(in crate::screens) fn on_show(&self) -> Option<&Highlight> {
        self.0.last()
    }

    pub(in crate::screens) fn is_showing(&self) -> bool {
        !self.0.is_empty()
    }

    pub(in crate::screens) fn source(&mut self) -> Option<&mut dyn MatchSource> {
        Some(&mut self.0.last_mut()?.source)
    }

    pub(in crate::screens) fn press(&mut self, key: Key) {
        if key.confirms() || key == Key::LeftClick {
            self.0.pop();
        } else if key.goes_back() || key == Key::Start {
            self.0.clear();
        }
    }

    pub(in crate::screens) fn update(&mut self) {
        self.0.pop_if(|highlight| highlight.source.is_finished());
    }
}

fn title(merit: Merit, view: &View) -> String {
    match merit {
        Merit::Blunder => "One step too far".into(),
        Merit::Kill => "A clean kill".into(),
        Merit::Feat(feat, count) => feat_name(view, feat, count).into_string(),
        Merit::Flight { metres } => format!("Sent flying: {metres} metres"),
        Merit::LongShot { metres } => format!("A shot from {metres} metres"),
        Merit::FromTheGrave => "From the grave".into(),
        Merit::RoundWinner => "The winning blow".into(),
        Merit::CloseFinish { health } => format!("Won with {health} health"),
        Merit::TieBreaker => "The tie is broken".into(),
    }
}

pub(in crate::screens) fn draw(highlight: &Highlight, canvas: &Canvas, cx: &Context, presenter: &Presenter) {
    let view = playback::view(&highlight.source, cx);
    let [top, bottom] = playback::draw_letterbox(canvas, &view, presenter);
    let (caption, subject) = playback::caption(&highlight.source, &view);
    let colour = canvas.seat_text_colour(subject);
    let title = title(highlight.merit, &view);
    canvas.fitted_text(top.center(), Align2::CENTER_CENTER, &title, Font::Heading(32.0), colour, 440.0);
    let inset = vec2(20.0, 0.0);
    let rank = if highlight.rank == 1 { "Best moment".into() } else { format!("Moment no. {}", highlight.rank) };
    canvas.label(top.left_center() + inset, Align2::LEFT_CENTER, &rank, Font::Heading(20.0), GOLD);
    let round = format!("Round {}", view.snapshot.progress.round);
    canvas.label(top.right_center() - inset, Align2::RIGHT_CENTER, &round, Font::Heading(20.0), ASH);

    canvas.emblem(subject, bottom.left_center() + vec2(30.0, 0.0), 10.0);
    let at = bottom.left_center() + vec2(48.0, 0.0);
    canvas.fitted_label(at, Align2::LEFT_CENTER, &caption, Font::Body(21.0), PARCHMENT, 440.0);
    let prompts = [(Shortcut::CONFIRM, "Next"), (Shortcut::BACK, "Podium")];
    canvas.prompts(bottom.right_center() - vec2(150.0, 0.0), &prompts, 17.0);
}
