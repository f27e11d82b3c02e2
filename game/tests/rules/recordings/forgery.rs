//! Takes a recording apart and puts it together again, to make the files that no writer of ours would.
//!
//! It shares no code with the reader, so it also holds the format to its description.

use std::collections::BTreeMap;
use std::io::{Read, Write};

use minicbor::data::Type;

const SIGNATURE_BYTES: usize = 12;

/// The kinds of entity that tests meddle with.
pub(super) mod kind {
    pub(crate) const PROGRESS: u8 = 1;
    pub(crate) const WARLOCK: u8 = 5;
    pub(crate) const KIT: u8 = 6;
    pub(crate) const SCORE: u8 = 7;
    pub(crate) const EVENT: u8 = 10;
    pub(crate) const INPUT: u8 = 11;
    pub(crate) const COMMAND: u8 = 15;
    pub(crate) const PARTICIPANT: u8 = 16;
}

/// A CBOR value.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Record(BTreeMap<u32, Value>),
    List(Vec<Value>),
    /// Anything else, as it is encoded.
    Plain(Vec<u8>),
}

impl Value {
    pub(super) fn of(value: impl minicbor::Encode<()>) -> Self {
        Self::Plain(minicbor::to_vec(value).unwrap())
    }

    pub(super) fn record<const N: usize>(fields: [(u32, Self); N]) -> Self {
        Self::Record(fields.into())
    }

    pub(super) fn variant<const N: usize>(number: u32, fields: [(u32, Self); N]) -> Self {
        Self::List(vec![Self::of(number), Self::record(fields)])
    }

    pub(super) fn fields(&mut self) -> &mut BTreeMap<u32, Self> {
        let Self::Record(fields) = self else { panic!("{self:?} is no record") };
        fields
    }

    pub(super) fn field(&mut self, number: u32) -> &mut Self {
        self.fields().get_mut(&number).unwrap()
    }

    pub(super) fn items(&mut self) -> &mut Vec<Self> {
        let Self::List(items) = self else { panic!("{self:?} is no list") };
        items
    }

    /// Calls `edit` on every value in it, and then on itself.
    pub(super) fn visit(&mut self, edit: &mut impl FnMut(&mut Self)) {
        let children: Vec<&mut Self> = match self {
            Self::Record(fields) => fields.values_mut().collect(),
            Self::List(items) => items.iter_mut().collect(),
            Self::Plain(_) => Vec::new(),
        };
        for child in children {
            child.visit(edit);
        }
        edit(self);
    }

    /// Takes a value from the front of `bytes`.
    fn take(bytes: &mut &[u8]) -> Self {
        let mut decoder = minicbor::Decoder::new(bytes);
        let value = Self::decode(&mut decoder);
        *bytes = &bytes[decoder.position()..];
        value
    }

    fn decode(decoder: &mut minicbor::Decoder) -> Self {
        match decoder.datatype().unwrap() {
            Type::Map => {
                let length = decoder.map().unwrap().unwrap();
                Self::Record((0..length).map(|_| (decoder.u32().unwrap(), Self::decode(decoder))).collect())
            }
            Type::Array => {
                let length = decoder.array().unwrap().unwrap();
                Self::List((0..length).map(|_| Self::decode(decoder)).collect())
            }
            _ => {
                let start = decoder.position();
                decoder.skip().unwrap();
                Self::Plain(decoder.input()[start..decoder.position()].into())
            }
        }
    }

    fn to_bytes(&self) -> Vec<u8> {
        let mut encoder = minicbor::Encoder::new(Vec::new());
        match self {
            Self::Record(fields) => {
                encoder.map(fields.len() as u64).unwrap();
                for (&number, value) in fields {
                    encoder.u32(number).unwrap().writer_mut().extend(value.to_bytes());
                }
            }
            Self::List(items) => {
                encoder.array(items.len() as u64).unwrap().writer_mut().extend(items.iter().flat_map(Self::to_bytes));
            }
            Self::Plain(bytes) => encoder.writer_mut().extend(bytes),
        }
        encoder.into_writer()
    }
}

/// Entities by their kinds and numbers.
pub(super) type Table = BTreeMap<(u8, u32), Value>;

/// A file of version 2, in parts.
#[derive(Clone)]
pub(super) struct Forgery {
    pub summary: Value,
    pub setup: Value,
    pub blocks: Vec<Block>,
}

#[derive(Clone)]
pub(super) struct Block {
    pub header: Value,
    pub ticks: Vec<Table>,
}

impl Forgery {
    pub(super) fn of(file: &[u8]) -> Self {
        let frames = unpack(file);
        let [summary, _, setup, blocks @ ..] = &frames[..] else { panic!("it has no setup") };
        let mut entities = BTreeMap::new();
        let blocks = blocks.iter().map(|block| {
            let mut rest = &block[..];
            let mut block = Block { header: Value::take(&mut rest), ticks: Vec::new() };
            while !rest.is_empty() {
                apply_changes(&mut entities, &mut rest);
                block.ticks.push(entities.iter().map(|(&id, bytes)| (id, Value::take(&mut &bytes[..]))).collect());
            }
            block
        });
        Self { summary: Value::take(&mut &summary[..]), setup: Value::take(&mut &setup[..]), blocks: blocks.collect() }
    }

