//! A recording, with a bar to pause it, seek in it and change its speed.

use cinderlock_game::TICKS_PER_SECOND;
use cinderlock_session::{MatchSource, Replay};

use super::context::Context;
use super::phase::PhaseScreen;
use super::screen::{Screen, ScreenEvent, ScreenName, Transition};
use crate::client::{Cut, View};
use crate::input::Key;
use crate::scene::Presenter;
use crate::ui::hud::replay_bar;
use crate::ui::widgets::{Canvas, Click};

const MIN_SPEED: f64 = 0.25;
const MAX_SPEED: f64 = 8.0;
const SHORT_SEEK_TICKS: u32 = 5 * TICKS_PER_SECOND;
const LONG_SEEK_TICKS: u32 = 60 * TICKS_PER_SECOND;

pub(crate) struct ReplayScreen {
    replay: Replay,
    phase: PhaseScreen,
    /// With no window nobody can press anything, and the bar would only cover the picture.
    shows_bar: bool,
}

impl ReplayScreen {
    pub(crate) fn new(replay: Replay, shows_bar: bool) -> Self {
        Self { phase: PhaseScreen::new(&View::of(&replay)), replay, shows_bar }
    }

    fn shown<'a>(&'a self, cx: &'a Context) -> View<'a> {
        let view = View::of(&self.replay);
        View {
            looks: &cx.looks,
            biome: cx.setup.biome.as_deref(),
            palette: cx.settings().palette,
            cut: Cut { is_playback: true, ..view.cut },
            ..view
        }
    }

    fn press(&mut self, key: Key) -> Transition {
        let tick = self.replay.snapshot().tick;
        let speed = self.replay.clock().speed();
        match key {
            _ if key.goes_back() => return Transition::Pop,
            _ if key.confirms() || key == Key::Start => self.toggle_pause(),
            Key::Left => self.seek(tick.saturating_sub(SHORT_SEEK_TICKS)),
            Key::Right => self.seek(tick + SHORT_SEEK_TICKS),
            Key::LeftBumper => self.seek(tick.saturating_sub(LONG_SEEK_TICKS)),
            Key::RightBumper => self.seek(tick + LONG_SEEK_TICKS),
            Key::Up => self.replay.clock_mut().set_speed((speed * 2.0).min(MAX_SPEED)),
            Key::Down => self.replay.clock_mut().set_speed((speed / 2.0).max(MIN_SPEED)),
            _ => {}
        }
        Transition::Stay
    }

    fn seek(&mut self, tick: u32) {
        self.replay.seek(tick);
        self.phase.follow(&View::of(&self.replay));
    }

    /// At the end it starts again.
    fn toggle_pause(&mut self) {
        if self.replay.snapshot().tick == self.replay.recording().last_tick() {
            self.seek(0);
        }
        let clock = self.replay.clock_mut();
        clock.set_paused(!clock.is_paused());
    }
}

impl Screen for ReplayScreen {
    fn name(&self) -> ScreenName {
        if self.replay.clock().is_paused() { ScreenName::Paused } else { self.phase.name() }
    }

    fn handle(&mut self, _: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        match *event {
            ScreenEvent::Press(_, key) => return Some(self.press(key)),
            ScreenEvent::Click(Click::Seek(tick)) => self.seek(tick),
            _ => {}
        }
        Some(Transition::Stay)
    }

    fn after_playback_tick(&mut self) {
        self.phase.follow(&View::of(&self.replay));
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, presenter: &Presenter) {
        let view = self.shown(cx);
        self.phase.draw(canvas, &view, presenter);
        if self.shows_bar {
            replay_bar::draw(canvas, view.snapshot.tick, self.replay.recording().last_tick(), self.replay.clock());
        }
    }

    fn playback(&mut self) -> Option<&mut dyn MatchSource> {
        Some(&mut self.replay)
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        Some(self.shown(cx))
    }
}
