//! How version 2 turns values into CBOR, and the macros with which a type's schema is declared.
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

use std::sync::Arc;

use glam::{Vec2, Vec3};
use minicbor::data::Type;
use smallvec::SmallVec;

use crate::defs::ids::{ContentId, Keys};

/// A byte can stand for a large item, so lists are bounded apart from their bytes.
const MAX_LIST_ITEMS: u64 = 1 << 13;
/// The most that is kept of a [`Name`].
const MAX_NAME_BYTES: usize = 64;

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

/// The two halves of [`record!`] and [`variants!`]: the fields are in, or come into, variables of their own names.
macro_rules! fields {
    (encode $encoder:ident, $($number:literal => $field:ident: $stored:ty),*) => {
        $encoder.begin_map(<[u32]>::len(&[$($number),*]));
        $(
            $encoder.put_number($number);
            <$stored as $crate::recording::codec::Stored<_>>::encode($field, $encoder);
        )*
    };
    (decode $decoder:ident, $($number:literal => $field:ident: $stored:ty),*) => {
        $(let mut $field = None;)*
        for _ in 0..$decoder.map_length()? {
            match $decoder.number()? {
                $($number => $field = Some($decoder.field::<$stored, _>()?),)*
                _ => $decoder.skip()?,
            }
        }
        $(
            let Some($field) = $field.or_else(<$stored as $crate::recording::codec::Stored<_>>::fallback) else {
                return Err($crate::recording::codec::DecodeError::Malformed);
            };
        )*
    };
}

/// Declares how a struct is stored: `number => field: stored form` for every field.
///
/// In each of these macros, `or` names the fallback.
macro_rules! record {
    ($type:ident $(or $fallback:ident)? { $($number:literal => $field:ident: $stored:ty),* $(,)? }) => {
        const _: () = {
            use $crate::recording::codec::{DecodeError, Decoder, Encoder, Stored, fields};

            impl Stored for $type {
                fn encode(Self { $($field),* }: &Self, encoder: &mut Encoder) {
                    fields!(encode encoder, $($number => $field: $stored),*);
                }

                fn decode(decoder: &mut Decoder) -> Result<Self, DecodeError> {
                    fields!(decode decoder, $($number => $field: $stored),*);
                    Ok(Self { $($field),* })
                }

                $(fn fallback() -> Option<Self> {
                    Some(Self::$fallback())
                })?
            }
        };
    };
}

/// Declares how an enum with data is stored: `number => Variant`, and then its fields as for [`record!`].
macro_rules! variants {
    ($type:ident $(or $fallback:ident)? {
        $($number:literal => $variant:ident
            $({ $($named_number:literal => $named:ident: $named_stored:ty),* $(,)? })?
            $(( $($unnamed_number:literal => $unnamed:ident: $unnamed_stored:ty),* ))?
        ),* $(,)?
    }) => {
        const _: () = {
            use $crate::recording::codec::{DecodeError, Decoder, Encoder, Stored, fields};

            impl Stored for $type {
                fn encode(value: &Self, encoder: &mut Encoder) {
                    encoder.begin_array(2);
                    match value {
                        $(Self::$variant $({ $($named),* })? $(( $($unnamed),* ))? => {
                            encoder.put_number($number);
                            fields!(encode encoder,
                                $($($named_number => $named: $named_stored),*)?
                                $($($unnamed_number => $unnamed: $unnamed_stored),*)?
                            );
                        })*
                    }
                }

                fn decode(decoder: &mut Decoder) -> Result<Self, DecodeError> {
                    if decoder.array_length()? != 2 {
                        return Err(DecodeError::Malformed);
                    }
                    match decoder.number()? {
                        $($number => {
                            fields!(decode decoder,
                                $($($named_number => $named: $named_stored),*)?
                                $($($unnamed_number => $unnamed: $unnamed_stored),*)?
                            );
                            Ok(Self::$variant $({ $($named),* })? $(( $($unnamed),* ))?)
                        })*
                        number => Err(DecodeError::unknown(stringify!($type), &number.to_string())),
                    }
                }

                $(fn fallback() -> Option<Self> {
                    Some(Self::$fallback)
                })?
            }
        };
    };
}

