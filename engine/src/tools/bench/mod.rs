//! `cinderlock bench`: the same frames on every machine.

mod args;
mod crowd;
mod pose;
mod report;
mod results;
mod scenes;

use std::io::Write;
use std::ops::ControlFlow;
use std::time::Instant;

use anyhow::Result;
pub(crate) use args::BenchCommand;
use args::{Part, SceneBench};
use cinderlock_renderer::Scene;
use indicatif::ProgressBar;
use results::{Run, Sample};
use scenes::{Script, Show};
use serde_json::Value;

use super::args::ModelArgs;
use super::output::write_json;
use crate::config::Display;
use crate::content::ModelFile;
use crate::gfx::{Application, FrameStats, Graphics};
use crate::input::InputEvent;
use crate::platform::{self, PlatformOptions};
use crate::scene::Presenter;
use crate::ui::hud::frame_stats;
use crate::ui::widgets::Canvas;
use crate::util::files;

const DEFAULT_FRAMES: u32 = 600;
/// Not measured: in these, drivers compile shaders and buffers grow.
const WARM_UP_FRAMES: u32 = 10;

pub(crate) fn run(command: BenchCommand, out: &mut dyn Write) -> Result<()> {
    let (script, options) = match command {
        BenchCommand::Duel(options) => (Script::Duel, options),
        BenchCommand::Brawl(options) => (Script::Brawl, options),
        BenchCommand::Horde(options) => (Script::Horde, options),
        BenchCommand::Crowd { units, options } => (Script::Crowd(units), options),
        BenchCommand::Pose { model, places, sequence, iterations, json } => {
            let file = ModelArgs { file: model, places }.open()?;
            return write_figures(&pose::measure(&file, sequence, iterations)?, json, out);
        }
        BenchCommand::All { out: path, units, options } => {
            files::check_writable(&path)?;
            let runs = play(&[Script::Duel, Script::Brawl, Script::Horde, Script::Crowd(units)], &options)?;
            let warlock = ModelFile::builtin("warlock")?;
            let figures =
                report::figures(&runs, pose::measure(&warlock, warlock.model.find_sequence("walk"), 20_000)?)?;
            files::save(&path, report::page(&figures, &runs).as_bytes())?;
            log::info!("the report is in {}", path.display());
            return Ok(if options.json { write_json(out, &figures) } else { Ok(()) }?);
        }
        BenchCommand::Compare { before, after } => return report::compare(&before, &after, out),
    };
    write_figures(&play(&[script], &options)?[0].figures()?, options.json, out)
}

fn write_figures(figures: &Value, json: bool, out: &mut dyn Write) -> Result<()> {
    Ok(if json { write_json(out, figures) } else { super::output::write_outline(figures, 0, out) }?)
}

/// One after another, in one window.
fn play(scripts: &[Script], options: &SceneBench) -> Result<Vec<Run>> {
    let (_, model) = options.outfit.open()?;
    let frames = options.drawing.frames.unwrap_or(DEFAULT_FRAMES).saturating_add(WARM_UP_FRAMES);
    let total = frames.saturating_mul(scripts.len() as u32);
    let drawing = PlatformOptions { frames: Some(total), ..options.drawing.clone() };
    let bench = platform::run(&drawing, Display { vsync: false, ..Display::default() }, |graphics, _| {
        let mut presenter = Presenter::new(&mut graphics.renderer, model.as_ref())?;
        presenter.particles.enabled = !options.off.contains(&Part::Particles);
        graphics.enable_gpu_timer();
        crate::ui::install(graphics);
        Ok(Bench {
            show: Show::begin(scripts[0])?,
            runs: scripts.iter().map(|&script| Run::new(script, graphics)).collect(),
            progress: ProgressBar::new(total.into()),
            frame_began: Instant::now(),
            latest: FrameStats::default(),
            quitting: false,
            shown: 0,
            frames,
            presenter,
            options,
        })
    })?;
    bench.progress.finish_and_clear();
    Ok(bench.runs)
}

struct Bench<'a> {
    options: &'a SceneBench,
    presenter: Presenter,
    show: Show,
    runs: Vec<Run>,
    /// Of each run, and of all so far.
    frames: u32,
    shown: u32,
    progress: ProgressBar,
    frame_began: Instant,
    latest: FrameStats,
    quitting: bool,
}

impl Application for Bench<'_> {
    fn handle_event(&mut self, event: InputEvent) {
        self.quitting |= matches!(event, InputEvent::Key { key, down: true, .. } if key.goes_back());
    }

    fn update(&mut self, graphics: &mut Graphics, _: f64, aspect: f32) -> Result<ControlFlow<()>> {
        if self.shown > 0 && self.shown.is_multiple_of(self.frames) {
            self.show = Show::begin(self.runs[(self.shown / self.frames) as usize].script)?;
            self.presenter.reset();
        }
        self.frame_began = Instant::now();
        self.show.advance(&mut self.presenter, aspect, graphics);
        let scene = &mut self.presenter.scene;
        for part in &self.options.off {
            match part {
                Part::Models => scene.actors.clear(),
                Part::Shadows => scene.splats.clear(),
                Part::Fog => scene.clearness.clear(),
                Part::Particles | Part::Ui | Part::Render => {}
            }
        }
        Ok(if self.quitting { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    fn ui(&mut self, ui: &mut egui::Ui) {
        if self.options.off.contains(&Part::Ui) {
            return;
        }
        let canvas = Canvas::new(ui, &self.show.session.view);
        self.show.draw_hud(&canvas, &self.presenter);
        frame_stats::progress(&canvas, self.shown as f32 / self.frames as f32 / self.runs.len() as f32);
        if self.options.overlay {
            frame_stats::draw(&canvas, &self.latest);
        }
    }

    fn scene(&self) -> Option<&Scene> {
        (!self.options.off.contains(&Part::Render)).then_some(&self.presenter.scene)
    }

    fn frame_submitted(&mut self, graphics: &Graphics, counters: FrameStats) {
        graphics.wait();
        let (frame, foes) =
            (self.frame_began.elapsed(), self.show.session.view.snapshot.siege.map(|siege| siege.foes_alive));
        self.latest = FrameStats { gpu: graphics.gpu_time(), ..counters };
        if self.shown % self.frames >= WARM_UP_FRAMES {
            let sample = Sample { frame, counters: self.latest, slowest_tick: self.show.slowest_tick, foes };
            self.runs[(self.shown / self.frames) as usize].add(sample, self.shown % self.frames == self.frames - 1);
        }
        self.shown += 1;
        self.progress.inc(1);
    }
}
