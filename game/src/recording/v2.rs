//! Version 2's blocks, and its entities: from a tick to a table, and back.

use std::sync::Arc;

use super::codec::{DecodeError, Decoder, Encoder, Stored, record};
use super::delta::{DeltaWriter, Kind, Table};
use super::index::Landmark;
use super::participant::Participant;
use super::tick::TickRecord;
use crate::MAX_SEATS;
use crate::defs::ids::Keys;
use crate::sim::{Command, Input, Snapshot};

/// It bounds what one tick can cost whoever verifies it.
const MAX_COMMANDS_PER_TICK: usize = 256;

/// What comes before the changes in a block.
#[derive(Debug, Default)]
pub(super) struct BlockHeader {
    /// The keys that this block adds to the file's key table.
    pub new_keys: Vec<String>,
    /// This block's part of the index.
    pub landmarks: Vec<Landmark>,
    /// The world's hash after the block's last tick. A match that was left early may end with none.
    pub hash: Option<u64>,
}

record!(BlockHeader { 0 => new_keys: Vec<String>, 1 => landmarks: Vec<Landmark>, 2 => hash: Option<u64> });

#[derive(Debug)]
pub(super) struct TickEncoder {
    pub encoder: Encoder,
    pub delta: DeltaWriter,
}

impl TickEncoder {
    pub(super) fn new(content: Arc<Keys>) -> Self {
        Self { encoder: Encoder::with_key_table(content), delta: DeltaWriter::default() }
    }

    pub(super) fn put_tick(&mut self, record: &TickRecord) {
        let snapshot = &record.snapshot;
        self.put(Kind::Progress, 0, &snapshot.progress);
        self.put(Kind::Floor, 0, &snapshot.floor);
        self.put_list(Kind::ComingFloor, snapshot.coming_floor.as_slice());
        self.put(Kind::Draft, 0, &snapshot.draft);
        self.put_list(Kind::Warlock, &snapshot.warlocks);
        self.put_list(Kind::Kit, &snapshot.kits);
        self.put_list(Kind::Score, &snapshot.scores);
        self.put_by_id(Kind::Missile, &snapshot.missiles, |missile| missile.id);
        self.put_by_id(Kind::Pillar, &snapshot.pillars, |pillar| pillar.id);
        self.put_list(Kind::Event, &snapshot.events);
        self.put_list(Kind::Input, &record.inputs);
        self.put_list(Kind::Siege, snapshot.siege.as_slice());
        self.put_by_id(Kind::Foe, &snapshot.foes, |foe| foe.id);
        self.put_by_id(Kind::Hazard, &snapshot.hazards, |hazard| hazard.id);
        self.put_list(Kind::Command, &record.commands);
        self.put_list(Kind::Participant, &record.roster);
        self.put(Kind::Departed, 0, &snapshot.departed);
        self.put_by_id(Kind::Fixture, &snapshot.fixtures, |fixture| fixture.id);
        self.put_by_id(Kind::Pickup, &snapshot.pickups, |pickup| pickup.announced);
        self.put(Kind::Contest, 0, &snapshot.contest);
        self.delta.end_tick();
    }

    fn put<T: Stored>(&mut self, kind: Kind, number: u32, entity: &T) {
        self.delta.put(kind, number, self.encoder.encode(entity));
    }

    fn put_list<T: Stored>(&mut self, kind: Kind, entities: &[T]) {
        for (number, entity) in (0..).zip(entities) {
            self.put(kind, number, entity);
        }
    }

    fn put_by_id<T: Stored>(&mut self, kind: Kind, entities: &[T], id: impl Fn(&T) -> u32) {
        for entity in entities {
            self.put(kind, id(entity), entity);
        }
    }
}

pub(super) struct TickDecoder<'a> {
    pub table: &'a Table,
    pub key_table: &'a [String],
    pub content: &'a Keys,
}

impl TickDecoder<'_> {
    pub(super) fn snapshot(&self, tick: u32) -> Option<Snapshot> {
        Some(Snapshot {
            tick,
            progress: self.known(Kind::Progress)?.pop()?,
            floor: self.known(Kind::Floor)?.pop()?,
            coming_floor: self.known(Kind::ComingFloor)?.pop(),
            draft: self.known(Kind::Draft)?.pop().unwrap_or_default(),
            warlocks: self.known(Kind::Warlock)?,
            kits: self.known(Kind::Kit)?,
            scores: self.known(Kind::Score)?,
            missiles: self.known(Kind::Missile)?,
            pillars: self.known(Kind::Pillar)?,
            events: self.known(Kind::Event)?,
            siege: self.known(Kind::Siege)?.pop(),
            foes: self.known(Kind::Foe)?,
            hazards: self.known(Kind::Hazard)?,
            fixtures: self.known(Kind::Fixture)?,
            pickups: self.known(Kind::Pickup)?,
            contest: self.known(Kind::Contest)?.pop().unwrap_or_default(),
            departed: self.known(Kind::Departed)?.pop().unwrap_or_default(),
            ghost_spell: None,
        })
    }

    pub(super) fn roster(&self) -> Vec<Participant> {
        let entities = self.table.entities(Kind::Participant).take(MAX_SEATS);
        entities.map(|bytes| self.decoder(bytes).decode().unwrap_or_default()).collect()
    }

    pub(super) fn commands(&self) -> Result<Vec<Command>, DecodeError> {
        if self.table.entities(Kind::Command).nth(MAX_COMMANDS_PER_TICK).is_some() {
            return Err(DecodeError::Malformed);
        }
        self.table.entities(Kind::Command).map(|bytes| self.strictly(bytes)).collect()
    }

    pub(super) fn inputs(&self) -> Result<Vec<Input>, DecodeError> {
        self.table.entities(Kind::Input).take(MAX_SEATS).map(|bytes| self.strictly(bytes)).collect()
    }

    /// The entities of a kind, less those that this build does not know, or `None` if any is malformed.
    fn known<T: Stored>(&self, kind: Kind) -> Option<Vec<T>> {
        let mut entities = Vec::new();
        for bytes in self.table.entities(kind) {
            entities.extend(self.decoder(bytes).known().ok()?);
        }
        Some(entities)
    }

    fn decoder<'a>(&'a self, bytes: &'a [u8]) -> Decoder<'a> {
        Decoder::new(bytes, self.key_table).with_content(self.content)
    }

    fn strictly<T: Stored>(&self, bytes: &[u8]) -> Result<T, DecodeError> {
        self.decoder(bytes).strict().decode()
    }
}
