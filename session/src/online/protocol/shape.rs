//! Ties the protocol's number to the shape of its messages, some of whose types belong to the game's crate.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::de::value::{Error, U32Deserializer};
use serde::de::{DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, SeqAccess, VariantAccess, Visitor};

use super::PROTOCOL_VERSION;
use super::datagrams::{DownHeader, UpHeader};
use super::entry::Note;
use super::messages::{ToGuest, ToHost};

/// Enough for every variant of every enum to have its turn.
const ROUNDS: usize = 200;

/// Makes up a value of any type, and notes all that the type asks for.
#[derive(Default)]
struct Tracer {
    trace: String,
    /// How often each enum has come up.
    turns: BTreeMap<&'static str, usize>,
}

impl Tracer {
    fn note(&mut self, what: impl std::fmt::Debug) -> &mut Self {
        write!(self.trace, "{what:?}").unwrap();
        self
    }

    fn follow<T: DeserializeOwned>(&mut self) {
        (0..ROUNDS).for_each(|_| drop(T::deserialize(&mut *self).unwrap()));
    }
}

macro_rules! plain {
    ($($method:ident $visit:ident $value:expr;)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            self.note(stringify!($visit));
            visitor.$visit($value)
        }
    )*};
}

impl<'de> Deserializer<'de> for &mut Tracer {
    type Error = Error;

    plain! {
        deserialize_bool visit_bool true;
        deserialize_u8 visit_u8 1;
        deserialize_u16 visit_u16 1;
        deserialize_u32 visit_u32 1;
        deserialize_u64 visit_u64 1;
        deserialize_i8 visit_i8 1;
        deserialize_i16 visit_i16 1;
        deserialize_i32 visit_i32 1;
        deserialize_f32 visit_f32 1.0;
        deserialize_string visit_str "";
    }

    serde::forward_to_deserialize_any! {
        i64 f64 char str bytes byte_buf unit unit_struct map identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        Err(serde::de::Error::invalid_type(serde::de::Unexpected::Other("what no message had before"), &visitor))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self.note("option"))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(Parts(self.note("list"), 1))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(Parts(self.note(length), length))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, length: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, fields: &[&str], visitor: V) -> Result<V::Value, Error> {
        self.note(fields).deserialize_tuple(fields.len(), visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let turn = self.turns.entry(name).and_modify(|turn| *turn += 1).or_default();
        let index = *turn % variants.len();
        visitor.visit_enum(Parts(self.note(variants), index))
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

/// So many parts of a list or a struct, or the variant of this index.
struct Parts<'a>(&'a mut Tracer, usize);

impl<'de> SeqAccess<'de> for Parts<'_> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Error> {
        let Some(left) = self.1.checked_sub(1) else { return Ok(None) };
        self.1 = left;
        seed.deserialize(&mut *self.0).map(Some)
    }
}

impl<'de, 'a> EnumAccess<'de> for Parts<'a> {
    type Error = Error;
    type Variant = &'a mut Tracer;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<(T::Value, Self::Variant), Error> {
        Ok((seed.deserialize(U32Deserializer::<Error>::new(self.1 as u32))?, self.0))
    }
}

impl<'de> VariantAccess<'de> for &mut Tracer {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Error> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: &[&str], visitor: V) -> Result<V::Value, Error> {
        self.note(fields).deserialize_tuple(fields.len(), visitor)
    }
}

#[test]
fn the_messages_change_only_with_the_protocols_number() {
    let mut tracer = Tracer::default();
    tracer.follow::<(ToHost, ToGuest, UpHeader, DownHeader, Note)>();
    assert_eq!(
        (PROTOCOL_VERSION, &blake3::hash(tracer.trace.as_bytes()).to_hex()[..16]),
        (2, "b486762139f6857f"),
        "raise PROTOCOL_VERSION, unless only a name has changed, and then bring this line up to date"
    );
}
