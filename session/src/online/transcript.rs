//! A match's start and its log, from which any machine makes the same recording.

use std::sync::Arc;

use cinderlock_game::sim::Snapshot;
use cinderlock_game::{Participant, RecordingStart, Rules, TickRecord, World};

use super::protocol::entry::{Inputs, Remark};
use super::protocol::messages::MatchStart;
use super::tick_log::{Follower, TickLog};

/// A match from its first tick to its last, or to where it was left.
#[derive(Clone, Debug)]
pub struct Transcript {
    pub(super) rules: Arc<Rules>,
    pub(super) start: MatchStart,
    pub(super) log: TickLog,
}

impl Transcript {
    fn first_world(&self) -> World {
        World::with_entrants(Rules::clone(&self.rules), &self.start.entrants, self.start.seed)
    }

    /// The start of its recording, which has no date yet.
    pub fn recording_start(&self) -> RecordingStart {
        let world = self.first_world();
        let mut participants = self.start.participants.clone();
        participants.resize(world.seats(), Participant::default());
        let mut start = RecordingStart::new(&world, self.start.seed, participants);
        start.rules_name.clone_from(&self.start.rules_name);
        start
    }

    /// Plays the match again, and hands each tick to `write` until that fails. It takes seconds for a long match.
    pub fn play<E>(&self, mut write: impl FnMut(&TickRecord) -> Result<(), E>) -> Result<(), E> {
        let mut follower = Follower::new(self.first_world(), Inputs::default());
        let mut participants = self.start.participants.clone();
        let (mut snapshot, mut record) = (Snapshot::default(), TickRecord::default());
        while !follower.world.is_over() && follower.step(&self.log) {
            let Follower { world, inputs, commands, remarks, events } = &follower;
            participants.resize(world.seats(), Participant::default());
            for remark in remarks {
                if let Remark::Seated(seat, newcomer) = remark
                    && let Some(participant) = participants.get_mut(usize::from(*seat))
                {
                    participant.clone_from(newcomer);
                }
            }
            snapshot.capture(world, events);
            record.capture(world, commands, &inputs[..world.seats()], &snapshot, &participants);
            write(&record)?;
        }
        Ok(())
    }
}
