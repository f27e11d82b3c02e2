//! The application that plays the scenes and times their frames.

use std::ops::ControlFlow;
use std::time::Instant;

use anyhow::Result;
use cinderlock_renderer::Scene;
use indicatif::ProgressBar;

use super::args::{FramePart, SceneArgs};
use super::results::{Run, Sample};
use super::scenes::{BenchScene, ScenePlayer};
use crate::config::Display;
use crate::content::packs::PackStack;
use crate::gfx::{Application, FrameStats, Graphics};
use crate::input::{GlyphStyle, InputEvent};
use crate::platform::{self, PlatformOptions};
use crate::scene::Presenter;
use crate::ui;
use crate::ui::hud::frame_stats;
use crate::ui::widgets::Canvas;

const DEFAULT_FRAMES: u32 = 600;
/// A scene's first frames are not measured: in them, drivers compile shaders and buffers grow.
const WARM_UP_FRAMES: u32 = 10;

/// Plays `scenes` one after another, in one window.
pub(super) fn measure(scenes: &[BenchScene], args: &SceneArgs) -> Result<Vec<Run>> {
    let (_, model) = args.model.open()?;
    let packs = PackStack::open(&args.packs)?;
    let biome = args.biome.find(packs.looks())?;
    let frames_per_run = args.platform.frames.unwrap_or(DEFAULT_FRAMES).saturating_add(WARM_UP_FRAMES);
    let total_frames = frames_per_run.saturating_mul(scenes.len() as u32);
    let options = PlatformOptions { frames: Some(total_frames), ..args.platform.clone() };
    let runner = platform::run(&options, Display { vsync: false, ..Display::default() }, |graphics, _| {
        ui::install(graphics, packs.looks());
        graphics.renderer.time_passes();
        let mut presenter = Presenter::new(&mut graphics.renderer, model)?;
        presenter.effects.particles.enabled = !args.off.contains(&FramePart::Particles);
        Ok(Runner {
            args,
            packs: packs.clone(),
            presenter,
            player: ScenePlayer::start(scenes[0], &packs)?.in_biome(biome.clone()),
            biome: biome.clone(),
            runs: scenes.iter().map(|&scene| Run::new(scene, graphics)).collect(),
            frames_per_run,
            frames_drawn: 0,
            progress: ProgressBar::new(total_frames.into()),
            frame_start: Instant::now(),
            last_frame: FrameStats::default(),
            is_quitting: false,
        })
    })?;
    runner.progress.finish_and_clear();
    Ok(runner.runs)
}

struct Runner<'a> {
    args: &'a SceneArgs,
    packs: PackStack,
    biome: Option<String>,
    presenter: Presenter,
    player: ScenePlayer,
    runs: Vec<Run>,
    /// The frames of each run, with its warm-up.
    frames_per_run: u32,
    /// The frames of all the runs so far.
    frames_drawn: u32,
    progress: ProgressBar,
    frame_start: Instant,
    last_frame: FrameStats,
    is_quitting: bool,
}

impl Runner<'_> {
    fn current_run(&mut self) -> &mut Run {
        &mut self.runs[(self.frames_drawn / self.frames_per_run) as usize]
    }

    fn frame_in_run(&self) -> u32 {
        self.frames_drawn % self.frames_per_run
    }
}

impl Application for Runner<'_> {
    fn handle_event(&mut self, event: InputEvent) {
        self.is_quitting |= matches!(event, InputEvent::Key { key, down: true, .. } if key.goes_back());
    }

    fn update(&mut self, graphics: &mut Graphics, _: f64, aspect: f32) -> Result<ControlFlow<()>> {
        if self.frames_drawn > 0 && self.frame_in_run() == 0 {
            self.player = ScenePlayer::start(self.current_run().scene, &self.packs)?.in_biome(self.biome.clone());
            self.presenter.reset();
        }
        self.frame_start = Instant::now();
        self.player.advance(&mut self.presenter, aspect, graphics);
        let scene = &mut self.presenter.scene;
        for part in &self.args.off {
            match part {
                FramePart::Models => scene.actors.clear(),
                FramePart::Shadows => scene.splats.clear(),
                FramePart::Fog => scene.clearness.clear(),
                FramePart::Particles | FramePart::Ui | FramePart::Render => {}
            }
        }
        Ok(if self.is_quitting { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    fn ui(&mut self, ui: &mut egui::Ui) {
        if self.args.off.contains(&FramePart::Ui) {
            return;
        }
        let canvas = Canvas::new(ui, &self.player.view(), 100, GlyphStyle::Keys);
        self.player.draw_hud(&canvas, &self.presenter);
        frame_stats::progress(&canvas, self.frames_drawn as f32 / self.frames_per_run as f32 / self.runs.len() as f32);
        if self.args.overlay {
            frame_stats::draw(&canvas, &self.last_frame);
        }
    }

    fn scene(&self) -> Option<&Scene> {
        (!self.args.off.contains(&FramePart::Render)).then_some(&self.presenter.scene)
    }

    fn frame_submitted(&mut self, graphics: &Graphics, stats: FrameStats) {
        graphics.wait();
        let frame_time = self.frame_start.elapsed();
        let passes = graphics.renderer.take_pass_times();
        self.last_frame = FrameStats { gpu: passes.iter().map(|(_, span)| span.end).max(), ..stats };
        if self.frame_in_run() >= WARM_UP_FRAMES {
            let sample = Sample {
                frame_time,
                cost: self.last_frame,
                passes,
                slowest_tick: self.player.slowest_tick,
                foes_alive: self.player.view().snapshot.siege.map(|siege| siege.foes_alive),
            };
            self.current_run().samples.push(sample);
        }
        if self.frame_in_run() == self.frames_per_run - 1 {
            self.current_run().finish();
        }
        self.frames_drawn += 1;
        self.progress.inc(1);
    }
}
