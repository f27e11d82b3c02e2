//! The game as people meet it. It joins devices, the flow of screens, presentation and sound.

mod flow;
mod outfitter;
mod picker;
mod trace;

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use cinderlock_game::Input;
use cinderlock_renderer::{Renderer, Scene};
use flow::Cue;
pub(crate) use flow::{Choice, Flow, Screen, Setup};
use outfitter::Outfitter;
pub(crate) use picker::{Picker, SHOP_COLUMNS, Tile};
pub(crate) use trace::Trace;

use crate::audio::{Audio, Sound};
use crate::cli::CameraMode;
use crate::files::{Library, ModelFile};
use crate::graphics::{Graphics, Program};
use crate::input::{Button, Controls, Device, InputEvent};
use crate::laps::Lap;
use crate::present::Presenter;
use crate::ui::{Canvas, screens};
use crate::view::Player;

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
                    self.controls.forget_orders();
                    self.presenter.reset();
                    match self.flow.screen {
                        Screen::Match => self.audio.play(Sound::Gong, 0.7, 0.0),
                        _ => self.audio.play(Sound::Thud, 0.4, 0.0),
                    }
                }
                Cue::Joined => {
                    // The button that joins is also a spell.
                    self.controls.forget_orders();
                    self.audio.play(Sound::Chime, 0.8, 0.0);
                }
                Cue::Moved => self.audio.play(Sound::Thud, 0.25, 0.0),
                Cue::NextModel(device) => self.outfitter.asked_for_next.push(device),
                Cue::Quit => return ControlFlow::Break(()),
            }
        }
        ControlFlow::Continue(())
    }

    fn change_outfits(&mut self, seconds: f64, renderer: &mut Renderer) {
        // Whoever drops a file has the mouse, but may be playing on a pad.
        let players = self.flow.session.view.players.iter();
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
        let Flow { session, picker, .. } = &mut self.flow;
        let ask = |device, seat, view: &_| {
            let mut input =
                if screen == Screen::Podium { Input::default() } else { self.controls.input(device, seat, view) };
            input.choice = picker.take_choice(seat);
            input
        };
        session.advance(seconds, ask, |view| {
            self.presenter.observe(view);
            if screen != Screen::Title {
                self.audio.observe(&view.snapshot, &camera);
            }
        });
    }

    fn move_camera(&mut self, seconds: f32, aspect: f32) {
        let view = &self.flow.session.view;
        let in_match = matches!(self.flow.screen, Screen::Match | Screen::Paused);
        if self.flow.setup.camera == CameraMode::Warcraft && in_match {
            let home =
                view.snapshot.warlocks[view.seat_of(Player::Person(Device::Keys)).unwrap_or(0)].position.truncate();
            self.presenter.dolly.scroll(
                home,
                self.controls.mouse.scroll(),
                view.snapshot.progress.stage_size + 600.0,
                seconds,
            );
        } else {
            self.presenter.follow_everyone(view, seconds, aspect);
        }
    }

    fn show_aims(&mut self) {
        let view = &self.flow.session.view;
        for (seat, (player, warlock)) in view.players.iter().zip(&view.snapshot.warlocks).enumerate() {
            if let Player::Person(device) = *player
                && (warlock.alive || warlock.ghost)
                && let Some(aiming) = self.controls.aiming(device, seat, view)
            {
                self.presenter.show_aim(view, seat, aiming);
            }
        }
    }
}

impl Program for App {
    fn handle(&mut self, event: InputEvent) {
        if let Some((device, arrow)) = self.controls.handle(event) {
            self.flow.press(device, arrow);
        }
        match event {
            InputEvent::Button { device, button, down: true } => {
                self.flow.press(device, button);
                if button == Button::Order && matches!(self.flow.screen, Screen::Lobby | Screen::Match) {
                    self.presenter.confirm_order(self.controls.mouse.ground());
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
        self.presenter.update(&self.flow.session.view, game_seconds as f32, aspect, graphics);
        self.controls.mouse.look(self.presenter.scene.camera, &self.flow.session.view.snapshot.floor);
        self.show_aims();
        if let Some(trace) = &mut self.trace {
            trace.record(seconds, self.flow.screen, &self.flow.session.view, &self.presenter.figures)?;
        }
        Ok(flow)
    }

    fn ui(&mut self, ui: &mut egui::Ui) {
        let canvas = Canvas::new(ui, &self.flow.session.view);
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
