//! What the fields of several kinds of look have in common.

use cinderlock_tables::{Number, inline_schema};
use glam::Vec3;
use schemars::Schema;
use serde::{Deserialize, Deserializer, de};

const MAX_NAME_LETTERS: usize = 40;
const MAX_TEXT_LETTERS: usize = 200;

/// The merged tables have every key, but no one file need have any.
pub(super) fn all_optional(schema: &mut Schema) {
    schema.remove("required");
}

pub(super) fn name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    line_of_text(deserializer, MAX_NAME_LETTERS).map(|name| Some(name).filter(|name| !name.is_empty()))
}

pub(super) fn text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    line_of_text(deserializer, MAX_TEXT_LETTERS)
}

/// A text that a file has wrapped comes out as one line.
fn line_of_text<'de, D: Deserializer<'de>>(deserializer: D, max_letters: usize) -> Result<String, D::Error> {
    let text = String::deserialize(deserializer)?;
    let words = text.split(|letter: char| letter.is_ascii_whitespace() || letter.is_control());
    let line = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    match line.chars().count() {
        letters if letters <= max_letters => Ok(line),
        letters => Err(de::Error::custom(format!("{letters} letters are more than the limit of {max_letters}"))),
    }
}

/// A number from `MIN` to `MAX`, for where it is an item of a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounded<const MIN: i32, const MAX: i32>(pub f32);

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Bounded<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Number::<MIN, MAX>::deserialize(deserializer).map(Self)
    }
}

inline_schema!([const MIN: i32, const MAX: i32] Bounded<MIN, MAX>, |generator| {
    generator.subschema_for::<Number<MIN, MAX>>()
});

/// What red, green and blue are multiplied by.
#[derive(Clone, Copy)]
pub(crate) struct Tint(pub Vec3);

impl<'de> Deserialize<'de> for Tint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <[Bounded<0, 4>; 3]>::deserialize(deserializer).map(|channels| Self(channels.map(|channel| channel.0).into()))
    }
}

inline_schema!([] Tint, |generator| generator.subschema_for::<[Number<0, 4>; 3]>());
