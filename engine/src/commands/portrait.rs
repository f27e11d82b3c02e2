//! `cinderlock model render`: one framed picture of a model, or a sheet of them.

use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use cinderlock_mdx::{Image, Model, Moment, Rig};
use cinderlock_renderer::{Actor, Scene};
use glam::{Affine3A, Vec3, vec3};

use crate::cli::Render;
use crate::files::{self};
use crate::graphics::{Graphics, Program};
use crate::platform::Headless;
use crate::present::run_up;
use crate::survey::{Orbit, outline};
use crate::team::Palette;

const PICTURE_SIZE: [u32; 2] = [768, 768];
const SHEET_FRAME_SIZE: [u32; 2] = [192, 192];
const SHEET_COLUMNS: u32 = 8;
const MOST_SHEET_PIXELS: u64 = 1 << 28;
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
    let (uploaded, _) = file.upload(&mut graphics.renderer);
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
            run_up(&mut graphics.renderer, &mut portrait.scene, std::mem::replace(&mut now, time), time);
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
