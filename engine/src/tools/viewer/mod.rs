//! `cinderlock model view`: one model, all that a modder wants to know about it, and those that lie with it.

mod browser;
mod commands;
mod controls;
mod file_watcher;
mod grid;
mod loaded_model;
mod loading;
mod panels;
mod saving;
mod staging;
mod thumbnails;
mod trace;
mod viewport;

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use browser::Browser;
use cinderlock_renderer::Scene;
use clap::Args;
use controls::Controls;
use glam::Vec3;
use grid::Grid;
use loaded_model::{LoadedModel, Origin};
use saving::Saver;
use serde::Serialize;
use trace::Trace;

use super::args::ModelArgs;
use super::studio::{self, BACKGROUND, DEFAULT_PITCH_DEG, DEFAULT_YAW_DEG};
use crate::audio::Audio;
use crate::config::Display;
use crate::content::{ModelLibrary, SoundTrigger, measure, showcase};
use crate::gfx::{Application, Graphics, Requests};
use crate::input::InputEvent;
use crate::platform::{self, PlatformOptions};
use crate::scene::Orbit;

#[derive(Args)]
pub(crate) struct ViewArgs {
    #[command(flatten)]
    model: ModelArgs,
    /// Start with this sequence, counted from 0 [default: Stand]
    #[arg(long, value_name = "INDEX")]
    sequence: Option<usize>,
    /// Start with this camera of the model's own, counted from 0 [default: a portrait's]
    #[arg(long, value_name = "INDEX")]
    camera: Option<usize>,
    /// Write what the viewer shows to FILE as JSON lines, whenever that changes
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    #[command(flatten)]
    platform: PlatformOptions,
}

/// What the viewer's controls set. The fields' names are those of the trace.
#[derive(Clone, PartialEq, Serialize)]
struct ViewSettings {
    /// `None` is the rest pose.
    sequence: Option<usize>,
    playing: bool,
    speed: f32,
    team: usize,
    level_of_detail: u8,
    /// Whether each geoset is shown.
    shown: Vec<bool>,
    skeleton: bool,
    grid: bool,
    game_camera: bool,
    /// One of the model's own cameras.
    camera: Option<usize>,
    orbit: Orbit,
    browsing: bool,
}

struct Viewer {
    library: ModelLibrary,
    loaded: LoadedModel,
    settings: ViewSettings,
    /// The time into the sequence.
    time_ms: f64,
    /// The width that the panels leave, over the window's height.
    viewport_aspect: f32,
    needs_framing: bool,
    needs_prewarm: bool,
    /// Counts the jumps in time, each of which starts the particles afresh.
    jumps: u64,
    /// The files of one drop arrive one by one, so they wait for the frame.
    dropped: Vec<PathBuf>,
    requests: Requests,
    /// Why the last file could not be read or saved. The last good model stays.
    error: Option<String>,
    /// What has just been done.
    notice: Option<String>,
    controls: Controls,
    /// It is kept while a model is looked at, with its thumbnails.
    browser: Option<Browser>,
    saver: Saver,
    audio: Audio,
    sound_trigger: SoundTrigger,
    wants_to_quit: bool,
    grid: Grid,
    scene: Scene,
    trace: Option<Trace>,
}

pub(crate) fn run(args: &ViewArgs) -> Result<()> {
    let library = args.model.assets.library()?;
    let file = library.open(&args.model.file)?;
    studio::check_camera(&file, args.camera)?;
    let settings = ViewSettings {
        sequence: file.sequence(args.sequence)?,
        camera: args.camera.or(showcase::portrait_camera(&file)),
        browsing: false,
        playing: true,
        speed: 1.0,
        team: 0,
        level_of_detail: 0,
        shown: vec![true; file.model.geosets.len()],
        skeleton: false,
        grid: true,
        game_camera: false,
        orbit: Orbit::containing(&[], DEFAULT_YAW_DEG, DEFAULT_PITCH_DEG, 1.0),
    };
    let trace = args.trace.as_deref().map(Trace::create).transpose()?;
    platform::run(&args.platform, Display::default(), |graphics, audio| {
        let mut scene = Scene::new(settings.orbit.camera(1.0));
        scene.background = BACKGROUND;
        let mut viewer = Viewer {
            library,
            loaded: LoadedModel::new(Origin::Path(args.model.file.clone()), file, &mut graphics.renderer),
            settings,
            time_ms: 0.0,
            viewport_aspect: 1.0,
            needs_framing: true,
            needs_prewarm: false,
            jumps: 0,
            dropped: Vec::new(),
            requests: Requests::new(),
            error: None,
            notice: None,
            controls: Controls::default(),
            browser: None,
            saver: Saver::default(),
            audio: Audio::new(audio),
            sound_trigger: SoundTrigger::default(),
            wants_to_quit: false,
            grid: Grid::new(&mut graphics.renderer),
            scene,
            trace,
        };
        if args.sequence.is_none() {
            viewer.show_best();
        }
        Ok(viewer)
    })?;
    Ok(())
}

impl Viewer {
    fn duration_ms(&self) -> u32 {
        measure::duration_ms(&self.loaded.file.model, self.settings.sequence)
    }

    /// Plays `sequence` from its start.
    fn play(&mut self, sequence: Option<usize>) {
        self.settings.sequence = sequence;
        self.settings.playing = true;
        self.time_ms = 0.0;
        self.jumps += 1;
    }

    /// Pauses at `time_ms`. The next frame runs the particles up to that time.
    fn seek(&mut self, time_ms: f64) {
        self.settings.playing = false;
        self.time_ms = time_ms;
        self.needs_prewarm = true;
        self.jumps += 1;
    }
}

impl Application for Viewer {
    fn handle_event(&mut self, event: InputEvent) {
        self.controls.read_pad(&event);
    }

    fn file_dropped(&mut self, path: PathBuf) {
        self.dropped.push(path);
    }

    fn update(&mut self, graphics: &mut Graphics, seconds: f64, aspect: f32) -> Result<ControlFlow<()>> {
        if let Err(error) = self.follow_changes(graphics, seconds) {
            log::warn!("{error:#}");
            self.error = Some(format!("{error:#}"));
        }
        viewport::steer(self, seconds as f32);
        if std::mem::take(&mut self.needs_framing) {
            self.frame_model(aspect);
        }
        if let Some(browser) = self.browser.as_mut().filter(|_| self.settings.browsing) {
            browser.update(&self.library, graphics);
        } else if self.settings.playing {
            let played = seconds * f64::from(self.settings.speed);
            self.scene.seconds += played;
            self.time_ms = (self.time_ms + played * 1000.0) % f64::from(self.duration_ms().max(1));
            let moment = self.actor().moment;
            if let Some(samples) =
                self.sound_trigger.poll(&self.loaded.sounds, &self.loaded.rig, moment, seconds as f32)
            {
                self.audio.play_model_sound(samples, Vec3::ZERO, &self.scene.camera);
            }
        }
        self.build_scene(aspect, &mut graphics.renderer);
        self.write_trace()?;
        Ok(if self.wants_to_quit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    fn ui(&mut self, ui: &mut egui::Ui) {
        self.controls.read_keys(ui);
        panels::set_style(ui);
        if let Some(browser) = self.browser.as_mut().filter(|_| self.settings.browsing) {
            return browser.draw(ui, &mut self.controls);
        }
        panels::draw(ui, self);
        viewport::draw(ui, self);
    }

    fn scene(&self) -> Option<&Scene> {
        Some(&self.scene)
    }

    fn take_requests(&mut self) -> Requests {
        std::mem::take(&mut self.requests)
    }
}
