//! What fills the pause after a round: a moment more of play, the kill cam, and then the scores.
//!
//! The match goes on through all three. Where people are watching, the host lengthens the pause by the kill cam's
//! length, so that the scores get their full time. A match of bots alone stays the one that its seed gives, and the
//! kill cam hurries to fit. Online it does the same, in a pause that the server has lengthened.

use cinderlock_game::TICKS_PER_SECOND;
use cinderlock_game::sim::Command;
use cinderlock_session::MatchSource;
use egui::{Align2, vec2};

use super::playback;
use crate::client::{History, KillCam};
use crate::input::Shortcut;
use crate::scene::Presenter;
use crate::screens::context::Context;
use crate::ui::widgets::theme::ALARM;
use crate::ui::widgets::{Canvas, Font};

const LIVE_TICKS: u32 = TICKS_PER_SECOND;
const TIMED_LIVE_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
/// A kill cam that has to fit the pause leaves this much of it for the scores.
const MIN_SCORES_TICKS: u32 = TICKS_PER_SECOND;

pub(super) enum RoundEnd {
    Live { since: u32 },
    KillCam(Box<KillCamScreen>),
    Scores { since: u32 },
}

impl RoundEnd {
    fn scores(cx: &Context) -> Self {
        Self::Scores { since: cx.view().snapshot.tick }
    }

    pub(super) fn after_tick(&mut self, cx: &mut Context, history: &History) {
        let Self::Live { since } = *self else { return };
        // Where no kill ends a round, its banner has more to tell.
        let has_clock = cx.view().snapshot.contest.ends_at.is_some();
        if cx.view().snapshot.tick >= since + if has_clock { TIMED_LIVE_TICKS } else { LIVE_TICKS } {
            let scores = Self::scores(cx);
            *self = KillCamScreen::start(cx, history, since).map_or(scores, |screen| Self::KillCam(Box::new(screen)));
        }
    }

    pub(super) fn update(&mut self, cx: &Context) {
        let Self::KillCam(screen) = self else { return };
        screen.source.clock_mut().set_paused(cx.client.host.clock().is_paused());
        if screen.source.is_finished() {
            *self = Self::scores(cx);
        }
    }

    pub(super) fn skip_kill_cam(&mut self, cx: &mut Context) {
        let Self::KillCam(screen) = self else { return };
        if let Some(ticks) = screen.scores_ticks {
            cx.client.host.command(Command::SetIntermission { ticks });
        }
        *self = Self::scores(cx);
    }
}

pub(super) struct KillCamScreen {
    pub source: KillCam,
    /// What was left of the pause before it was lengthened, if it was.
    scores_ticks: Option<u32>,
}

impl KillCamScreen {
    /// The round ended on the tick `ended`.
    fn start(cx: &mut Context, history: &History, ended: u32) -> Option<Self> {
        let view = cx.view();
        if !cx.settings().kill_replay || view.rules.is_siege() {
            return None;
        }
        let mut source = KillCam::of_last_kill(history, ended, cx.client.rules(), cx.client.source().roster())?;
        let ticks_left = view.snapshot.progress.phase_ends.saturating_sub(view.snapshot.tick);
        if view.people().next().is_none() || cx.guest().is_some() {
            let fits = source.fit_into(ticks_left.saturating_sub(MIN_SCORES_TICKS));
            return fits.then_some(Self { source, scores_ticks: None });
        }
        cx.client.host.command(Command::SetIntermission { ticks: source.duration() + ticks_left });
        Some(Self { source, scores_ticks: Some(ticks_left) })
    }

    pub(super) fn draw(&self, canvas: &Canvas, cx: &Context, presenter: &Presenter) {
        let view = playback::view(&self.source, cx);
        let [top, bottom] = playback::draw_letterbox(canvas, &view, presenter);
        let (words, subject) = playback::caption(&self.source, &view);
        let colour = canvas.seat_text_colour(subject);
        canvas.fitted_text(top.center(), Align2::CENTER_CENTER, &words, Font::Heading(30.0), colour, 700.0);
        let blinking = ALARM.gamma_multiply(0.5 + 0.5 * canvas.pulse());
        canvas.text(
            bottom.left_center() + vec2(24.0, 0.0),
            Align2::LEFT_CENTER,
            "● Replay",
            Font::Heading(20.0),
            blinking,
        );
        canvas.prompts(bottom.center(), &[(Shortcut::CONFIRM, "Skip")], 17.0);
    }
}
