//! The confirmed world, and the log that it follows.

use std::sync::Arc;

use cinderlock_game::{MAX_SEATS, Rules, TICKS_PER_SECOND, World};

use crate::online::protocol::datagrams::MAX_FRAME;
use crate::online::protocol::entry::{Inputs, Remark};
use crate::online::protocol::messages::{MatchStart, Scene};
use crate::online::protocol::room::{Outcome, tame_label};
use crate::online::protocol::{Malformed, ensure};
use crate::online::tick_log::{Follower, MAX_LOG_BYTES, TickLog};
use crate::online::transcript::Transcript;

/// A log that no recording needs is trimmed to this.
const KEPT_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// The part of a match's log from before this machine came.
#[derive(Default)]
struct History {
    log: TickLog,
    is_asked_for: bool,
    is_forgotten: bool,
    is_handed_over: bool,
}

pub(super) struct Replica {
    pub confirmed: Follower,
    /// What has come since the scene. The confirmed world may not have run all of it.
    pub live: TickLog,
    /// It is `None` until the host in hand has sent a scene.
    pub epoch: Option<u8>,
    pub visit: u32,
    /// The frame of the world's tick 0.
    pub first_frame: u32,
    pub start: Option<MatchStart>,
    pub outcome: Option<Outcome>,
    pub forked_at: Option<u32>,
    pub is_desynced: bool,
    history: History,
}

impl Replica {
    /// A world with nobody in it.
    pub(super) fn empty() -> Self {
        Self {
            confirmed: Follower::new(World::practice(Rules::party(), 0), Inputs::default()),
            live: TickLog::default(),
            epoch: None,
            visit: 0,
            first_frame: 0,
            start: None,
            outcome: None,
            forked_at: None,
            is_desynced: false,
            history: History::default(),
        }
    }

    pub(super) fn new(rules: Arc<Rules>, mut scene: Scene) -> Result<Self, Malformed> {
        let world = World::load_state(rules, &scene.state).map_err(|_| Malformed)?;
        ensure(world.hash() == scene.hash && (world.tick()..MAX_FRAME).contains(&scene.frame))?;
        if let Some(start) = &mut scene.start {
            tame_label(&mut start.rules_name);
            ensure(start.entrants.len() <= MAX_SEATS)?;
        }
        Ok(Self {
            live: TickLog::starting_after(world.tick()),
            epoch: Some(scene.epoch),
            visit: scene.visit,
            first_frame: scene.frame - world.tick(),
            start: scene.start,
            outcome: scene.outcome,
            forked_at: scene.forked_at,
            is_desynced: false,
            history: History::default(),
            confirmed: Follower::new(world, scene.inputs),
        })
    }

    pub(super) fn world(&self) -> &World {
        &self.confirmed.world
    }

    /// Whether `other` is this very world, sent again.
    pub(super) fn is_same_world(&self, other: &Self) -> bool {
        (self.visit, self.first_frame, &self.start) == (other.visit, other.first_frame, &other.start)
    }

    /// Keeps the log that `older` had of the same world. From another host's, it keeps what the two must share.
    pub(super) fn keep_history_of(&mut self, older: Self) {
        let mut log = older.whole_log();
        let forks = [older.forked_at, self.forked_at].into_iter().flatten().filter(|_| older.epoch.is_none());
        log.truncate(forks.fold(self.live.start(), u32::min));
        let is_handed_over = older.history.is_handed_over && self.outcome.is_some();
        self.history = History { log, is_handed_over, ..History::default() };
    }

    fn whole_log(&self) -> TickLog {
        let mut log = self.history.log.clone();
        log.catch_up_with(&self.live);
        log
    }

    /// As much of the log as ends with the confirmed world's tick.
    pub(super) fn log_to_inherit(&self) -> TickLog {
        let mut log = if self.history.log.last() >= self.live.start() { self.whole_log() } else { self.live.clone() };
        log.truncate(self.world().tick());
        log
    }

    /// Runs the next tick, if it has come.
    pub(super) fn step(&mut self) -> bool {
        if !self.confirmed.step(&self.live) {
            return false;
        }
        let Follower { world, remarks, .. } = &self.confirmed;
        self.is_desynced |= remarks.iter().any(|remark| matches!(*remark, Remark::Hash(hash) if hash != world.hash()));
        if world.is_over() && self.outcome.is_none() && !self.is_desynced {
            self.outcome = Some(Outcome::of(world));
        }
        let is_needless = self.start.is_none() && world.tick() - self.live.start() > 2 * KEPT_TICKS;
        if is_needless || self.live.memory() > MAX_LOG_BYTES {
            self.live.forget_through(world.tick().saturating_sub(KEPT_TICKS));
        }
        true
    }

    /// The tick after which to ask for more of the log, if it is time to.
    pub(super) fn history_to_ask_for(&mut self) -> Option<u32> {
        let History { log, is_asked_for, is_forgotten, .. } = &mut self.history;
        let is_due = self.start.is_some() && log.last() < self.live.start() && !*is_asked_for && !*is_forgotten;
        *is_asked_for |= is_due;
        is_due.then(|| log.last())
    }

    pub(super) fn receive_history(&mut self, after: u32, entries: &[u8]) -> Result<(), Malformed> {
        if after >= self.live.start() {
            return self.live.extend(after, entries);
        }
        (self.history.is_asked_for, self.history.is_forgotten) = (false, entries.is_empty());
        self.history.log.extend(after, entries)
    }

    /// The match's transcript, once: when it is whole, or as far as it goes if the match `is_left`.
    pub(super) fn take_transcript(&mut self, is_left: bool) -> Option<Transcript> {
        let has_history = self.history.log.last() >= self.live.start();
        let is_due = is_left || self.outcome.is_some() && has_history;
        let start = self.start.as_ref().filter(|_| is_due && !self.history.is_handed_over)?.clone();
        self.history.is_handed_over = true;
        let log = self.whole_log();
        (log.last() > 0).then(|| Transcript { rules: Arc::clone(self.world().rules()), start, log })
    }
}
