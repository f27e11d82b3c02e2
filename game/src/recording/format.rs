//! Decoding a tick's table, whichever version the file has.

use std::sync::Arc;

use super::codec::DecodeError;
use super::delta::Table;
use super::participant::Participant;
use super::v1;
use super::v2::TickDecoder;
use super::validate::is_valid;
use crate::Rules;
use crate::sim::{Command, Input, Snapshot};

#[derive(Debug)]
pub(super) struct Format {
    /// Version 1 has none.
    pub key_table: Option<Vec<String>>,
    /// They say what each key stands for.
    pub rules: Arc<Rules>,
}

/// What went into a tick.
pub(super) struct StepArguments {
    pub commands: Vec<Command>,
    pub inputs: Vec<Input>,
}

impl Format {
    /// Returns `None` unless the snapshot is safe to show.
    pub(super) fn snapshot(&self, table: &Table, tick: u32) -> Option<Snapshot> {
        let snapshot = match self.v2(table) {
            None => v1::snapshot(table, tick),
            Some(decoder) => decoder.snapshot(tick),
        };
        Some(Snapshot { ghost_spell: self.rules.ghost_spell(), ..snapshot.filter(is_valid)? })
    }

    /// Returns one participant for each of `seats`, or none if the file has no roster.
    pub(super) fn roster(&self, table: &Table, seats: usize) -> Vec<Participant> {
        let mut roster = self.v2(table).map(|decoder| decoder.roster()).unwrap_or_default();
        if !roster.is_empty() {
            roster.resize_with(seats, Participant::default);
        }
        roster
    }

    /// `seats` is how many the match had before this tick.
    pub(super) fn step_arguments(&self, table: &Table, seats: usize) -> Result<StepArguments, DecodeError> {
        match self.v2(table) {
            None => {
                let inputs = v1::inputs(table).ok_or(DecodeError::Malformed)?;
                Ok(StepArguments { commands: v1::commands(&inputs, seats), inputs })
            }
            Some(decoder) => Ok(StepArguments { commands: decoder.commands()?, inputs: decoder.inputs()? }),
        }
    }

    fn v2<'a>(&'a self, table: &'a Table) -> Option<TickDecoder<'a>> {
        Some(TickDecoder { table, key_table: self.key_table.as_ref()?, content: &self.rules.content.keys })
    }
}
