//! The player of a recording: its timeline, its camera and its clips.

mod best_moments;
mod filming;
mod steering;

use std::cell::Cell;

use anyhow::Result;
use best_moments::BestMoments;
use cinderlock_game::TICKS_PER_SECOND;
use cinderlock_mdx::Image;
use cinderlock_session::{MatchSource, Replay};
use filming::{Filming, Take};
use glam::Vec2;
use steering::Steering;

use super::context::{Context, Feedback};
use super::in_match::reel;
use super::phase::PhaseScreen;
use super::screen::{Screen, ScreenEvent, ScreenName, Transition};
use crate::client::{Cut, View};
use crate::input::{Device, Key};
use crate::scene::{Presenter, Vantage};
use crate::ui::hud::replay_bar::{self, CAMERA, CLIP, HIDE, NEXT_KILL, NEXT_ROUND, PREVIOUS_KILL, PREVIOUS_ROUND};
use crate::ui::widgets::{Canvas, Click};

const MIN_SPEED: f64 = 0.125;
const MAX_SPEED: f64 = 8.0;
const SEEK_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// A jump lands this long before its kill or its round.
const LEAD_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// A jump back passes over a landing this recent, or a second press could never get beyond it.
const RECENT_TICKS: u32 = TICKS_PER_SECOND;
/// The bar lies over people's cards, so it goes when the replay has played untouched for this long.
const BAR_SECONDS: f64 = 5.0;
/// After this long it goes as soon as a warlock comes under it.
const BAR_YIELDS_SECONDS: f64 = 0.7;

/// What is drawn over the scene.
#[derive(Clone, Copy, PartialEq)]
enum Overlay {
    Controls,
    Hud,
    Nothing,
}

pub(crate) struct ReplayScreen {
    replay: Replay,
    phase: PhaseScreen,
    overlay: Overlay,
    steering: Steering,
    filming: Option<Filming>,
    best_moments: BestMoments,
    /// Whether they come before the podium. They do not in a picture that is to be clean, or if the settings say so.
    shows_best_moments: bool,
    idle_seconds: f64,
    /// Whether the bar has given way to a warlock. It stays away until the next touch, or it would flicker.
    has_yielded: Cell<bool>,
    cursor: Vec2,
}

impl ReplayScreen {
    /// With no window nobody can press anything, and the bar would only cover the picture.
    pub(crate) fn new(replay: Replay, shows_bar: bool) -> Self {
        Self {
            phase: PhaseScreen::new(&View::of(&replay)),
            replay,
            overlay: if shows_bar { Overlay::Controls } else { Overlay::Hud },
            steering: Steering::default(),
            filming: None,
            best_moments: BestMoments::default(),
            shows_best_moments: false,
            idle_seconds: 0.0,
            has_yielded: Cell::new(false),
            cursor: Vec2::ZERO,
        }
    }

    /// Where the viewer has put the camera, unless it is the shared one.
    pub(crate) fn vantage(&self) -> Option<Vantage> {
        self.steering.vantage.filter(|_| !self.best_moments.reel.is_showing())
    }

    pub(crate) fn is_at_podium(&self) -> bool {
        self.phase.name() == ScreenName::Podium && !self.best_moments.reel.is_showing()
    }

    pub(crate) fn is_filming(&self) -> bool {
        self.filming.is_some()
    }

    /// What a clip needs of this frame. The replay waits for [`finish_take`](Self::finish_take).
    pub(crate) fn take_due(&self) -> Option<Take> {
        self.filming.as_ref()?.due()
    }

    pub(crate) fn finish_take(&mut self, cx: &mut Context, picture: Result<Option<Image>>) {
        match (picture, &mut self.filming) {
            (Ok(picture), Some(filming)) => filming.finish_take(picture),
            (Ok(_), None) => {}
            (Err(error), _) => self.end_clip(cx, Err(error)),
        }
    }

    fn shown<'a>(&'a self, cx: &'a Context) -> View<'a> {
        let moment = self.best_moments.reel.on_show().map(|highlight| &highlight.source);
        let view = moment.map_or_else(|| View::of(&self.replay), |moment| View::of(moment));
        View {
            focus: moment.map(|moment| [moment.victim, moment.killer.unwrap_or(moment.victim)]),
            looks: &cx.looks,
            biome: cx.setup.biome.as_deref(),
            palette: cx.settings().palette,
            cut: Cut { is_playback: true, ..view.cut },
            ..view
        }
    }

