//! The log of a world: an entry for each tick, kept as it is sent.

use cinderlock_game::World;
use cinderlock_game::sim::{Command, Event, step_with};

use super::protocol::entry::{self, Inputs, Remark};
use super::protocol::{Malformed, ensure};

/// Twelve restless players take five hours to fill it.
pub(super) const MAX_LOG_BYTES: usize = 24 << 20;

#[derive(Clone, Debug, Default)]
pub(super) struct TickLog {
    /// The tick before its first.
    start: u32,
    bytes: Vec<u8>,
    /// Where each entry ends.
    ends: Vec<u32>,
}

impl TickLog {
    pub(super) fn starting_after(start: u32) -> Self {
        Self { start, ..Self::default() }
    }

    pub(super) fn start(&self) -> u32 {
        self.start
    }

    pub(super) fn last(&self) -> u32 {
        self.start + self.ends.len() as u32
    }

    pub(super) fn memory(&self) -> usize {
        self.bytes.len() + size_of_val(&self.ends[..])
    }

    fn count_through(&self, tick: u32) -> usize {
        (tick.clamp(self.start, self.last()) - self.start) as usize
    }

    fn end_of(&self, entries: usize) -> usize {
        entries.checked_sub(1).map_or(0, |last| self.ends[last] as usize)
    }

    pub(super) fn push(&mut self, before: &Inputs, now: &Inputs, remarks: Vec<Remark>) {
        entry::write(&mut self.bytes, before, now, remarks);
        self.ends.push(self.bytes.len() as u32);
    }

    /// As many of the entries after `tick` as fit in `max_bytes`. There are none if the first has been forgotten.
    pub(super) fn after(&self, tick: u32, max_bytes: usize) -> &[u8] {
        if tick < self.start {
            return &[];
        }
        let from = self.end_of(self.count_through(tick));
        let fitting = self.ends.partition_point(|&end| end as usize <= from.saturating_add(max_bytes));
        &self.bytes[from..self.end_of(fitting)]
    }

    /// Adds those of `entries`, which follow tick `after`, that are new. It adds none if they would leave a gap.
    pub(super) fn extend(&mut self, after: u32, mut entries: &[u8]) -> Result<(), Malformed> {
        let Some(mut known) = self.last().checked_sub(after) else { return Ok(()) };
        let mut scratch = Inputs::default();
        while !entries.is_empty() {
            let whole = entries;
            entry::read(&mut entries, &mut scratch)?;
            if known > 0 {
                known -= 1;
            } else {
                self.bytes.extend(&whole[..whole.len() - entries.len()]);
                self.ends.push(self.bytes.len() as u32);
            }
        }
        ensure(self.memory() <= 2 * MAX_LOG_BYTES)
    }

    /// Adds what `other` has beyond this log's end, if they meet.
    pub(super) fn catch_up_with(&mut self, other: &Self) {
        let next = other.count_through(self.last());
        let (from, to) = (other.end_of(next), self.bytes.len());
        if other.start <= self.last() {
            self.bytes.extend(&other.bytes[from..]);
            self.ends.extend(other.ends[next..].iter().map(|&end| end - from as u32 + to as u32));
        }
    }

    pub(super) fn truncate(&mut self, last: u32) {
        self.ends.truncate(self.count_through(last));
        self.bytes.truncate(self.end_of(self.ends.len()));
    }

    pub(super) fn forget_through(&mut self, tick: u32) {
        let count = self.count_through(tick);
        let bytes = self.end_of(count);
        self.start += count as u32;
        self.bytes.drain(..bytes);
        self.ends.drain(..count);
        self.ends.iter_mut().for_each(|end| *end -= bytes as u32);
    }
}

/// A world that follows a log.
#[derive(Debug)]
pub(super) struct Follower {
    pub world: World,
    // The rest is of the latest tick.
    pub inputs: Inputs,
    pub commands: Vec<Command>,
    pub remarks: Vec<Remark>,
    pub events: Vec<Event>,
}

impl Follower {
    pub(super) fn new(world: World, inputs: Inputs) -> Self {
        Self { world, inputs, commands: Vec::new(), remarks: Vec::new(), events: Vec::new() }
    }

    /// Runs the next tick, and returns false if `log` lacks it.
    pub(super) fn step(&mut self, log: &TickLog) -> bool {
        let mut entries = log.after(self.world.tick(), usize::MAX);
        let Ok(remarks) = entry::read(&mut entries, &mut self.inputs) else { return false };
        self.remarks = remarks;
        self.inputs = self.inputs.map(|input| self.world.rules().admit(input));
        self.commands.clear();
        self.commands.extend(self.remarks.iter().filter_map(|remark| match *remark {
            Remark::Join => Some(Command::Join { entrant: None }),
            Remark::Intermission(ticks) => Some(Command::SetIntermission { ticks }),
            Remark::ShopClock(running) => Some(Command::SetShopClock { running }),
            Remark::Seated(..) | Remark::Hash(_) => None,
        }));
        self.events.clear();
        step_with(&mut self.world, &self.commands, &self.inputs, &mut self.events);
        true
    }
}
