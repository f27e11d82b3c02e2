//! A table of entities, each some bytes under an id, and the changes that take it from one tick to the next.
//!
//! ```text
//! changes = (kind: u8, number, change)*, 0        numbers are varints
//! change  = 0                                     the entity has gone
//!         | length + 1, (skip, count, difference: i8 × count)*, until `length` is covered
//! ```
//!
//! A new entity is a change from no bytes. One that has not changed is not mentioned. Differences are signed and carry
//! into the next byte, so a number that grows steadily has the same ones on every tick, which zlib then finds.

use std::collections::BTreeMap;

use super::error::Fault;

const MAX_ENTITY_BYTES: usize = 1 << 14;
const MAX_ENTITIES: usize = 1 << 13;
/// About what an entity takes in memory beside its bytes.
const ENTITY_OVERHEAD: usize = 64;
/// It stands where a kind would, so no kind is 0.
const END_OF_TICK: u8 = 0;
/// Fewer unchanged bytes than this cost less inside a run than as a gap between two.
const MIN_GAP: usize = 2;

/// What an entity is. The numbers are stored, and a reader passes over those that it does not know.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Progress = 1,
    Floor = 2,
    ComingFloor = 3,
    Draft = 4,
    Warlock = 5,
    Kit = 6,
    Score = 7,
    Missile = 8,
    Pillar = 9,
    Event = 10,
    Input = 11,
    Siege = 12,
    Foe = 13,
    Hazard = 14,
    Command = 15,
    Participant = 16,
    Departed = 17,
    Fixture = 18,
    Pickup = 19,
    Contest = 20,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct EntityId {
    kind: u8,
    /// A seat, a place in a list, or the thing's own id.
    number: u32,
}

/// How many more bytes a reader may touch. It keeps a small hostile file from taking a long time.
pub(super) struct Budget(pub usize);

impl Budget {
    pub(super) fn spend(&mut self, bytes: usize) -> Result<(), Fault> {
        self.0 = self.0.checked_sub(bytes).ok_or(Fault::TooLarge)?;
        Ok(())
    }

    pub(super) fn grant(&mut self, bytes: usize) {
        self.0 = self.0.saturating_add(bytes);
    }
}

/// The entities of one tick, as a reader holds them.
#[derive(Clone, Debug, Default)]
pub(super) struct Table(BTreeMap<EntityId, Vec<u8>>);

impl Table {
    /// The bytes of each entity of a kind, in the order of their numbers.
    pub(super) fn entities(&self, kind: Kind) -> impl Iterator<Item = &[u8]> {
        let id = |number| EntityId { kind: kind as u8, number };
        self.0.range(id(0)..=id(u32::MAX)).map(|(_, bytes)| &bytes[..])
    }

    /// About what a copy takes in memory.
    pub(super) fn memory(&self) -> usize {
        self.0.values().map(|bytes| cost_of(bytes.len())).sum()
    }

    /// Takes one tick's changes from the front of `changes`.
    pub(super) fn apply(&mut self, changes: &mut &[u8], budget: &mut Budget) -> Result<(), Fault> {
        loop {
            let kind = *changes.split_off_first().ok_or(Fault::Damaged)?;
            if kind == END_OF_TICK {
                return Ok(());
            }
            let id = EntityId { kind, number: take_varint(changes)? as u32 };
            let Some(length) = take_varint(changes)?.checked_sub(1) else {
                self.0.remove(&id).ok_or(Fault::Damaged)?;
                continue;
            };
            if length > MAX_ENTITY_BYTES || self.0.len() >= MAX_ENTITIES {
                return Err(Fault::Damaged);
            }
            budget.spend(cost_of(length))?;
            let entity = self.0.entry(id).or_default();
            entity.resize(length, 0);
            apply_runs(entity, changes)?;
        }
    }
}

/// What an entity of `length` bytes costs a [`Budget`].
pub(super) fn cost_of(length: usize) -> usize {
    length + ENTITY_OVERHEAD
}

