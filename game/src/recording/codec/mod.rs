//! How version 2 turns values into CBOR.
//!
//! | Value | CBOR |
//! |---|---|
//! | A struct: [`record!`] | a map from each field's number to its value |
//! | An enum with data: [`variants!`] | the variant's number and the map of its fields, in an array |
//! | The id of any content, or an enum without data: [`keys!`] | a string key, or that key's place in the file's key table |
//! | `None` | null |
//! | A float or a vector | a byte string, little-endian, which is the way that differences carry |
//!
//! A reader skips a field whose number it does not know. A key or a variant that it does not know makes the value
//! *unknown*, and so too whatever holds it, up to the nearest list, which leaves it out, or the nearest type that has a
//! [`fallback`](Stored::fallback). So a missile of an unknown spell is left out, while a hit by one names no spell.

mod macros;
mod values;

use std::sync::Arc;

pub(super) use macros::{fields, keys, newtype, record, variants};
use minicbor::data::Type;
pub(super) use values::Name;

use crate::defs::ids::Keys;

/// A byte can stand for a large item, so lists are bounded apart from their bytes.
const MAX_LIST_ITEMS: u64 = 1 << 13;

// The first byte of a CBOR item is its major type, plus its value or length if that is small.
const UNSIGNED: u8 = 0x00;
const ARRAY: u8 = 0x80;
const MAP: u8 = 0xa0;
const MAX_SHORT_HEAD: u8 = 23;

/// A stored form for values of `T`, which is usually the type itself.
pub(super) trait Stored<T = Self> {
    fn encode(value: &T, encoder: &mut Encoder);

    fn decode(decoder: &mut Decoder) -> Result<T, DecodeError>;

    /// What stands in for a value that an older file lacks, or that a newer file has and this build does not know.
    fn fallback() -> Option<T> {
        None
    }
}

#[derive(Debug)]
pub(super) enum DecodeError {
    /// The bytes are sound, but they name this, which only another build knows.
    Unknown(Box<str>),
    Malformed,
}

impl From<minicbor::decode::Error> for DecodeError {
    fn from(_: minicbor::decode::Error) -> Self {
        Self::Malformed
    }
}

/// Encodes a value that can be decoded with no key table.
pub(super) fn encode<T: Stored>(value: &T) -> Vec<u8> {
    let mut encoder = Encoder { bytes: Vec::new(), key_table: None, content: None };
    T::encode(value, &mut encoder);
    encoder.bytes
}

#[derive(Debug)]
pub(super) struct Encoder {
    bytes: Vec<u8>,
    /// Every key so far. Without a table, keys are written out.
    key_table: Option<Vec<String>>,
    /// What the ids of content stand for.
    content: Option<Arc<Keys>>,
}

impl Encoder {
    pub(super) fn with_key_table(content: Arc<Keys>) -> Self {
        Self { bytes: Vec::new(), key_table: Some(Vec::new()), content: Some(content) }
    }

    pub(super) fn key_table(&self) -> &[String] {
        self.key_table.as_deref().unwrap_or_default()
    }

    /// Returns the bytes of `value` alone.
    pub(super) fn encode<T: Stored>(&mut self, value: &T) -> &[u8] {
        self.bytes.clear();
        T::encode(value, self);
        &self.bytes
    }

    fn put(&mut self, value: impl minicbor::Encode<()>) {
        self.cbor().encode(value).expect("a vector has room");
    }

    /// Writes a field's or a variant's number.
    pub(super) fn put_number(&mut self, number: u32) {
        self.put(number);
    }

    pub(super) fn begin_array(&mut self, length: usize) {
        self.cbor().array(length as u64).expect("a vector has room");
    }

    pub(super) fn begin_map(&mut self, length: usize) {
        self.cbor().map(length as u64).expect("a vector has room");
    }

    pub(super) fn put_key(&mut self, key: &str) {
        let Some(table) = &mut self.key_table else { return self.put(key) };
        let index = table.iter().position(|known| known == key).unwrap_or(table.len());
        if index == table.len() {
            table.push(key.into());
        }
        self.put(index);
    }

    fn cbor(&mut self) -> minicbor::Encoder<&mut Vec<u8>> {
        minicbor::Encoder::new(&mut self.bytes)
    }
}

