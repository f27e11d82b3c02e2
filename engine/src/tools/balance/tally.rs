//! What is counted in one match.

use std::collections::BTreeMap;

use cinderlock_game::{Event, MAX_SEATS, Slot, Snapshot, Spell};
use glam::Vec2;

use crate::client::View;

/// In units a step: a quarter of a walk. A slower slide does not force anyone anywhere.
const FORCING_SLIDE: f32 = 1.5;

pub(super) struct Round {
    pub stage: String,
    pub ticks: u32,
    pub winner: Option<usize>,
    /// By seat, those from the six columns.
    pub spells: Vec<Vec<Spell>>,
}

/// How a warlock last came to be in lava.
#[derive(Clone, Copy, Default, PartialEq)]
enum Entry {
    #[default]
    NotIn,
    Pushed,
    FloorWent,
    /// By its own legs or its own spell, for whatever reason.
    Walked,
}

#[derive(Default)]
pub(super) struct Tally {
    pub winner: Option<cinderlock_game::Level>,
    pub rounds: Vec<Round>,
    pub casts: BTreeMap<Spell, u32>,
    pub deaths: u32,
    /// Deaths in lava, like the next two, by how the victim had last come to be in it.
    pub pushed_in: u32,
    pub floor_went: u32,
    pub walked_in: u32,
    /// By seat, with where it was a tick ago.
    entries: [(Entry, Vec2); MAX_SEATS],
}

impl Tally {
    pub(super) fn observe(&mut self, View { snapshot, seats, .. }: &View) {
        self.note_entries(snapshot);
        for event in &snapshot.events {
            match *event {
                Event::CastBegin { spell, .. } => *self.casts.entry(spell).or_default() += 1,
                Event::Death { warlock, .. } => {
                    let (entry, _) = self.entries[warlock];
                    self.deaths += 1;
                    self.pushed_in += u32::from(entry == Entry::Pushed);
                    self.floor_went += u32::from(entry == Entry::FloorWent);
                    self.walked_in += u32::from(entry == Entry::Walked);
                }
                Event::RoundEnd { winner } => {
                    let held = snapshot
                        .kits
                        .iter()
                        .map(|kit| Slot::COLUMNS.iter().filter_map(|&slot| Some(kit.spell(slot)?.spell)).collect());
                    self.rounds.push(Round {
                        stage: snapshot.progress.stage.clone(),
                        ticks: snapshot.round_age(),
                        winner,
                        spells: held.collect(),
                    });
                }
                Event::MatchEnd { winner } => self.winner = seats[winner].level(),
                _ => {}
            }
        }
    }

    fn note_entries(&mut self, snapshot: &Snapshot) {
        // Of the two that a Swap moves, the caster goes first.
        let is_swap = |event: &&Event| matches!(event, Event::Blink { spell: Spell::Swap, .. });
        let swapped = snapshot.events.iter().filter(is_swap).nth(1);
        for (seat, (warlock, (entry, before))) in snapshot.warlocks.iter().zip(&mut self.entries).enumerate() {
            let is_pushed = !warlock.dashing && warlock.slid.truncate().length() > FORCING_SLIDE;
            *entry = match *entry {
                _ if !warlock.in_lava => Entry::NotIn,
                Entry::NotIn
                    if is_pushed || matches!(swapped, Some(Event::Blink { warlock, .. }) if *warlock == seat) =>
                {
                    Entry::Pushed
                }
                Entry::NotIn if snapshot.floor.inland(*before) <= 0.0 => Entry::FloorWent,
                Entry::NotIn => Entry::Walked,
                entry => entry,
            };
            *before = warlock.position.truncate();
        }
    }
}
