//! `cinderlock model render`: one framed picture of a model, a sheet of them, or a turntable.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use cinderlock_game::MAX_SEATS;
use cinderlock_mdx::{Image, Moment, Rig};
use cinderlock_renderer::{Actor, ModelId};
use clap::{Args, value_parser};

use super::args::{ModelArgs, PoseArgs};
use super::sheet;
use super::studio::{self, DEFAULT_PITCH_DEG, DEFAULT_YAW_DEG, TURNTABLE_FRAME_MS, Viewpoint};
use crate::content::showcase::{self, Shot};
use crate::content::{ModelFile, file_names, measure};
use crate::gfx::upload_model;
use crate::platform::{Headless, PlatformOptions};
use crate::scene::{Orbit, prewarm};
use crate::util::{files, pictures};

const PICTURE_SIZE: [u32; 2] = [768, 768];
const TURNTABLE_SIZE: [u32; 2] = [480, 480];
const SHEET_FRAME_SIZE: [u32; 2] = [192, 192];
const SHEET_COLUMNS: u32 = 8;

#[derive(Args)]
pub(crate) struct RenderArgs {
    #[command(flatten)]
    model: ModelArgs,
    /// Save the picture here; a .gif is a turntable that loops
    #[arg(long, value_name = "FILE.png|FILE.gif")]
    out: PathBuf,
    #[command(flatten)]
    pose: PoseArgs,
    /// Give the model the colour of this seat
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..MAX_SEATS as i64))]
    team: u8,
    /// Put the camera this many degrees anticlockwise from the model's front [default: -30]
    #[arg(long, value_name = "DEG", allow_negative_numbers = true)]
    yaw: Option<i16>,
    /// Make the camera look down by this many degrees; the game's does by 56 [default: 18]
    #[arg(long, value_name = "DEG", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(i8).range(-89..=89))]
    pitch: Option<i8>,
    /// Look through this camera of the model's own, counted from 0 [default: a portrait's]
    #[arg(long, value_name = "INDEX", conflicts_with_all = ["yaw", "pitch"])]
    camera: Option<usize>,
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
    let sequence = file.sequence(args.pose.sequence)?;
    studio::check_camera(&file, args.camera)?;
    let destinations: Vec<_> = [&args.out].into_iter().chain(&args.platform.screenshot).collect();
    for path in &destinations {
        files::check_writable(path)?;
    }
    let is_turntable = file_names::has_extension(&args.out.to_string_lossy(), &["gif"]);
    let has_still_options = args.sheet || args.platform.screenshot.is_some() || args.pose.time.is_some();
    ensure!(
        !(is_turntable && has_still_options),
        "{}: a turntable takes no --sheet, --screenshot or --time",
        args.out.display()
    );

    let usual_size = if is_turntable {
        TURNTABLE_SIZE
    } else if args.sheet {
        SHEET_FRAME_SIZE
    } else {
        PICTURE_SIZE
    };
    let mut headless = Headless::new(&args.platform, usual_size)?;
    let (gpu_model, _) = upload_model(&mut headless.graphics.renderer, &file);
    let subject = Subject { args, file: &file, rig: Rig::new(&file.model), id: gpu_model.id };
    if is_turntable {
        return pictures::save_gif(&args.out, &subject.turntable(sequence, &mut headless)?, TURNTABLE_FRAME_MS);
    }
    let picture =
        if args.sheet { subject.sheet(sequence, &mut headless)? } else { subject.picture(sequence, &mut headless)? };
    for path in destinations {
        pictures::save_png(path, &picture)?;
    }
    Ok(())
}

/// The model, and how it was asked to be shown.
struct Subject<'a> {
    args: &'a RenderArgs,
    file: &'a ModelFile,
    rig: Rig,
    id: ModelId,
}

