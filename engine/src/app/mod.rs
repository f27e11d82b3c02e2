//! The game as people meet it: the screen stack, wired to the scene, the speakers and the window.

mod filming;
mod hitches;
mod launch;
mod model_loader;
mod mouse;
mod pacer;
mod pack_loader;
mod rumble;
mod stack;
#[cfg(test)]
mod tests;
mod trace;

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use cinderlock_renderer::Scene;
use hitches::Hitches;
pub(crate) use launch::{Start, run};
use model_loader::ModelLoader;
use pacer::Pacer;
use pack_loader::PackLoader;
use stack::ScreenStack;
pub(crate) use trace::Trace;

use crate::audio::{Audio, MusicMood};
use crate::client::{Cut, NetSetup};
use crate::config::{CameraMode, Display, Quality};
use crate::content::looks::LooksId;
use crate::content::{ModelFile, ModelLibrary};
use crate::gfx::{Application, FrameStats, Graphics, PlatformRequest, Requests};
use crate::input::{Device, InputEvent, Key};
use crate::scene::{ModelKey, Presenter, Preview};
use crate::screens::{Feedback, ReplayScreen, ScreenName};
use crate::ui::hud::{self, frame_stats};
use crate::ui::widgets::{Canvas, Fade};
use crate::util::FrameSection;

/// The screen is kept from locking for this long after a pad was last pressed.
const PAD_PRESENCE_SECONDS: f64 = 300.0;

/// The frame rate that a slow GPU is held to, and the one at which it rests in menus.
const HELD_RATE: u32 = 60;
const RESTING_RATE: u32 = 30;

/// A new stage is built over several frames while the screen is black, unless each takes longer than this anyway.
const SLOW_FRAME_SECONDS: f64 = 0.06;

/// What the command line adds to the user's settings.
pub(crate) struct AppOptions {
    pub library: ModelLibrary,
    /// The first seat wears it until it picks another.
    pub first_model: Option<ModelFile>,
    /// Takes the place of the camera in the settings.
    pub camera: Option<CameraMode>,
    pub trace: Option<Trace>,
    pub net: NetSetup,
}

struct App {
    stack: ScreenStack,
    presenter: Presenter,
    /// The looks whose icons egui has.
    icons: LooksId,
    model_loader: ModelLoader,
    pack_loader: PackLoader,
    camera: Option<CameraMode>,
    /// The quality and the render scale as the settings last had them. The command line's hold until these change.
    quality: Option<Quality>,
    render_scale: u8,
    /// There is one if frames take real time, and the command line leaves their scale open.
    pacer: Option<Pacer>,
    audio: Audio,
    requests: Requests,
    /// Above zero, someone has pressed a pad lately.
    pad_presence_seconds: f64,
    last_frame: FrameStats,
    hitches: Hitches,
    /// Whether frames take real time. If they do not, each must be the same in every run.
    has_window: bool,
    fade: Fade,
    /// The size of the clip in hand, which a change of the window's does not alter.
    clip_size: Option<[u32; 2]>,
    /// The previews that the interface last asked for, and the seconds that they have yet to live through.
    previews: Vec<Preview>,
    preview_seconds: f32,
    has_previews_to_spare: bool,
    trace: Option<Trace>,
}

impl App {
    fn new(stack: ScreenStack, options: AppOptions, graphics: &mut Graphics, audio: Audio) -> Result<Self> {
        crate::ui::install(graphics, &stack.cx.looks);
        Ok(Self {
            icons: stack.cx.looks.id,
            presenter: Presenter::new(&mut graphics.renderer, options.first_model)?,
            model_loader: ModelLoader::new(options.library),
            pack_loader: PackLoader::default(),
            camera: options.camera,
            quality: stack.cx.settings().quality,
            render_scale: stack.cx.settings().render_scale,
            pacer: None,
            stack,
            audio,
            requests: Requests::new(),
            pad_presence_seconds: 0.0,
            last_frame: FrameStats::default(),
            hitches: Hitches::default(),
            has_window: false,
            fade: Fade::default(),
            clip_size: None,
            previews: Vec::new(),
            preview_seconds: 0.0,
            has_previews_to_spare: false,
            trace: options.trace,
        })
    }

