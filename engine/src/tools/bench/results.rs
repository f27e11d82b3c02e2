//! From the frames of one scene to its results.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::scenes::BenchScene;
use crate::gfx::{FrameStats, Graphics};
use crate::util::FrameSection;

/// One frame that was measured.
pub(super) struct Sample {
    /// The time of the whole frame, with the wait for the GPU.
    pub frame_time: Duration,
    pub cost: FrameStats,
    /// The GPU's time in each pass, where it has timestamps.
    pub passes: Vec<(&'static str, Range<Duration>)>,
    pub slowest_tick: Duration,
    pub foes_alive: Option<u32>,
}

/// The measuring of one scene.
pub(super) struct Run {
    pub scene: BenchScene,
    pub samples: Vec<Sample>,
    adapter: String,
    quality: String,
    threads: usize,
    /// The most memory that the process had used by this run's last frame.
    peak_rss_mb: Option<f64>,
}

impl Run {
    pub(super) fn new(scene: BenchScene, graphics: &Graphics) -> Self {
        let wgpu::AdapterInfo { name, backend, driver_info, .. } = &graphics.adapter;
        Self {
            scene,
            samples: Vec::new(),
            adapter: format!("{name} ({backend}, {driver_info})"),
            quality: format!("{:?}", graphics.quality).to_lowercase(),
            threads: graphics.renderer.threads(),
            peak_rss_mb: None,
        }
    }

    /// Call it after the last frame.
    pub(super) fn finish(&mut self) {
        self.peak_rss_mb = peak_rss_mb();
    }

    /// A percentile of one of the samples' times, or `None` if none of them has that time.
    fn percentile_ms(&self, percent: usize, time: impl Fn(&Sample) -> Option<Duration>) -> Option<f64> {
        let mut times: Vec<Duration> = self.samples.iter().filter_map(time).collect();
        times.sort_unstable();
        let rank = (times.len() * percent).div_ceil(100);
        Some(times[rank.checked_sub(1)?].as_nanos() as f64 / 1e6)
    }

    /// The median time of the passes of each name, or `None` without timestamps.
    fn gpu_pass_ms(&self) -> Option<BTreeMap<&str, Option<f64>>> {
        let time_in = |name: &str, sample: &Sample| {
            Some(sample.passes.iter().filter(|(pass, _)| *pass == name).map(|(_, span)| span.end - span.start).sum())
        };
        let median = |&(name, _): &(&'static str, _)| (name, self.percentile_ms(50, |sample| time_in(name, sample)));
        let passes = &self.samples.last()?.passes;
        (!passes.is_empty()).then(|| passes.iter().map(median).collect())
    }

    pub(super) fn results(&self) -> Result<Value> {
        ensure!(!self.samples.is_empty(), "it was stopped before a frame of {} had been measured", self.scene.name());
        let spread = |time: fn(&Sample) -> Option<Duration>| {
            Some(json!({ "p50": self.percentile_ms(50, time)?, "p99": self.percentile_ms(99, time) }))
        };
        let worst = |count: fn(&FrameStats) -> usize| self.samples.iter().map(|sample| count(&sample.cost)).max();
        let mut cpu_ms = json!({});
        for (section, name) in FrameSection::NAMES.into_iter().enumerate() {
            cpu_ms[name] = self.percentile_ms(50, |sample| Some(sample.cost.cpu_times[section])).into();
        }
        let mut results = json!({
            "scene": self.scene.name(),
            "adapter": self.adapter,
            "quality": self.quality,
            "threads": self.threads,
            "frames": self.samples.len(),
            "frame_ms": spread(|sample| Some(sample.frame_time)),
            "gpu_ms": spread(|sample| sample.cost.gpu),
            "gpu_pass_ms": self.gpu_pass_ms(),
            "cpu_ms": cpu_ms,
            "worst_cpu_ms": self.percentile_ms(100, |sample| Some(sample.cost.cpu_total())),
            "worst_tick_ms": self.percentile_ms(100, |sample| Some(sample.slowest_tick)),
            "draws": worst(|cost| cost.stats.draws as usize),
            "shadow_draws": worst(|cost| cost.stats.splat_draws as usize),
            "passes": worst(|cost| cost.stats.passes as usize),
            "submits": worst(|cost| cost.submits as usize),
            "upload_bytes": worst(|cost| cost.stats.upload_bytes),
            "peak_rss_mb": self.peak_rss_mb,
        });
        match self.scene {
            BenchScene::Horde => {
                let foes = self.samples.iter().filter_map(|sample| sample.foes_alive);
                results["foes_alive"] = json!({ "least": foes.clone().min(), "most": foes.max() });
            }
            BenchScene::Crowd { units } => results["units"] = units.into(),
            BenchScene::Duel | BenchScene::Brawl => {}
        }
        Ok(results)
    }
}

/// The most memory that the process has used, to a tenth of a MiB. Only Linux tells.
fn peak_rss_mb() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kib: f64 = line.split_whitespace().next()?.parse().ok()?;
    Some((kib / 1024.0 * 10.0).round() / 10.0)
}
