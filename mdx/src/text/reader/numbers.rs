//! Reads the numbers of an entry, as one value, as rows or as a track's keys.

use std::ops::Range;

use super::Reader;
use crate::error::Result;
use crate::text::tokens::{Entry, TokenKind};
use crate::text::value::{Scalar, Value};
use crate::{Error, ErrorKind, Interpolation, Key, Track};

/// The words that may stand among numbers.
const WORDS_AMONG_NUMBERS: [&str; 8] =
    ["DontInterp", "Linear", "Hermite", "Bezier", "GlobalSeqId", "InTan", "OutTan", "Triangles"];

impl Reader<'_> {
    /// For a number that may be passed over. An error is dear, since its line is counted from the top of the text.
    pub(super) fn parse<T: Scalar>(&self, token: usize) -> Option<T> {
        str::from_utf8(self.document.text(token)).ok().and_then(T::parse)
    }

    fn scalar<T: Scalar>(&self, token: usize) -> Result<T> {
        self.parse(token).ok_or_else(|| {
            let found = self.document.quote(token);
            self.document.error(token, ErrorKind::Unexpected { expected: T::DESCRIPTION, found })
        })
    }

    /// Notes the first number among `tokens` after the `wanted` ones, such as the second half of `0,5`.
    fn check_surplus(&self, tokens: Range<usize>, wanted: usize) {
        if let Some(token) = tokens.filter(|&token| self.document.kind(token) == TokenKind::Number).nth(wanted) {
            self.file.slips.add(token, || ErrorKind::SurplusNumber(self.document.quote(token)));
        }
    }

    fn wrong_count<T: Value>(&self, token: usize, found: usize) -> Error {
        self.document.error(token, ErrorKind::WrongCount { expected: T::COMPONENTS, found })
    }

    /// The values that the numbers among `tokens` make, however they are braced. Leftovers are reported at `keyword`.
    fn values<T: Value>(&self, keyword: usize, tokens: Range<usize>) -> Result<Vec<T>> {
        let mut values = Vec::new();
        let mut components = Vec::with_capacity(T::COMPONENTS);
        for token in tokens {
            match self.document.kind(token) {
                TokenKind::Number => components.push(self.scalar(token)?),
                // A row that is too short would shift all that follow, so it is refused where it ends.
                TokenKind::CloseBrace if !components.is_empty() => {
                    return Err(self.wrong_count::<T>(token, components.len()));
                }
                TokenKind::Word => self.file.slips.check_word(self.document, token, &WORDS_AMONG_NUMBERS),
                _ => {}
            }
            if components.len() == T::COMPONENTS {
                values.push(T::from_components(&components));
                components.clear();
            }
        }
        if components.is_empty() { Ok(values) } else { Err(self.wrong_count::<T>(keyword, components.len())) }
    }

    pub(super) fn first_value<T: Value>(&self, entry: &Entry) -> Result<Option<T>> {
        let tokens = entry.block.as_ref().unwrap_or(&entry.arguments);
        self.check_surplus(tokens.clone(), T::COMPONENTS);
        Ok(self.values(entry.keyword, tokens.clone())?.first().copied())
    }

    pub(super) fn block_values<T: Value>(&self, entry: &Entry) -> Result<Vec<T>> {
        let mut block = entry.contents();
        // An event's times may follow the keyword and id of their global sequence.
        if block.len() >= 2 && self.document.is_word(block.start, "GlobalSeqId") {
            block.start += 2;
        }
        self.values(entry.keyword, block)
    }

    /// A track's block starts with its interpolation or a key's time, and a vector's with a plain number.
    pub(super) fn is_track(&self, entry: &Entry) -> bool {
        let Some(block) = &entry.block else { return false };
        block.is_empty() || self.document.kind(block.start) != TokenKind::Number
    }

    pub(super) fn read_track<T: Value>(&self, entry: &Entry) -> Result<Track<T>> {
        let interpolation = self.interpolation(entry);
        let global_sequence = match self.find_word(entry.contents(), "GlobalSeqId") {
            Some(keyword) => self.scalar(keyword + 1)?,
            None => None,
        };
        let is_key_time = |&token: &usize| self.document.kind(token) == TokenKind::KeyTime;
        let starts: Vec<usize> = entry.contents().filter(is_key_time).collect();
        let heading = entry.contents().start..starts.first().copied().unwrap_or(entry.contents().end);
        self.check_words(heading.clone(), &WORDS_AMONG_NUMBERS);
        self.check_surplus(heading.clone(), self.find_word(heading, "GlobalSeqId").is_some().into());
        let mut keys = Vec::with_capacity(starts.len());
        for (index, &start) in starts.iter().enumerate() {
            let end = starts.get(index + 1).copied().unwrap_or(entry.contents().end);
            keys.push(self.key(start..end, interpolation.has_tangents())?);
        }
        Ok(Track { interpolation, global_sequence, keys })
    }

    fn interpolation(&self, track: &Entry) -> Interpolation {
        let mentions = |word| self.find_word(track.contents(), word).is_some();
        if mentions("Linear") {
            Interpolation::Linear
        } else if mentions("Hermite") {
            Interpolation::Hermite
        } else if mentions("Bezier") {
            Interpolation::Bezier
        } else {
            Interpolation::Step
        }
    }

    /// Reads the key whose time is the first of `tokens`.
    fn key<T: Value>(&self, tokens: Range<usize>, has_tangents: bool) -> Result<Key<T>> {
        let time = tokens.start;
        // A global sequence that is named after the keys is not part of the last.
        let end = self.find_word(tokens.clone(), "GlobalSeqId").unwrap_or(tokens.end);
        let values = self.values(time, time + 1..end)?;
        // Some exporters write tangents that the interpolation has no use for.
        let wanted = if has_tangents || self.find_word(time..end, "InTan").is_some() { 3 } else { 1 };
        if values.len() > wanted {
            self.check_surplus(time..end, wanted * T::COMPONENTS);
        }
        let (value, in_tangent, out_tangent) = match values[..] {
            [value, in_tangent, out_tangent, ..] if has_tangents => (value, in_tangent, out_tangent),
            [value, ..] => (value, value, value),
            [] => return Err(self.wrong_count::<T>(time, 0)),
        };
        Ok(Key { time: self.scalar(time)?, value, in_tangent, out_tangent })
    }
}