    fn is_heard(&self) -> bool {
        !self.stack.is_at_title() && !self.stack.replay().is_some_and(ReplayScreen::is_filming)
    }

    /// Draws the scene once more, if a replay's clip is waiting for it.
    fn film(&mut self, graphics: &mut Graphics, aspect: f32) {
        let Some(take) = self.stack.replay().and_then(ReplayScreen::take_due) else {
            self.clip_size = None;
            return;
        };
        let size = *self.clip_size.get_or_insert(filming::size_for(aspect));
        let picture = take.is_filmed.then(|| filming::picture(graphics, &mut self.presenter.scene, size));
        self.stack.finish_take(picture.transpose());
    }

    /// Returns the seconds of game time that have passed.
    fn run_ticks(&mut self, seconds: f64) -> f64 {
        let camera = self.presenter.scene.camera;
        let is_heard = self.is_heard();
        let game_seconds = self.stack.update(seconds, |view| {
            self.presenter.observe_tick(view);
            if is_heard {
                self.audio.observe_tick(view, &camera);
            }
            if !view.cut.is_playback {
                self.requests.extend(rumble::of_tick(view));
            }
        });
        if self.stack.top().name() == ScreenName::Paused {
            self.requests.push(PlatformRequest::StopRumble);
        }
        self.stack.replay().and_then(ReplayScreen::take_due).map_or(game_seconds, |take| take.seconds)
    }

    fn apply_settings(&mut self, graphics: &mut Graphics) {
        let settings = self.stack.cx.settings();
        if settings.quality != self.quality || settings.render_scale != self.render_scale {
            let quality = if settings.quality == self.quality { Some(graphics.quality) } else { settings.quality };
            graphics.set_quality(quality, settings.render_scale);
            self.quality = settings.quality;
            self.render_scale = settings.render_scale;
            self.pacer = self.pacer.take().map(|_| Pacer::default());
        }
        self.presenter.camera.shake_enabled = settings.shake;
        self.presenter.effects.particles.flashes_enabled = settings.flashes;
        let mood = if self.stack.is_at_title() { MusicMood::Calm } else { MusicMood::of(&self.stack.view()) };
        self.audio.update_mix(mood, &self.stack.view(), settings);
        self.requests.push(PlatformRequest::Typing(self.stack.is_typing()));
    }

    /// On the cheaper quality, it rests in menus and holds the frame rate in play.
    fn pace(&mut self, graphics: &mut Graphics, seconds: f64) {
        let settings = self.stack.cx.settings();
        let display = settings.display();
        let capped = |rate: u32| if display.frame_cap == 0 { rate } else { rate.min(display.frame_cap) };
        let is_paced = graphics.quality == Quality::Handheld && settings.hold_frame_rate;
        let rests = is_paced && self.stack.top().name().is_menu();
        let frame_cap = if rests { capped(RESTING_RATE) } else { display.frame_cap };
        self.requests.push(PlatformRequest::Display(Display { frame_cap, ..display }));

        let Some(pacer) = &mut self.pacer else { return };
        let scale = pacer.scale(self.render_scale);
        if !is_paced {
            *pacer = Pacer::default();
        } else if !rests {
            pacer.observe(seconds, 1.0 / f64::from(capped(HELD_RATE)));
        }
        if pacer.scale(self.render_scale) != scale {
            log::debug!("the render scale goes to {}%", pacer.scale(self.render_scale));
            graphics.set_scale(pacer.scale(self.render_scale));
        }
    }

    fn follow_icons(&mut self, graphics: &mut Graphics) {
        let looks = &self.stack.cx.looks;
        if std::mem::replace(&mut self.icons, looks.id) != looks.id {
            crate::ui::install(graphics, looks);
        }
    }

