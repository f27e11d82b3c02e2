//! Decoding a tick's table, whichever version the file has.

use super::codec::DecodeError;
use super::delta::Table;
use super::participant::Participant;
use super::v1;
use super::v2::TickDecoder;
use super::validate::is_valid;
use crate::{Command, Input, Snapshot};

#[derive(Debug)]
pub(super) enum Format {
    V1,
    V2 { key_table: Vec<String> },
}

/// What went into a tick.
pub(super) struct StepArguments {
    pub commands: Vec<Command>,
    pub inputs: Vec<Input>,
}

impl Format {
    /// Returns `None` unless the snapshot is safe to show.
    pub(super) fn snapshot(&self, table: &Table, tick: u32) -> Option<Snapshot> {
        let snapshot = match self {
            Self::V1 => v1::snapshot(table, tick),
            Self::V2 { key_table } => TickDecoder { table, key_table }.snapshot(tick),
        };
        snapshot.filter(is_valid)
    }

    /// Returns one participant for each of `seats`, or none if the file has no roster.
    pub(super) fn roster(&self, table: &Table, seats: usize) -> Vec<Participant> {
        let Self::V2 { key_table } = self else { return Vec::new() };
        let mut roster = TickDecoder { table, key_table }.roster();
        if !roster.is_empty() {
            roster.resize_with(seats, Participant::default);
        }
        roster
    }

    /// `seats` is how many the match had before this tick.
    pub(super) fn step_arguments(&self, table: &Table, seats: usize) -> Result<StepArguments, DecodeError> {
        match self {
            Self::V1 => {
                let inputs = v1::inputs(table).ok_or(DecodeError::Malformed)?;
                Ok(StepArguments { commands: v1::commands(&inputs, seats), inputs })
            }
            Self::V2 { key_table } => {
                let decoder = TickDecoder { table, key_table };
                Ok(StepArguments { commands: decoder.commands()?, inputs: decoder.inputs()? })
            }
        }
    }
}