/// Declares the string key of each variant of an enum without data.
macro_rules! keys {
    ($type:ident $(or $fallback:ident)? { $($key:literal => $variant:ident),* $(,)? }) => {
        const _: () = {
            use $crate::recording::codec::{DecodeError, Decoder, Encoder, Stored};

            impl Stored for $type {
                fn encode(value: &Self, encoder: &mut Encoder) {
                    encoder.put_key(match value {
                        $(Self::$variant => $key,)*
                    });
                }

                fn decode(decoder: &mut Decoder) -> Result<Self, DecodeError> {
                    match decoder.key()? {
                        $($key => Ok(Self::$variant),)*
                        key => Err(DecodeError::unknown(stringify!($type), key)),
                    }
                }

                $(fn fallback() -> Option<Self> {
                    Some(Self::$fallback)
                })?
            }
        };
    };
}

/// Declares that a struct of one unnamed field is stored as that field.
macro_rules! newtype {
    ($type:ident($stored:ty)) => {
        const _: () = {
            use $crate::recording::codec::{DecodeError, Decoder, Encoder, Stored};

            impl Stored for $type {
                fn encode(Self(inner): &Self, encoder: &mut Encoder) {
                    <$stored>::encode(inner, encoder);
                }

                fn decode(decoder: &mut Decoder) -> Result<Self, DecodeError> {
                    decoder.decode::<$stored>().map(Self)
                }
            }
        };
    };
}

pub(super) use {fields, keys, newtype, record, variants};

/// An id is stored as its key, since another build may number the same rules differently.
impl<Id: ContentId> Stored for Id {
    fn encode(&id: &Self, encoder: &mut Encoder) {
        let content = encoder.content.take();
        encoder.put_key(content.as_ref().and_then(|keys| keys.get(id)).unwrap_or_default());
        encoder.content = content;
    }

    fn decode(decoder: &mut Decoder) -> Result<Self, DecodeError> {
        let key = decoder.key()?;
        decoder.content.and_then(|keys| keys.id(key)).ok_or_else(|| DecodeError::unknown(Id::KIND, key))
    }
}

impl DecodeError {
    /// Describes a key or a variant's number that the type `kind` lacks.
    #[cold]
    pub(super) fn unknown(kind: &str, name: &str) -> Self {
        Self::Unknown(format!("the {} `{}`", kind.to_lowercase(), Name::tidy(name)).into())
    }
}

macro_rules! primitives {
    ($decode:expr => $($type:ty),*) => {$(
        impl Stored for $type {
            fn encode(value: &Self, encoder: &mut Encoder) {
                encoder.put(value);
            }

            #[inline]
            fn decode(decoder: &mut Decoder) -> Result<Self, DecodeError> {
                $decode(decoder)
            }

            fn fallback() -> Option<Self> {
                Some(Self::default())
            }
        }
    )*};
}

primitives!(decode_unsigned => u8, u16, u32, u64, usize);
primitives!(decode_plain => bool, i8, i16, String);

#[inline]
fn decode_unsigned<T: TryFrom<u64>>(decoder: &mut Decoder) -> Result<T, DecodeError> {
    decoder.number()?.try_into().map_err(|_| DecodeError::Malformed)
}

#[inline]
fn decode_plain<T: for<'a> minicbor::Decode<'a, ()>>(decoder: &mut Decoder) -> Result<T, DecodeError> {
    Ok(decoder.cbor.decode()?)
}

macro_rules! floats {
    ($($type:ty: $count:literal, $to_array:expr, $from_array:expr;)*) => {$(
        impl Stored for $type {
            fn encode(value: &Self, encoder: &mut Encoder) {
                let bytes = $to_array(*value).map(f32::to_le_bytes);
                encoder.cbor().bytes(bytes.as_flattened()).expect("a vector has room");
            }

            fn decode(decoder: &mut Decoder) -> Result<Self, DecodeError> {
                let (floats, _) = decoder.cbor.bytes()?.as_chunks();
                let floats = floats.first_chunk::<$count>().ok_or(DecodeError::Malformed)?;
                Ok($from_array(floats.map(f32::from_le_bytes)))
            }

            fn fallback() -> Option<Self> {
                Some(Self::default())
            }
        }
    )*};
}

