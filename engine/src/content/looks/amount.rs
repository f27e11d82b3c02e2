//! Numbers that follow the size of what is shown, such as `"120 + 4 radius"`.

use std::fmt;

use cinderlock_tables::{inline_schema, within};
use glam::{FloatExt, Vec4};
use schemars::json_schema;
use serde::de::{self, IntoDeserializer, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

const LIMIT: i32 = 10_000;
/// What may follow a number, in the order of an amount's factors.
const UNITS: [&str; 4] = ["", "radius", "area", "size"];

/// What the words in an amount stand for, where an effect shows.
#[derive(Clone, Copy)]
pub(crate) struct Measures {
    pub radius: f32,
    pub area: f32,
    pub size: f32,
}

/// A factor for each of [`UNITS`].
#[derive(Clone, Copy, Default)]
pub(crate) struct Amount(Vec4);

impl Amount {
    pub(super) const fn fixed(number: f32) -> Self {
        Self(Vec4::new(number, 0.0, 0.0, 0.0))
    }

    pub(crate) fn of(self, Measures { radius, area, size }: Measures) -> f32 {
        self.0.dot(Vec4::new(1.0, radius, area, size)).clamp(-LIMIT as f32, LIMIT as f32)
    }

    fn parse<E: de::Error>(text: &str) -> Result<Self, E> {
        let malformed = || {
            E::custom("expected a number, or a sum in quotes of so many `radius`, `area` or `size`: \"9.5 + 2 radius\"")
        };
        let mut factors = Vec4::ZERO;
        for term in text.split('+').map(str::trim) {
            let (number, unit) = term.split_at(term.trim_end_matches(char::is_alphabetic).len());
            let factor = if number.is_empty() && !unit.is_empty() { Ok(1.0) } else { number.trim().parse() };
            let index = UNITS.iter().position(|known| known.eq_ignore_ascii_case(unit)).ok_or_else(malformed)?;
            factors[index] += within::<E>(factor.map_err(|_| malformed())?, -LIMIT, LIMIT)? as f32;
        }
        Ok(Self(factors))
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AmountVisitor)
    }
}

struct AmountVisitor;

impl Visitor<'_> for AmountVisitor {
    type Value = Amount;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a number")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Amount, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Amount, E> {
        within(number, -LIMIT, LIMIT).map(|number| Amount::fixed(number as f32))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Amount, E> {
        Amount::parse(text)
    }
}

inline_schema!([] Amount, |_| {
    let title = "number, or a sum such as \"120 + 4 radius\"";
    json_schema!({ "type": ["number", "string"], "title": title, "minimum": -LIMIT, "maximum": LIMIT })
});

/// One amount, or one for the start of a life and one for its end.
#[derive(Clone, Copy)]
pub(crate) struct Ramp([Amount; 2]);

impl Ramp {
    pub(super) const fn fixed(number: f32) -> Self {
        Self([Amount::fixed(number); 2])
    }

    pub(crate) fn ends(self, measures: Measures) -> [f32; 2] {
        self.0.map(|amount| amount.of(measures))
    }

    /// Its value when `progress` of the life has passed.
    pub(crate) fn at(self, measures: Measures, progress: f32) -> f32 {
        let [start, end] = self.ends(measures);
        start.lerp(end, progress)
    }
}

impl<'de> Deserialize<'de> for Ramp {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RampVisitor)
    }
}

struct RampVisitor;

impl<'de> Visitor<'de> for RampVisitor {
    type Value = Ramp;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a number, or two in [ ]")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Ramp, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Ramp, E> {
        Amount::deserialize(number.into_deserializer()).map(|amount| Ramp([amount; 2]))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Ramp, E> {
        Amount::parse(text).map(|amount| Ramp([amount; 2]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Ramp, A::Error> {
        Deserialize::deserialize(de::value::SeqAccessDeserializer::new(items)).map(Ramp)
    }
}

inline_schema!([] Ramp, |generator| {
    json_schema!({ "anyOf": [generator.subschema_for::<Amount>(), generator.subschema_for::<[Amount; 2]>()] })
});
