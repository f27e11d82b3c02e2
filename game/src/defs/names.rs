//! Names as people type them: in any letter case, and as the menus spell them.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, Error, IntoDeserializer, MapAccess, Visitor};

/// A name that is not among those that are known.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownName(String);

/// The one of the `known` names that `typed` stands for. Letter case, spaces, punctuation and a leading "The" do not
/// matter. The error calls what was looked for a `kind`, and gives the nearest name.
///
/// ```
/// let stages = ["marble-square", "pit"];
/// assert_eq!(cinderlock_game::find_name("stage", "The Pit", stages), Ok("pit"));
/// ```
pub fn find_name<'a>(
    kind: &str,
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Result<&'a str, UnknownName> {
    let known: Vec<&str> = known.into_iter().collect();
    position(kind, typed, &known).map(|index| known[index])
}

/// The index of the name that [`find_name`] finds.
pub(crate) fn position(kind: &str, typed: &str, known: &[impl AsRef<str>]) -> Result<usize, UnknownName> {
    let names = || known.iter().map(AsRef::as_ref);
    // A file may have both `pit` and `the-pit`, so the closer spelling is tried first.
    let found = names().position(|name| name.eq_ignore_ascii_case(typed)).or_else(|| {
        let wanted = essence(typed);
        names().position(|name| !wanted.is_empty() && essence(name) == wanted)
    });
    found.ok_or_else(|| UnknownName(suggest(kind, typed, names())))
}

/// Writes `The Marble-Square` as `marblesquare`.
fn essence(name: &str) -> String {
    let name = name.to_lowercase();
    let is_gap = |letter: char| letter.is_whitespace() || letter.is_ascii_punctuation();
    let mut words = name.split(is_gap).filter(|word| !word.is_empty()).peekable();
    words.next_if_eq(&"the");
    words.collect()
}

/// The message for a name that is not among the `known`, with the most similar one.
pub(crate) fn suggest<'a>(kind: &str, typed: &str, known: impl Iterator<Item = &'a str>) -> String {
    let lower_case = typed.to_lowercase();
    let likeness = |name: &&str| strsim::jaro_winkler(&lower_case, &name.to_lowercase());
    match known.max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) => format!("there is no {kind} `{typed}`; the nearest is `{nearest}`"),
        None => format!("there is no {kind} `{typed}`"),
    }
}

/// Reads a variant of an enum by its name.
pub(crate) fn variant<'de, T: Deserialize<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::deserialize(TypedName { typed: String::deserialize(deserializer)?, error: PhantomData })
}

/// As [`variant`], for a key that may be left out.
pub(crate) fn optional_variant<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    variant(deserializer).map(Some)
}

/// Reads a table whose keys are the variants of an enum.
pub(crate) fn by_variant<'de, K: Deserialize<'de> + Ord, V: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<BTreeMap<K, V>, D::Error> {
    deserializer.deserialize_map(TableVisitor(PhantomData))
}

/// Gives an enum the variant that `typed` stands for. Only a deserializer is told what an enum's variants are.
struct TypedName<E> {
    typed: String,
    error: PhantomData<E>,
}

impl<'de, E: Error> Deserializer<'de> for TypedName<E> {
    type Error = E;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        visitor.visit_string(self.typed)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, variants: &[&str], visitor: V) -> Result<V::Value, E> {
        let index = position("name", &self.typed, variants).map_err(E::custom)?;
        visitor.visit_enum(variants[index].into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

struct TableVisitor<K, V>(PhantomData<(K, V)>);

impl<'de, K: Deserialize<'de> + Ord, V: Deserialize<'de>> Visitor<'de> for TableVisitor<K, V> {
    type Value = BTreeMap<K, V>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a table")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        #[derive(serde::Deserialize)]
        #[serde(bound = "K: Deserialize<'de>")]
        struct Key<K>(#[serde(deserialize_with = "variant")] K);

        let mut table = BTreeMap::new();
        while let Some((Key(key), value)) = entries.next_entry()? {
            if table.insert(key, value).is_some() {
                return Err(A::Error::custom("a name is here twice, in two spellings"));
            }
        }
        Ok(table)
    }
}
