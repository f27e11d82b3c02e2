//! The real time between a window's frames.

use std::time::{Duration, Instant};

/// After a longer stall the game resumes where it was, and does not race to catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

pub(super) struct FrameClock {
    last: Instant,
    pub frames: u32,
}

impl FrameClock {
    pub(super) fn start() -> Self {
        Self { last: Instant::now(), frames: 0 }
    }

    /// Sleeps until the next frame is due. A cap of 0 is none.
    pub(super) fn keep_to(&self, frames_a_second: u32) {
        let period = Duration::from_secs(1).checked_div(frames_a_second).unwrap_or_default();
        std::thread::sleep(period.saturating_sub(self.last.elapsed()));
    }

    /// Counts a frame, and returns the time since the last.
    pub(super) fn next_frame(&mut self) -> Duration {
        let now = Instant::now();
        self.frames += 1;
        (now - std::mem::replace(&mut self.last, now)).min(LONGEST_FRAME)
    }
}
