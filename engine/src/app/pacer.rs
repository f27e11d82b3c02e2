//! Holds the frame rate on a slow GPU: it lowers the render scale while frames run late, and raises it when they do not.

/// In percent of the scale that the settings ask for.
const STEPS: [u8; 5] = [100, 85, 70, 60, 50];
/// Frames are judged this many at a time.
const WINDOW_FRAMES: u32 = 30;
/// With this many of them late, the scale drops. A single stall is not the GPU's doing.
const TOO_MANY_LATE: u32 = 8;
/// A frame that takes this many periods has missed a refresh, even on a display of 50 Hz.
const LATE: f64 = 1.3;
/// Under vsync nothing shows how much time is to spare, so a higher scale is tried after this many good windows.
const FIRST_PATIENCE: u32 = 6;
/// Each try that fails doubles the wait, up to about a minute.
const MAX_PATIENCE: u32 = 120;
/// If the lowest scale leaves this share of a frame's time, the pixels were not the cause.
const NO_GAIN: f64 = 0.95;

pub(super) struct Pacer {
    step: usize,
    window: Window,
    good_windows: u32,
    patience: u32,
    /// Whether the last change was a rise that has yet to prove itself.
    is_trying: bool,
    /// The length of the last window at the full scale.
    full_scale_seconds: f64,
    /// It leaves the scale alone for this many windows.
    idle_windows: u32,
}

#[derive(Default)]
struct Window {
    frames: u32,
    late: u32,
    seconds: f64,
}

impl Default for Pacer {
    fn default() -> Self {
        Self {
            step: 0,
            window: Window::default(),
            good_windows: 0,
            patience: FIRST_PATIENCE,
            is_trying: false,
            full_scale_seconds: 0.0,
            idle_windows: 0,
        }
    }
}

impl Pacer {
    /// What is left of the `wanted` render scale.
    pub(super) fn scale(&self, wanted: u8) -> u8 {
        (u16::from(wanted) * u16::from(STEPS[self.step]) / 100) as u8
    }

    /// Notes a frame that took `seconds`, where `period` was wanted.
    pub(super) fn observe(&mut self, seconds: f64, period: f64) {
        self.window.frames += 1;
        self.window.late += u32::from(seconds > LATE * period);
        self.window.seconds += seconds;
        if self.window.frames < WINDOW_FRAMES {
            return;
        }
        let window = std::mem::take(&mut self.window);
        if self.step == 0 {
            self.full_scale_seconds = window.seconds;
        }
        if self.idle_windows > 0 {
            self.idle_windows -= 1;
        } else if window.late >= TOO_MANY_LATE {
            self.lower(window.seconds);
        } else if window.late <= 1 {
            self.raise_in_time();
        }
    }

    fn lower(&mut self, window_seconds: f64) {
        self.good_windows = 0;
        if std::mem::take(&mut self.is_trying) {
            self.patience = (2 * self.patience).min(MAX_PATIENCE);
        }
        if self.step + 1 < STEPS.len() {
            self.step += 1;
        } else if window_seconds > NO_GAIN * self.full_scale_seconds {
            *self = Self { idle_windows: MAX_PATIENCE, ..Self::default() };
        }
    }

    fn raise_in_time(&mut self) {
        self.good_windows += 1;
        if self.is_trying && self.good_windows == FIRST_PATIENCE {
            (self.is_trying, self.patience) = (false, FIRST_PATIENCE);
        }
        if self.step > 0 && self.good_windows >= self.patience {
            (self.step, self.good_windows, self.is_trying) = (self.step - 1, 0, true);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PERIOD: f64 = 1.0 / 60.0;

    /// Plays under vsync, with a GPU that takes `periods` for all the pixels. Returns the share of frames that were late.
    fn play(pacer: &mut Pacer, frames: u32, periods: f64) -> f64 {
        let is_late = |_: &u32| {
            let refreshes = (periods * (f64::from(pacer.scale(100)) / 100.0).powi(2)).ceil();
            pacer.observe(refreshes * PERIOD, PERIOD);
            refreshes > 1.0
        };
        (0..frames).filter(is_late).count() as f64 / f64::from(frames)
    }

    #[test]
    fn late_frames_lower_the_scale_no_further_than_is_needed_and_it_comes_back_when_they_end() {
        let mut pacer = Pacer::default();
        play(&mut pacer, 90, 1.8);
        assert_eq!((pacer.scale(100), pacer.scale(50)), (70, 35));
        let late = play(&mut pacer, 36_000, 1.8);
        assert!(late < 0.02, "its tries of a higher scale made {late} of the frames late");
        play(&mut pacer, 4200, 0.8);
        assert_eq!(pacer.scale(100), 100);
    }

    #[test]
    fn neither_a_stall_nor_a_slow_display_leaves_the_picture_soft() {
        let mut pacer = Pacer::default();
        for frame in 0..300 {
            pacer.observe(if frame % 30 == 0 { 0.25 } else { PERIOD }, PERIOD);
            assert_eq!(pacer.scale(100), 100);
        }
        (0..600).for_each(|_| pacer.observe(2.0 * PERIOD, PERIOD));
        assert_eq!(pacer.scale(100), 100);
    }
}
