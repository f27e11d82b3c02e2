//! What is counted in one match.

use std::collections::BTreeMap;

use cinderlock_game::sim::{Event, Snapshot};
use cinderlock_game::{Level, MAX_SEATS, Slot, SpellId};
use glam::Vec2;

use crate::client::View;

/// A slide of less than this in a step, which is a quarter of a walk, does not force anyone anywhere.
const FORCING_SLIDE: f32 = 1.5;

pub(super) struct Round {
    pub stage: String,
    pub ticks: u32,
    pub winner: Option<usize>,
    /// For each seat, the spells that it held beside Fireball and Scourge.
    pub spells: Vec<Vec<SpellId>>,
    /// For each seat that died, the round's age then.
    pub deaths: [Option<u32>; MAX_SEATS],
}

/// How a warlock came to be in lava.
#[derive(Clone, Copy, PartialEq)]
enum LavaEntry {
    Pushed,
    FloorWent,
    /// It went by its own legs or its own spell, for whatever reason.
    Walked,
}

#[derive(Clone, Copy, Default)]
struct Tracked {
    /// `None` while the warlock is on the stage.
    lava_entry: Option<LavaEntry>,
    last_position: Vec2,
    died_at: Option<u32>,
}

#[derive(Default)]
pub(super) struct Tally {
    /// The level of the bot that won.
    pub winner: Option<Level>,
    pub rounds: Vec<Round>,
    pub casts: BTreeMap<SpellId, u32>,
    pub deaths: u32,
    // These three count the deaths in lava, by how the victim had come to be in it.
    pub pushed_in: u32,
    pub floor_went: u32,
    pub walked_in: u32,
    warlocks: [Tracked; MAX_SEATS],
}

impl Tally {
    /// Counts one tick.
    pub(super) fn observe(&mut self, view: &View) {
        let snapshot = view.snapshot;
        self.track_lava_entries(snapshot);
        for event in &snapshot.events {
            match *event {
                Event::CastBegin { spell, .. } => *self.casts.entry(spell).or_default() += 1,
                Event::Death { warlock, .. } => self.count_death(warlock, snapshot.round_age()),
                Event::RoundEnd { winner } => self.rounds.push(Round {
                    stage: snapshot.progress.stage.clone(),
                    ticks: snapshot.round_age(),
                    winner,
                    spells: held_spells(snapshot),
                    deaths: self.warlocks.each_mut().map(|tracked| tracked.died_at.take()),
                }),
                Event::MatchEnd { winner } => self.winner = view.seats[winner].bot_level(),
                _ => {}
            }
        }
    }

    fn count_death(&mut self, seat: usize, age: u32) {
        self.deaths += 1;
        self.warlocks[seat].died_at = Some(age);
        match self.warlocks[seat].lava_entry {
            Some(LavaEntry::Pushed) => self.pushed_in += 1,
            Some(LavaEntry::FloorWent) => self.floor_went += 1,
            Some(LavaEntry::Walked) => self.walked_in += 1,
            None => {}
        }
    }

    fn track_lava_entries(&mut self, snapshot: &Snapshot) {
        for (seat, (warlock, tracked)) in snapshot.warlocks.iter().zip(&mut self.warlocks).enumerate() {
            if !warlock.in_lava {
                tracked.lava_entry = None;
            } else if tracked.lava_entry.is_none() {
                let is_sliding = !warlock.dashing && warlock.slid.truncate().length() > FORCING_SLIDE;
                tracked.lava_entry = Some(if is_sliding || swap_victim(snapshot) == Some(seat) {
                    LavaEntry::Pushed
                } else if snapshot.floor.inland(tracked.last_position) <= 0.0 {
                    LavaEntry::FloorWent
                } else {
                    LavaEntry::Walked
                });
            }
            tracked.last_position = warlock.position.truncate();
        }
    }
}

/// The warlock that a swap has moved against its will on this tick. Of the two that one moves, the caster goes first.
fn swap_victim(snapshot: &Snapshot) -> Option<usize> {
    snapshot.events.windows(2).find_map(|pair| match *pair {
        [Event::Blink { spell: first, .. }, Event::Blink { spell, warlock, .. }] if spell == first => Some(warlock),
        _ => None,
    })
}

fn held_spells(snapshot: &Snapshot) -> Vec<Vec<SpellId>> {
    let kits = snapshot.kits.iter();
    kits.map(|kit| Slot::COLUMNS.iter().filter_map(|&slot| Some(kit.spell(slot)?.spell)).collect()).collect()
}
