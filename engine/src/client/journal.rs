//! The log of a match's ticks, from which a crash saves its recording.

use std::path::Path;

use anyhow::Result;
use cinderlock_common::recording_file::RecordingFile;
use cinderlock_game::sim::{Command, Input, Snapshot, step_with};
use cinderlock_game::{MAX_SEATS, Participant, RecordingStart, TickRecord, World};
use cinderlock_session::Host;

/// Room for a long match, so that the log seldom grows in play.
const USUAL_ENTRIES: usize = 1 << 17;

enum Entry {
    /// The input that a seat has from now on.
    Input(u8, Input),
    Command(Command),
    Roster(Box<[Participant]>),
}

/// Keeps only what changes from tick to tick. That costs almost nothing, and gives the whole match when it is run again.
pub(super) struct Journal {
    first_world: World,
    /// Each entry with the tick that it took effect in, counted from 0.
    entries: Vec<(u32, Entry)>,
    ticks: u32,
    inputs: [Input; MAX_SEATS],
    roster: Vec<Participant>,
}

impl Journal {
    pub(super) fn new(first_world: World) -> Self {
        let entries = Vec::with_capacity(USUAL_ENTRIES);
        Self { first_world, entries, ticks: 0, inputs: Default::default(), roster: Vec::new() }
    }

    /// Notes the tick that `host` has just run.
    pub(super) fn note(&mut self, host: &Host, roster: &[Participant]) {
        for (seat, &input) in host.inputs().iter().enumerate() {
            if self.inputs[seat] != input {
                self.inputs[seat] = input;
                self.entries.push((self.ticks, Entry::Input(seat as u8, input)));
            }
        }
        for &command in host.commands() {
            self.entries.push((self.ticks, Entry::Command(command)));
        }
        if self.roster != roster {
            self.roster = roster.to_vec();
            self.entries.push((self.ticks, Entry::Roster(roster.into())));
        }
        self.ticks += 1;
    }

    /// Plays the match again into a recording at `path`.
    pub(super) fn save(&self, path: &Path, start: &RecordingStart) -> Result<()> {
        let mut file = RecordingFile::create(path, start)?;
        let mut world = self.first_world.clone();
        let mut entries = self.entries.iter().peekable();
        let mut inputs = [Input::default(); MAX_SEATS];
        let mut roster: &[Participant] = &[];
        let mut snapshot = Snapshot::default();
        let mut record = TickRecord::default();
        for tick in 0..self.ticks {
            let mut commands = Vec::new();
            while let Some((_, entry)) = entries.next_if(|(at, _)| *at == tick) {
                match entry {
                    Entry::Input(seat, input) => inputs[usize::from(*seat)] = *input,
                    Entry::Command(command) => commands.push(*command),
                    Entry::Roster(participants) => roster = participants,
                }
            }
            let inputs = &inputs[..world.seats()];
            let mut events = Vec::new();
            step_with(&mut world, &commands, inputs, &mut events);
            snapshot.capture(&world, &events);
            record.capture(&world, &commands, inputs, &snapshot, roster);
            file.write(&record)?;
        }
        file.finish()
    }
}
