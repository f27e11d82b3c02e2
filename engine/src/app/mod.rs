//! The game as people meet it. It joins the flow of screens to presentation, sound and the window.

mod flow;
mod highlight;
mod menu;
mod outfitter;
mod pages;
mod picker;
mod presses;
mod range;
mod rumble;
mod seating;
#[cfg(test)]
mod tests;
mod trace;
mod tutorial;

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use cinderlock_renderer::Scene;
use flow::Cue;
pub(crate) use flow::{Flow, Kept, Mode, Screen, Setup};
pub(crate) use menu::{Entry, Menu, Row, Value};
use outfitter::Outfitter;
pub(crate) use pages::{Page, summary};
pub(crate) use picker::{Picker, SHOP_COLUMNS, Tile};
pub(crate) use seating::USUAL_SEATS;
pub(crate) use trace::Trace;
pub(crate) use tutorial::{Lesson, Tutorial};

use crate::audio::{Audio, MusicMood};
use crate::config::{CameraMode, Quality};
use crate::content::{ModelFile, ModelLibrary};
use crate::gfx::{Application, FrameStats, Graphics, PlatformRequest};
use crate::input::{Device, InputEvent, Key};
use crate::scene::{ModelKey, Presenter};
use crate::ui::hud::frame_stats;
use crate::ui::screens;
use crate::ui::widgets::{Canvas, Click, Fade};
use crate::util::FrameSection;

pub(crate) struct App {
    pub flow: Flow,
    presenter: Presenter,
    outfitter: Outfitter,
    /// The first seat wears it until it picks another.
    first_model: Option<ModelFile>,
    /// The quality and the render scale, as the settings last had them. The command line's hold until those change.
    picture: (Option<Quality>, u8),
    audio: Audio,
    requests: Vec<PlatformRequest>,
    counters: FrameStats,
    fade: Fade,
    pub trace: Option<Trace>,
}

impl App {
    pub(crate) fn new(
        flow: Flow,
        (library, first_model): (ModelLibrary, Option<ModelFile>),
        graphics: &mut Graphics,
        audio: Audio,
    ) -> Result<Self> {
        crate::ui::install(graphics);
        Ok(Self {
            presenter: Presenter::new(&mut graphics.renderer, first_model.as_ref())?,
            outfitter: Outfitter::new(library),
            picture: (flow.settings().quality, flow.settings().render_scale),
            fade: Fade::default(),
            requests: Vec::new(),
            trace: None,
            counters: FrameStats::default(),
            flow,
            first_model,
            audio,
        })
    }

    fn answer_cues(&mut self, graphics: &mut Graphics) -> ControlFlow<()> {
        for cue in self.flow.cues.drain(..) {
            match cue {
                Cue::Moved => self.audio.play_ui_sound("tick"),
                Cue::Chose => self.audio.play_ui_sound("choose"),
                Cue::WentBack => self.audio.play_ui_sound("back"),
                Cue::Joined => self.audio.play_ui_sound("chime"),
                Cue::Buzz(device) => self.requests.extend(rumble::buzz(&self.flow.session.view, device, 0.7, 200)),
                Cue::Dressed(seat) => {
                    if self.first_model.take_if(|_| seat == 0).is_some() {
                        self.presenter.models.remove(&mut graphics.renderer, &ModelKey::FirstSeat);
                    }
                }
                Cue::Quit => return ControlFlow::Break(()),
            }
        }
        ControlFlow::Continue(())
    }

    fn follow_settings(&mut self, graphics: &mut Graphics) -> Result<()> {
        let settings = self.flow.settings();
        let (wanted, before) = ((settings.quality, settings.render_scale), self.picture);
        if wanted != before {
            self.picture = wanted;
            graphics.set_quality(if wanted.0 == before.0 { Some(graphics.quality) } else { wanted.0 }, wanted.1);
            self.presenter = Presenter::new(&mut graphics.renderer, self.first_model.as_ref())?;
            self.outfitter.forget();
        }
        (self.presenter.camera.shake_enabled, self.presenter.particles.flashes_enabled) =
            (settings.shake, settings.flashes);
        let mood =
            if matches!(self.flow.mode, Mode::Title) { MusicMood::Calm } else { MusicMood::of(self.flow.view()) };
        self.audio.update_mix(mood, settings);
        let is_naming = self.flow.menus.values().any(Menu::is_naming);
        self.requests.extend([PlatformRequest::Display(settings.display()), PlatformRequest::Typing(is_naming)]);
        Ok(())
    }

