//! The header at the start of a recording, from which a list of recordings is made.

use std::io::{self, Read};

use super::codec::{self, Decoder, Name, record};
use super::error::{Fault, RecordingError};
use super::frame::{self, SIGNATURE_BYTES};
use super::participant::{Participant, copy_roster};
use super::setup::Setup;
use super::v1;
use crate::sim::Snapshot;
use crate::{MAX_SEATS, Phase};

/// The room that is kept for each of the two copies. It holds twelve players with the longest names.
pub(super) const SLOT_BYTES: usize = 1280;
/// A later writer may keep more room, up to this.
const MAX_SLOT_BYTES: usize = 64 << 10;

/// When a match was played, by whom, and how it ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// When the match began, in seconds since 1970 UTC, or 0 if that is not known.
    pub date: u64,
    /// The version of Cinderlock that recorded it.
    pub game_version: String,
    /// The [`SIMULATION_VERSION`](crate::SIMULATION_VERSION) that it was played by.
    pub simulation_version: u32,
    /// The name of the rule set, which is empty if that is not known.
    pub rules_name: String,
    /// The recording's length, which is also its last tick.
    pub ticks: u32,
    /// Who was in each seat at the end. In a file with no roster they have no names.
    pub players: Vec<Participant>,
    /// The points of each seat at the end.
    pub scores: Vec<u32>,
    /// How many rounds were played to their end.
    pub rounds: u32,
    /// Whether the recording goes on until the match is won, or the siege lost.
    pub finished: bool,
    /// The seat that won the match.
    pub winner: Option<usize>,
}

record!(Summary {
    0 => date: u64,
    1 => game_version: Name,
    2 => simulation_version: u32,
    3 => rules_name: Name,
    4 => ticks: u32,
    5 => players: Vec<Participant>,
    6 => scores: Vec<u32>,
    7 => rounds: u32,
    8 => finished: bool,
    9 => winner: Option<usize>,
});

impl Summary {
    /// Reads the first few kilobytes of a recording, and no more.
    ///
    /// It gives what the writer last put there. For version 1, and for a file whose writer could not seek, that is the
    /// match as it began: unfinished, and of no length. [`Recording::summary`](crate::Recording::summary) always tells
    /// what the file really holds.
    pub fn read(mut input: impl Read) -> Result<Self, RecordingError> {
        let summary = match frame::read_signature(&mut input)? {
            v1::VERSION => v1::read_setup(&mut input).map(|setup| Self::of_version_1(&setup)),
            _ => Self::read_slots(&mut input),
        };
        summary.map_err(|fault| fault.at(SIGNATURE_BYTES))
    }

    pub(super) fn of_version_1(setup: &Setup) -> Self {
        Self {
            game_version: v1::GAME_VERSION.into(),
            simulation_version: v1::SIMULATION_VERSION,
            players: vec![Participant::default(); setup.entrants.len()],
            scores: vec![0; setup.entrants.len()],
            ..Self::default()
        }
    }

    /// Reads both copies, and returns the later of those that are whole.
    pub(super) fn read_slots(input: &mut impl Read) -> Result<Self, Fault> {
        match (Self::read_slot(input), Self::read_slot(input)) {
            (Ok(first), Ok(second)) => Ok(if second.ticks > first.ticks { second } else { first }),
            (first, second) => first.or(second),
        }
    }

    fn read_slot(input: &mut impl Read) -> Result<Self, Fault> {
        let bytes = frame::read(input, MAX_SLOT_BYTES)?;
        Decoder::new(&bytes, &[]).decode().ok().filter(Self::is_valid).ok_or(Fault::Damaged)
    }

    fn is_valid(&self) -> bool {
        let seats = self.players.len();
        seats <= MAX_SEATS && self.scores.len() == seats && self.winner.is_none_or(|winner| winner < seats)
    }

    /// Returns the bytes of one copy, which are always [`SLOT_BYTES`] long.
    pub(super) fn to_slot(&self) -> io::Result<Vec<u8>> {
        let slot = frame::pack(&codec::encode(self), SLOT_BYTES)?;
        if slot.len() > SLOT_BYTES {
            return Err(io::Error::other("the summary has outgrown the room that is kept for it"));
        }
        Ok(slot)
    }

    /// Brings all but the rounds up to `tick`.
    pub(super) fn update(&mut self, tick: u32, snapshot: &Snapshot, roster: &[Participant]) {
        self.ticks = tick;
        self.scores.clear();
        self.scores.extend(snapshot.scores.iter().map(|score| score.points));
        copy_roster(&mut self.players, roster);
        self.players.resize_with(self.scores.len(), Participant::default);
        self.winner = match snapshot.progress.phase {
            Phase::MatchOver { winner } => Some(winner),
            _ => None,
        };
        self.finished = self.winner.is_some() || snapshot.progress.phase == Phase::Overrun;
    }
}
