//! A table of entities, each some bytes under a key, and the changes that take one table to the next.
//!
//! ```text
//! changes = (kind: u8, id, change)*, 0            numbers are varints
//! change  = 0                                     it has gone
//!         | length + 1, (skip, count, difference: i8 × count)*, until `length` is covered
//! ```
//!
//! A new entity is a change from no bytes. One that has not changed is not mentioned. Differences are signed and carry
//! into the next byte, so a number that grows steadily has the same ones on every tick, which zlib then finds.

use std::collections::BTreeMap;

/// A kind, which is never 0, and an id.
pub(super) type Key = (u8, u32);

const LONGEST_ENTITY: usize = 1 << 14;
const MOST_ENTITIES: usize = 1 << 13;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Table(pub BTreeMap<Key, Vec<u8>>);

fn put(out: &mut Vec<u8>, number: usize) {
    *out = postcard::to_extend(&(number as u32), std::mem::take(out)).expect("a vector has room");
}

fn take(bytes: &mut &[u8]) -> Option<usize> {
    let number: u32;
    (number, *bytes) = postcard::take_from_bytes(bytes).ok()?;
    Some(number as usize)
}

/// `None` once it has run out.
pub(super) fn spend(budget: &mut usize, bytes: usize) -> Option<()> {
    *budget = budget.saturating_sub(bytes);
    (*budget > 0).then_some(())
}

fn add(byte: u8, difference: u8, carry: &mut i8) -> u8 {
    let sum = i16::from(byte) + i16::from(difference as i8) + i16::from(*carry);
    *carry = (sum >> 8) as i8;
    sum as u8
}

impl Table {
    pub(super) fn write_changes(&self, next: &Self, out: &mut Vec<u8>) {
        let name = |out: &mut Vec<u8>, &(kind, id): &Key, length| {
            out.push(kind);
            put(out, id as usize);
            put(out, length);
        };
        self.0.keys().filter(|key| !next.0.contains_key(key)).for_each(|key| name(out, key, 0));
        for (key, new) in next.0.iter().filter(|(key, new)| self.0.get(key) != Some(new)) {
            name(out, key, new.len() + 1);
            let old = self.0.get(key).into_iter().flatten().chain(std::iter::repeat(&0));
            let differences = new.iter().zip(old).scan(0, |carry, (new, old)| {
                let difference = new.wrapping_sub(*old).wrapping_sub(*carry as u8);
                add(*old, difference, carry);
                Some(difference)
            });
            write_runs(&differences.collect::<Vec<_>>(), out);
        }
        out.push(0);
    }

    /// Roughly what a copy takes.
    pub(super) fn weight(&self) -> usize {
        self.0.values().map(|entity| entity.len() + 64).sum()
    }

    /// `None` if the bytes make no sense, or would touch more than `budget` bytes.
    pub(super) fn apply_changes(&mut self, bytes: &mut &[u8], budget: &mut usize) -> Option<()> {
        while let kind @ 1.. = *bytes.split_off_first()? {
            let key = (kind, take(bytes)? as u32);
            let Some(length) = take(bytes)?.checked_sub(1) else {
                self.0.remove(&key)?;
                continue;
            };
            (length <= LONGEST_ENTITY && self.0.len() < MOST_ENTITIES).then_some(())?;
            spend(budget, length + 64)?;
            let entity = self.0.entry(key).or_default();
            entity.resize(length, 0);
            let (mut rest, mut carry) = (&mut entity[..], 0);
            while !rest.is_empty() {
                rest.split_off_mut(..take(bytes)?)?.iter_mut().for_each(|byte| *byte = add(*byte, 0, &mut carry));
                let count = take(bytes)?;
                let run = rest.split_off_mut(..count)?.iter_mut().zip(bytes.split_off(..count)?);
                run.for_each(|(byte, difference)| *byte = add(*byte, *difference, &mut carry));
            }
        }
        Some(())
    }
}

fn write_runs(mut differences: &[u8], out: &mut Vec<u8>) {
    while !differences.is_empty() {
        let skip = differences.iter().take_while(|difference| **difference == 0).count();
        differences = &differences[skip..];
        // A gap of fewer than four bytes costs less inside a run than between two.
        let count = differences.windows(4).position(|window| window == [0; 4]).unwrap_or(differences.len());
        put(out, skip);
        put(out, count);
        out.extend(&differences[..count]);
        differences = &differences[count..];
    }
}
