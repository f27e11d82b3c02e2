//! `cinderlock model view`: one model, and all that a modder wants to know about it.

mod file_watcher;
mod loaded_model;
mod panels;
mod viewport;

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use cinderlock_mdx::{Image, Moment};
use cinderlock_renderer::{Actor, Renderer, Scene, Splat, TextureId, Wrap};
use clap::Args;
use glam::{Affine3A, Quat, Vec2, Vec3, Vec4, vec3};
use loaded_model::LoadedModel;
use serde::Serialize;

use super::args::ModelArgs;
use crate::config::{Display, Palette};
use crate::content::{ModelLibrary, file_names, measure};
use crate::gfx::{Application, Graphics};
use crate::platform;
use crate::platform::PlatformOptions;
use crate::scene::{Framing, Orbit, prewarm};
use crate::util::JsonLines;

const BACKGROUND: Vec3 = vec3(0.2, 0.21, 0.25);
/// The floor has this many of Warcraft's tiles each way.
const GRID_TILES: u32 = 8;
const TILE: f32 = 128.0;

#[derive(Args)]
pub(crate) struct ViewArgs {
    #[command(flatten)]
    pub source: ModelArgs,
    /// The sequence to start with, counted from 0 [default: Stand]
    #[arg(long, value_name = "INDEX")]
    pub sequence: Option<usize>,
    /// Write what the viewer shows to FILE as JSON lines, whenever that changes
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    #[command(flatten)]
    pub drawing: PlatformOptions,
}

/// What the controls set.
#[derive(Clone, PartialEq, Serialize)]
struct Settings {
    sequence: Option<usize>,
    playing: bool,
    speed: f32,
    team: usize,
    level_of_detail: u8,
    /// By geoset.
    shown: Vec<bool>,
    skeleton: bool,
    grid: bool,
    game_camera: bool,
    orbit: Orbit,
}

struct Viewer {
    library: ModelLibrary,
    exhibit: LoadedModel,
    settings: Settings,
    /// Into the sequence.
    time_ms: f64,
    /// Of the whole picture's height, the width that the panels leave.
    free_aspect: f32,
    wants_framing: bool,
    has_jumped: bool,
    /// Counts the jumps in time, each of which starts the particles afresh.
    takes: u64,
    dropped: Vec<PathBuf>,
    /// Why the file could not be read again. The last good model stays.
    error: Option<String>,
    grid: TextureId,
    scene: Scene,
    trace: Option<(JsonLines, serde_json::Value)>,
}

pub(crate) fn run(view: &ViewArgs) -> Result<()> {
    let library = view.source.places.library()?;
    let file = library.open(&view.source.file)?;
    let sequence = file.sequence(view.sequence)?;
    let trace = view.trace.as_deref().map(JsonLines::create).transpose()?;
    platform::run(&view.drawing, Display::default(), |graphics, _| {
        let orbit = Orbit::holding(&[], -30.0, 18.0, 1.0);
        let mut scene = Scene::new(orbit.camera(1.0));
        scene.background = BACKGROUND;
        Ok(Viewer {
            settings: Settings {
                sequence,
                playing: true,
                speed: 1.0,
                team: 0,
                level_of_detail: 0,
                shown: vec![true; file.model.geosets.len()],
                skeleton: false,
                grid: true,
                game_camera: false,
                orbit,
            },
            exhibit: LoadedModel::new(view.source.file.clone(), file, &mut graphics.renderer),
            library,
            time_ms: 0.0,
            free_aspect: 1.0,
            wants_framing: true,
            has_jumped: false,
            takes: 0,
            dropped: Vec::new(),
            error: None,
            grid: graphics.renderer.add_texture(&grid(), Wrap::CLAMP),
            scene,
            trace: trace.map(|file| (file, serde_json::Value::Null)),
        })
    })?;
    Ok(())
}

fn grid() -> Image {
    const SIDE: u32 = 1024;
    Image::from_fn(SIDE, SIDE, |x, y| {
        let on_a_line = |spacing: u32| x.is_multiple_of(spacing) || y.is_multiple_of(spacing);
        let strength =
            if on_a_line(SIDE / GRID_TILES) { 110.0 } else { 35.0 * f32::from(on_a_line(SIDE / GRID_TILES / 4)) };
        let from_the_middle = (Vec2::new(x as f32, y as f32) / (SIDE / 2) as f32 - 1.0).length();
        [(strength * (1.0 - from_the_middle).max(0.0)) as u8; 4]
    })
}

impl Viewer {
    fn duration_ms(&self) -> u32 {
        self.settings.sequence.map_or(0, |index| self.exhibit.file.model.sequences[index].duration_ms())
    }

    fn play(&mut self, sequence: Option<usize>) {
        (self.settings.sequence, self.settings.playing, self.time_ms) = (sequence, true, 0.0);
        self.takes += 1;
    }