impl Subject<'_> {
    fn actor(&self, sequence: Option<usize>) -> Actor {
        let mut actor = studio::actor(self.id, sequence, self.args.team.into());
        actor.level_of_detail = self.args.lod;
        actor
    }

    fn viewpoint(&self, shot: &Shot, aspect: f32) -> Viewpoint {
        let RenderArgs { yaw, pitch, camera, .. } = *self.args;
        let usual_camera = showcase::portrait_camera(self.file).filter(|_| yaw.is_none() && pitch.is_none());
        let (yaw, pitch) = (yaw.map_or(DEFAULT_YAW_DEG, f32::from), pitch.map_or(DEFAULT_PITCH_DEG, f32::from));
        Viewpoint { orbit: Orbit::containing(&shot.outline, yaw, pitch, aspect), own_camera: camera.or(usual_camera) }
    }

    fn best_shot(&self, sequence: Option<usize>) -> Shot {
        Shot::best(&self.file.model, &self.rig, sequence, self.args.pose.sequence.is_some())
    }

    /// All of the sequence is framed, so that the camera holds still from one time to the next.
    fn shot_at(&self, sequence: Option<usize>, time_ms: u32) -> Shot {
        Shot { sequence, time_ms, outline: measure::outline(&self.file.model, &self.rig, sequence) }
    }

    fn picture(&self, sequence: Option<usize>, Headless { graphics, target }: &mut Headless) -> Result<Image> {
        let shot =
            self.args.pose.time.map_or_else(|| self.best_shot(sequence), |time_ms| self.shot_at(sequence, time_ms));
        let aspect = target.texture().width() as f32 / target.texture().height() as f32;
        let camera = self.viewpoint(&shot, aspect).camera(&self.rig, &Moment::new(shot.sequence, shot.time_ms), aspect);
        studio::still(graphics, target, studio::scene(self.actor(shot.sequence), camera), &shot)
    }

    fn turntable(&self, sequence: Option<usize>, Headless { graphics, target }: &mut Headless) -> Result<Vec<Image>> {
        let shot = self.shot_at(self.best_shot(sequence).sequence, 0);
        let duration_ms = measure::duration_ms(&self.file.model, shot.sequence);
        let from = self.viewpoint(&shot, 1.0);
        studio::turntable(graphics, target, self.actor(shot.sequence), duration_ms, &self.rig, &shot.outline, from)
    }

    fn sheet(&self, chosen: Option<usize>, headless: &mut Headless) -> Result<Image> {
        let model = &self.file.model;
        let has_every_sequence = self.args.pose.sequence.is_none() && !model.sequences.is_empty();
        let rows = if has_every_sequence { (0..model.sequences.len()).map(Some).collect() } else { vec![chosen] };
        let (width, height) = (headless.target.texture().width(), headless.target.texture().height());
        let aspect = width as f32 / height as f32;
        sheet::check_size(&self.args.out, [width, height], SHEET_COLUMNS as usize * rows.len())?;

        let mut frames = Vec::new();
        for (row, &sequence) in (0..).zip(&rows) {
            let viewpoint = self.viewpoint(&self.shot_at(sequence, 0), aspect);
            let mut actor = self.actor(sequence);
            // Another identity starts the particles afresh.
            actor.identity = Some(row);
            let name = sequence.map_or("", |index| &model.sequences[index].name);
            let mut scene = studio::scene(actor, viewpoint.orbit.camera(aspect));
            let (mut row_frames, mut shown_ms) = (Vec::new(), 0);
            for column in 0..SHEET_COLUMNS {
                let time_ms = measure::spread_time_ms(measure::duration_ms(model, sequence), column, SHEET_COLUMNS);
                let caption =
                    if column == 0 { format!("{} {name}", sequence.unwrap_or(0)) } else { format!("{time_ms} ms") };
                scene.camera = viewpoint.camera(&self.rig, &Moment::new(sequence, time_ms), aspect);
                prewarm(&mut headless.graphics.renderer, &mut scene, shown_ms, time_ms);
                shown_ms = time_ms;
                row_frames.push(sheet::draw_frame(headless, &scene, caption)?);
            }
            frames.push(row_frames);
        }
        Ok(sheet::join(&frames, SHEET_COLUMNS, [width, height]))
    }
}
