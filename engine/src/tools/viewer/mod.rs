//! `cinderlock model view`: one model, and all that a modder wants to know about it.

mod file_watcher;
mod grid;
mod loaded_model;
mod panels;
mod viewport;

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use cinderlock_mdx::Moment;
use cinderlock_renderer::{Actor, Renderer, Scene};
use clap::Args;
use glam::{Affine3A, Quat, Vec2, Vec3};
use grid::Grid;
use loaded_model::LoadedModel;
use serde::Serialize;
use serde_json::Value;

use super::args::ModelArgs;
use super::model_render::{BACKGROUND, DEFAULT_PITCH_DEG, DEFAULT_YAW_DEG};
use crate::config::{Display, Palette};
use crate::content::{ModelFile, ModelLibrary, file_names, measure};
use crate::gfx::{Application, Graphics, PlatformRequest};
use crate::platform::{self, PlatformOptions};
use crate::scene::{Framing, Orbit, prewarm};
use crate::util::JsonLines;

/// Framing puts the camera this much further away than would just hold the model.
const FRAMING_MARGIN: f32 = 1.25;

#[derive(Args)]
pub(crate) struct ViewArgs {
    #[command(flatten)]
    model: ModelArgs,
    /// Start with this sequence, counted from 0 [default: Stand]
    #[arg(long, value_name = "INDEX")]
    sequence: Option<usize>,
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
    orbit: Orbit,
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
    requests: Vec<PlatformRequest>,
    /// Why the last file could not be read. The last good model stays.
    error: Option<String>,
    grid: Grid,
    scene: Scene,
    trace: Option<Trace>,
}

pub(crate) fn run(args: &ViewArgs) -> Result<()> {
    let library = args.model.assets.library()?;
    let file = library.open(&args.model.file)?;
    let settings = ViewSettings {
        sequence: file.sequence(args.sequence)?,
        playing: true,
        speed: 1.0,
        team: 0,
        level_of_detail: 0,
        shown: vec![true; file.model.geosets.len()],
        skeleton: false,
        grid: true,
        game_camera: false,
        orbit: Orbit::containing(&[], DEFAULT_YAW_DEG.into(), DEFAULT_PITCH_DEG.into(), 1.0),
    };
    let trace = args.trace.as_deref().map(JsonLines::create).transpose()?;
    platform::run(&args.platform, Display::default(), |graphics, _| {
        let mut scene = Scene::new(settings.orbit.camera(1.0));
        scene.background = BACKGROUND;
        Ok(Viewer {
            library,
            loaded: LoadedModel::new(args.model.file.clone(), file, &mut graphics.renderer),
            settings,
            time_ms: 0.0,
            viewport_aspect: 1.0,
            needs_framing: true,
            needs_prewarm: false,
            jumps: 0,
            dropped: Vec::new(),
            requests: Vec::new(),
            error: None,
            grid: Grid::new(&mut graphics.renderer),
            scene,
            trace: trace.map(|file| Trace { file, last_line: Value::Null }),
        })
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

    /// Reads `path`. The same file again keeps the view, and another gets its own.
    fn load(&mut self, path: PathBuf, renderer: &mut Renderer) {
        let is_reload = path == self.loaded.path;
        let opened = if is_reload { self.library.open(&path) } else { self.library.without_archive().open(&path) };
        let file = match opened {
            Ok(file) => file,
            Err(error) => {
                log::warn!("{error:#}");
                self.error = Some(format!("{error:#}"));
                return;
            }
        };
        self.error = None;
        let sequence = if is_reload { self.playing_sequence_in(&file) } else { None };
        self.settings.sequence = file.sequence(sequence).unwrap_or_default();
        if !is_reload {
            self.library = self.library.without_archive();
            self.settings.shown.clear();
            self.needs_framing = true;
            self.time_ms = 0.0;
        }
        self.settings.shown.resize(file.model.geosets.len(), true);
        self.loaded.gpu.remove(renderer);
        self.loaded = LoadedModel::new(path, file, renderer);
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
            self.settings.orbit.camera(aspect)
        };
        for (geoset, &is_shown) in self.settings.shown.iter().enumerate() {
            renderer.show_geoset(self.loaded.gpu.id, geoset, is_shown);
        }
        self.scene.clear();
        self.scene.actors.push(self.actor());
        if std::mem::take(&mut self.needs_prewarm) {
            prewarm(renderer, &mut self.scene, 0, self.time_ms as u32);
        }
        if self.settings.grid {
            self.grid.draw(&mut self.scene);
        }
    }

    fn write_trace(&mut self) -> Result<()> {
        let Some(trace) = &mut self.trace else { return Ok(()) };
        let mut line = serde_json::to_value(&self.settings)?;
        line["name"] = self.loaded.file.model.name.clone().into();
        line["warnings"] = self.loaded.warnings.clone().into();
        line["error"] = self.error.clone().into();
        line["paused_at"] = (!self.settings.playing).then_some(self.time_ms).into();
        if line != trace.last_line {
            trace.file.write(&line)?;
            trace.last_line = line;
        }
        Ok(())
    }
}

impl Application for Viewer {
    fn file_dropped(&mut self, path: PathBuf) {
        self.dropped.push(path);
    }

    fn update(&mut self, graphics: &mut Graphics, seconds: f64, aspect: f32) -> Result<ControlFlow<()>> {
        let changed = self.loaded.watcher.has_changed(seconds).then(|| self.loaded.path.clone());
        if let Some(path) = file_names::pick_model(std::mem::take(&mut self.dropped)).or(changed) {
            self.load(path, &mut graphics.renderer);
        }
        if std::mem::take(&mut self.needs_framing) {
            self.frame_model(aspect);
        }
        if self.settings.playing {
            let played = seconds * f64::from(self.settings.speed);
            self.scene.seconds += played;
            self.time_ms = (self.time_ms + played * 1000.0) % f64::from(self.duration_ms().max(1));
        }
        self.build_scene(aspect, &mut graphics.renderer);
        self.write_trace()?;
        Ok(ControlFlow::Continue(()))
    }

    fn ui(&mut self, ui: &mut egui::Ui) {
        panels::draw(ui, self);
        viewport::draw(ui, self);
    }

    fn scene(&self) -> Option<&Scene> {
        Some(&self.scene)
    }

    fn take_requests(&mut self) -> Vec<PlatformRequest> {
        std::mem::take(&mut self.requests)
    }
}
