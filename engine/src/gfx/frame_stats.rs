//! What a frame cost.

use std::time::Duration;

use cinderlock_renderer::Stats;

use crate::util::FrameSection;

/// What one frame cost.
#[derive(Clone, Copy, Default)]
pub(crate) struct FrameStats {
    pub cpu_times: [Duration; FrameSection::NAMES.len()],
    pub stats: Stats,
    pub submits: u32,
    /// Only a benchmark waits to hear it.
    pub gpu: Option<Duration>,
}

impl FrameStats {
    /// The CPU's time, less the driver's share.
    pub(crate) fn cpu_total(&self) -> Duration {
        self.cpu_times[..FrameSection::Submit as usize].iter().sum()
    }
}
