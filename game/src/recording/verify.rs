//! Checking that a recording's inputs still give the match that it shows.

use super::codec::DecodeError;
use super::error::RecordingError;
use super::playback::Cursor;
use super::reader::Recording;
use crate::sim::{Snapshot, WarlockState, step_with};
use crate::{Rules, SIMULATION_VERSION, Score, World};

/// Another version of the simulation may round differently, by up to this much of a distance or of health.
const TOLERANCE: f32 = 0.05;

/// What running a recording's inputs again gave.
#[derive(Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// The world after the last tick that could be run.
    pub world: World,
    /// The first tick after which the world was not seen to be the one that was recorded. It is `None` only if the
    /// whole recording was run, and agreed.
    pub differs_at: Option<u32>,
    /// Whether the whole state was compared, by its hash. That takes the same version of the simulation. For another,
    /// the phase, the round, the scores, and each warlock's position and health are compared with the snapshots.
    pub hashes_compared: bool,
    /// Why the recording could not be run to its end, if it could not. It may well be true to its inputs all the same.
    pub unverifiable: Option<RecordingError>,
}

impl Recording {
    /// Runs its commands and inputs through today's simulation, and compares the result every two seconds.
    pub fn verify(&self) -> Verdict {
        let world = World::with_entrants(Rules::clone(self.rules()), &self.setup.entrants, self.setup.seed);
        let mut verdict = Verdict { world, differs_at: None, hashes_compared: false, unverifiable: None };
        if let Err(error) = self.simulate(&mut verdict) {
            verdict.differs_at.get_or_insert(verdict.world.tick());
            verdict.unverifiable = Some(error);
        }
        verdict
    }

    fn simulate(&self, verdict: &mut Verdict) -> Result<(), RecordingError> {
        if let Some(error) = &self.setup_error {
            return Err(error.clone());
        }
        verdict.hashes_compared = self.summary().simulation_version == SIMULATION_VERSION;
        let world = &mut verdict.world;
        let mut cursor = Cursor::at(self, 0);
        let mut events = Vec::new();
        loop {
            if cursor.is_at_end_of_block() && !self.agrees(&cursor, world, verdict.hashes_compared) {
                verdict.differs_at.get_or_insert(world.tick());
            }
            if !cursor.advance(self) {
                return Ok(());
            }
            let step = self.format.step_arguments(&cursor.table, world.seats()).map_err(|error| match error {
                DecodeError::Unknown(name) => RecordingError::UnknownContent { tick: cursor.tick, name: name.into() },
                DecodeError::Malformed => RecordingError::Damaged(self.blocks[cursor.block].offset),
            })?;
            events.clear();
            step_with(world, &step.commands, &step.inputs, &mut events);
        }
    }

    /// Whether `world` is the one that was recorded at the end of the cursor's block.
    fn agrees(&self, cursor: &Cursor, world: &World, can_compare_hashes: bool) -> bool {
        if can_compare_hashes && let Some(hash) = self.blocks[cursor.block].hash {
            return hash == world.hash();
        }
        let mut simulated = Snapshot::default();
        simulated.capture(world, &[]);
        self.format.snapshot(&cursor.table, cursor.tick).is_some_and(|recorded| look_alike(&recorded, &simulated))
    }
}

fn look_alike(a: &Snapshot, b: &Snapshot) -> bool {
    let progress = |snapshot: &Snapshot| {
        let progress = &snapshot.progress;
        (progress.phase, progress.round, progress.round_began)
    };
    let tally = |score: &Score| (score.points, score.kills, score.assists, score.rounds);
    let stand_alike = |(a, b): (&WarlockState, &WarlockState)| {
        a.alive == b.alive && a.position.distance(b.position) <= TOLERANCE && (a.health - b.health).abs() <= TOLERANCE
    };
    progress(a) == progress(b)
        && a.scores.iter().map(tally).eq(b.scores.iter().map(tally))
        && a.warlocks.iter().zip(&b.warlocks).all(stand_alike)
}
