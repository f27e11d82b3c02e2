//! The fixed time step.

use cinderlock_game::TICKS_PER_SECOND;

/// Turns the seconds of each frame into whole ticks, and keeps the remainder for the next frame.
#[derive(Clone, Debug)]
pub struct Clock {
    /// Ticks that have passed and have not been taken. It is less than one between frames.
    accumulator: f64,
    speed: f64,
    paused: bool,
}

impl Default for Clock {
    fn default() -> Self {
        Self { accumulator: 0.0, speed: 1.0, paused: false }
    }
}

impl Clock {
    /// Lets `seconds` of real time pass, and returns the seconds of game time that they make.
    pub fn advance(&mut self, seconds: f64) -> f64 {
        let game_seconds = if self.paused { 0.0 } else { seconds * self.speed };
        self.accumulator += game_seconds * f64::from(TICKS_PER_SECOND);
        game_seconds
    }

    /// Takes one tick off the clock, if one is due.
    pub fn take_tick(&mut self) -> bool {
        let is_due = self.accumulator >= 1.0;
        if is_due {
            self.accumulator -= 1.0;
        }
        is_due
    }

    /// Forgets the time that has passed, for a source that has no more ticks to give.
    pub fn reset(&mut self) {
        self.accumulator = 0.0;
    }

    /// How far the time is from the latest tick to the next, from 0 to 1. Drawing interpolates by it.
    pub fn fraction(&self) -> f32 {
        self.accumulator.min(1.0) as f32
    }

    /// Seconds of game time for each real second, while the clock is not paused.
    pub fn speed(&self) -> f64 {
        self.speed
    }

    /// Sets the [`speed`](Self::speed).
    pub fn set_speed(&mut self, speed: f64) {
        self.speed = speed;
    }

    /// Whether time stands still.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Stops or starts time. The speed is kept.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }
}
