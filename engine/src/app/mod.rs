//! The game as people meet it. It joins devices, the flow of screens, presentation and sound.

mod flow;
mod outfitter;
mod trace;

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use cinderlock_renderer::{Renderer, Scene};
use flow::Cue;
pub(crate) use flow::{Choice, Flow, Screen, Setup};
use outfitter::Outfitter;
pub(crate) use trace::Trace;

use crate::audio::{Audio, Sound};
use crate::cli::CameraMode;
use crate::files::{Library, ModelFile};
use crate::graphics::{Graphics, Program};
use crate::input::{Button, Controls, Device, InputEvent};
use crate::laps::Lap;
use crate::present::Presenter;
use crate::session::Player;
use crate::ui::{Canvas, screens};

/// How much faster a round runs when every person in it is dead.
const FAST_FORWARD: f64 = 3.0;

pub(crate) struct App {
    flow: Flow,
    controls: Controls,
    presenter: Presenter,
    outfitter: Outfitter,
    audio: Audio,
    trace: Option<Trace>,
}

impl App {
    pub(crate) fn new(
        setup: Setup,
        screen: Screen,
        library: Library,
        first_model: Option<&ModelFile>,
        trace: Option<Trace>,
        renderer: &mut Renderer,
        audio: Audio,
    ) -> Result<Self> {
        let (presenter, outfitter) = (Presenter::new(renderer, first_model)?, Outfitter::new(library));
        Ok(Self { flow: Flow::new(setup, screen), controls: Controls::default(), presenter, outfitter, audio, trace })
    }

    fn answer_cues(&mut self) -> ControlFlow<()> {
        for cue in self.flow.cues.drain(..) {
            match cue {
                Cue::NewWorld => {
                    self.presenter.reset();
                    match self.flow.screen {
                        Screen::Match => self.audio.play(Sound::Gong, 0.7, 0.0),
                        _ => self.audio.play(Sound::Thud, 0.4, 0.0),
                    }
                }
                Cue::Joined => self.audio.play(Sound::Chime, 0.8, 0.0),
                Cue::Moved => self.audio.play(Sound::Thud, 0.25, 0.0),
                Cue::NextModel(device) => self.outfitter.asked_for_next.push(device),
                Cue::Quit => return ControlFlow::Break(()),
            }
        }
        ControlFlow::Continue(())
    }

    fn change_outfits(&mut self, seconds: f64, renderer: &mut Renderer) {
        // Whoever drops a file has the mouse, but may be playing on a pad.
        let players = self.flow.session.players().iter();
        let devices =
            players.filter_map(|player| if let Player::Person(device) = player { Some(*device) } else { None });
        let dropper = devices.min_by_key(|device| *device != Device::Keys).unwrap_or(Device::Keys);
        if self.outfitter.update(dropper, seconds, &mut self.presenter, renderer) && self.flow.screen == Screen::Title {
            self.flow.choose(Choice::Gather, dropper);
        }
    }

    /// Game seconds to a real one.
    fn speed(&self) -> f64 {
        match self.flow.screen {
            Screen::Paused => 0.0,
            _ if self.flow.is_fast_forwarding() => FAST_FORWARD,
            _ => 1.0,
        }
    }

    fn simulate(&mut self, seconds: f64) {
        if !matches!(self.flow.screen, Screen::Lobby | Screen::Match) {
            self.controls.forget_orders();
        }
        let (screen, camera) = (self.flow.screen, self.presenter.scene.camera);
        self.flow.session.advance(
            seconds,
            |device, seat, snapshot| match screen {
                Screen::Podium => Default::default(),
                _ => self.controls.input(device, seat, snapshot),
            },
            |snapshot| {
                self.presenter.observe(snapshot);
                if screen != Screen::Title {
                    self.audio.observe(snapshot, &camera);
                }
            },
        );
    }

    fn move_camera(&mut self, seconds: f32, aspect: f32) {
        let session = &self.flow.session;
        let in_match = matches!(self.flow.screen, Screen::Match | Screen::Paused);
        if self.flow.setup.camera == CameraMode::Warcraft && in_match {
            let snapshot = session.snapshot();
            let home =
                snapshot.warlocks[session.seat_of(Player::Person(Device::Keys)).unwrap_or(0)].position.truncate();
            self.presenter.dolly.scroll(home, self.controls.mouse.scroll(), snapshot.floor + 600.0, seconds);
        } else {
            self.presenter.follow_everyone(session, seconds, aspect);
        }
    }

    fn show_aims(&mut self) {
        let snapshot = self.flow.session.snapshot();
        for (seat, (player, warlock)) in self.flow.session.players().iter().zip(&snapshot.warlocks).enumerate() {
            if let Player::Person(device) = *player
                && warlock.alive
                && let Some(direction) = self.controls.shown_aim(device, seat, snapshot)
            {
                self.presenter.show_aim(seat, direction, warlock.cooldown == 0);
            }
        }
    }
}

impl Program for App {
    fn handle(&mut self, event: InputEvent) {
        let camera = &self.presenter.scene.camera;
        self.controls.handle(event, camera);
        match event {
            InputEvent::Button { device, button, down: true } => {
                self.flow.press(device, button);
                if button == Button::Order && matches!(self.flow.screen, Screen::Lobby | Screen::Match) {
                    self.presenter.confirm_order(self.controls.mouse.ground(camera));
                }
            }
            InputEvent::Lost(pad @ Device::Pad(_)) => self.flow.unplug(pad),
            _ => {}
        }
    }

    fn dropped(&mut self, path: PathBuf) {
        self.outfitter.dropped.push(path);
    }

    fn update(&mut self, graphics: &mut Graphics, seconds: f64, aspect: f32) -> Result<ControlFlow<()>> {
        self.change_outfits(seconds, &mut graphics.renderer);
        let game_seconds = seconds * self.speed();
        self.flow.update();
        let flow = self.answer_cues();
        self.simulate(game_seconds);
        graphics.laps.finish(Lap::Sim);

        self.move_camera(game_seconds as f32, aspect);
        self.presenter.update(&self.flow.session, game_seconds as f32, aspect, graphics);
        self.show_aims();
        if let Some(trace) = &mut self.trace {
            trace.record(seconds, self.flow.screen, &self.flow.session, &self.presenter.figures)?;
        }
        Ok(flow)
    }

    fn ui(&mut self, ui: &mut egui::Ui) {
        let canvas = Canvas::new(ui);
        if let Some(choice) = screens::draw(&canvas, &mut self.flow, &self.presenter) {
            self.flow.choose(choice, Device::Keys);
        }
        let hovering = ui.input(|input| !input.raw.hovered_files.is_empty());
        if let Some(words) = hovering.then_some("Let go to play as this model").or(self.outfitter.notice()) {
            screens::notice(&canvas, words);
        }
    }

    fn scene(&self) -> Option<&Scene> {
        Some(&self.presenter.scene)
    }
}
