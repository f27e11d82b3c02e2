//! Reading version 1, which release 0.1.0 wrote.
//!
//! ```text
//! file  = "CLRECORD", 1: u32, setup, block*
//! block = (tick's changes)*, world's hash: u64
//! ```
//!
//! Its frames and its delta coding are those of version 2. Its setup and entities are the public types as `postcard`
//! serialises them: fields by position and content by an enum's index, which is still its id. It has no summary,
//! index, commands or roster.

use std::io::Read;

use glam::Vec2;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::delta::{self, Budget, Kind, Table};
use super::error::Fault;
use super::frame;
use super::index::Landmark;
use super::setup::Setup;
use crate::sim::{Command, Input, Snapshot};
use crate::{Entrant, Floor, Hall, MAX_SEATS, Options, Plate};

pub(super) const VERSION: u32 = 1;
pub(super) const GAME_VERSION: &str = "0.1.0";
pub(super) const SIMULATION_VERSION: u32 = 1;

#[derive(Deserialize)]
struct StoredSetup {
    rules: String,
    seed: u64,
    entrants: Vec<Entrant>,
    labels: Vec<String>,
    options: Options,
}

/// A plate has since gained a field, which padding cannot make up for inside a list.
#[derive(Deserialize)]
struct StoredFloor {
    plates: Vec<([Vec2; 2], f32, bool, f32)>,
    lava_level: f32,
    hole: f32,
    wall: Option<f32>,
    hall: Option<Hall>,
}

impl From<StoredFloor> for Floor {
    fn from(StoredFloor { plates, lava_level, hole, wall, hall }: StoredFloor) -> Self {
        let plates =
            plates.into_iter().map(|(ends, radius, square, slope)| Plate { ends, radius, square, slope, base: 0.0 });
        Self { plates: plates.collect(), lava_level, hole, wall, hall, ..Self::default() }
    }
}

pub(super) fn read_setup(input: &mut impl Read) -> Result<Setup, Fault> {
    let bytes = frame::read(input, frame::MAX_FRAME_BYTES)?;
    let StoredSetup { rules, seed, entrants, labels, options } = decode(&bytes).ok_or(Fault::Damaged)?;
    let setup = Setup { rules, options, seed, entrants, labels };
    if setup.is_valid() { Ok(setup) } else { Err(Fault::Damaged) }
}

/// Splits a block into its changes and its hash.
pub(super) fn split_block(block: &[u8]) -> Result<(&[u8], u64), Fault> {
    let (changes, hash) = block.split_last_chunk().ok_or(Fault::Damaged)?;
    Ok((changes, u64::from_le_bytes(*hash)))
}

pub(super) fn snapshot(table: &Table, tick: u32) -> Option<Snapshot> {
    Some(Snapshot {
        tick,
        progress: all(table, Kind::Progress)?.pop()?,
        floor: all::<StoredFloor>(table, Kind::Floor)?.pop()?.into(),
        coming_floor: all::<Option<(u32, StoredFloor)>>(table, Kind::ComingFloor)?
            .pop()?
            .map(|(tick, floor)| (tick, floor.into())),
        draft: all(table, Kind::Draft)?.pop()?,
        warlocks: all(table, Kind::Warlock)?,
        kits: all(table, Kind::Kit)?,
        scores: all(table, Kind::Score)?,
        missiles: all(table, Kind::Missile)?,
        pillars: all(table, Kind::Pillar)?,
        events: all(table, Kind::Event)?,
        siege: all(table, Kind::Siege)?.pop(),
        foes: all(table, Kind::Foe)?,
        hazards: all(table, Kind::Hazard)?,
        ..Snapshot::default()
    })
}

pub(super) fn inputs(table: &Table) -> Option<Vec<Input>> {
    table.entities(Kind::Input).take(MAX_SEATS).map(decode).collect()
}

/// Someone who joined shows only as one more input than the match had `seats`.
pub(super) fn commands(inputs: &[Input], seats: usize) -> Vec<Command> {
    vec![Command::Join { entrant: None }; inputs.len().saturating_sub(seats)]
}

/// Adds what this tick gives to the index.
pub(super) fn find_landmarks(
    table: &Table,
    tick: u32,
    budget: &mut Budget,
    landmarks: &mut Vec<Landmark>,
) -> Result<(), Fault> {
    for bytes in table.entities(Kind::Event) {
        // An event that stays in the table costs the file nothing, and the reader something on every tick.
        budget.spend(delta::cost_of(bytes.len()))?;
        landmarks.extend(decode(bytes).and_then(|event| Landmark::of(tick, event)));
    }
    Ok(())
}

fn all<T: DeserializeOwned>(table: &Table, kind: Kind) -> Option<Vec<T>> {
    table.entities(kind).map(decode).collect()
}

/// Fields that were added to the end of a struct after the file was written are read as zeros.
fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    const PADDING: [u8; 256] = [0; _];
    postcard::from_bytes(bytes).or_else(|_| postcard::from_bytes(&[bytes, &PADDING].concat())).ok()
}
