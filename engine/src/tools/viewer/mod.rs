//! `cinderlock model view`: one model, all that a modder wants to know about it, and those that lie with it.

mod browser;
mod commands;
mod controls;
mod file_watcher;
mod grid;
mod loaded_model;
mod panels;
mod saving;
mod thumbnails;
mod viewport;

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use browser::Browser;
use cinderlock_mdx::Moment;
use cinderlock_renderer::{Actor, Renderer, Scene};
use clap::Args;
use controls::Controls;
use glam::{Affine3A, Quat, Vec2, Vec3};
use grid::Grid;
use loaded_model::{LoadedModel, Origin};
use saving::Saver;
use serde::Serialize;
use serde_json::Value;

use super::args::ModelArgs;
use super::studio::{self, BACKGROUND, DEFAULT_PITCH_DEG, DEFAULT_YAW_DEG, Viewpoint};
use crate::audio::Audio;
use crate::config::{Display, Palette};
use crate::content::showcase::{self, Shot};
use crate::content::{ModelFile, ModelLibrary, Mount, MountedFile, SoundTrigger, file_names, measure, warcraft};
use crate::gfx::{Application, Graphics, Requests};
use crate::input::InputEvent;
use crate::platform::{self, PlatformOptions};
use crate::scene::{Framing, Orbit, prewarm};
use crate::util::JsonLines;

/// Framing puts the camera this much further away than would just hold the model.
const FRAMING_MARGIN: f32 = 1.25;
/// A download has a unit, its portrait and an effect or two. A folder or an archive with more opens as a grid.
const MODELS_IN_A_DOWNLOAD: usize = 4;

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

struct Trace {
    file: JsonLines,
    last_line: Value,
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
    let trace = args.trace.as_deref().map(JsonLines::create).transpose()?;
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
            trace: trace.map(|file| Trace { file, last_line: Value::Null }),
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

    /// Starts with the sequence that shows the model best, and with the grid if it is one of many.
    fn show_best(&mut self) {
        let LoadedModel { file, rig, origin, .. } = &self.loaded;
        self.settings.sequence = Shot::best(&file.model, rig, self.settings.sequence, false).sequence;
        let is_whole_mount = matches!(origin, Origin::Path(path) if *path == file.source.mount.path);
        if is_whole_mount && file.source.mount.models().count() > MODELS_IN_A_DOWNLOAD {
            self.toggle_browser();
        }
    }

    /// Shows another model, with a view of its own.
    fn open(&mut self, origin: Origin, renderer: &mut Renderer) -> Result<()> {
        let library = self.library.without_archive();
        self.settings.browsing = false;
        let file = match origin.clone() {
            Origin::Path(path) => library.open(&path)?,
            Origin::Listed(source) => library.open_listed(source)?,
        };
        self.library = library;
        self.settings.sequence = file.sequence(None)?;
        self.settings.camera = showcase::portrait_camera(&file);
        self.settings.shown.clear();
        self.needs_framing = true;
        self.time_ms = 0.0;
        self.replace_model(origin, file, renderer);
        self.show_best();
        Ok(())
    }

    /// Reads the model again, and keeps the view.
    fn reload(&mut self, renderer: &mut Renderer) -> Result<()> {
        let origin = self.loaded.origin.clone();
        let file = match origin.clone() {
            Origin::Path(path) => self.library.open(&path)?,
            Origin::Listed(MountedFile { mount, name }) => {
                self.library.open_listed(MountedFile { mount: Mount::open_any(&mount.path)?.into(), name })?
            }
        };
        self.settings.sequence = file.sequence(self.playing_sequence_in(&file))?;
        self.replace_model(origin, file, renderer);
        Ok(())
    }

    fn replace_model(&mut self, origin: Origin, file: ModelFile, renderer: &mut Renderer) {
        self.error = None;
        self.settings.shown.resize(file.model.geosets.len(), true);
        self.loaded.gpu.remove(renderer);
        self.loaded = LoadedModel::new(origin, file, renderer);
    }

