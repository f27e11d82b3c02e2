//! A round's last kill again, slowly. It plays from copies of past snapshots, so the match goes on behind it.

use std::collections::VecDeque;
use std::sync::Arc;

use cinderlock_game::sim::{Event, Snapshot};
use cinderlock_game::{Rules, TICKS_PER_SECOND};
use cinderlock_session::{Clock, MatchSource, ReadInput, Roster};

/// Lava takes a while to kill, and the hit that sent someone there is the part to see.
const HISTORY_TICKS: usize = 12 * TICKS_PER_SECOND as usize;
const SLOW_MOTION: f64 = 0.45;
const LAST_KILL: Margins = Margins { hit: [45, 55], death: [15, 45] };
/// Online, the death that ends a round may be heard of this long before the end is.
const LAST_KILL_LEEWAY: u32 = TICKS_PER_SECOND / 2;

/// The ticks that are shown before and after a kill's hit, and its death.
pub(super) struct Margins {
    pub hit: [usize; 2],
    pub death: [usize; 2],
}

/// A death in a [`History`].
#[derive(Clone, Copy)]
pub(super) struct Kill {
    pub victim: usize,
    pub killer: Option<usize>,
    /// The indices of the snapshots with the hit that led to it, and with the death.
    pub hit: usize,
    pub death: usize,
}

/// The latest snapshots of a match, oldest first. All have the same seats.
#[derive(Default)]
pub(crate) struct History {
    pub(super) snapshots: VecDeque<Snapshot>,
}

impl History {
    /// Once it is full it reuses the oldest snapshot's memory.
    pub(crate) fn record(&mut self, snapshot: &Snapshot) {
        // The kill cam has today's roster, and someone who has just joined is not in the past.
        if self.snapshots.back().is_some_and(|last| last.warlocks.len() != snapshot.warlocks.len()) {
            self.snapshots.clear();
        }
        let is_full = self.snapshots.len() >= HISTORY_TICKS;
        let spare = self.snapshots.pop_front_if(|_| is_full).unwrap_or_default();
        self.snapshots.push_back_mut(spare).clone_from(snapshot);
    }

    pub(crate) fn last_tick(&self) -> Option<u32> {
        self.snapshots.back().map(|snapshot| snapshot.tick)
    }

    /// The deaths in the snapshot at `death`.
    pub(super) fn kills_at(&self, death: usize) -> impl Iterator<Item = Kill> {
        let snapshot = &self.snapshots[death];
        snapshot.events.iter().filter_map(move |event| {
            let &Event::Death { warlock: victim, killer, .. } = event else { return None };
            let is_killers_hit =
                |event: &Event| matches!(*event, Event::Hit { warlock, by, .. } if warlock == victim && by == killer);
            let is_this_life = |&index: &usize| index == death || self.snapshots[index].warlocks[victim].alive;
            let mut life = (self.start_of_round(death)..=death).rev().take_while(is_this_life);
            let hit = life.find(|&index| self.snapshots[index].events.iter().any(is_killers_hit));
            Some(Kill { victim, killer, hit: hit.unwrap_or(death), death })
        })
    }

    fn start_of_round(&self, index: usize) -> usize {
        let began = self.snapshots[index].progress.round_began;
        self.snapshots.partition_point(|snapshot| snapshot.tick < began).min(index)
    }

    /// The snapshots round the hit and round the death, without any long wait between them.
    pub(super) fn clip(&self, kill: Kill, margins: &Margins) -> impl Iterator<Item = &Snapshot> {
        let around = |index: usize, [before, after]: [usize; 2]| index.saturating_sub(before)..index + after;
        let (hit, death) = (around(kill.hit, margins.hit), around(kill.death, margins.death));
        let span = hit.start.max(self.start_of_round(kill.death))..death.end.min(self.snapshots.len());
        span.filter(move |index| hit.contains(index) || death.contains(index)).map(|index| &self.snapshots[index])
    }
}

pub(crate) struct KillCam {
    pub victim: usize,
    pub killer: Option<usize>,
    rules: Arc<Rules>,
    roster: Roster,
    clock: Clock,
    snapshot: Snapshot,
    upcoming: VecDeque<Snapshot>,
    jumps: u32,
}

impl KillCam {
    /// Shows the death that ended a round on the tick `ended`, after the hit that led to it. A round that is won by a
    /// tally has none.
    pub(crate) fn of_last_kill(history: &History, ended: u32, rules: &Arc<Rules>, roster: &Roster) -> Option<Self> {
        let latest = history.snapshots.iter().enumerate().rev();
        let mut at_the_end = latest.take_while(|(_, snapshot)| {
            snapshot.tick + LAST_KILL_LEEWAY >= ended && snapshot.contest.ends_at.is_none()
        });
        let kill = at_the_end.find_map(|(index, _)| history.kills_at(index).last())?;
        let clip = history.clip(kill, &LAST_KILL).cloned().collect();
        Some(Self::new(kill.victim, kill.killer, clip, rules, roster.clone()))
    }

    pub(super) fn new(
        victim: usize,
        killer: Option<usize>,
        clip: VecDeque<Snapshot>,
        rules: &Arc<Rules>,
        roster: Roster,
    ) -> Self {
        let mut clock = Clock::default();
        clock.set_speed(SLOW_MOTION);
        let snapshot = clip.front().cloned().unwrap_or_default();
        // It begins with a jump that no other clip has, so that one after another is a cut.
        let jumps = snapshot.tick;
        Self { victim, killer, rules: Arc::clone(rules), roster, clock, snapshot, upcoming: clip, jumps }
    }

    /// The ticks of the live match that will pass before it has shown everything.
    pub(crate) fn duration(&self) -> u32 {
        (self.upcoming.len() as f64 / self.clock.speed()).ceil() as u32
    }

    /// Speeds it up to end within `ticks` of the live match. Returns false if that would be faster than life.
    pub(crate) fn fit_into(&mut self, ticks: u32) -> bool {
        let speed = self.upcoming.len() as f64 / f64::from(ticks);
        self.clock.set_speed(speed.max(SLOW_MOTION));
        speed <= 1.0
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.upcoming.is_empty()
    }
}

impl MatchSource for KillCam {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn roster(&self) -> &Roster {
        &self.roster
    }

    fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    fn clock(&self) -> &Clock {
        &self.clock
    }

    fn clock_mut(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn step(&mut self, _: ReadInput) -> bool {
        let Some(next) = self.upcoming.pop_front_if(|_| self.clock.take_tick()) else { return false };
        if next.tick > self.snapshot.tick + 1 {
            self.jumps += 1;
        }
        self.snapshot = next;
        true
    }

    fn jumps(&self) -> u32 {
        self.jumps
    }
}
