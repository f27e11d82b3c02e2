//! `cinderlock model render`: one framed picture of a model, or a sheet of them.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use cinderlock_game::MAX_SEATS;
use cinderlock_mdx::{Image, Model, Moment, Rig};
use cinderlock_renderer::{Actor, ModelId, Scene};
use clap::{Args, value_parser};
use glam::{Affine3A, Vec3, vec3};

use super::args::{ModelArgs, PoseArgs};
use crate::config::Palette;
use crate::content::measure;
use crate::gfx::{Application, Graphics, upload_model};
use crate::platform::{Headless, PlatformOptions};
use crate::scene::{Orbit, prewarm};
use crate::util::files;

/// The colour behind a model, here and in the viewer.
pub(super) const BACKGROUND: Vec3 = vec3(0.2, 0.21, 0.25);
pub(super) const DEFAULT_YAW_DEG: i16 = -30;
pub(super) const DEFAULT_PITCH_DEG: i8 = 18;

const PICTURE_SIZE: [u32; 2] = [768, 768];
const SHEET_FRAME_SIZE: [u32; 2] = [192, 192];
const SHEET_COLUMNS: u32 = 8;
const MAX_SHEET_PIXELS: u64 = 1 << 28;
/// An effect is shown midway through its sequence, but no later than this.
const MAX_EFFECT_TIME_MS: u32 = 1500;
/// Emitters that have no sequence are shown after this long.
const ENDLESS_EFFECT_TIME_MS: u32 = 1000;

#[derive(Args)]
pub(crate) struct RenderArgs {
    #[command(flatten)]
    model: ModelArgs,
    /// Save the picture here
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
    #[command(flatten)]
    pose: PoseArgs,
    /// Give the model the colour of this seat
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..MAX_SEATS as i64))]
    team: u8,
    /// Put the camera this many degrees anticlockwise from the model's front
    #[arg(long, value_name = "DEG", default_value_t = DEFAULT_YAW_DEG, allow_negative_numbers = true)]
    yaw: i16,
    /// Make the camera look down by this many degrees; the game's does by 56
    #[arg(long, value_name = "DEG", default_value_t = DEFAULT_PITCH_DEG, allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(i8).range(-89..=89))]
    pitch: i8,
    /// Draw this level of detail; 0 is the finest
    #[arg(long, value_name = "N", default_value_t = 0)]
    lod: u8,
    /// Draw a strip of frames for every sequence, or for --sequence; --size is then one frame's
    #[arg(long)]
    sheet: bool,
    #[command(flatten)]
    platform: PlatformOptions,
}

pub(crate) fn run(args: &RenderArgs) -> Result<()> {
    let file = args.model.open()?;
    let model = &file.model;
    let chosen = file.sequence(args.pose.sequence)?;
    let destinations: Vec<_> = [&args.out].into_iter().chain(&args.platform.screenshot).collect();
    for path in &destinations {
        files::check_writable(path)?;
    }
    let has_every_sequence = args.sheet && args.pose.sequence.is_none() && !model.sequences.is_empty();
    let rows = if has_every_sequence { (0..model.sequences.len()).map(Some).collect() } else { vec![chosen] };
    let columns = if args.sheet { SHEET_COLUMNS } else { 1 };

    let mut headless = Headless::new(&args.platform, if args.sheet { SHEET_FRAME_SIZE } else { PICTURE_SIZE })?;
    let width = headless.target.texture().width();
    let height = headless.target.texture().height();
    let pixels = u64::from(width * columns) * u64::from(height) * rows.len() as u64;
    let out = args.out.display();
    ensure!(pixels <= MAX_SHEET_PIXELS, "{out}: the sheet would have {pixels} pixels; choose a smaller --size");

    let (gpu_model, _) = upload_model(&mut headless.graphics.renderer, &file);
    let subject = Subject { args, model, rig: Rig::new(model), id: gpu_model.id };
    let mut frames = Vec::new();
    for (row, &sequence) in (0..).zip(&rows) {
        let scene = subject.scene(sequence, row, width as f32 / height as f32);
        let mut still = Still { scene, time_ms: 0, caption: String::new() };
        for column in 0..columns {
            still.caption = subject.caption(sequence, column);
            frames.push(still.draw_at(subject.time_ms(sequence, column), &mut headless)?);
        }
    }
    let picture = Image::from_fn(width * columns, height * rows.len() as u32, |x, y| {
        let frame = &frames[(y / height * columns + x / width) as usize];
        frame.pixels()[(y % height * width + x % width) as usize]
    });
    for path in destinations {
        files::save_png(path, &picture)?;
    }
    Ok(())
}

