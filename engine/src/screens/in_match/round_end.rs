//! What fills the pause after a round: a moment more of play, the kill cam, and then the scores.
//!
//! The match goes on through all three. Where people are watching, the host lengthens the pause by the kill cam's
//! length, so that the scores get their full time. A match of bots alone stays the one that its seed gives, and the
//! kill cam hurries to fit. Online it does the same, in a pause that the server has lengthened.

use cinderlock_game::TICKS_PER_SECOND;
use cinderlock_game::sim::Command;
use cinderlock_session::MatchSource;
use egui::{Align2, Shape, vec2};

use crate::client::{Cut, History, KillCam, View};
use crate::input::Shortcut;
use crate::scene::Presenter;
use crate::screens::context::Context;
use crate::ui::hud::nameplates;
use crate::ui::widgets::theme::{ALARM, INK};
use crate::ui::widgets::{Canvas, Font};

const LIVE_TICKS: u32 = TICKS_PER_SECOND;
/// A kill cam that has to fit the pause leaves this much of it for the scores.
const MIN_SCORES_TICKS: u32 = TICKS_PER_SECOND;
const LETTERBOX_HEIGHT: f32 = 52.0;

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
        if matches!(*self, Self::Live { since } if cx.view().snapshot.tick >= since + LIVE_TICKS) {
            let scores = Self::scores(cx);
            *self = KillCamScreen::start(cx, history).map_or(scores, |screen| Self::KillCam(Box::new(screen)));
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
    fn start(cx: &mut Context, history: &History) -> Option<Self> {
        let view = cx.view();
        if !cx.settings().kill_replay || view.rules.is_siege() {
            return None;
        }
        let mut source = KillCam::new(history, cx.client.rules(), cx.client.source().roster())?;
        let ticks_left = view.snapshot.progress.phase_ends.saturating_sub(view.snapshot.tick);
        if view.people().next().is_none() || cx.guest().is_some() {
            let fits = source.fit_into(ticks_left.saturating_sub(MIN_SCORES_TICKS));
            return fits.then_some(Self { source, scores_ticks: None });
        }
        cx.client.host.command(Command::SetIntermission { ticks: source.duration() + ticks_left });
        Some(Self { source, scores_ticks: Some(ticks_left) })
    }

    pub(super) fn view<'a>(&'a self, cx: &'a Context) -> View<'a> {
        let live = cx.view();
        let past = View::of(&self.source);
        View {
            locals: live.locals.get(..past.seats.len()).unwrap_or_default(),
            cut: Cut { world: live.cut.world, is_playback: true, ..past.cut },
            looks: live.looks,
            biome: live.biome,
            palette: live.palette,
            focus: Some([self.source.victim, self.source.killer.unwrap_or(self.source.victim)]),
            ..past
        }
    }

    pub(super) fn draw(&self, canvas: &Canvas, cx: &Context, presenter: &Presenter) {
        let view = self.view(cx);
        nameplates::draw(canvas, &view, presenter, canvas.screen.shrink2(vec2(0.0, LETTERBOX_HEIGHT)));
        let top = canvas.screen.with_max_y(LETTERBOX_HEIGHT);
        let bottom = canvas.screen.with_min_y(canvas.screen.bottom() - LETTERBOX_HEIGHT);
        canvas.add(Shape::rect_filled(top, 0.0, INK));
        canvas.add(Shape::rect_filled(bottom, 0.0, INK));

        let victim = self.source.victim;
        let (words, subject) = match self.source.killer.filter(|&killer| killer != victim) {
            Some(killer) => (format!("{} finishes {}", view.name(killer), view.name(victim)), killer),
            None => (format!("{} falls", view.name(victim)), victim),
        };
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