    /// Pauses there. The next frame runs the particles up to that time.
    fn seek(&mut self, time_ms: f64) {
        (self.settings.playing, self.time_ms, self.has_jumped) = (false, time_ms, true);
        self.takes += 1;
    }

    /// Reads `path`. The same file again keeps the view; another gets its own.
    fn load(&mut self, path: PathBuf, renderer: &mut Renderer) {
        let again = path == self.exhibit.path;
        let opened = if again { self.library.open(&path) } else { self.library.without_archive().open(&path) };
        self.error = opened.as_ref().err().map(|error| format!("{error:#}"));
        self.error.iter().for_each(|error| log::warn!("{error}"));
        let Ok(file) = opened else { return };

        let playing =
            self.settings.sequence.map(|index| &self.exhibit.file.model.sequences[index].name).filter(|_| again);
        let same_sequence = file.model.sequences.iter().position(|sequence| Some(&sequence.name) == playing);
        self.settings.sequence = file.sequence(same_sequence).unwrap_or_default();
        if !again {
            self.library = self.library.without_archive();
            self.settings.shown.clear();
            (self.wants_framing, self.time_ms) = (true, 0.0);
        }
        self.settings.shown.resize(file.model.geosets.len(), true);
        self.exhibit.uploaded.remove(renderer);
        self.exhibit = LoadedModel::new(path, file, renderer);
    }

    fn actor(&self) -> Actor {
        let Settings { sequence, team, level_of_detail, game_camera, orbit, .. } = self.settings;
        // The game's camera looks north whatever happens, so there it is the model that turns.
        let turn = Quat::from_rotation_z((-90.0 - orbit.yaw_deg).to_radians());
        let in_play =
            Affine3A::from_scale_rotation_translation(Vec3::splat(self.exhibit.scale_in_play), turn, Vec3::ZERO);
        let mut moment = Moment::new(sequence, self.time_ms as u32);
        moment.global_ms = (self.scene.seconds * 1000.0) as u64 as u32;
        let mut actor =
            Actor::new(self.exhibit.uploaded.id, if game_camera { in_play } else { Affine3A::IDENTITY }, moment);
        (actor.team_colour, actor.level_of_detail, actor.identity) =
            (Palette::Usual.colour(team), level_of_detail, Some(self.takes));
        actor
    }

    fn record(&mut self) -> Result<()> {
        let Some((file, last)) = &mut self.trace else { return Ok(()) };
        let mut line = serde_json::to_value(&self.settings)?;
        line["name"] = self.exhibit.file.model.name.clone().into();
        line["warnings"] = self.exhibit.warnings.clone().into();
        line["error"] = self.error.clone().into();
        line["paused_at"] = (!self.settings.playing).then_some(self.time_ms).into();
        if line != *last {
            file.write(&line)?;
            *last = line;
        }
        Ok(())
    }
}

impl Application for Viewer {
    fn file_dropped(&mut self, path: PathBuf) {
        self.dropped.push(path);
    }

    fn update(&mut self, graphics: &mut Graphics, seconds: f64, aspect: f32) -> Result<ControlFlow<()>> {
        let changed = self.exhibit.watch.has_changed(seconds).then(|| self.exhibit.path.clone());
        if let Some(path) = file_names::pick_model(std::mem::take(&mut self.dropped)).or(changed) {
            self.load(path, &mut graphics.renderer);
        }
        let LoadedModel { file, rig, uploaded, .. } = &self.exhibit;
        let orbit = &mut self.settings.orbit;
        if std::mem::take(&mut self.wants_framing) {
            let outline = measure::outline(&file.model, rig, self.settings.sequence);
            *orbit = Orbit::holding(&outline, orbit.yaw_deg, orbit.pitch_deg, self.free_aspect.min(aspect));
            orbit.distance *= 1.25;
        }
        self.scene.camera =
            if self.settings.game_camera { Framing::warcraft(Vec2::ZERO).camera(aspect) } else { orbit.camera(aspect) };
        for (geoset, &shown) in self.settings.shown.iter().enumerate() {
            graphics.renderer.show_geoset(uploaded.id, geoset, shown);
        }

        if self.settings.playing {
            let passed = seconds * f64::from(self.settings.speed);
            self.scene.seconds += passed;
            self.time_ms = (self.time_ms + passed * 1000.0) % f64::from(self.duration_ms().max(1));
        }
        self.scene.clear();
        self.scene.actors.push(self.actor());
        if std::mem::take(&mut self.has_jumped) {
            prewarm(&mut graphics.renderer, &mut self.scene, 0, self.time_ms as u32);
        }
        if self.settings.grid {
            self.scene.splats.push(Splat::new(self.grid, Vec2::ZERO, TILE * GRID_TILES as f32 / 2.0, Vec4::ONE));
        }
        self.record()?;
        Ok(ControlFlow::Continue(()))
    }

    fn ui(&mut self, ui: &mut egui::Ui) {
        panels::draw(ui, self);
        viewport::draw(ui, self);
    }

    fn scene(&self) -> Option<&Scene> {
        Some(&self.scene)
    }
}
