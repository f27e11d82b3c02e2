//! `cinderlock bench`: the same frames, or the same poses, on every machine.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::io::Write;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use cinderlock_game::{Growth, Input, Level, Options, Rules};
use cinderlock_mdx::{Moment, Pose, Rig};
use cinderlock_renderer::{Scene, Stats};
use serde_json::json;

use super::write_json;
use crate::cli::{Drawing, ModelSource, Part, SceneBench};
use crate::graphics::{Graphics, Program};
use crate::laps::Lap;
use crate::platform::{self, Display};
use crate::present::Presenter;
use crate::seat;
use crate::session::Session;
use crate::ui::{Canvas, hud};

const FRAME_SECONDS: f64 = 1.0 / 60.0;
const DEFAULT_FRAMES: u32 = 600;
/// Not measured: in these, drivers compile shaders and buffers grow.
const WARM_UP_FRAMES: u32 = 10;
const POSE_STEP_MS: u64 = 17;

struct Sample {
    frame: Duration,
    laps: [Duration; Lap::NAMES.len()],
    stats: Stats,
    submits: u32,
}

struct Bench {
    session: Session,
    presenter: Presenter,
    off: Vec<Part>,
    adapter: String,
    frame_began: Instant,
    samples: Vec<Sample>,
}

impl Program for Bench {
    fn update(&mut self, graphics: &mut Graphics, _: f64, aspect: f32) -> Result<ControlFlow<()>> {
        self.frame_began = Instant::now();
        self.session.advance(FRAME_SECONDS, |_, _| Input::default(), |view| self.presenter.observe(view));
        graphics.laps.finish(Lap::Sim);
        self.presenter.follow_everyone(&self.session.view, FRAME_SECONDS as f32, aspect);
        self.presenter.update(&self.session.view, FRAME_SECONDS as f32, aspect, graphics);
        if self.off.contains(&Part::Models) {
            self.presenter.scene.actors.clear();
        }
        if self.off.contains(&Part::Shadows) {
            self.presenter.scene.splats.clear();
        }
        Ok(ControlFlow::Continue(()))
    }

    fn ui(&mut self, ui: &mut egui::Ui) {
        if !self.off.contains(&Part::Ui) {
            hud::draw(&Canvas::new(ui, &self.session.view), &self.session.view, &self.presenter);
        }
    }

    fn scene(&self) -> Option<&Scene> {
        (!self.off.contains(&Part::Render)).then_some(&self.presenter.scene)
    }

    fn shown(&mut self, graphics: &Graphics, stats: Stats) {
        graphics.wait();
        let frame = self.frame_began.elapsed();
        self.samples.push(Sample { frame, laps: graphics.laps.times, stats, submits: graphics.submits });
    }
}

pub(super) fn duel(options: &SceneBench, out: &mut dyn Write) -> Result<()> {
    let (_, model) = options.outfit.open()?;
    let mut fixed = Options::default();
    (fixed.stage, fixed.growth) = (Some("marble-square".into()), Some(Growth::Random));
    let rules = Rules::party().with(&fixed)?;
    let frames = options.drawing.frames.unwrap_or(DEFAULT_FRAMES).saturating_add(WARM_UP_FRAMES);
    let drawing = Drawing { frames: Some(frames), ..options.drawing.clone() };
    let bench = platform::run(&drawing, Display { vsync: false, ..Display::default() }, |graphics, _| {
        let mut presenter = Presenter::new(&mut graphics.renderer, model.as_ref())?;
        presenter.particles.enabled = !options.off.contains(&Part::Particles);
        let wgpu::AdapterInfo { name, backend, driver_info, .. } = &graphics.adapter;
        Ok(Bench {
            session: Session::fight(&rules, seat::bots([Level::Normal; 2]), 1),
            presenter,
            off: options.off.clone(),
            adapter: format!("{name} ({backend}, {driver_info})"),
            frame_began: Instant::now(),
            samples: Vec::new(),
        })
    })?;
    report("duel", &bench, options.json, out)
}

fn report(scene: &str, bench: &Bench, json: bool, out: &mut dyn Write) -> Result<()> {
    let samples = bench.samples.get(WARM_UP_FRAMES as usize..).unwrap_or_default();
    ensure!(!samples.is_empty(), "the window was closed before a frame had been measured");
    let percentile_ms = |percent: usize, time: &dyn Fn(&Sample) -> Duration| {
        let mut times: Vec<Duration> = samples.iter().map(time).collect();
        times.sort_unstable();
        times[(times.len() * percent).div_ceil(100) - 1].as_nanos() as f64 / 1e6
    };
    let worst = |count: fn(&Sample) -> usize| samples.iter().map(count).max();
    let cpu_ms: BTreeMap<&str, f64> = (Lap::NAMES.iter().enumerate())
        .map(|(lap, &name)| (name, percentile_ms(50, &|sample| sample.laps[lap])))
        .collect();
    let report = json!({
        "scene": scene,
        "adapter": bench.adapter,
        "frames": samples.len(),
        "frame_ms": { "p50": percentile_ms(50, &|sample| sample.frame), "p99": percentile_ms(99, &|sample| sample.frame) },
        "cpu_ms": cpu_ms,
        "draws": worst(|sample| sample.stats.draws as usize),
        "shadow_draws": worst(|sample| sample.stats.splat_draws as usize),
        "passes": worst(|sample| sample.stats.passes as usize),
        "submits": worst(|sample| sample.submits as usize),
        "upload_bytes": worst(|sample| sample.stats.upload_bytes),
        "peak_rss_mb": peak_rss_mb(),
    });
    write_figures(&report, json, out)
}

/// Only Linux tells.
fn peak_rss_mb() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some((kilobytes.parse::<f64>().ok()? / 102.4).round() / 10.0)
}

pub(super) fn pose(
    source: &ModelSource,
    sequence: Option<usize>,
    iterations: u32,
    json: bool,
    out: &mut dyn Write,
) -> Result<()> {
    let file = source.open()?;
    let sequence = file.sequence(sequence)?;
    let duration = sequence.map_or(0, |index| file.model.sequences[index].duration_ms()).max(1);
    let (rig, mut pose) = (Rig::new(&file.model), Pose::default());
    let began = Instant::now();
    for time in (0..u64::from(iterations)).map(|iteration| iteration * POSE_STEP_MS) {
        let mut moment = Moment::new(sequence, (time % u64::from(duration)) as u32);
        moment.global_ms = time as u32;
        rig.pose(&moment, black_box(&mut pose));
    }
    let ns_per_pose = began.elapsed().as_nanos() as f64 / f64::from(iterations);
    write_figures(&json!({ "nodes": rig.node_count(), "ns_per_pose": ns_per_pose }), json, out)
}

fn write_figures(figures: &serde_json::Value, json: bool, out: &mut dyn Write) -> Result<()> {
    if json {
        return Ok(write_json(out, figures)?);
    }
    for (name, value) in figures.as_object().into_iter().flatten() {
        let text = value.to_string().replace(['"', '{', '}'], "");
        writeln!(
            out,
            "{name:<13} {}",
            if value.is_object() { text.replace(':', " ").replace(',', "  ") } else { text }
        )?;
    }
    Ok(())
}
