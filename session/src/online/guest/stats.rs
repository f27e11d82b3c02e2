//! How a guest's match has gone, as a network sees it.

use std::collections::VecDeque;
use std::time::Duration;

use cinderlock_game::TICKS_PER_SECOND;
use cinderlock_game::sim::Cast;
use serde::Serialize;

use crate::online::link::Traffic;

/// A cast that the log lacks for this long after its frame is lost.
const CAST_PATIENCE_FRAMES: u32 = TICKS_PER_SECOND;
/// A quarter of an hour of them.
const MAX_ROLLBACKS: usize = 50_000;

/// The figures of the lobby or the match in hand, since this machine came to it.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct NetStats {
    /// The time there and back.
    pub ping_ms: f64,
    /// The share of ticks that the server ran without this machine's input.
    pub late_inputs: f64,
    /// How many casts were sent.
    pub casts: u32,
    /// How many of them were never run.
    pub lost_casts: u32,
    /// How often the confirmed world was found to differ from the server's.
    pub desyncs: u32,
    /// Kilobits a second from the server, with headers.
    pub kbit_down: f64,
    /// Kilobits a second to the server, with headers.
    pub kbit_up: f64,
    /// The 99th percentile of the time that a rollback took.
    pub rollback_ms_p99: f64,
    /// How many ticks the shown world was ahead of the confirmed one, on average.
    pub predicted_ticks: f64,
    /// Whether the link goes through a relay now.
    pub relayed: bool,
}

#[derive(Default)]
pub(super) struct Meter {
    began: (Duration, Traffic),
    pub desyncs: u32,
    /// As the server in hand counts them, and as those before it did.
    pub late_frames: [u32; 2],
    pub frames_played: u32,
    pub casts_on_their_way: VecDeque<(u32, u8, Cast)>,
    casts: u32,
    lost_casts: u32,
    rollbacks: VecDeque<Duration>,
    predicted_ticks: u64,
    ticks_shown: u64,
}

impl Meter {
    pub(super) fn new(now: Duration, traffic: Traffic) -> Self {
        Self { began: (now, traffic), ..Self::default() }
    }

    pub(super) fn note_cast(&mut self, frame: u32, slot: u8, cast: Cast) {
        self.casts += 1;
        self.casts_on_their_way.push_back((frame, slot, cast));
    }

    /// The server has run `frame`, with these casts for this machine's slots.
    pub(super) fn note_frame(&mut self, frame: u32, casts: impl Iterator<Item = (u8, Cast)>) {
        self.frames_played += 1;
        for ran in casts {
            let index = self.casts_on_their_way.iter().position(|&(_, slot, cast)| (slot, cast) == ran);
            index.and_then(|index| self.casts_on_their_way.remove(index));
        }
        while self.casts_on_their_way.pop_front_if(|(due, ..)| frame > *due + CAST_PATIENCE_FRAMES).is_some() {
            self.lost_casts += 1;
        }
    }

    pub(super) fn note_shown(&mut self, ticks_ahead: u32, rollback: Option<Duration>) {
        self.ticks_shown += 1;
        self.predicted_ticks += u64::from(ticks_ahead);
        self.rollbacks.extend(rollback);
        if self.rollbacks.len() > MAX_ROLLBACKS {
            self.rollbacks.pop_front();
        }
    }

    pub(super) fn read(&self, now: Duration, traffic: Traffic) -> NetStats {
        let (began, before) = self.began;
        let kbit = |bytes: u64| bytes as f64 * 8.0 / 1000.0 / now.saturating_sub(began).as_secs_f64().max(1e-3);
        let mut rollbacks = Vec::from(self.rollbacks.clone());
        rollbacks.sort_unstable();
        NetStats {
            late_inputs: self.late_frames.map(f64::from).iter().sum::<f64>() / f64::from(self.frames_played.max(1)),
            casts: self.casts,
            lost_casts: self.lost_casts,
            desyncs: self.desyncs,
            kbit_down: kbit(traffic.down.saturating_sub(before.down)),
            kbit_up: kbit(traffic.up.saturating_sub(before.up)),
            rollback_ms_p99: rollbacks.get(rollbacks.len() * 99 / 100).map_or(0.0, |time| time.as_secs_f64() * 1000.0),
            predicted_ticks: self.predicted_ticks as f64 / self.ticks_shown.max(1) as f64,
            ..NetStats::default()
        }
    }
}
