//! Where a frame's time goes.

use std::time::{Duration, Instant};

/// A part of a frame's work on the CPU.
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
    /// The sections' names in reports, in the order of the variants.
    pub(crate) const NAMES: [&str; 7] = ["sim", "particles", "scene", "ui", "pose", "encode", "submit"];
}

/// A stopwatch whose sections leave no gaps, so that together they cover the whole frame.
pub(crate) struct FrameTimer {
    section_start: Instant,
    /// The time so far in each [`FrameSection`].
    pub times: [Duration; FrameSection::NAMES.len()],
}

impl FrameTimer {
    pub(crate) fn start() -> Self {
        Self { section_start: Instant::now(), times: Default::default() }
    }

    /// Charges the time since the last call to `section`.
    pub(crate) fn end_section(&mut self, section: FrameSection) {
        let now = Instant::now();
        self.times[section as usize] += now - self.section_start;
        self.section_start = now;
    }
}
