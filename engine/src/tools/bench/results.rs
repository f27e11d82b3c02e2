//! From a scene's frames to its figures.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::scenes::Script;
use crate::gfx::{FrameStats, Graphics};
use crate::util::FrameSection;

pub(super) struct Sample {
    /// With the wait for the GPU.
    pub frame: Duration,
    pub counters: FrameStats,
    pub slowest_tick: Duration,
    pub foes: Option<u32>,
}

pub(super) struct Run {
    pub script: Script,
    pub samples: Vec<Sample>,
    adapter: String,
    quality: String,
    /// Of the process, by this run's last frame.
    peak_rss_mb: Option<f64>,
}

impl Run {
    pub(super) fn new(script: Script, graphics: &Graphics) -> Self {
        let wgpu::AdapterInfo { name, backend, driver_info, .. } = &graphics.adapter;
        let (adapter, quality) =
            (format!("{name} ({backend}, {driver_info})"), format!("{:?}", graphics.quality).to_lowercase());
        Self { script, samples: Vec::new(), adapter, quality, peak_rss_mb: None }
    }

    pub(super) fn add(&mut self, sample: Sample, is_last: bool) {
        self.samples.push(sample);
        self.peak_rss_mb = is_last.then(peak_rss_mb).flatten();
    }

    /// In milliseconds, of the frames that have such a time.
    fn percentile(&self, percent: usize, time: impl Fn(&Sample) -> Option<Duration>) -> Option<f64> {
        let mut times: Vec<Duration> = self.samples.iter().filter_map(time).collect();
        times.sort_unstable();
        Some(times[(times.len() * percent).div_ceil(100).checked_sub(1)?].as_nanos() as f64 / 1e6)
    }

    pub(super) fn figures(&self) -> Result<Value> {
        ensure!(!self.samples.is_empty(), "it was stopped before a frame of {} had been measured", self.script.name());
        let spread = |time: fn(&Sample) -> Option<Duration>| {
            Some(json!({ "p50": self.percentile(50, time)?, "p99": self.percentile(99, time) }))
        };
        let worst = |count: fn(&FrameStats) -> usize| self.samples.iter().map(|sample| count(&sample.counters)).max();
        let laps = FrameSection::NAMES
            .iter()
            .enumerate()
            .map(|(lap, &name)| (name, self.percentile(50, |sample| Some(sample.counters.cpu_times[lap]))));
        let mut figures = json!({
            "scene": self.script.name(),
            "adapter": self.adapter,
            "quality": self.quality,
            "frames": self.samples.len(),
            "frame_ms": spread(|sample| Some(sample.frame)),
            "gpu_ms": spread(|sample| sample.counters.gpu),
            "cpu_ms": laps.collect::<BTreeMap<_, _>>(),
            "worst_tick_ms": self.percentile(100, |sample| Some(sample.slowest_tick)),
            "draws": worst(|counters| counters.stats.draws as usize),
            "shadow_draws": worst(|counters| counters.stats.splat_draws as usize),
            "passes": worst(|counters| counters.stats.passes as usize),
            "submits": worst(|counters| counters.submits as usize),
            "upload_bytes": worst(|counters| counters.stats.upload_bytes),
            "peak_rss_mb": self.peak_rss_mb,
        });
        let foes = || self.samples.iter().filter_map(|sample| sample.foes);
        match self.script {
            Script::Horde => figures["foes_alive"] = json!({ "least": foes().min(), "most": foes().max() }),
            Script::Crowd(units) => figures["units"] = units.into(),
            Script::Duel | Script::Brawl => {}
        }
        Ok(figures)
    }
}

/// Only Linux tells.
fn peak_rss_mb() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some((kilobytes.parse::<f64>().ok()? / 102.4).round() / 10.0)
}
