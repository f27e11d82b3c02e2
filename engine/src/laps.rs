//! Where a frame's time goes.

use std::time::{Duration, Instant};

use cinderlock_renderer::Stats;

#[derive(Clone, Copy)]
pub(crate) enum Lap {
    Sim,
    Particles,
    Scene,
    Ui,
    Pose,
    Encode,
    Submit,
}

impl Lap {
    /// In the order of the variants.
    pub(crate) const NAMES: [&str; 7] = ["sim", "particles", "scene", "ui", "pose", "encode", "submit"];
}

/// What one frame cost.
#[derive(Clone, Copy, Default)]
pub(crate) struct Counters {
    pub laps: [Duration; Lap::NAMES.len()],
    pub stats: Stats,
    pub submits: u32,
    /// Only a benchmark waits to hear it.
    pub gpu: Option<Duration>,
}

impl Counters {
    /// The CPU's time, less the driver's share.
    pub(crate) fn ours(&self) -> Duration {
        self.laps[..Lap::Submit as usize].iter().sum()
    }
}

/// A stopwatch whose laps leave no gaps, so that together they cover the whole frame.
pub(crate) struct Laps {
    last: Instant,
    pub times: [Duration; Lap::NAMES.len()],
}

impl Laps {
    pub(crate) fn start() -> Self {
        Self { last: Instant::now(), times: Default::default() }
    }

    /// Charges the time since the last lap to `lap`.
    pub(crate) fn finish(&mut self, lap: Lap) {
        let now = Instant::now();
        self.times[lap as usize] += now - std::mem::replace(&mut self.last, now);
    }
}
