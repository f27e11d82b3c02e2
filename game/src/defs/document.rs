//! Reading the TOML that people write, so that every fault comes with its line.

use glam::Vec2;
use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error};

use crate::math::clock::TICKS_PER_SECOND;

/// A fault in a rule file or a scenario.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct ParseError {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
}

impl ParseError {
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
        let offset = error.span().map_or(0, |span| span.start);
        let mut fault = ParseError::at(text, offset, reword(&error.message().trim().replace('\n', "; ")));
        // It looks like a space, and comes with text that is copied from a web page.
        if text.lines().nth(fault.line - 1).is_some_and(|line| line.contains('\u{a0}')) {
            fault.cause += "; this line has a no-break space, which must be an ordinary one";
        }
        fault
    })
}

/// Serde lists every name that it knows, where the nearest is what helps.
fn reword(message: &str) -> String {
    let kinds = [("unknown field", "key"), ("unknown variant", "name")];
    let mut quoted = message.split('`').skip(1).step_by(2);
    match kinds.iter().find(|(start, _)| message.starts_with(start)).zip(quoted.next()) {
        Some(((_, kind), typed)) => suggest(kind, typed, quoted),
        None => message.replace("missing field", "this table lacks the key"),
    }
}

pub(crate) fn suggest<'a>(kind: &str, typed: &str, known: impl Iterator<Item = &'a str>) -> String {
    let likeness = |name: &&str| strsim::jaro_winkler(&typed.to_lowercase(), name);
    match known.max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) => format!("there is no {kind} `{typed}`; the nearest is `{nearest}`"),
        None => format!("there is no {kind} `{typed}`"),
    }
}

/// Any number, so that `7` and `7.0` mean the same everywhere.
#[derive(serde::Deserialize)]
#[serde(untagged, expecting = "expected a number")]
enum Number {
    Any(f64),
}

fn bounded<'de, D: Deserializer<'de>>(from: D, min: i32, max: i32) -> Result<f64, D::Error> {
    let Number::Any(value) = Number::deserialize(from)?;
    within(value, min, max)
}

fn within<E: Error>(value: f64, min: i32, max: i32) -> Result<f64, E> {
    if (f64::from(min)..=f64::from(max)).contains(&value) {
        Ok(value)
    } else {
        Err(E::custom(format!("{value} is not between {min} and {max}")))
    }
}

pub(crate) fn number<'de, const MIN: i32, const MAX: i32, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    bounded(from, MIN, MAX).map(|value| value as f32)
}

pub(crate) fn count<'de, const MIN: i32, const MAX: i32, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    match bounded(from, MIN, MAX)? {
        value if value.fract() == 0.0 => Ok(value as u32),
        value => Err(D::Error::custom(format!("{value} is not a whole number"))),
    }
}

/// Seconds in the file, ticks in the game.
pub(crate) fn seconds<'de, const MIN: i32, const MAX: i32, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    bounded(from, MIN, MAX).map(|value| (value * f64::from(TICKS_PER_SECOND)).round() as u32)
}

/// The `version` key of a format whose only version is 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Version;

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match count::<1, { i32::MAX }, D>(from)? {
            1 => Ok(Self),
            newer => {
                Err(D::Error::custom(format!("version {newer} needs a newer Cinderlock; this one reads version 1")))
            }
        }
    }
}

/// One number for all levels, or one for each, of which the last goes on.
#[derive(Clone, Debug, Default)]
pub(crate) struct ByLevel<const MIN: i32, const MAX: i32>(Vec<f32>);

impl<const MIN: i32, const MAX: i32> ByLevel<MIN, MAX> {
    const MOST: usize = 20;

    /// Levels count from 1. It is 0 where the file gives nothing.
    pub(crate) fn at(&self, level: u8) -> f32 {
        self.0[..self.0.len().min(level.into())].last().copied().unwrap_or(0.0)
    }

    pub(crate) fn levels(&self) -> u8 {
        self.0.len() as u8
    }
}

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for ByLevel<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(untagged, expecting = "expected a number, or a list with a number for each level")]
        enum Written {
            One(f64),
            Each(Vec<f64>),
        }
        let values = match Written::deserialize(from)? {
            Written::One(value) => vec![value],
            Written::Each(values) if (1..=Self::MOST).contains(&values.len()) => values,
            Written::Each(_) => return Err(D::Error::custom(format!("a list has 1 to {} levels", Self::MOST))),
        };
        values
            .into_iter()
            .map(|value| within(value, MIN, MAX).map(|value| value as f32))
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

pub(crate) fn at_most<'de, const MOST: usize, T: Deserialize<'de>, D: Deserializer<'de>>(
    from: D,
) -> Result<Vec<T>, D::Error> {
    let list = Vec::deserialize(from)?;
    if list.len() <= MOST {
        Ok(list)
    } else {
        Err(D::Error::custom(format!("{} are more than the limit of {MOST}", list.len())))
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