    fn move_camera(&mut self, seconds: f32, aspect: f32) {
        let (flow, view) = (&self.flow, self.flow.view());
        let scrolls = flow.setup.camera.unwrap_or(flow.settings().camera) == CameraMode::Warcraft
            && matches!(flow.screen(), Screen::Match | Screen::Paused)
            && view.people().count() == 1;
        match view.seat_of(Device::Keys).filter(|_| scrolls) {
            Some(seat) => self.presenter.scroll_camera(view, seat, flow.devices.camera_scroll(), seconds),
            None => self.presenter.move_shared_camera(view, seconds, aspect),
        }
    }

    fn show_aims(&mut self) {
        let view = &self.flow.session.view;
        for (index, (seat, warlock)) in view.seats.iter().zip(&view.snapshot.warlocks).enumerate() {
            if let Some(device) = seat.device().filter(|&device| self.flow.is_playing(device))
                && (warlock.alive || warlock.ghost)
                && let Some(aiming) =
                    self.flow.devices.aim_preview(device, index, &seat.profile.controls, &view.snapshot)
            {
                self.presenter.show_aim(view, index, aiming);
            }
        }
    }

    fn walks_by_clicks(&self) -> bool {
        let view = &self.flow.session.view;
        let seat = view.seat_of(Device::Keys).filter(|_| self.flow.is_playing(Device::Keys));
        seat.is_some_and(|seat| view.seats[seat].profile.controls.keyboard.walks_by_clicks())
    }
}

impl Application for App {
    fn handle_event(&mut self, event: InputEvent) {
        if matches!(event, InputEvent::Key { key: Key::RightClick, down: true, .. }) && self.walks_by_clicks() {
            self.presenter.show_move_order(self.flow.devices.cursor.ground_position());
        }
        self.flow.handle(event);
    }

    fn file_dropped(&mut self, path: PathBuf) {
        self.outfitter.dropped.push(path);
    }

    fn update(&mut self, graphics: &mut Graphics, seconds: f64, aspect: f32) -> Result<ControlFlow<()>> {
        let (camera, is_heard) = (self.presenter.scene.camera, !matches!(self.flow.mode, Mode::Title));
        let game_seconds = self.flow.advance(seconds, |view| {
            self.presenter.observe_tick(view);
            if is_heard {
                self.audio.observe_tick(view, &camera);
            }
            self.requests.extend(rumble::of_tick(view).filter(|_| view.focus.is_none()));
        });
        self.requests.extend((self.flow.screen() == Screen::Paused).then_some(PlatformRequest::StopRumble));
        self.follow_settings(graphics)?;
        self.outfitter.update(&mut self.flow, &mut self.presenter.models, &mut graphics.renderer);
        let going_on = self.answer_cues(graphics);
        graphics.timer.end_section(FrameSection::Sim);

        self.move_camera(game_seconds as f32, aspect);
        self.presenter.update(self.flow.view(), game_seconds as f32, aspect, graphics);
        self.flow.devices.cursor.set_view(self.presenter.scene.camera, &self.flow.session.view.snapshot.floor);
        self.show_aims();
        self.fade.follow(self.flow.view(), seconds as f32);
        if let Some(trace) = &mut self.trace {
            trace.record(seconds, self.flow.screen(), self.flow.view(), &self.presenter.warlocks, Some(&self.flow))?;
        }
        Ok(going_on)
    }

    fn ui(&mut self, ui: &mut egui::Ui) {
        let flow = &mut self.flow;
        let own = flow.session.view.seat_of(flow.latest).map(|seat| flow.session.view.seats[seat].glyphs);
        let canvas = Canvas::new(ui, flow.view())
            .for_people(flow.settings().ui_scale, own.unwrap_or(flow.devices.glyphs(flow.latest)));
        screens::draw(&canvas, flow, &self.presenter);
        self.fade.draw(&canvas);
        if flow.settings().counters {
            frame_stats::draw(&canvas, &self.counters);
        }
        let is_dragged_over = ui.input(|input| !input.raw.hovered_files.is_empty());
        let notice = flow.notice.as_ref().map(|(words, _)| words.as_str());
        if let Some(words) = is_dragged_over.then_some("Let go to play as this model").or(notice) {
            screens::notice(&canvas, words);
        }
        match canvas.click() {
            Some(Click::Key(key)) => flow.press(Device::Keys, key),
            Some(Click::Row { menu, row, step }) => flow.touch(menu, row, step),
            Some(Click::Tile { place, confirms }) => {
                if let Some(seat) = flow.session.view.seat_of(Device::Keys) {
                    flow.picker.click(&flow.session.view, seat, place, confirms);
                    flow.keys_only_assumed &= !confirms;
                }
            }
            None => {}
        }
    }

    fn scene(&self) -> Option<&Scene> {
        Some(&self.presenter.scene)
    }

    fn frame_submitted(&mut self, _: &Graphics, counters: FrameStats) {
        self.counters = counters;
    }

    fn take_requests(&mut self) -> Vec<PlatformRequest> {
        std::mem::take(&mut self.requests)
    }
}
