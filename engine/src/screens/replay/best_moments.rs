//! The best of the kills that a replay's viewer has watched, shown again before its podium as they were in the match.

use cinderlock_session::{MatchSource, Replay};

use crate::client::{Highlight, Highlights, History};
use crate::input::Key;

#[derive(Default)]
pub(super) struct BestMoments {
    history: History,
    picked: Highlights,
    /// Those that have yet to be shown. The last is on show.
    reel: Vec<Highlight>,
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
        self.reel = self.picked.take(&replay.rules().clone().into());
    }

    pub(super) fn on_show(&self) -> Option<&Highlight> {
        self.reel.last()
    }

    pub(super) fn source(&mut self) -> Option<&mut dyn MatchSource> {
        Some(&mut self.reel.last_mut()?.source)
    }

    pub(super) fn press(&mut self, key: Key) {
        if key.confirms() || key == Key::LeftClick {
            self.reel.pop();
        } else if key.goes_back() || key == Key::Start {
            self.reel.clear();
        }
    }

    pub(super) fn update(&mut self) {
        self.reel.pop_if(|highlight| highlight.source.is_finished());
    }
}