fn apply_runs(mut entity: &mut [u8], changes: &mut &[u8]) -> Result<(), Fault> {
    let mut carry = 0;
    while !entity.is_empty() {
        let gap = entity.split_off_mut(..take_varint(changes)?).ok_or(Fault::Damaged)?;
        for byte in gap {
            if carry == 0 {
                break;
            }
            *byte = add_with_carry(*byte, 0, &mut carry);
        }
        let count = take_varint(changes)?;
        let run = entity.split_off_mut(..count).ok_or(Fault::Damaged)?;
        let differences = changes.split_off(..count).ok_or(Fault::Damaged)?;
        for (byte, &difference) in run.iter_mut().zip(differences) {
            *byte = add_with_carry(*byte, difference, &mut carry);
        }
    }
    Ok(())
}

/// Turns the entities of each tick into the changes from the tick before.
#[derive(Debug, Default)]
pub(super) struct DeltaWriter {
    /// The changes of the ticks so far. The owner takes them when it likes.
    pub changes: Vec<u8>,
    entities: BTreeMap<EntityId, WrittenEntity>,
    differences: Vec<u8>,
}

#[derive(Debug, Default)]
struct WrittenEntity {
    bytes: Vec<u8>,
    is_in_this_tick: bool,
}

impl DeltaWriter {
    /// Gives an entity's bytes for this tick. There is always at least one.
    pub(super) fn put(&mut self, kind: Kind, number: u32, bytes: &[u8]) {
        let id = EntityId { kind: kind as u8, number };
        let entity = self.entities.entry(id).or_default();
        entity.is_in_this_tick = true;
        if entity.bytes == bytes {
            return;
        }

        entity.bytes.resize(bytes.len(), 0);
        let mut carry = 0;
        self.differences.resize(bytes.len(), 0);
        for ((difference, &old), &new) in self.differences.iter_mut().zip(&entity.bytes).zip(bytes) {
            *difference = new.wrapping_sub(old).wrapping_sub(carry as u8);
            add_with_carry(old, *difference, &mut carry);
        }
        entity.bytes.copy_from_slice(bytes);

        put_id(&mut self.changes, id);
        put_varint(&mut self.changes, bytes.len() + 1);
        put_runs(&mut self.changes, &self.differences);
    }

    /// Ends the tick. Whatever was not [`put`](Self::put) during it has gone.
    pub(super) fn end_tick(&mut self) {
        let gone = self.entities.extract_if(.., |_, entity| !std::mem::take(&mut entity.is_in_this_tick));
        for (id, _) in gone {
            put_id(&mut self.changes, id);
            put_varint(&mut self.changes, 0);
        }
        self.changes.push(END_OF_TICK);
    }
}

fn put_runs(out: &mut Vec<u8>, mut differences: &[u8]) {
    while !differences.is_empty() {
        let gap = differences.iter().take_while(|&&difference| difference == 0).count();
        differences = &differences[gap..];
        let next_gap = differences.windows(MIN_GAP).position(|window| window == [0; MIN_GAP]);
        let (run, rest) = differences.split_at(next_gap.unwrap_or(differences.len()));
        put_varint(out, gap);
        put_varint(out, run.len());
        out.extend_from_slice(run);
        differences = rest;
    }
}

fn add_with_carry(byte: u8, difference: u8, carry: &mut i8) -> u8 {
    let sum = i16::from(byte) + i16::from(difference as i8) + i16::from(*carry);
    *carry = (sum >> u8::BITS) as i8;
    sum as u8
}

fn put_id(out: &mut Vec<u8>, id: EntityId) {
    out.push(id.kind);
    put_varint(out, id.number as usize);
}

fn put_varint(out: &mut Vec<u8>, number: usize) {
    postcard::to_io(&(number as u32), out).expect("a vector has room");
}

fn take_varint(bytes: &mut &[u8]) -> Result<usize, Fault> {
    let (number, rest) = postcard::take_from_bytes::<u32>(bytes).map_err(|_| Fault::Damaged)?;
    *bytes = rest;
    Ok(number as usize)
}