/// The model, and how it was asked to be shown.
struct Subject<'a> {
    args: &'a RenderArgs,
    model: &'a Model,
    rig: Rig,
    id: ModelId,
}

impl Subject<'_> {
    /// The scene for one row. The whole sequence is framed, so that the camera holds still from one time to the next.
    fn scene(&self, sequence: Option<usize>, row: u64, aspect: f32) -> Scene {
        let outline = measure::outline(self.model, &self.rig, sequence);
        let orbit = Orbit::containing(&outline, self.args.yaw.into(), self.args.pitch.into(), aspect);
        let mut actor = Actor::new(self.id, Affine3A::IDENTITY, Moment::new(sequence, 0));
        actor.team_colour = Palette::Usual.colour(self.args.team.into());
        actor.level_of_detail = self.args.lod;
        // Another identity starts the particles afresh.
        actor.identity = Some(row);
        let mut scene = Scene::new(orbit.camera(aspect));
        scene.background = BACKGROUND;
        scene.actors.push(actor);
        scene
    }

    fn time_ms(&self, sequence: Option<usize>, column: u32) -> u32 {
        let duration_ms = measure::duration_ms(self.model, sequence);
        if self.args.sheet {
            measure::spread_time_ms(duration_ms, column, SHEET_COLUMNS)
        } else if let Some(time_ms) = self.args.pose.time {
            time_ms
        } else if self.rig.emits() && duration_ms == 0 {
            ENDLESS_EFFECT_TIME_MS
        } else if self.rig.emits() || measure::is_effect(self.model) {
            // An effect has nothing to show at its very start.
            (duration_ms / 2).min(MAX_EFFECT_TIME_MS)
        } else {
            0
        }
    }

    fn caption(&self, sequence: Option<usize>, column: u32) -> String {
        if !self.args.sheet {
            String::new()
        } else if column == 0 {
            let name = sequence.map_or("", |index| &self.model.sequences[index].name);
            format!("{} {name}", sequence.unwrap_or(0))
        } else {
            format!("{} ms", self.time_ms(sequence, column))
        }
    }
}

/// A scene that moves only when it is told to.
struct Still {
    scene: Scene,
    time_ms: u32,
    caption: String,
}

impl Still {
    fn draw_at(&mut self, time_ms: u32, Headless { graphics, target }: &mut Headless) -> Result<Image> {
        prewarm(&mut graphics.renderer, &mut self.scene, self.time_ms, time_ms);
        self.time_ms = time_ms;
        graphics.draw(self, egui::RawInput::default(), target.texture())?;
        graphics.read(target)
    }
}

impl Application for Still {
    fn update(&mut self, _: &mut Graphics, _: f64, _: f32) -> Result<ControlFlow<()>> {
        Ok(ControlFlow::Break(()))
    }

    fn ui(&mut self, ui: &mut egui::Ui) {
        let font = egui::FontId::proportional(13.0);
        ui.painter().text(egui::pos2(4.0, 2.0), egui::Align2::LEFT_TOP, &self.caption, font, egui::Color32::WHITE);
    }

    fn scene(&self) -> Option<&Scene> {
        Some(&self.scene)
    }
}