    fn press(&mut self, cx: &mut Context, device: Device, key: Key) -> Transition {
        // The podium has a camera of its own.
        self.steering.is_active &= !self.is_at_podium();
        let is_steering = self.steering.is_active;
        match key {
            _ if self.best_moments.reel.is_showing() => self.best_moments.reel.press(key),
            _ if self.filming.is_some() && key.goes_back() => self.end_clip(cx, Ok("The clip is cancelled.".into())),
            _ if self.filming.is_some() => {}
            _ if key.goes_back() && is_steering => self.steering.is_active = false,
            _ if key.goes_back() => return Transition::Pop,
            _ if key.confirms() || key == Key::Start => self.toggle_pause(),
            _ if HIDE.is(key) => {
                self.overlay = match self.overlay {
                    Overlay::Controls => Overlay::Hud,
                    Overlay::Hud => Overlay::Nothing,
                    Overlay::Nothing => Overlay::Controls,
                }
            }
            _ if CAMERA.is(key) => {
                let first_seat = View::of(&self.replay).people().next().unwrap_or(0);
                self.steering.cycle(self.replay.snapshot(), first_seat);
            }
            _ if CLIP.is(key) && is_steering => self.steering.tilt(),
            _ if CLIP.is(key) => self.start_clip(cx),
            // Someone with only a mouse has no other way back to the controls.
            Key::LeftClick if self.overlay != Overlay::Controls => self.overlay = Overlay::Controls,
            _ if is_steering => self.steering.press(&cx.devices, device, key, self.replay.snapshot()),
            _ => self.wind(cx, key),
        }
        Transition::Stay
    }

    fn wind(&mut self, cx: &mut Context, key: Key) {
        let tick = self.replay.snapshot().tick;
        let speed = self.replay.clock().speed();
        match key {
            Key::Left => self.seek(tick.saturating_sub(SEEK_TICKS)),
            Key::Right => self.seek(tick + SEEK_TICKS),
            Key::Up => self.replay.clock_mut().set_speed((speed * 2.0).min(MAX_SPEED)),
            Key::Down => self.replay.clock_mut().set_speed((speed / 2.0).max(MIN_SPEED)),
            _ if PREVIOUS_KILL.is(key) || NEXT_KILL.is(key) => {
                let kills = self.replay.recording().kills().iter().map(|kill| kill.tick).collect();
                self.jump(cx, kills, NEXT_KILL.is(key));
            }
            _ if PREVIOUS_ROUND.is(key) || NEXT_ROUND.is(key) => {
                let rounds = self.replay.recording().rounds().iter().map(|round| round.began).collect();
                self.jump(cx, rounds, NEXT_ROUND.is(key));
            }
            _ => {}
        }
    }

    /// Goes to shortly before the next or the previous of `moments`. Before the first lies the start.
    fn jump(&mut self, cx: &mut Context, moments: Vec<u32>, is_forward: bool) {
        let now = self.replay.snapshot().tick;
        let recent = if self.replay.clock().is_paused() { 0 } else { RECENT_TICKS };
        let mut landings = moments.into_iter().map(|tick| tick.saturating_sub(LEAD_TICKS));
        let landing = if is_forward {
            landings.find(|&tick| tick > now)
        } else {
            landings.rfind(|&tick| tick + recent < now).or(Some(0))
        };
        match landing {
            Some(tick) => self.seek(tick),
            None => cx.feedback.push(Feedback::WentBack),
        }
    }

    fn seek(&mut self, tick: u32) {
        self.replay.seek(tick);
        self.follow_phase();
    }

    fn follow_phase(&mut self) {
        self.phase.follow(&View::of(&self.replay));
    }

    /// At the end it starts again.
    fn toggle_pause(&mut self) {
        if self.replay.snapshot().tick == self.replay.recording().last_tick() {
            self.seek(0);
            return self.replay.clock_mut().set_paused(false);
        }
        let clock = self.replay.clock_mut();
        clock.set_paused(!clock.is_paused());
    }