    fn give_feedback(&mut self, graphics: &mut Graphics) {
        for feedback in std::mem::take(&mut self.stack.cx.feedback) {
            match feedback {
                Feedback::Moved => self.audio.play_ui_sound(&self.stack.cx.looks, |sounds| sounds.menu_move),
                Feedback::Chose => self.audio.play_ui_sound(&self.stack.cx.looks, |sounds| sounds.menu_choose),
                Feedback::WentBack => self.audio.play_ui_sound(&self.stack.cx.looks, |sounds| sounds.menu_back),
                Feedback::Joined => self.audio.play_ui_sound(&self.stack.cx.looks, |sounds| sounds.menu_join),
                Feedback::Fanfare => self.audio.play_ui_sound(&self.stack.cx.looks, |sounds| sounds.match_end),
                Feedback::Rumble(device) => self.requests.extend(rumble::greeting(&self.stack.cx.view(), device)),
                Feedback::ModelPicked(seat) => {
                    if seat == 0 {
                        self.presenter.models.remove(&mut graphics.renderer, &ModelKey::FirstSeat);
                    }
                }
            }
        }
    }

    fn move_camera(&mut self, seconds: f32, aspect: f32) {
        let cx = &self.stack.cx;
        let view = self.stack.view();
        let scrolls = self.camera.unwrap_or(cx.settings().camera) == CameraMode::Warcraft
            && matches!(self.stack.top().name(), ScreenName::Match | ScreenName::Paused)
            && view.people().count() == 1;
        match view.seat_of(Device::Keys).filter(|_| scrolls) {
            Some(seat) => self.presenter.scroll_camera(&view, seat, cx.devices.camera_scroll(), seconds),
            None => self.presenter.move_shared_camera(&view, seconds, aspect),
        }
        self.presenter.camera.screens_own = self.stack.top().camera(aspect);
    }

    fn show_aims(&mut self) {
        let cx = &self.stack.cx;
        let view = cx.view();
        for (seat, warlock) in view.snapshot.warlocks.iter().enumerate() {
            if let Some((device, local)) = view.held(seat)
                && self.stack.is_playing(device)
                && (warlock.alive || warlock.ghost)
                && let Some(preview) = cx.devices.aim_preview(device, seat, &local.controls, view.rules, view.snapshot)
            {
                self.presenter.show_aim(&view, seat, preview);
            }
        }
    }

    fn walks_by_clicks(&self) -> bool {
        let view = self.stack.cx.view();
        let seat = view.seat_of(Device::Keys).filter(|_| self.stack.is_playing(Device::Keys));
        seat.is_some_and(|seat| view.locals[seat].controls.keyboard.walks_by_clicks())
    }
}

impl Application for App {
    fn handle_event(&mut self, event: InputEvent) {
        if matches!(event, InputEvent::Key { key: Key::RightClick, down: true, .. }) && self.walks_by_clicks() {
            self.presenter.show_move_order(self.stack.cx.devices.cursor.ground_position());
        }
        if matches!(event, InputEvent::Key { device: Device::Pad(_), down: true, .. }) {
            self.pad_presence_seconds = PAD_PRESENCE_SECONDS;
        }
        self.stack.handle_input(event);
    }

    fn file_dropped(&mut self, path: PathBuf) {
        self.model_loader.dropped.push(path);
    }

