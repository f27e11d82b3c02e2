//! The real time between a window's frames.

use std::time::{Duration, Instant, SystemTime};

/// After a longer stall the game resumes where it was, and does not race to catch up.
const MAX_FRAME_TIME: Duration = Duration::from_millis(250);
/// The steady clock stops while Linux is suspended, so the wall clock gains on it by this much or more.
const SUSPENSION: Duration = Duration::from_secs(1);
/// Elsewhere it runs on, and some handhelds sleep by stopping the process. No frame takes this long.
const STOPPAGE: Duration = Duration::from_secs(5);
/// These frames compile the shaders, which may take any time.
const WARM_UP_FRAMES: u32 = 3;

pub(super) struct FrameClock {
    frame_start: Instant,
    wall_start: SystemTime,
    /// How many frames have begun.
    pub frames: u32,
}

/// What has passed since the last frame began.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct FrameTime {
    pub elapsed: Duration,
    /// The machine has slept, which takes no time in the game.
    pub has_woken: bool,
}

impl FrameTime {
    fn of(steady: Duration, wall: Duration, frames: u32) -> Self {
        let has_woken = wall > steady + SUSPENSION || steady > STOPPAGE && frames > WARM_UP_FRAMES;
        Self { elapsed: if has_woken { Duration::ZERO } else { steady.min(MAX_FRAME_TIME) }, has_woken }
    }
}

impl FrameClock {
    pub(super) fn start() -> Self {
        Self { frame_start: Instant::now(), wall_start: SystemTime::now(), frames: 0 }
    }

    /// Sleeps until the next frame is due. A cap of 0 is no cap.
    pub(super) fn wait_for_cap(&self, frames_per_second: u32) {
        let period = Duration::from_secs(1).checked_div(frames_per_second).unwrap_or_default();
        std::thread::sleep(period.saturating_sub(self.frame_start.elapsed()));
    }

    pub(super) fn begin_frame(&mut self) -> FrameTime {
        let last = std::mem::replace(self, Self { frames: self.frames + 1, ..Self::start() });
        let wall = self.wall_start.duration_since(last.wall_start).unwrap_or_default();
        FrameTime::of(self.frame_start - last.frame_start, wall, self.frames)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_takes_no_time_whichever_clock_shows_it_and_a_stall_takes_little() {
        let frame = |steady, wall| FrameTime::of(Duration::from_millis(steady), Duration::from_millis(wall), 100);
        let woken = FrameTime { elapsed: Duration::ZERO, has_woken: true };
        assert_eq!([frame(16, 60_000), frame(60_000, 60_000)], [woken; 2]);
        assert_eq!(frame(2000, 2000), FrameTime { elapsed: MAX_FRAME_TIME, has_woken: false });
    }
}
