//! A token bucket.

use std::time::Duration;

/// Allows so much a second, and a burst after a rest. It starts full.
#[derive(Clone, Debug)]
pub(super) struct Budget {
    pub per_second: f64,
    burst: f64,
    left: f64,
    filled_at: Duration,
}

impl Budget {
    pub(super) const fn new(per_second: f64, burst: f64) -> Self {
        Self { per_second, burst, left: burst, filled_at: Duration::ZERO }
    }

    /// Takes one, if there is one.
    pub(super) fn take(&mut self, now: Duration) -> bool {
        let is_allowed = self.left(now) >= 1.0;
        if is_allowed {
            self.spend(1.0);
        }
        is_allowed
    }

    /// It may go into debt.
    pub(super) fn spend(&mut self, amount: f64) {
        self.left -= amount;
    }

    pub(super) fn left(&mut self, now: Duration) -> f64 {
        let seconds = now.saturating_sub(self.filled_at).as_secs_f64();
        self.filled_at = self.filled_at.max(now);
        self.left = (self.left + seconds * self.per_second).min(self.burst);
        self.left
    }
}
