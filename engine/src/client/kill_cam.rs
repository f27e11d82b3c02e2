//! A round's last kill again, slowly. It plays from copies of past snapshots, so the match goes on behind it.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use cinderlock_game::sim::{Event, Snapshot};
use cinderlock_game::{Rules, TICKS_PER_SECOND};
use cinderlock_session::{Clock, MatchSource, ReadInput, Roster};

/// Lava takes a while to kill, and the hit that sent someone there is the part to see.
const HISTORY_TICKS: usize = 12 * TICKS_PER_SECOND as usize;
const SLOW_MOTION: f64 = 0.45;
const ROUND_THE_HIT: Margin = Margin { before: 45, after: 55 };
const ROUND_THE_DEATH: Margin = Margin { before: 15, after: 45 };

/// The ticks that are shown on either side of a moment.
struct Margin {
    before: usize,
    after: usize,
}

/// The latest snapshots of a match, oldest first. All have the same seats.
#[derive(Default)]
pub(crate) struct History {
    snapshots: VecDeque<Snapshot>,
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

    /// Each event with the index of its snapshot, from the latest tick back.
    fn events(&self) -> impl Iterator<Item = (usize, &Event)> {
        let snapshots = self.snapshots.iter().enumerate().rev();
        snapshots.flat_map(|(index, snapshot)| snapshot.events.iter().map(move |event| (index, event)))
    }

    fn around(&self, index: usize, margin: Margin) -> Range<usize> {
        index.saturating_sub(margin.before)..(index + margin.after).min(self.snapshots.len())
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
    /// Shows the last death in `history`, after the hit that led to it.
    pub(crate) fn new(history: &History, rules: &Arc<Rules>, roster: &Roster) -> Option<Self> {
        let (death, victim, killer) = history.events().find_map(|(index, event)| match *event {
            Event::Death { warlock, killer, .. } => Some((index, warlock, killer)),
            _ => None,
        })?;
        let is_killers_hit =
            |event: &Event| matches!(*event, Event::Hit { warlock, by, .. } if warlock == victim && by == killer);
        let hit = history.events().find(|&(index, event)| index <= death && is_killers_hit(event));
        let hit_clip = history.around(hit.map_or(death, |(index, _)| index), ROUND_THE_HIT);
        let death_clip = history.around(death, ROUND_THE_DEATH);
        let shown =
            (hit_clip.start..death_clip.end).filter(|index| hit_clip.contains(index) || death_clip.contains(index));

        let mut clock = Clock::default();
        clock.set_speed(SLOW_MOTION);
        Some(Self {
            victim,
            killer,
            rules: Arc::clone(rules),
            roster: roster.clone(),
            clock,
            snapshot: history.snapshots[hit_clip.start].clone(),
            upcoming: shown.map(|index| history.snapshots[index].clone()).collect(),
            jumps: 0,
        })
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
