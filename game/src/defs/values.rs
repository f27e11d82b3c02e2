//! The kinds of value that rule files and scenarios have, beyond plain numbers.

use std::fmt;

use cinderlock_tables::{Number, within};
use glam::Vec2;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::math::clock::TICKS_PER_SECOND;
use crate::math::float::Bounds;

/// No spell or item has more levels.
const MAX_LEVELS: usize = 20;

/// From `MIN` to `MAX` seconds, which are held as ticks. It is for `#[serde(with)]`.
pub(crate) struct Seconds<const MIN: i32, const MAX: i32>;

impl<const MIN: i32, const MAX: i32> Seconds<MIN, MAX> {
    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
        let seconds = within(f64::deserialize(deserializer)?, MIN, MAX)?;
        Ok((seconds * f64::from(TICKS_PER_SECOND)).round() as u32)
    }

    /// It writes the schema's defaults.
    #[cfg(feature = "schema")]
    pub(crate) fn serialize<S: Serializer>(ticks: &u32, serializer: S) -> Result<S::Ok, S::Error> {
        Number::<MIN, MAX>::serialize(&(*ticks as f32 / TICKS_PER_SECOND as f32), serializer)
    }
}

#[cfg(feature = "schema")]
cinderlock_tables::inline_schema!([const MIN: i32, const MAX: i32] Seconds<MIN, MAX>, |_| {
    schemars::json_schema!({ "type": "number", "minimum": MIN, "maximum": MAX })
});

/// One number for all levels, or one for each. The last serves for any higher level.
#[derive(Clone, Debug, Default)]
pub(crate) struct ByLevel<const MIN: i32, const MAX: i32>(Vec<f32>);

impl<const MIN: i32, const MAX: i32> ByLevel<MIN, MAX> {
    pub(crate) fn fixed(value: f32) -> Self {
        Self(vec![value])
    }

    /// The number for `level`, counted from 1. It is 0 where the file gives nothing.
    pub(crate) fn at(&self, level: u8) -> f32 {
        let up_to_level = &self.0[..self.0.len().min(level.into())];
        up_to_level.last().copied().unwrap_or(0.0)
    }

    /// The number for `level`, with the list's last step taken `beyond` more times.
    pub(crate) fn continued(&self, level: u8, beyond: u8) -> f32 {
        match self.0[..] {
            [.., before, last] if beyond > 0 => {
                (last + (last - before) * f32::from(beyond)).clamped(MIN as f32, MAX as f32)
            }
            _ => self.at(level),
        }
    }

    pub(crate) fn levels(&self) -> u8 {
        self.0.len() as u8
    }

    pub(crate) fn read_one<E: Error>(value: f64) -> Result<Self, E> {
        Ok(Self::fixed(within(value, MIN, MAX)? as f32))
    }

    pub(crate) fn read_each<'de, A: SeqAccess<'de>>(mut items: A) -> Result<Self, A::Error> {
        let mut values = Vec::new();
        while let Some(value) = items.next_element()? {
            values.push(within(value, MIN, MAX)? as f32);
        }
        if (1..=MAX_LEVELS).contains(&values.len()) {
            Ok(Self(values))
        } else {
            Err(A::Error::custom(format!("a list has a number for each of 1 to {MAX_LEVELS} levels")))
        }
    }
}

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for ByLevel<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ByLevelVisitor)
    }
}

struct ByLevelVisitor<const MIN: i32, const MAX: i32>;

impl<'de, const MIN: i32, const MAX: i32> Visitor<'de> for ByLevelVisitor<MIN, MAX> {
    type Value = ByLevel<MIN, MAX>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a number, or a list with a number for each level")
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Self::Value, E> {
        ByLevel::read_one(value as f64)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Self::Value, E> {
        ByLevel::read_one(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
        ByLevel::read_each(items)
    }
}

/// Only the schema's defaults are written, and they are the same at every level.
impl<const MIN: i32, const MAX: i32> Serialize for ByLevel<MIN, MAX> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Number::<MIN, MAX>::serialize(&self.at(1), serializer)
    }
}

#[cfg(feature = "schema")]
cinderlock_tables::inline_schema!([const MIN: i32, const MAX: i32] ByLevel<MIN, MAX>, |generator| {
    let number = generator.subschema_for::<Number<MIN, MAX>>();
    schemars::json_schema!({ "anyOf": [number, { "type": "array", "items": number, "minItems": 1, "maxItems": MAX_LEVELS }] })
});

/// `[x, y]`, each within ±`LIMIT`.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(try_from = "Vec<f32>")]
pub(crate) struct Pair<const LIMIT: u16>(pub Vec2);

impl<const LIMIT: u16> TryFrom<Vec<f32>> for Pair<LIMIT> {
    type Error = String;

    fn try_from(numbers: Vec<f32>) -> Result<Self, String> {
        match numbers[..] {
            [x, y] if x.abs() <= f32::from(LIMIT) && y.abs() <= f32::from(LIMIT) => Ok(Self(Vec2::new(x, y))),
            _ => Err(format!("expected [x, y], each between -{LIMIT} and {LIMIT}")),
        }
    }
}

#[cfg(feature = "schema")]
cinderlock_tables::inline_schema!([const LIMIT: u16] Pair<LIMIT>, |_| {
    let axis = schemars::json_schema!({ "type": "number", "minimum": -i32::from(LIMIT), "maximum": LIMIT });
    schemars::json_schema!({ "type": "array", "items": axis, "minItems": 2, "maxItems": 2 })
});
