//! The best of the kills that a replay's viewer has watched, shown again before its podium as they were in the match.

use cinderlock_session::{MatchSource, Replay};

use crate::client::{Highlights, History};
use crate::screens::in_match::reel::Reel;

#[derive(Default)]
pub(super) struct BestMoments {
    history: History,
    picked: Highlights,
    pub reel: Reel,
}

impl BestMoments {
    /// Call it after each tick that is played.
    pub(super) fn watch(&mut self, replay: &Replay) {
        // A clip must not reach back over a jump.
        if self.history.last_tick().is_some_and(|last| last + 1 != replay.snapshot().tick) {
            self.history = History::default();
        }
        self.history.record(replay.snapshot());
        self.picked.review(&self.history, replay.roster());
    }

    pub(super) fn start(&mut self, replay: &Replay) {
        self.reel = Reel(self.picked.take(&replay.rules().clone().into()));
    }
}
