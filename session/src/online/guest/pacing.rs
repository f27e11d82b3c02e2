//! How far a guest's clock runs ahead of the server's, and how it is kept there.

use std::collections::VecDeque;
use std::time::Duration;

use cinderlock_game::TICKS_PER_SECOND;

use crate::online::protocol::datagrams::Slack;
use crate::online::protocol::in_ticks;

/// About five seconds of them.
const SAMPLES: usize = 256;
/// So many of the worst are passed over, so that a hitch does not set the lead.
const OUTLIERS: usize = 2;
/// Until it has this many, it also goes by the ping.
const ENOUGH_SAMPLES: usize = 40;
/// The samples cover one lost datagram, and this covers a second.
const MARGIN_TICKS: f64 = 2.0;
/// What batching and a lost datagram add to the ping.
const FIRST_GUESS_TICKS: f64 = 4.0;

const MAX_BEND: f64 = 0.05;
const ERROR_SHARE_PER_SECOND: f64 = 2.0;

/// Finds the frame whose input must be made now, to reach the server just in time.
///
/// A sample is the server's clock as an input arrived, less the guest's as it was made. That does not depend on the
/// lead, so steering by it cannot oscillate.
pub(super) struct Lead {
    /// When each of the latest frames' inputs was due, by the frame's low byte.
    made_at: [f64; 256],
    samples: VecDeque<f64>,
    first_guess: Option<f64>,
    offset: Option<f64>,
}

impl Default for Lead {
    fn default() -> Self {
        Self { made_at: [f64::NAN; 256], samples: VecDeque::with_capacity(SAMPLES), first_guess: None, offset: None }
    }
}

impl Lead {
    /// `ticks_ago` is how long the input had been due when it was read.
    pub(super) fn note_input(&mut self, frame: u32, now: Duration, ticks_ago: f64) {
        self.made_at[usize::from(frame as u8)] = in_ticks(now) - ticks_ago;
    }

    /// A datagram that left the server on `server_frame` has come.
    pub(super) fn hear(
        &mut self,
        at: Duration,
        server_frame: u32,
        ping: Duration,
        input_ack: u32,
        slack: Option<Slack>,
    ) {
        let guess = *self
            .first_guess
            .get_or_insert(f64::from(server_frame) + in_ticks(ping) + FIRST_GUESS_TICKS - in_ticks(at));
        if let Some(Slack { frame, tenths_of_ticks }) = slack {
            let whole_frame = f64::from(input_ack) - f64::from((input_ack as u8).wrapping_sub(frame));
            let sample = whole_frame - f64::from(tenths_of_ticks) / 10.0 - self.made_at[usize::from(frame)];
            if sample.is_finite() {
                self.samples.truncate(SAMPLES - 1);
                self.samples.push_front(sample);
            }
        }
        let mut worst = [f64::MIN; OUTLIERS + 1];
        for &sample in self
            .samples
            .iter()
            .chain((self.samples.len() < ENOUGH_SAMPLES).then_some([&guess; OUTLIERS + 1]).iter().flatten().copied())
        {
            if sample > worst[0] {
                worst[0] = sample;
                worst.sort_unstable_by(f64::total_cmp);
            }
        }
        self.offset = Some(worst[0] + MARGIN_TICKS);
    }

    pub(super) fn target(&self, now: Duration) -> Option<f64> {
        Some(in_ticks(now) + self.offset?)
    }
}

/// Moves `position` on by `seconds`, toward `target`. It bends time a little, and jumps or waits beyond `tolerance`.
pub(super) fn steer(position: f64, seconds: f64, target: f64, tolerance: f64) -> f64 {
    let ticks = seconds * f64::from(TICKS_PER_SECOND);
    let error = target - (position + ticks);
    if error > tolerance || error < -2.0 * tolerance {
        return target.max(position);
    }
    position + ticks + (error * seconds * ERROR_SHARE_PER_SECOND).clamp(-MAX_BEND * ticks, MAX_BEND * ticks)
}