    fn update(&mut self, graphics: &mut Graphics, seconds: f64, aspect: f32) -> Result<ControlFlow<()>> {
        self.pack_loader.take(&mut self.model_loader.dropped, &self.stack.cx);
        self.pack_loader.update(&mut self.stack);
        let game_seconds = self.run_ticks(seconds) as f32;
        self.apply_settings(graphics);
        self.pace(graphics, seconds);
        self.model_loader.update(&mut self.stack, &mut self.presenter.models, &mut graphics.renderer);
        self.give_feedback(graphics);
        self.follow_icons(graphics);
        self.pad_presence_seconds -= seconds;
        self.requests.push(PlatformRequest::KeepAwake(self.stack.is_in_play() || self.pad_presence_seconds > 0.0));
        self.requests.extend(self.stack.cx.requests.drain(..));
        graphics.timer.end_section(FrameSection::Sim);

        match self.stack.replay().and_then(|replay| Some((replay.vantage()?, replay.is_filming()))) {
            Some((vantage, is_filming)) => {
                // A camera that is being placed moves even while the replay stands still.
                let seconds = if is_filming { game_seconds } else { game_seconds.max(seconds as f32) };
                self.presenter.place_camera(&self.stack.view(), vantage, seconds);
            }
            None => self.move_camera(game_seconds, aspect),
        }
        let is_heard = self.is_heard();
        let view = self.stack.view();
        // Dragging a replay's timeline cuts in every frame, and would keep the screen black.
        let cut = if self.stack.replay().is_some() { Cut { jumps: 0, round: 0, ..view.cut } } else { view.cut };
        self.fade.update(cut, seconds as f32);
        let loads_gently = self.has_window && self.fade.is_black() && seconds < SLOW_FRAME_SECONDS;
        if loads_gently && !self.presenter.load_stage(&view, &mut graphics.renderer) {
            self.fade.hold();
            graphics.timer.end_section(FrameSection::Scene);
        } else {
            self.presenter.update(&view, game_seconds, aspect, graphics);
        }
        for warlock in &mut self.presenter.warlocks {
            if let Some(samples) = warlock.sound_due.take().filter(|_| is_heard) {
                self.audio.play_model_sound(samples, warlock.feet, &self.presenter.scene.camera);
            }
        }
        self.film(graphics, aspect);
        self.preview_seconds = seconds as f32;
        self.has_previews_to_spare = graphics.quality == Quality::High;
        let cx = &mut self.stack.cx;
        cx.devices.cursor.set_view(self.presenter.scene.camera, &cx.client.view().snapshot.floor);
        self.show_aims();
        if let Some(trace) = &mut self.trace {
            trace.record(seconds, &self.stack, &self.presenter.warlocks)?;
        }
        Ok(if self.stack.wants_to_quit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    /// An online game does not wait.
    fn update_hidden(&mut self, seconds: f64) {
        if self.stack.cx.guest().is_some() {
            self.stack.update(seconds, |_| {});
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui) {
        let cx = &self.stack.cx;
        let mut canvas = Canvas::new(ui, &self.stack.view(), cx.settings().ui_scale, cx.glyphs());
        canvas.flashes = cx.settings().flashes;
        canvas.has_previews_to_spare = self.has_previews_to_spare;
        self.stack.top().draw(&canvas, cx, &self.presenter);
        self.fade.draw(&canvas);
        if cx.settings().counters {
            frame_stats::draw(&canvas, &self.last_frame);
        }
        let is_file_over = ui.input(|input| !input.raw.hovered_files.is_empty());
        if is_file_over && model_loader::accepts_drops(&self.stack) {
            hud::notice(&canvas, "Let go to play as this model, or with this pack", None);
        } else if let Some(words) = self.stack.notice() {
            hud::notice(&canvas, words, self.stack.top().notice_level());
        }
        self.presenter.show_portraits(&self.stack.view(), &canvas.portraits());
        self.previews = canvas.take_previews();
        let taps = canvas.taps();
        self.stack.set_targets(canvas.into_targets());
        if !self.stack.needs_pointer() {
            ui.ctx().set_cursor_icon(egui::CursorIcon::None);
        }
        for at in taps {
            self.stack.tap(at);
        }
    }

    fn draw_insets(&mut self, graphics: &mut Graphics) {
        let seconds = std::mem::take(&mut self.preview_seconds);
        self.presenter.show_previews(&self.stack.view(), &self.previews, seconds, graphics);
    }

    fn scene(&self) -> Option<&Scene> {
        Some(&self.presenter.scene)
    }

    fn frame_submitted(&mut self, _: &Graphics, stats: FrameStats) {
        self.hitches.observe(&stats, self.stack.top().name());
        self.last_frame = stats;
    }

    fn take_requests(&mut self) -> Requests {
        std::mem::take(&mut self.requests)
    }
}