    /// Takes up what has been dropped, picked, changed, asked for or saved since the last frame.
    fn follow_changes(&mut self, graphics: &mut Graphics, seconds: f64) -> Result<()> {
        for command in std::mem::take(&mut self.controls.commands) {
            self.notice = None;
            self.obey(command, graphics)?;
        }
        let mut has_changed = self.loaded.watcher.has_changed(seconds);
        let mut dropped = std::mem::take(&mut self.dropped);
        for folder in dropped.extract_if(.., |path| warcraft::is_installation(path)) {
            self.library.adopt_warcraft(&folder)?;
            self.notice = Some(format!("Warcraft III's files come from {}", folder.display()));
            has_changed = true;
        }
        let picked = self.browser.as_mut().and_then(|browser| browser.picked.take()).map(Origin::Listed);
        match file_names::pick_model(dropped).map(Origin::Path).or(picked) {
            Some(origin) => self.open(origin, &mut graphics.renderer)?,
            None if has_changed => self.reload(&mut graphics.renderer)?,
            None => {}
        }
        if let Some(saved) = self.saver.poll() {
            self.notice = Some(format!("Saved {}", saved?.display()));
        }
        Ok(())
    }

    /// The sequence of `file` that has the name of the one that is playing.
    fn playing_sequence_in(&self, file: &ModelFile) -> Option<usize> {
        let name = &self.loaded.file.model.sequences[self.settings.sequence?].name;
        file.model.sequences.iter().position(|sequence| sequence.name == *name)
    }

    /// Moves the orbit to hold all of the sequence.
    fn frame_model(&mut self, aspect: f32) {
        let outline = measure::outline(&self.loaded.file.model, &self.loaded.rig, self.settings.sequence);
        let orbit = &mut self.settings.orbit;
        *orbit = Orbit::containing(&outline, orbit.yaw_deg, orbit.pitch_deg, self.viewport_aspect.min(aspect));
        orbit.distance *= FRAMING_MARGIN;
    }

    fn viewpoint(&self) -> Viewpoint {
        Viewpoint { orbit: self.settings.orbit, own_camera: self.settings.camera }
    }

    fn actor(&self) -> Actor {
        let ViewSettings { sequence, team, level_of_detail, game_camera, orbit, .. } = self.settings;
        let transform = if game_camera {
            // The game's camera looks north whatever happens, so there it is the model that turns.
            let rotation = Quat::from_rotation_z((-90.0 - orbit.yaw_deg).to_radians());
            Affine3A::from_scale_rotation_translation(Vec3::splat(self.loaded.scale_in_play), rotation, Vec3::ZERO)
        } else {
            Affine3A::IDENTITY
        };
        let mut moment = Moment::new(sequence, self.time_ms as u32);
        moment.global_ms = (self.scene.seconds * 1000.0) as u64 as u32;
        let mut actor = Actor::new(self.loaded.gpu.id, transform, moment);
        actor.team_colour = Palette::Usual.colour(team);
        actor.level_of_detail = level_of_detail;
        actor.identity = Some(self.jumps);
        actor
    }

    fn build_scene(&mut self, aspect: f32, renderer: &mut Renderer) {
        self.scene.camera = if self.settings.game_camera {
            Framing::warcraft(Vec2::ZERO).camera(aspect)
        } else {
            self.viewpoint().camera(&self.loaded.rig, &self.actor().moment, aspect)
        };
        for (geoset, &is_shown) in self.settings.shown.iter().enumerate() {
            renderer.show_geoset(self.loaded.gpu.id, geoset, is_shown);
        }
        self.scene.clear();
        if self.settings.browsing {
            return;
        }
        self.scene.actors.push(self.actor());
        if std::mem::take(&mut self.needs_prewarm) {
            prewarm(renderer, &mut self.scene, 0, self.time_ms as u32);
        }
        if self.settings.grid && self.settings.camera.is_none() {
            self.grid.draw(&mut self.scene);
        }
    }

    fn write_trace(&mut self) -> Result<()> {
        let Some(trace) = &mut self.trace else { return Ok(()) };
        let mut line = serde_json::to_value(&self.settings)?;
        line["name"] = self.loaded.file.model.name.clone().into();
        line["warnings"] = self.loaded.warnings.clone().into();
        line["error"] = self.error.clone().into();
        line["notice"] = self.notice.clone().into();
        line["selected"] = self.browser.as_ref().and_then(Browser::selected_name).cloned().into();
        line["thumbnails"] = self.browser.as_ref().map(|browser| browser.thumbnails.count()).into();
        line["paused_at"] = (!self.settings.playing).then_some(self.time_ms).into();
        if line != trace.last_line {
            trace.file.write(&line)?;
            trace.last_line = line;
        }
        Ok(())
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
