//! What is counted in one match.

use std::collections::BTreeMap;

use cinderlock_game::sim::{Event, Snapshot};
use cinderlock_game::{Death, Slot, SpellId};
use cinderlock_session::{Host, MatchSource, Roster};

pub(super) struct Round {
    pub ticks: u32,
    /// A seat of the side that won.
    pub winner: Option<usize>,
    /// For each seat, the spells that it held beside Fireball and Scourge.
    pub spells: Vec<Vec<SpellId>>,
    /// In the order that they came.
    pub deaths: Vec<Death>,
}

pub(super) struct Tally {
    pub seats: Roster,
    pub winner: Option<usize>,
    /// For each seat, the rounds that its side won.
    pub rounds_won: Vec<u32>,
    pub rounds: Vec<Round>,
    pub casts: BTreeMap<SpellId, u32>,
}

impl Tally {
    /// Lets the bots of `host` play its match to the end.
    pub(super) fn play(mut host: Host) -> Self {
        let (mut rounds, mut casts) = (Vec::new(), BTreeMap::new());
        while !host.world().is_over() {
            host.tick_bots();
            let snapshot = host.snapshot();
            for event in &snapshot.events {
                match *event {
                    Event::CastBegin { spell, .. } => *casts.entry(spell).or_default() += 1,
                    Event::RoundEnd { winner } => rounds.push(Round {
                        ticks: snapshot.round_age(),
                        winner,
                        spells: held_spells(snapshot),
                        deaths: Vec::new(),
                    }),
                    _ => {}
                }
            }
        }
        let world = host.world();
        for death in world.deaths() {
            if let Some(round) = rounds.get_mut(death.round as usize) {
                round.deaths.push(*death);
            }
        }
        let rounds_won = world.scores().iter().map(|score| score.rounds).collect();
        Self { seats: host.roster().clone(), winner: world.winner(), rounds_won, rounds, casts }
    }
}

fn held_spells(snapshot: &Snapshot) -> Vec<Vec<SpellId>> {
    let kits = snapshot.kits.iter();
    kits.map(|kit| Slot::COLUMNS.iter().filter_map(|&slot| Some(kit.spell(slot)?.spell)).collect()).collect()
}
