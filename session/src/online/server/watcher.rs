//! A spectator that takes snapshots in place of the log, within a budget of bytes.

use std::collections::BinaryHeap;
use std::time::Duration;

use cinderlock_game::sim::{Event, Snapshot, SnapshotEncoder};
use cinderlock_game::{Rules, TICKS_PER_STEP};
use glam::Vec2;

use crate::online::budget::Budget;
use crate::online::protocol::messages::ToGuest;

const KBIT: std::ops::RangeInclusive<u16> = 48..=1000;
/// What the packets' headers and the heartbeat take of the budget.
const OVERHEAD_BYTES_PER_SECOND: f64 = 5200.0;
const MIN_THINGS: usize = 8;
const MAX_THINGS: usize = 1024;
const MAX_EVENTS: usize = 64;

pub(super) struct Watcher {
    encoder: Option<SnapshotEncoder>,
    budget: Budget,
    /// How many foes, missiles and hazards it is sent. The number follows the budget.
    things: usize,
    /// The events of the ticks since the last snapshot.
    events: Vec<Event>,
    snapshot: Snapshot,
}

impl Watcher {
    pub(super) fn new(kbit: u16) -> Self {
        let bytes = f64::from(kbit.clamp(*KBIT.start(), *KBIT.end())) * 1000.0 / 8.0 - OVERHEAD_BYTES_PER_SECOND;
        let (events, snapshot) = Default::default();
        Self { encoder: None, budget: Budget::new(bytes, bytes), things: 4 * MIN_THINGS, events, snapshot }
    }

    pub(super) fn restart(&mut self, rules: &Rules) {
        self.encoder = Some(SnapshotEncoder::new(rules));
        self.events.clear();
    }

    /// Call it after each tick. There is a message on each step of the physics, if the budget allows.
    pub(super) fn follow(&mut self, now: Duration, snapshot: &Snapshot) -> Option<ToGuest> {
        let is_needed = |event: &&Event| matches!(event, Event::Death { .. } | Event::RoundEnd { .. });
        let has_room = self.events.len() < MAX_EVENTS;
        self.events.extend(snapshot.events.iter().filter(|event| has_room || is_needed(event)));
        if !snapshot.tick.is_multiple_of(TICKS_PER_STEP) {
            return None;
        }
        let left = self.budget.left(now);
        let is_short = left < self.budget.per_second / 2.0;
        self.things = if is_short { self.things * 15 / 16 } else { self.things + 1 }.clamp(MIN_THINGS, MAX_THINGS);
        if left <= 0.0 {
            return None;
        }
        self.snapshot.clone_from(snapshot);
        self.snapshot.events = std::mem::take(&mut self.events);
        keep_nearest(&mut self.snapshot, self.things);
        let message = self.encoder.as_mut()?.encode(&self.snapshot);
        self.budget.spend(message.len() as f64);
        Some(ToGuest::Snapshot(message))
    }
}

/// Keeps the `count` things that are nearest to a living warlock, and every boss.
///
/// The heap never holds more than `count`, with the furthest of them on top, so a crowd costs n log `count`.
fn keep_nearest(snapshot: &mut Snapshot, count: usize) {
    let Snapshot { tick, warlocks, foes, missiles, hazards, .. } = snapshot;
    let distance = |at: Vec2| {
        let living = warlocks.iter().filter(|warlock| warlock.alive);
        living.map(|warlock| warlock.position.truncate().distance(at) as u32).min().unwrap_or(u32::MAX)
    };
    let distances = (foes.iter().map(|foe| if foe.is_boss() { 0 } else { distance(foe.leg.at(*tick, 0.0)) }))
        .chain(missiles.iter().map(|missile| distance(missile.position.truncate())))
        .chain(hazards.iter().map(|hazard| distance(hazard.leg.at(*tick, 0.0))));
    let mut nearest = BinaryHeap::with_capacity(count);
    for thing in distances.zip(0_usize..) {
        if nearest.len() < count {
            nearest.push(thing);
        } else if let Some(mut furthest) = nearest.peek_mut().filter(|furthest| thing < **furthest) {
            *furthest = thing;
        }
    }
    let mut is_kept = vec![false; foes.len() + missiles.len() + hazards.len()];
    for (_, index) in nearest {
        is_kept[index] = true;
    }
    let mut is_kept = is_kept.into_iter();
    foes.retain(|_| is_kept.next() == Some(true));
    missiles.retain(|_| is_kept.next() == Some(true));
    hazards.retain(|_| is_kept.next() == Some(true));
}