    pub(super) fn ticks(&mut self) -> impl Iterator<Item = &mut Table> {
        self.blocks.iter_mut().flat_map(|block| &mut block.ticks)
    }

    pub(super) fn tick(&mut self, tick: usize) -> &mut Table {
        self.ticks().nth(tick).unwrap()
    }

    pub(super) fn entity(&mut self, tick: usize, kind: u8, number: u32) -> &mut Value {
        self.tick(tick).get_mut(&(kind, number)).unwrap()
    }

    /// Renames a key in the key table, as if the file had been made with other content.
    pub(super) fn rename_key(&mut self, from: &str, to: &str) {
        let mut keys = self.blocks.iter_mut().flat_map(|block| block.header.field(0).items());
        *keys.find(|key| **key == Value::of(from)).expect(from) = Value::of(to);
    }

    pub(super) fn edit_rules(&mut self, edit: impl FnOnce(&str) -> String) {
        let bytes = self.setup.field(0).to_bytes();
        *self.setup.field(0) = Value::of(edit(minicbor::decode(&bytes).unwrap()));
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut frames = vec![self.summary.to_bytes(), self.summary.to_bytes(), self.setup.to_bytes()];
        let mut previous = &Table::new();
        for block in &self.blocks {
            let frame = frames.push_mut(block.header.to_bytes());
            for table in &block.ticks {
                write_changes(previous, table, frame);
                previous = table;
            }
        }
        pack(2, &frames)
    }
}

/// The contents of each frame of a file of any version.
pub(super) fn unpack(file: &[u8]) -> Vec<Vec<u8>> {
    let mut frames = Vec::new();
    for offset in frame_offsets(file) {
        let packed = &file[offset + size_of::<u32>()..];
        flate2::read::ZlibDecoder::new(packed).read_to_end(frames.push_mut(Vec::new())).unwrap();
    }
    frames
}

pub(super) fn frame_offsets(file: &[u8]) -> Vec<usize> {
    let mut offsets = Vec::new();
    let mut offset = SIGNATURE_BYTES;
    while let Some(length) = file[offset..].first_chunk() {
        offsets.push(offset);
        offset += length.len() + u32::from_le_bytes(*length) as usize;
    }
    offsets
}

pub(super) fn pack(version: u32, frames: &[Vec<u8>]) -> Vec<u8> {
    let mut file = [&b"CLRECORD"[..], &version.to_le_bytes()].concat();
    file.extend(frames.iter().flat_map(|contents| frame(contents)));
    file
}

pub(super) fn frame(contents: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(contents).unwrap();
    let packed = encoder.finish().unwrap();
    [&(packed.len() as u32).to_le_bytes()[..], &packed].concat()
}

fn apply_changes(entities: &mut BTreeMap<(u8, u32), Vec<u8>>, changes: &mut &[u8]) {
    while let kind @ 1.. = *changes.split_off_first().unwrap() {
        let id = (kind, take_varint(changes) as u32);
        let Some(length) = take_varint(changes).checked_sub(1) else {
            entities.remove(&id);
            continue;
        };
        let mut differences = Vec::new();
        while differences.len() < length {
            differences.resize(differences.len() + take_varint(changes), 0);
            let count = take_varint(changes);
            differences.extend(changes.split_off(..count).unwrap());
        }
        let entity = entities.entry(id).or_default();
        entity.resize(length, 0);
        let mut carry = 0;
        for (byte, difference) in entity.iter_mut().zip(differences) {
            let sum = i16::from(*byte) + i16::from(difference as i8) + carry;
            *byte = sum as u8;
            carry = sum >> 8;
        }
    }
}

/// An entity that has changed is removed, and then added whole.
fn write_changes(old: &Table, new: &Table, out: &mut Vec<u8>) {
    for (&(kind, number), _) in old.iter().filter(|(id, value)| new.get(id) != Some(value)) {
        out.push(kind);
        put_varints(out, &[number as usize, 0]);
    }
    for (&(kind, number), value) in new.iter().filter(|(id, value)| old.get(id) != Some(value)) {
        let bytes = value.to_bytes();
        out.push(kind);
        put_varints(out, &[number as usize, bytes.len() + 1, 0, bytes.len()]);
        let mut carry = 0;
        for byte in bytes {
            let difference = (i16::from(byte) - carry) as i8;
            out.push(difference as u8);
            carry = (i16::from(difference) + carry) >> 8;
        }
    }
    out.push(0);
}

fn take_varint(bytes: &mut &[u8]) -> usize {
    let (number, rest) = postcard::take_from_bytes(bytes).unwrap();
    *bytes = rest;
    number
}

fn put_varints(out: &mut Vec<u8>, numbers: &[usize]) {
    for number in numbers {
        postcard::to_io(number, &mut *out).unwrap();
    }
}
