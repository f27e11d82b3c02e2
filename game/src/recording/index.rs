//! The index of rounds and kills, from which a timeline is drawn.

use super::codec::record;
use crate::Phase;
use crate::sim::{Event, Snapshot};

/// A round of a recorded match, or a wave of a siege.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordedRound {
    /// The round's number, counted from 1.
    pub number: u32,
    /// The tick on which its fight began.
    pub began: u32,
    /// The tick on which it was decided, unless the recording ends first.
    pub ended: Option<u32>,
    /// A seat of the side that won it.
    pub winner: Option<usize>,
}

/// A warlock's death in a recorded match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordedKill {
    /// The tick on which it happened.
    pub tick: u32,
    /// The seat that died.
    pub victim: usize,
    /// The seat that is credited with it.
    pub killer: Option<usize>,
}

/// An event that belongs in the index.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landmark {
    tick: u32,
    event: Event,
}

record!(Landmark { 0 => tick: u32, 1 => event: Event });

impl Landmark {
    pub(super) fn of(tick: u32, event: Event) -> Option<Self> {
        let belongs = matches!(event, Event::RoundBegin { .. } | Event::RoundEnd { .. } | Event::Death { .. });
        belongs.then_some(Self { tick, event })
    }

    /// A match with no draft or shop is made with its first round already begun, so no event tells of that.
    pub(super) fn at_start(first: &Snapshot) -> Option<Self> {
        let event = Event::RoundBegin { round: first.progress.round };
        (first.progress.phase == Phase::Fighting).then_some(Self { tick: 0, event })
    }
}

#[derive(Debug, Default)]
pub(super) struct Index {
    pub rounds: Vec<RecordedRound>,
    pub kills: Vec<RecordedKill>,
}

impl Index {
    /// It leaves out landmarks that are out of order, or that name a tick or a seat that the recording lacks.
    pub(super) fn new(landmarks: &[Landmark], last_tick: u32, seats: usize) -> Self {
        let exists = |seat: Option<usize>| seat.is_none_or(|seat| seat < seats);
        let mut index = Self::default();
        let mut previous_tick = 0;
        for &Landmark { tick, event } in landmarks {
            if !(previous_tick..=last_tick).contains(&tick) {
                continue;
            }
            previous_tick = tick;
            match event {
                Event::RoundBegin { round } => {
                    index.rounds.push(RecordedRound { number: round, began: tick, ended: None, winner: None });
                }
                Event::RoundEnd { winner } if exists(winner) => {
                    if let Some(round) = index.rounds.last_mut() {
                        round.ended = Some(tick);
                        round.winner = winner;
                    }
                }
                Event::Death { warlock, killer, .. } if warlock < seats && exists(killer) => {
                    index.kills.push(RecordedKill { tick, victim: warlock, killer });
                }
                _ => {}
            }
        }
        index
    }
}
