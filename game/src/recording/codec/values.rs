//! The stored forms of ids, numbers, floats, options, lists and names.

use glam::{Vec2, Vec3};
use minicbor::data::Type;
use smallvec::SmallVec;

use super::{DecodeError, Decoder, Encoder, Stored, fields};
use crate::defs::ids::ContentId;

/// The most that is kept of a [`Name`].
const MAX_NAME_BYTES: usize = 64;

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
pub(in crate::recording) struct Name;

impl Name {
    /// Cuts a long name short, and drops control characters, with which a file could command a terminal.
    pub(super) fn tidy(name: &str) -> String {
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
