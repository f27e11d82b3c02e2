//! What a spectator shows when it is sent snapshots, which come on every third tick at best.

use std::collections::VecDeque;
use std::sync::Arc;

use cinderlock_game::sim::{Snapshot, SnapshotDecoder};
use cinderlock_game::{Rules, TICKS_PER_STEP};

use crate::online::protocol::datagrams::MAX_FRAME;
use crate::online::protocol::{Malformed, ensure};

/// Six seconds of them.
const MAX_WAITING: usize = 200;

pub(super) struct Feed {
    decoder: SnapshotDecoder,
    waiting: VecDeque<Snapshot>,
    /// The tick of the latest that has come.
    pub newest: u32,
    /// How many ticks have been made up since the last real one.
    made_up: u32,
}

impl Feed {
    pub(super) fn new(rules: Arc<Rules>, tick: u32) -> Self {
        Self { decoder: SnapshotDecoder::new(rules), waiting: VecDeque::new(), newest: tick, made_up: 0 }
    }

    pub(super) fn receive(&mut self, message: &[u8]) -> Result<(), Malformed> {
        let snapshot = self.decoder.decode(message).ok_or(Malformed)?;
        ensure((self.newest + 1..MAX_FRAME).contains(&snapshot.tick))?;
        self.newest = snapshot.tick;
        if self.waiting.len() == MAX_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back(snapshot);
        Ok(())
    }

    /// Moves `shown` on toward `due_tick`, and returns false if it cannot yet.
    pub(super) fn step(&mut self, due_tick: u32, shown: &mut Snapshot) -> bool {
        let Some(next) = self.waiting.front().filter(|_| shown.tick < due_tick) else { return false };
        if self.made_up + 1 == TICKS_PER_STEP || next.tick <= shown.tick + 1 {
            let Some(next) = self.waiting.pop_front_if(|next| next.tick <= due_tick) else { return false };
            (*shown, self.made_up) = (next, 0);
            return true;
        }
        // Between two steps of the physics, only walking and turning go on. Foes are drawn along their legs.
        self.made_up += 1;
        shown.tick += 1;
        shown.events.clear();
        for (warlock, next) in shown.warlocks.iter_mut().zip(&next.warlocks) {
            warlock.walked = next.walked;
            warlock.position += next.walked.extend(0.0);
            if warlock.turn_age(shown.tick) == 0 {
                (warlock.facing, warlock.turned) = (next.facing, next.turned);
            }
        }
        true
    }
}
