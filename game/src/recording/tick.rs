//! What the game's thread hands to a recording's writer, which needs no [`World`] and so can run on another.

use std::sync::Arc;

use super::TICKS_PER_BLOCK;
use super::participant::{Participant, copy_roster};
use super::setup::Setup;
use crate::defs::ids::Keys;
use crate::sim::{Command, Input, Snapshot};
use crate::{Entrant, World};

/// A match as it was before its first tick.
#[derive(Clone, Debug)]
pub struct RecordingStart {
    /// When the match began, in seconds since 1970 UTC, or 0 if that is not known.
    pub date: u64,
    /// The name of the rule set, to be shown in a list. A recording keeps its first 64 bytes.
    pub rules_name: String,
    pub(super) setup: Setup,
    pub(super) content: Arc<Keys>,
    pub(super) first_tick: TickRecord,
}

impl RecordingStart {
    /// `world` has just been made from `seed`, and `roster` says who is in each of its seats.
    pub fn new(world: &World, seed: u64, roster: Vec<Participant>) -> Self {
        let mut snapshot = Snapshot::default();
        snapshot.capture(world, &[]);
        let seats = snapshot.warlocks.iter().zip(&snapshot.kits);
        let setup = Setup {
            rules: world.rules().to_toml(),
            options: world.rules().options(),
            seed,
            entrants: seats.map(|(warlock, kit)| Entrant { team: warlock.team, handicap: kit.handicap }).collect(),
            labels: Vec::new(),
        };
        let first_tick = TickRecord { snapshot, roster, hash: Some(world.hash()), ..TickRecord::default() };
        Self { date: 0, rules_name: String::new(), setup, content: Arc::clone(&world.rules().content.keys), first_tick }
    }

    /// The same start, with what a [`Recorder`](crate::Recorder) is told of each seat.
    pub(crate) fn with_labels(mut self, labels: Vec<String>) -> Self {
        self.setup.labels = labels;
        self
    }
}

/// All that a recording keeps of one tick. Use one again and again, and it stops allocating.
#[derive(Clone, Debug, Default)]
pub struct TickRecord {
    pub(super) commands: Vec<Command>,
    pub(super) inputs: Vec<Input>,
    pub(super) snapshot: Snapshot,
    pub(super) roster: Vec<Participant>,
    /// Hashing takes longer than a tick, so it is done only where a block is known to end.
    pub(super) hash: Option<u64>,
}

impl TickRecord {
    /// Call it after each step, with that step's commands and inputs, the snapshot of its result, and who is now in
    /// each seat.
    pub fn capture(
        &mut self,
        world: &World,
        commands: &[Command],
        inputs: &[Input],
        snapshot: &Snapshot,
        roster: &[Participant],
    ) {
        commands.clone_into(&mut self.commands);
        inputs.clone_into(&mut self.inputs);
        self.snapshot.clone_from(snapshot);
        copy_roster(&mut self.roster, roster);
        let ends_a_block = world.tick().is_multiple_of(TICKS_PER_BLOCK) || world.is_over();
        self.hash = ends_a_block.then(|| world.hash());
    }
}
