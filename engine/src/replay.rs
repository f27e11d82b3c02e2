//! `cinderlock replay`: a recording, shown from its snapshots.

use std::ops::ControlFlow;

use anyhow::Result;
use cinderlock_game::{Playback, Recording, Snapshot, TICKS_PER_SECOND};
use cinderlock_renderer::Scene;

use crate::app::{Picker, Screen, Trace};
use crate::audio::{Audio, MusicMood};
use crate::client::View;
use crate::client::seat::Seat;
use crate::config::{Display, Settings};
use crate::content::ModelFile;
use crate::gfx::{Application, Graphics};
use crate::input::{DeviceEvent, Devices, GlyphStyle, InputEvent, Key};
use crate::platform;
use crate::platform::PlatformOptions;
use crate::scene::Presenter;
use crate::ui::widgets::{Canvas, Click};
use crate::ui::{screens, transport};

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const SKIP_TICKS: u32 = 5 * TICKS_PER_SECOND;
const LEAP_TICKS: u32 = 60 * TICKS_PER_SECOND;

struct Replay {
    recording: Recording,
    playback: Playback,
    view: View,
    picker: Picker,
    presenter: Presenter,
    audio: Audio,
    trace: Option<Trace>,
    devices: Devices,
    glyphs: GlyphStyle,
    paused: bool,
    /// An index into the speeds.
    speed: usize,
    /// Ticks that have passed and have not been shown.
    owed: f64,
    /// Nobody can press anything in a run with no window.
    has_controls: bool,
    quitting: bool,
}

pub(crate) fn view_of(recording: &Recording, snapshot: Snapshot) -> View {
    let seats = (0..snapshot.warlocks.len()).map(|seat| Seat::from_label(recording.labels().get(seat), seat));
    View::new(recording.rules().clone(), seats.collect(), snapshot)
}

/// Shows `recording` from `start_seconds` on, with `model` on the first seat.
pub(crate) fn run(
    recording: Recording,
    start_seconds: f64,
    model: Option<ModelFile>,
    trace: Option<Trace>,
    drawing: &PlatformOptions,
) -> Result<()> {
    let mut playback = Playback::new(&recording);
    playback.seek(&recording, (start_seconds * f64::from(TICKS_PER_SECOND)) as u32);
    platform::run(drawing, Display::default(), |graphics, output| {
        crate::ui::install(graphics);
        Ok(Replay {
            view: view_of(&recording, playback.snapshot().clone()),
            presenter: Presenter::new(&mut graphics.renderer, model.as_ref())?,
            picker: Picker::default(),
            devices: Devices::default(),
            glyphs: GlyphStyle::Keys,
            paused: false,
            speed: 2,
            owed: 0.0,
            has_controls: !drawing.headless,
            quitting: false,
            recording,
            playback,
            audio: Audio::new(output),
            trace,
        })
    })?;
    Ok(())
}

impl Replay {
    fn seek(&mut self, tick: u32) {
        self.playback.seek(&self.recording, tick);
        self.view = view_of(&self.recording, self.playback.snapshot().clone());
        self.presenter.reset();
    }

    fn play(&mut self, seconds: f64) {
        self.owed += seconds * f64::from(TICKS_PER_SECOND);
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            if self.playback.advance(&self.recording) {
                self.view = view_of(&self.recording, self.playback.snapshot().clone());
                self.presenter.observe_tick(&self.view);
                self.audio.observe_tick(&self.view, &self.presenter.scene.camera);
            } else {
                (self.paused, self.owed) = (true, 0.0);
            }
        }
        self.view.fraction = self.owed as f32;
    }

    fn press(&mut self, key: Key) {
        let tick = self.view.snapshot.tick;
        match key {
            _ if key.confirms() || key == Key::Start => {
                if tick == self.recording.last_tick() {
                    self.seek(0);
                }
                self.paused = !self.paused;
            }
            Key::Left => self.seek(tick.saturating_sub(SKIP_TICKS)),
            Key::Right => self.seek(tick + SKIP_TICKS),
            Key::LeftBumper => self.seek(tick.saturating_sub(LEAP_TICKS)),
            Key::RightBumper => self.seek(tick + LEAP_TICKS),
            Key::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Key::Down => self.speed = self.speed.saturating_sub(1),
            _ => self.quitting |= key.goes_back(),
        }
    }
}

impl Application for Replay {
    fn handle_event(&mut self, event: InputEvent) {
        self.devices.handle(event);
    }

    fn update(&mut self, graphics: &mut Graphics, seconds: f64, aspect: f32) -> Result<ControlFlow<()>> {
        for signal in self.devices.poll_events(seconds) {
            if let DeviceEvent::Press(device, key) = signal {
                self.glyphs = self.devices.glyphs(device);
                self.press(key);
            }
        }
        self.devices.discard_orders(|_| false);
        let shown = if self.paused { 0.0 } else { seconds * SPEEDS[self.speed] };
        self.play(shown);
        self.picker.follow(&self.view);
        self.audio.update_mix(MusicMood::of(&self.view), &Settings::default());
        self.presenter.move_shared_camera(&self.view, shown as f32, aspect);
        self.presenter.update(&self.view, shown as f32, aspect, graphics);
        if let Some(trace) = &mut self.trace {
            let screen = if self.paused { Screen::Paused } else { Screen::of(self.view.snapshot.progress.phase) };
            trace.record(seconds, screen, &self.view, &self.presenter.warlocks, None)?;
        }
        Ok(if self.quitting { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    fn ui(&mut self, ui: &mut egui::Ui) {
        let canvas = Canvas::new(ui, &self.view).for_people(100, self.glyphs);
        screens::the_match(&canvas, &self.view, &self.presenter, &self.picker);
        if !self.has_controls {
            return;
        }
        let speed = (!self.paused).then_some(SPEEDS[self.speed]);
        if let Some(tick) = transport::draw(&canvas, self.view.snapshot.tick, self.recording.last_tick(), speed) {
            self.seek(tick);
        } else if let Some(Click::Key(key)) = canvas.click() {
            self.press(key);
        }
    }

    fn scene(&self) -> Option<&Scene> {
        Some(&self.presenter.scene)
    }
}
