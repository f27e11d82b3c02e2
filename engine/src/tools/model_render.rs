//! `cinderlock model render`: one framed picture of a model, or a sheet of them.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use cinderlock_game::MAX_SEATS;
use cinderlock_mdx::{Image, Model, Moment, Rig};
use cinderlock_renderer::{Actor, Scene};
use clap::{Args, value_parser};
use glam::{Affine3A, Vec3, vec3};

use super::args::{ModelArgs, PoseArgs};
use crate::config::Palette;
use crate::content::measure::outline;
use crate::gfx::{Application, Graphics, upload_model};
use crate::platform::{Headless, PlatformOptions};
use crate::scene::{Orbit, prewarm};
use crate::util::files;

const PICTURE_SIZE: [u32; 2] = [768, 768];
const SHEET_FRAME_SIZE: [u32; 2] = [192, 192];
const SHEET_COLUMNS: u32 = 8;
const MOST_SHEET_PIXELS: u64 = 1 << 28;
const BACKGROUND: Vec3 = vec3(0.2, 0.21, 0.25);

#[derive(Args)]
pub(crate) struct Render {
    #[command(flatten)]
    pub source: ModelArgs,
    /// Where to save the picture
    #[arg(long, value_name = "FILE.png")]
    pub out: PathBuf,
    #[command(flatten)]
    pub instant: PoseArgs,
    /// The seat whose colour it wears
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..MAX_SEATS as i64))]
    pub team: u8,
    /// Degrees anticlockwise from its front to the camera
    #[arg(long, value_name = "DEG", default_value_t = -30, allow_negative_numbers = true)]
    pub yaw: i16,
    /// Degrees that the camera looks down; the game's is 56
    #[arg(long, value_name = "DEG", default_value_t = 18, allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(i8).range(-89..=89))]
    pub pitch: i8,
    /// The level of detail; 0 is the finest
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub lod: u8,
    /// A strip of frames for every sequence, or for --sequence; --size is then one frame's
    #[arg(long)]
    pub sheet: bool,
    #[command(flatten)]
    pub drawing: PlatformOptions,
}

struct Portrait {
    scene: Scene,
    caption: String,
}

impl Application for Portrait {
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

pub(crate) fn run(render: &Render) -> Result<()> {
    let file = render.source.open()?;
    let (model, chosen) = (&file.model, file.sequence(render.instant.sequence)?);
    let destinations = [Some(&render.out), render.drawing.screenshot.as_ref()].into_iter().flatten();
    destinations.clone().try_for_each(|path| files::check_writable(path))?;
    let every_sequence = render.sheet && render.instant.sequence.is_none() && chosen.is_some();
    let rows: Vec<Option<usize>> =
        if every_sequence { (0..model.sequences.len()).map(Some).collect() } else { vec![chosen] };
    let columns = if render.sheet { SHEET_COLUMNS } else { 1 };

    let Headless { mut graphics, target } =
        Headless::new(&render.drawing, if render.sheet { SHEET_FRAME_SIZE } else { PICTURE_SIZE })?;
    let (width, height) = (target.texture().width(), target.texture().height());
    let pixels = u64::from(width * columns) * u64::from(height) * rows.len() as u64;
    ensure!(
        pixels <= MOST_SHEET_PIXELS,
        "{}: the sheet would have {pixels} pixels; choose a smaller --size",
        render.out.display()
    );
    let (uploaded, _) = upload_model(&mut graphics.renderer, &file);
    let (rig, aspect) = (Rig::new(model), width as f32 / height as f32);

    let mut frames = Vec::new();
    for (identity, &sequence) in (0..).zip(&rows) {
        let (name, duration) =
            sequence.map(|index| &model.sequences[index]).map_or(("", 0), |one| (&one.name, one.duration_ms()));
        let time_of = |column: u32| {
            (u64::from(duration.saturating_sub(1)) * u64::from(column) / u64::from(SHEET_COLUMNS - 1)) as u32
        };
        // The whole sequence is framed, so that the camera holds still from one time to the next.
        let orbit = Orbit::holding(&outline(model, &rig, sequence), render.yaw.into(), render.pitch.into(), aspect);
        let mut scene = Scene::new(orbit.camera(aspect));
        scene.background = BACKGROUND;
        let actor = scene.actors.push_mut(Actor::new(uploaded.id, Affine3A::IDENTITY, Moment::new(sequence, 0)));
        (actor.team_colour, actor.level_of_detail) = (Palette::Usual.colour(render.team.into()), render.lod);
        actor.identity = Some(identity);

        let (mut portrait, mut now) = (Portrait { scene, caption: String::new() }, 0);
        for column in 0..columns {
            let time = if render.sheet {
                time_of(column)
            } else {
                render.instant.time.unwrap_or(usual_time(model, &rig, duration))
            };
            prewarm(&mut graphics.renderer, &mut portrait.scene, std::mem::replace(&mut now, time), time);
            if render.sheet {
                portrait.caption =
                    if column == 0 { format!("{} {name}", sequence.unwrap_or(0)) } else { format!("{time} ms") };
            }
            graphics.draw(&mut portrait, egui::RawInput::default(), target.texture())?;
            frames.push(graphics.read(&target)?);
        }
    }
    let picture = Image::from_fn(width * columns, height * rows.len() as u32, |x, y| {
        frames[(y / height * columns + x / width) as usize].pixels()[(y % height * width + x % width) as usize]
    });
    destinations.into_iter().try_for_each(|path| files::save_png(path, &picture))
}

/// An effect has nothing to show at its very start.
fn usual_time(model: &Model, rig: &Rig, duration_ms: u32) -> u32 {
    let is_effect = model.find_sequence("walk").is_none();
    match duration_ms {
        0 if rig.emits() => 1000,
        _ if rig.emits() || is_effect => (duration_ms / 2).min(1500),
        _ => 0,
    }
}
