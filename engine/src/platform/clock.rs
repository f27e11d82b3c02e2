//! The real time between a window's frames.

use std::time::{Duration, Instant};

/// After a longer stall the game resumes where it was, and does not race to catch up.
const MAX_FRAME_TIME: Duration = Duration::from_millis(250);

pub(super) struct FrameClock {
    frame_start: Instant,
    /// How many frames have begun.
    pub frames: u32,
}

impl FrameClock {
    pub(super) fn start() -> Self {
        Self { frame_start: Instant::now(), frames: 0 }
    }

    /// Sleeps until the next frame is due. A cap of 0 is no cap.
    pub(super) fn wait_for_cap(&self, frames_per_second: u32) {
        let period = Duration::from_secs(1).checked_div(frames_per_second).unwrap_or_default();
        std::thread::sleep(period.saturating_sub(self.frame_start.elapsed()));
    }

    /// Counts a frame, and returns the time since the last began.
    pub(super) fn begin_frame(&mut self) -> Duration {
        let now = Instant::now();
        let elapsed = now - self.frame_start;
        self.frame_start = now;
        self.frames += 1;
        elapsed.min(MAX_FRAME_TIME)
    }
}
