//! Tests of recordings, which all go through the real writer and the real reader.

mod forgery;
mod future;
mod hostile;
mod playback;
mod summaries;
mod verifying;
mod versions;

use std::io::{Cursor, Seek, Write};
use std::sync::LazyLock;

use crate::play::first_party;
use cinderlock_game::sim::{Command, Event, Input, Playback, Snapshot, step_with};
use cinderlock_game::*;

const SEED: u64 = 5;
const DATE: u64 = 1_800_000_000;
const VERSION_1: &[u8] = include_bytes!("../../fixtures/recording-v1.bin");

/// A match of bots, which is being recorded to `W`.
struct LiveMatch<W> {
    world: World,
    roster: Vec<Participant>,
    bots: Vec<Bot>,
    writer: RecordingWriter<W>,
    /// What was seen at each tick.
    snapshots: Vec<Snapshot>,
}

/// A file, and what went into it.
struct Recorded {
    bytes: Vec<u8>,
    snapshots: Vec<Snapshot>,
    world: World,
}

impl<W: Write + Seek> LiveMatch<W> {
    fn writing_to(out: W, rules: Rules, seats: usize) -> Self {
        let world = World::new(rules, seats, SEED);
        let roster: Vec<_> = (0..seats).map(bot_in).collect();
        let mut start = RecordingStart::new(&world, SEED, roster.clone());
        start.date = DATE;
        start.rules_name = "house rules".into();
        Self {
            bots: (0..seats).map(|seat| Bot::new(Level::Normal, seat, SEED)).collect(),
            writer: RecordingWriter::new(out, &start).unwrap(),
            snapshots: vec![snapshot_of(&world, &[])],
            world,
            roster,
        }
    }

    fn think(&mut self) -> Vec<Input> {
        self.bots.iter_mut().map(|bot| bot.decide(&self.world)).collect()
    }

    fn step(&mut self, commands: &[Command], inputs: &[Input]) {
        let mut events = Vec::new();
        step_with(&mut self.world, commands, inputs, &mut events);
        let snapshot = snapshot_of(&self.world, &events);
        let mut record = TickRecord::default();
        record.capture(&self.world, commands, inputs, &snapshot, &self.roster);
        self.writer.write(&record).unwrap();
        self.snapshots.push(snapshot);
    }

    fn command(&mut self, command: Command) {
        let inputs = self.think();
        self.step(&[command], &inputs);
    }

    /// Lets the bots play until `tick`, or until the match ends.
    fn play_to(&mut self, tick: u32) {
        while self.world.tick() < tick && !self.world.is_over() {
            let inputs = self.think();
            self.step(&[], &inputs);
        }
    }
}

impl LiveMatch<Cursor<Vec<u8>>> {
    fn new(rules: Rules, seats: usize) -> Self {
        Self::writing_to(Cursor::default(), rules, seats)
    }

    fn finish(self) -> Recorded {
        Recorded { bytes: self.writer.finish().unwrap().into_inner(), snapshots: self.snapshots, world: self.world }
    }
}

impl Recorded {
    fn new(rules: Rules, seats: usize, ticks: u32) -> Self {
        let mut live = LiveMatch::new(rules, seats);
        live.play_to(ticks);
        live.finish()
    }

    fn read(&self) -> Recording {
        read(&self.bytes)
    }
}

const JOIN_TICK: u32 = 3051;
const HANDOVER_TICK: u32 = 4321;
const LEAVE_TICK: u32 = 11_000;
const LAST_TICK: u32 = 12_345;

/// Over a round of a party. Ada joins, Bo takes over seat 0, seat 1 leaves, and then the match is left early.
static PARTY: LazyLock<Recorded> = LazyLock::new(|| {
    let mut live = LiveMatch::new(first_party(), 4);
    live.play_to(JOIN_TICK - 1);
    live.roster.push(Participant::new("Ada"));
    live.command(Command::Join { entrant: None });
    live.play_to(HANDOVER_TICK - 1);
    live.roster[0] = Participant::new("Bo");
    live.play_to(LEAVE_TICK - 1);
    live.command(Command::Leave { seat: 1 });
    live.play_to(LAST_TICK);
    live.finish()
});

/// Twenty seconds of a fight that begins at once, with a spell in every slot.
static BRAWL: LazyLock<Recorded> = LazyLock::new(|| Recorded::new(one_round(), 4, 2000));

static SIEGE: LazyLock<Recorded> = LazyLock::new(|| Recorded::new(Rules::siege(), 2, 3000));

fn one_round() -> Rules {
    let mut options = Options::default();
    options.rounds = Some(1);
    options.growth = Some(Growth::Random);
    Rules::party().with(&options).unwrap()
}

fn bot_in(seat: usize) -> Participant {
    let mut bot = Participant::new(format!("Bot {seat}"));
    bot.bot = Some(Level::Normal);
    bot.colour = seat as u8;
    bot.emblem = 11 - seat as u8;
    bot
}

fn snapshot_of(world: &World, events: &[Event]) -> Snapshot {
    let mut snapshot = Snapshot::default();
    snapshot.capture(world, events);
    snapshot
}

fn read(bytes: &[u8]) -> Recording {
    Recording::read(bytes.to_vec()).unwrap()
}

/// Every snapshot that a recording shows.
fn shown(recording: &Recording) -> Vec<Snapshot> {
    let mut playback = Playback::new(recording);
    let mut snapshots = vec![playback.snapshot().clone()];
    while playback.advance(recording) {
        snapshots.push(playback.snapshot().clone());
    }
    snapshots
}

/// Compares tick by tick, so that a failure prints one snapshot and not thousands.
#[track_caller]
fn assert_shows(recording: &Recording, expected: &[Snapshot]) {
    let shown = shown(recording);
    for (shown, expected) in shown.iter().zip(expected) {
        assert_eq!(shown, expected);
    }
    assert_eq!(shown.len(), expected.len());
}
