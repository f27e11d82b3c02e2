//! Reading the TOML that people write, so that every fault comes with its line.

use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error};

use crate::TICKS_PER_SECOND;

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
    toml::from_str(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let mut fault = ParseError::at(text, offset, error.message().trim().replace('\n', "; "));
        // It looks like a space, and comes with text that is copied from a web page.
        if text.lines().nth(fault.line - 1).is_some_and(|line| line.contains('\u{a0}')) {
            fault.cause += "; this line has a no-break space, which must be an ordinary one";
        }
        fault
    })
}

/// Any number, so that `7` and `7.0` mean the same everywhere.
#[derive(serde::Deserialize)]
#[serde(untagged, expecting = "expected a number")]
enum Number {
    Any(f64),
}

fn bounded<'de, D: Deserializer<'de>>(from: D, min: i32, max: i32) -> Result<f64, D::Error> {
    let Number::Any(value) = Number::deserialize(from)?;
    if (f64::from(min)..=f64::from(max)).contains(&value) {
        Ok(value)
    } else {
        Err(D::Error::custom(format!("{value} is not between {min} and {max}")))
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
