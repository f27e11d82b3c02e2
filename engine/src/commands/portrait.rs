//! `cinderlock model render`: one framed picture of a model, or a sheet of them.

use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use cinderlock_mdx::{Image, Moment, Rig};
use cinderlock_renderer::{Actor, Camera, Scene};
use glam::{Affine3A, Vec2, Vec3, vec3};

use crate::cli::Render;
use crate::files::{self, ModelFile};
use crate::graphics::{Graphics, Program};
use crate::platform::Headless;
use crate::present::visible_points;
use crate::team::TEAMS;

const PICTURE_SIZE: [u32; 2] = [768, 768];
const SHEET_FRAME_SIZE: [u32; 2] = [192, 192];
const SHEET_COLUMNS: u32 = 8;
const MOST_SHEET_PIXELS: u64 = 1 << 28;
const FOV: f32 = 0.5;
const BACKGROUND: Vec3 = vec3(0.2, 0.21, 0.25);

struct Portrait {
    scene: Scene,
    caption: String,
}

impl Program for Portrait {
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

pub(super) fn run(render: &Render) -> Result<()> {
    let file = ModelFile::open(&render.source.file)?;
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
    let id = graphics.renderer.add_model(model, &file.images_with_warnings());
    let rig = Rig::new(model);

    let mut frames = Vec::new();
    for &sequence in &rows {
        let (name, duration) =
            sequence.map(|index| &model.sequences[index]).map_or(("", 0), |one| (&one.name, one.duration_ms()));
        let time_of = |column: u32| {
            (u64::from(duration.saturating_sub(1)) * u64::from(column) / u64::from(SHEET_COLUMNS - 1)) as u32
        };
        // The whole sequence is framed, so that the camera holds still from one time to the next.
        let points =
            (0..SHEET_COLUMNS).flat_map(|column| visible_points(model, &rig, &Moment::new(sequence, time_of(column))));
        let mut scene = Scene::new(frame(&points.collect::<Vec<_>>(), render, width as f32 / height as f32));
        scene.background = BACKGROUND;
        let mut portrait = Portrait { scene, caption: String::new() };
        for column in 0..columns {
            let time = if render.sheet { time_of(column) } else { render.instant.time };
            let mut actor = Actor::new(id, Affine3A::IDENTITY, Moment::new(sequence, time));
            actor.team_colour = TEAMS[usize::from(render.team)].colour();
            portrait.scene.actors = vec![actor];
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

/// The nearest camera in the asked direction that sees all `points`.
fn frame(points: &[Vec3], render: &Render, aspect: f32) -> Camera {
    let [yaw, pitch] =
        [render.yaw.into(), render.pitch.into()].map(|degrees: f32| Vec2::from_angle(degrees.to_radians()));
    let back = (yaw * pitch.x).extend(pitch.y);
    let right = yaw.perp().extend(0.0);
    let up = back.cross(right);

    let (min, max) = points.iter().fold((Vec3::MAX, Vec3::MIN), |(min, max), &at| (min.min(at), max.max(at)));
    let target = if points.is_empty() { Vec3::Z * 50.0 } else { min.midpoint(max) };
    let slope = (FOV / 2.0).tan() * 0.92;
    let needed = |at: Vec3| at.dot(back) + (at.dot(right).abs() / aspect).max(at.dot(up).abs()) / slope;
    let distance = points.iter().map(|&at| needed(at - target)).reduce(f32::max).unwrap_or(400.0).max(1.0);
    Camera::new(target + back * distance, target, FOV, aspect)
}
