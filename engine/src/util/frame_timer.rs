//! Where a frame's time goes.

use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub(crate) enum FrameSection {
    Sim,
    Particles,
    Scene,
    Ui,
    Pose,
    Encode,
    Submit,
}

impl FrameSection {
    /// In the order of the variants.
    pub(crate) const NAMES: [&str; 7] = ["sim", "particles", "scene", "ui", "pose", "encode", "submit"];
}

/// A stopwatch whose laps leave no gaps, so that together they cover the whole frame.
pub(crate) struct FrameTimer {
    last: Instant,
    pub times: [Duration; FrameSection::NAMES.len()],
}

impl FrameTimer {
    pub(crate) fn start() -> Self {
        Self { last: Instant::now(), times: Default::default() }
    }

    /// Charges the time since the last lap to `lap`.
    pub(crate) fn end_section(&mut self, lap: FrameSection) {
        let now = Instant::now();
        self.times[lap as usize] += now - std::mem::replace(&mut self.last, now);
    }
}
