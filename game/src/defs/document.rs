//! Reading the TOML that people write, so that every fault comes with its line.

use glam::Vec2;
use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error};

use super::names::suggest;
use crate::math::clock::TICKS_PER_SECOND;

/// A fault in a rule file or a scenario.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct ParseError {
    /// The line, counted from 1.
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
}

impl ParseError {
    /// A fault at byte `offset` of `text`.
    pub(crate) fn at(text: &str, offset: usize, cause: impl Into<String>) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Self {
            line: before.matches('\n').count() + 1,
            column: before[line_start..].chars().count() + 1,
            cause: cause.into(),
        }
    }
}

pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, ParseError> {
    const LIMIT_MIB: usize = 4;
    if text.len() > LIMIT_MIB << 20 {
        return Err(ParseError::at(
            text,
            LIMIT_MIB << 20,
            format!("the file is larger than the limit of {LIMIT_MIB} MiB"),
        ));
    }
    toml::from_str(text).map_err(|error| {
        let cause = reword(&error.message().trim().replace('\n', "; "));
        let offset = error.span().map_or(0, |span| span.start);
        let mut fault = ParseError::at(text, offset, cause);
        // It looks like a space, and comes with text that is copied from a web page.
        if text.lines().nth(fault.line - 1).is_some_and(|line| line.contains('\u{a0}')) {
            fault.cause += "; this line has a no-break space, which must be an ordinary one";
        }
        fault
    })
}

/// Serde lists every name that it knows, where the nearest is what helps.
fn reword(message: &str) -> String {
    if !message.starts_with("unknown field") {
        return message.replace("missing field", "this table lacks the key");
    }
    // What was typed is quoted first, and then each name that is known.
    let mut quoted = message.split('`').skip(1).step_by(2);
    let typed = quoted.next().unwrap_or_default();
    suggest("key", typed, quoted)
}

/// Any number, so that `7` and `7.0` mean the same everywhere.
#[derive(serde::Deserialize)]
#[serde(untagged, expecting = "expected a number")]
enum Number {
    Any(f64),
}

fn bounded<'de, D: Deserializer<'de>>(deserializer: D, min: i32, max: i32) -> Result<f64, D::Error> {
    let Number::Any(value) = Number::deserialize(deserializer)?;
    within(value, min, max)
}

fn within<E: Error>(value: f64, min: i32, max: i32) -> Result<f64, E> {
    if (f64::from(min)..=f64::from(max)).contains(&value) {
        Ok(value)
    } else {
        Err(E::custom(format!("{value} is not between {min} and {max}")))
    }
}

/// Reads a number from `MIN` to `MAX`.
pub(crate) fn number<'de, const MIN: i32, const MAX: i32, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<f32, D::Error> {
    bounded(deserializer, MIN, MAX).map(|value| value as f32)
}

/// Reads a whole number from `MIN` to `MAX`.
pub(crate) fn count<'de, const MIN: i32, const MAX: i32, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<u32, D::Error> {
    match bounded(deserializer, MIN, MAX)? {
        value if value.fract() == 0.0 => Ok(value as u32),
        value => Err(D::Error::custom(format!("{value} is not a whole number"))),
    }
}

/// Reads from `MIN` to `MAX` seconds, and gives ticks.
pub(crate) fn seconds<'de, const MIN: i32, const MAX: i32, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<u32, D::Error> {
    bounded(deserializer, MIN, MAX).map(|value| (value * f64::from(TICKS_PER_SECOND)).round() as u32)
}

/// The `version` key of a format whose only version is 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Version;

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match count::<1, { i32::MAX }, D>(deserializer)? {
            1 => Ok(Self),
            newer => {
                Err(D::Error::custom(format!("version {newer} needs a newer Cinderlock; this one reads version 1")))
            }
        }
    }
}

/// One number for all levels, or one for each. The last serves for any higher level.
#[derive(Clone, Debug, Default)]
pub(crate) struct ByLevel<const MIN: i32, const MAX: i32>(Vec<f32>);

impl<const MIN: i32, const MAX: i32> ByLevel<MIN, MAX> {
    const MAX_LEVELS: usize = 20;

    /// The number for `level`, counted from 1. It is 0 where the file gives nothing.
    pub(crate) fn at(&self, level: u8) -> f32 {
        let up_to_level = &self.0[..self.0.len().min(level.into())];
        up_to_level.last().copied().unwrap_or(0.0)
    }

    pub(crate) fn levels(&self) -> u8 {
        self.0.len() as u8
    }
}

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for ByLevel<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(untagged, expecting = "expected a number, or a list with a number for each level")]
        enum Written {
            One(f64),
            Each(Vec<f64>),
        }
        let values = match Written::deserialize(deserializer)? {
            Written::One(value) => vec![value],
            Written::Each(values) if (1..=Self::MAX_LEVELS).contains(&values.len()) => values,
            Written::Each(_) => return Err(D::Error::custom(format!("a list has 1 to {} levels", Self::MAX_LEVELS))),
        };
        let checked = values.into_iter().map(|value| Ok(within(value, MIN, MAX)? as f32));
        Ok(Self(checked.collect::<Result<_, _>>()?))
    }
}

/// Reads a list of limited length.
pub(crate) fn at_most<'de, const MAX_LEN: usize, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    let list = Vec::deserialize(deserializer)?;
    if list.len() <= MAX_LEN {
        Ok(list)
    } else {
        Err(D::Error::custom(format!("{} are more than the limit of {MAX_LEN}", list.len())))
    }
}

/// `[x, y]`, each within ±`LIMIT`.
#[derive(Clone, Copy, Debug, Default, serde::Deserialize)]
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