pub(super) struct Decoder<'a> {
    cbor: minicbor::Decoder<'a>,
    key_table: &'a [String],
    content: Option<&'a Keys>,
    is_strict: bool,
}

impl<'a> Decoder<'a> {
    pub(super) fn new(bytes: &'a [u8], key_table: &'a [String]) -> Self {
        Self { cbor: minicbor::Decoder::new(bytes), key_table, content: None, is_strict: false }
    }

    /// Lets it turn the keys of content into ids.
    pub(super) fn with_content(self, content: &'a Keys) -> Self {
        Self { content: Some(content), ..self }
    }

    /// Makes anything unknown an error, at whatever depth. Showing can do without a thing, but simulating cannot.
    pub(super) fn strict(self) -> Self {
        Self { is_strict: true, ..self }
    }

    pub(super) fn decode<T: Stored>(&mut self) -> Result<T, DecodeError> {
        T::decode(self)
    }

    /// How many bytes have been decoded.
    pub(super) fn position(&self) -> usize {
        self.cbor.position()
    }

    /// Decodes a value, or its fallback if it is unknown.
    #[inline]
    pub(super) fn field<S: Stored<T>, T>(&mut self) -> Result<T, DecodeError> {
        let start = self.cbor.position();
        S::decode(self).or_else(|error| self.recover::<S, T>(start, error))
    }

    #[cold]
    fn recover<S: Stored<T>, T>(&mut self, start: usize, error: DecodeError) -> Result<T, DecodeError> {
        if self.is_strict || matches!(error, DecodeError::Malformed) {
            return Err(error);
        }
        self.cbor.set_position(start);
        self.skip()?;
        S::fallback().ok_or(error)
    }

    /// Decodes a value, or passes over it if it is unknown.
    pub(super) fn known<T: Stored>(&mut self) -> Result<Option<T>, DecodeError> {
        match self.field::<T, T>() {
            Err(DecodeError::Unknown(_)) if !self.is_strict => Ok(None),
            result => result.map(Some),
        }
    }

    pub(super) fn skip(&mut self) -> Result<(), DecodeError> {
        Ok(self.cbor.skip()?)
    }

    #[inline]
    pub(super) fn number(&mut self) -> Result<u64, DecodeError> {
        self.short_head(UNSIGNED).map_or_else(|| Ok(self.cbor.u64()?), |number| Ok(number.into()))
    }

    #[inline]
    pub(super) fn array_length(&mut self) -> Result<usize, DecodeError> {
        self.short_head(ARRAY).map_or_else(|| bounded(self.cbor.array()?), |length| Ok(length.into()))
    }

    #[inline]
    pub(super) fn map_length(&mut self) -> Result<usize, DecodeError> {
        self.short_head(MAP).map_or_else(|| bounded(self.cbor.map()?), |length| Ok(length.into()))
    }

    /// Takes a number or a length that fits in its item's first byte. Nearly all do, and this is much quicker than the
    /// general decoder.
    #[inline]
    fn short_head(&mut self, major_type: u8) -> Option<u8> {
        let position = self.cbor.position();
        let value = self.cbor.input().get(position)?.wrapping_sub(major_type);
        if value > MAX_SHORT_HEAD {
            return None;
        }
        self.cbor.set_position(position + 1);
        Some(value)
    }

    pub(super) fn key(&mut self) -> Result<&'a str, DecodeError> {
        if self.cbor.datatype()? == Type::String {
            return Ok(self.cbor.str()?);
        }
        let index: usize = self.decode()?;
        self.key_table.get(index).map(String::as_str).ok_or(DecodeError::Malformed)
    }
}

fn bounded(length: Option<u64>) -> Result<usize, DecodeError> {
    match length {
        Some(length @ 0..=MAX_LIST_ITEMS) => Ok(length as usize),
        _ => Err(DecodeError::Malformed),
    }
}

impl DecodeError {
    /// Describes a key or a variant's number that the type `kind` lacks.
    #[cold]
    pub(super) fn unknown(kind: &str, name: &str) -> Self {
        Self::Unknown(format!("the {} `{}`", kind.to_lowercase(), Name::tidy(name)).into())
    }
}
