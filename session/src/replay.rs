//! A recording as a source of snapshots.

use cinderlock_game::sim::{Playback, Snapshot};
use cinderlock_game::{Participant, Recording, Rules};

use crate::clock::Clock;
use crate::compat;
use crate::roster::{Controller, Roster, Seat};
use crate::source::{MatchSource, ReadInput};

/// Plays a recording from any tick. Its clock pauses at the end.
pub struct Replay {
    recording: Recording,
    playback: Playback,
    roster: Roster,
    /// What the recording said of the seats when the roster was last made.
    participants: Vec<Participant>,
    clock: Clock,
    jumps: u32,
}

impl Replay {
    /// Starts at the recording's first tick.
    pub fn new(recording: Recording) -> Self {
        let mut replay = Self {
            playback: Playback::new(&recording),
            recording,
            roster: Roster::default(),
            participants: Vec::new(),
            clock: Clock::default(),
            jumps: 0,
        };
        replay.update_roster();
        replay
    }

    /// The recording that it plays.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Jumps to `tick`, or to the last tick if the recording is shorter.
    pub fn seek(&mut self, tick: u32) {
        self.playback.seek(&self.recording, tick);
        self.jumps += 1;
        self.update_roster();
    }

    fn update_roster(&mut self) {
        let seats = self.playback.snapshot().warlocks.len();
        if self.roster.len() != seats || self.participants != self.playback.roster() {
            self.participants = self.playback.roster().to_vec();
            self.roster.seats = (0..seats).map(|seat| self.recorded_seat(seat)).collect();
        }
    }

    fn recorded_seat(&self, seat: usize) -> Seat {
        let participant = self.participants.get(seat).filter(|participant| !participant.name.is_empty()).cloned();
        match participant.or_else(|| compat::labelled_participant(&self.recording, seat)) {
            Some(participant) => Seat::from_recording(&participant),
            None => {
                Seat { colour: seat, emblem: seat, ..Seat::new(Controller::Person, &format!("Player {}", seat + 1)) }
            }
        }
    }
}

impl MatchSource for Replay {
    fn rules(&self) -> &Rules {
        self.recording.rules()
    }

    fn roster(&self) -> &Roster {
        &self.roster
    }

    fn snapshot(&self) -> &Snapshot {
        self.playback.snapshot()
    }

    fn clock(&self) -> &Clock {
        &self.clock
    }

    fn clock_mut(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn step(&mut self, _: ReadInput) -> bool {
        if !self.clock.take_tick() {
            return false;
        }
        if !self.playback.advance(&self.recording) {
            self.clock.set_paused(true);
            self.clock.reset();
            return false;
        }
        self.update_roster();
        true
    }

    fn jumps(&self) -> u32 {
        self.jumps
    }
}