    fn start_clip(&mut self, cx: &mut Context) {
        let Some(folder) = cx.clips_folder.clone() else { return cx.say("There is no folder to keep clips in.") };
        self.filming = Filming::start(&mut self.replay, folder);
        self.follow_phase();
        if self.filming.is_none() {
            cx.say("A clip is of the last six seconds. Play on a little first.");
        }
    }

    fn end_clip(&mut self, cx: &mut Context, words: Result<String>) {
        if let Some(filming) = self.filming.take() {
            filming.end(&mut self.replay);
            self.follow_phase();
        }
        match words {
            Ok(words) => cx.say(words),
            Err(error) => cx.complain(format!("{error:#}; the clip is not saved")),
        }
    }
}

impl Screen for ReplayScreen {
    fn name(&self) -> ScreenName {
        match self.best_moments.reel.on_show() {
            Some(_) => ScreenName::Highlights,
            None if self.replay.clock().is_paused() => ScreenName::Paused,
            None => self.phase.name(),
        }
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        self.idle_seconds = 0.0;
        match *event {
            ScreenEvent::Press(device, key) => return Some(self.press(cx, device, key)),
            ScreenEvent::Click(Click::Seek(tick)) if self.filming.is_none() => self.seek(tick),
            _ => {}
        }
        Some(Transition::Stay)
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        self.best_moments.reel.update();
        self.shows_best_moments = cx.settings().kill_replay && self.overlay == Overlay::Controls;
        let cursor = cx.devices.cursor.position();
        let moved = cursor - std::mem::replace(&mut self.cursor, cursor);
        let is_idle = moved == Vec2::ZERO && !self.replay.clock().is_paused() && !self.steering.is_active;
        self.idle_seconds = if is_idle { self.idle_seconds + seconds } else { 0.0 };
        match &mut self.filming {
            Some(filming) => match filming.writer.poll() {
                Some(saved) => self.end_clip(cx, saved.map(|path| format!("The clip is in {}", path.display()))),
                None => filming.update(&mut self.replay),
            },
            None => self.steering.update(&cx.devices, cx.last_device, moved, seconds as f32, self.replay.snapshot()),
        }
        Transition::Stay
    }

    /// The world that it is opened over need not run unseen.
    fn open(&mut self, cx: &mut Context) {
        cx.client.host.clock_mut().set_paused(true);
    }

    fn close(&mut self, cx: &mut Context) {
        cx.client.host.clock_mut().set_paused(false);
    }

    fn after_playback_tick(&mut self) {
        self.follow_phase();
        if self.shows_best_moments && self.filming.is_none() && !self.best_moments.reel.is_showing() {
            self.best_moments.watch(&self.replay);
            if self.is_at_podium() {
                self.best_moments.start(&self.replay);
            }
        }
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, presenter: &Presenter) {
        if let Some(filming) = &self.filming {
            return replay_bar::draw_progress(canvas, filming.writer.progress());
        }
        if let Some(highlight) = self.best_moments.reel.on_show() {
            return reel::draw(highlight, canvas, cx, presenter);
        }
        let view = self.shown(cx);
        if self.overlay != Overlay::Nothing {
            self.phase.draw(canvas, &view, presenter);
        }
        let is_in_the_way =
            || self.phase.name() == ScreenName::Match && replay_bar::hides_a_warlock(canvas, &view, presenter);
        self.has_yielded.set(self.idle_seconds > BAR_YIELDS_SECONDS && (self.has_yielded.get() || is_in_the_way()));
        if self.overlay != Overlay::Controls || self.idle_seconds >= BAR_SECONDS || self.has_yielded.get() {
            return;
        }
        if self.is_at_podium() {
            replay_bar::draw_under_podium(canvas, &self.replay);
        } else {
            replay_bar::draw(canvas, &view, &self.replay, self.steering.vantage, self.steering.is_active);
        }
    }

    fn playback(&mut self) -> Option<&mut dyn MatchSource> {
        self.best_moments.reel.source().or(Some(&mut self.replay))
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        Some(self.shown(cx))
    }
}
