//! What a frame cost.

use std::fmt;
use std::time::Duration;

use cinderlock_renderer::Stats;

use crate::util::FrameSection;

#[derive(Clone, Copy, Default)]
pub(crate) struct FrameStats {
    /// The time in each [`FrameSection`].
    pub cpu_times: [Duration; FrameSection::NAMES.len()],
    /// The draws, passes and uploads, with those of the UI.
    pub stats: Stats,
    /// Every submit between the frame's start and its end, whoever made it.
    pub submits: u32,
    /// The GPU's time, which only a benchmark waits to hear.
    pub gpu: Option<Duration>,
}

impl FrameStats {
    /// The CPU's time, less the driver's share.
    pub(crate) fn cpu_total(&self) -> Duration {
        self.cpu_times[..FrameSection::Submit as usize].iter().sum()
    }
}

impl fmt::Display for FrameStats {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let ms = |time: Duration| time.as_secs_f32() * 1000.0;
        write!(formatter, "{:.1} ms of our CPU time:", ms(self.cpu_total()))?;
        let mut sections = FrameSection::NAMES.into_iter().zip(self.cpu_times).take(FrameSection::Submit as usize);
        sections.try_for_each(|(name, time)| write!(formatter, " {name} {:.1}", ms(time)))
    }
}