floats! {
    f32: 1, |float| [float], |[float]: [f32; 1]| float;
    Vec2: 2, <[f32; 2]>::from, Vec2::from;
    Vec3: 3, <[f32; 3]>::from, Vec3::from;
}

impl<T: Stored> Stored for Option<T> {
    fn encode(value: &Self, encoder: &mut Encoder) {
        match value {
            Some(value) => T::encode(value, encoder),
            None => encoder.put(None::<()>),
        }
    }

    fn decode(decoder: &mut Decoder) -> Result<Self, DecodeError> {
        if decoder.cbor.datatype()? == Type::Null {
            decoder.cbor.null()?;
            return Ok(None);
        }
        T::decode(decoder).map(Some)
    }

    fn fallback() -> Option<Self> {
        Some(None)
    }
}

fn encode_list<S: Stored<T>, T>(items: &[T], encoder: &mut Encoder) {
    encoder.begin_array(items.len());
    for item in items {
        S::encode(item, encoder);
    }
}

impl<T: Stored> Stored for Vec<T> {
    fn encode(items: &Self, encoder: &mut Encoder) {
        encode_list::<T, T>(items, encoder);
    }

    fn decode(decoder: &mut Decoder) -> Result<Self, DecodeError> {
        let mut items = Vec::new();
        for _ in 0..decoder.array_length()? {
            items.extend(decoder.known()?);
        }
        Ok(items)
    }

    fn fallback() -> Option<Self> {
        Some(Vec::new())
    }
}

impl<A: smallvec::Array<Item: Stored>> Stored for SmallVec<A> {
    fn encode(items: &Self, encoder: &mut Encoder) {
        encode_list::<A::Item, _>(items, encoder);
    }

    fn decode(decoder: &mut Decoder) -> Result<Self, DecodeError> {
        decoder.decode().map(Self::from_vec)
    }

    fn fallback() -> Option<Self> {
        Some(Self::new())
    }
}

/// An array's items keep their places, and it may be stored longer or shorter than this build has it.
impl<T: Stored + Copy, const N: usize> Stored for [T; N] {
    fn encode(items: &Self, encoder: &mut Encoder) {
        encode_list::<T, T>(items, encoder);
    }

    fn decode(decoder: &mut Decoder) -> Result<Self, DecodeError> {
        let mut items = Self::fallback().ok_or(DecodeError::Malformed)?;
        for index in 0..decoder.array_length()? {
            match items.get_mut(index) {
                Some(item) => *item = decoder.field::<T, T>()?,
                None => decoder.skip()?,
            }
        }
        Ok(items)
    }

    fn fallback() -> Option<Self> {
        Some([T::fallback()?; N])
    }
}

/// A pair is a record whose fields are numbered 0 and 1.
impl<A: Stored, B: Stored> Stored for (A, B) {
    fn encode((first, second): &Self, encoder: &mut Encoder) {
        fields!(encode encoder, 0 => first: A, 1 => second: B);
    }

    fn decode(decoder: &mut Decoder) -> Result<Self, DecodeError> {
        fields!(decode decoder, 0 => first: A, 1 => second: B);
        Ok((first, second))
    }
}

/// The stored form of a short text that is shown to people.
pub(super) struct Name;

impl Name {
    /// Cuts a long name short, and drops control characters, with which a file could command a terminal.
    fn tidy(name: &str) -> String {
        Self::shorten(name).replace(char::is_control, "")
    }

    fn shorten(name: &str) -> &str {
        &name[..name.floor_char_boundary(MAX_NAME_BYTES)]
    }
}

impl Stored<String> for Name {
    fn encode(name: &String, encoder: &mut Encoder) {
        encoder.put(Self::shorten(name));
    }

    fn decode(decoder: &mut Decoder) -> Result<String, DecodeError> {
        Ok(Self::tidy(decoder.cbor.str()?))
    }

    fn fallback() -> Option<String> {
        Some(String::new())
    }
}
