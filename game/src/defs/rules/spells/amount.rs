//! A number that a behaviour or an effect is given.

use std::fmt;

use serde::de::{Error, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::stats::{Stat, Stats};
use crate::defs::values::ByLevel;
use crate::math::float::Bounds;

pub(crate) type Share = Amount<1>;
pub(crate) type Time = Amount<3600>;
pub(crate) type Distance = Amount<16_000>;
pub(crate) type Speed = Amount<60_000>;
pub(crate) type Damage = Amount<100_000>;
/// A factor, a power or an acceleration.
pub(crate) type Strength = Amount<10_000>;

/// A number from 0 to `MAX`: one for all levels, one for each, or one of the spell's stats.
#[derive(Clone, Debug)]
pub(crate) enum Amount<const MAX: i32> {
    ByLevel(ByLevel<0, MAX>),
    Stat(Stat),
}

impl<const MAX: i32> Amount<MAX> {
    pub(crate) const MAX: f32 = MAX as f32;

    pub(super) fn one() -> Self {
        1.0.into()
    }

    pub(crate) fn of(&self, stats: &Stats) -> f32 {
        match self {
            Self::ByLevel(values) => values.at(stats.level),
            Self::Stat(stat) => stat.of(stats).at_most(Self::MAX),
        }
    }

    pub(super) fn stat(&self) -> Option<Stat> {
        match *self {
            Self::Stat(stat) => Some(stat),
            Self::ByLevel(_) => None,
        }
    }
}

impl<const MAX: i32> From<f32> for Amount<MAX> {
    fn from(value: f32) -> Self {
        Self::ByLevel(ByLevel::fixed(value))
    }
}

impl<const MAX: i32> From<Stat> for Amount<MAX> {
    fn from(stat: Stat) -> Self {
        Self::Stat(stat)
    }
}

impl<const MAX: i32> Default for Amount<MAX> {
    fn default() -> Self {
        0.0.into()
    }
}

impl<'de, const MAX: i32> Deserialize<'de> for Amount<MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AmountVisitor)
    }
}

struct AmountVisitor<const MAX: i32>;

impl<'de, const MAX: i32> Visitor<'de> for AmountVisitor<MAX> {
    type Value = Amount<MAX>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a number, a list with one for each level, or a name such as \"$damage\"")
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Self::Value, E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Self::Value, E> {
        ByLevel::read_one(value).map(Amount::ByLevel)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
        ByLevel::read_each(items).map(Amount::ByLevel)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        let stat = text.strip_prefix('$').and_then(Stat::named);
        stat.map(Amount::Stat).ok_or_else(|| E::invalid_type(Unexpected::Str(text), &self))
    }
}

impl<const MAX: i32> Serialize for Amount<MAX> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::ByLevel(values) => values.serialize(serializer),
            Self::Stat(stat) => serializer.collect_str(&format_args!("${}", stat.key())),
        }
    }
}

#[cfg(feature = "schema")]
cinderlock_tables::inline_schema!([const MAX: i32] Amount<MAX>, |generator| {
    schemars::json_schema!({ "anyOf": [generator.subschema_for::<ByLevel<0, MAX>>(), { "type": "string", "pattern": "^\\$" }] })
});
