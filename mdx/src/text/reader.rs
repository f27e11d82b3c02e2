//! Fills records from a block of text.

use std::cell::Cell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::codec::{Done, Fields, Record, Scalar, Value};
use super::tokens::{Document, Entry, Kind};
use crate::charset::Charset;
use crate::{Error, ErrorKind, Interpolation, Key, Track, limits};

/// Other exporters' spellings, and ours.
const SYNONYMS: [(&str, &str); 3] = [
    ("BillboardLockX", "BillboardedLockX"),
    ("BillboardLockY", "BillboardedLockY"),
    ("BillboardLockZ", "BillboardedLockZ"),
];

/// What `static TextureID 11 <= 2` stands for, by its last number.
pub(super) const TEXTURE_SLOTS: [&str; 6] =
    ["TextureID", "NormalTextureID", "ORMTextureID", "EmissiveTextureID", "TeamColorTextureID", "ReflectionsTextureID"];

pub(super) struct Reader<'a> {
    document: &'a Document<'a>,
    charset: &'a Charset,
    version: Rc<Cell<u32>>,
    nodes_read: Rc<Cell<u32>>,
    /// What came before the block.
    arguments: Range<usize>,
    /// The block's, and then those of its extras.
    entries: Vec<(&'a [u8], Entry)>,
    /// How many of them are the block's own.
    own_entries: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(document: &'a Document<'a>, charset: &'a Charset) -> Self {
        let (version, nodes_read) = (Rc::new(Cell::new(800)), Rc::default());
        let empty =
            Self { document, charset, version, nodes_read, arguments: 0..0, entries: Vec::new(), own_entries: 0 };
        let whole = Entry { keyword: 0, arguments: 0..0, block: Some(0..document.tokens.len()), extras: None };
        empty.within(&whole, None)
    }

    fn within(&self, entry: &Entry, extras: Option<Range<usize>>) -> Self {
        let mut entries = self.named_entries(entry.block.clone());
        let own_entries = entries.len();
        entries.extend(self.named_entries(entry.extras.clone().or(extras)));
        let (version, nodes_read) = (self.version.clone(), self.nodes_read.clone());
        Self { version, nodes_read, arguments: entry.arguments.clone(), entries, own_entries, ..*self }
    }

    fn named_entries(&self, block: Option<Range<usize>>) -> Vec<(&'a [u8], Entry)> {
        let document = self.document;
        let mut entries: Vec<(&[u8], Entry)> = Vec::new();
        for entry in document.entries(block.unwrap_or_default()) {
            let synonym = SYNONYMS.iter().find(|(theirs, _)| document.is_word(entry.keyword, theirs));
            let name = synonym.map_or(document.text(entry.keyword), |(_, ours)| ours.as_bytes());
            match entries.last_mut() {
                Some((before, texture)) if name == b"<=" => {
                    let slot = entry.arguments.clone().next().and_then(|token| self.scalar::<u32>(token).ok());
                    *before =
                        slot.and_then(|slot| TEXTURE_SLOTS.get(slot as usize)).map_or(&[], |name| name.as_bytes());
                    texture.block = texture.block.take().or(entry.block);
                }
                // `static` says nothing that the shape of what follows does not.
                _ if name.eq_ignore_ascii_case(b"static") => {}
                _ => entries.push((name, entry)),
            }
        }
        entries
    }

    fn all(&self, name: &str) -> impl Iterator<Item = (usize, &Entry)> {
        let named =
            self.entries.iter().enumerate().filter(|(_, (own, _))| own.eq_ignore_ascii_case(keyword(name).as_bytes()));
        named.map(|(index, (_, entry))| (index, entry))
    }

    fn is_track(&self, entry: &Entry) -> bool {
        let tokens = &self.document.tokens[entry.block.clone().unwrap_or_default()];
        entry.block.is_some() && !matches!(tokens.first().map(|token| token.kind), Some(Kind::Number))
    }

    fn scalar<T: Scalar>(&self, token: usize) -> Result<T, Error> {
        let text = self.document.text(token);
        str::from_utf8(text).ok().and_then(T::parse).ok_or_else(|| {
            let found = String::from_utf8_lossy(&text[..text.len().min(40)]).into();
            self.document.error(token, ErrorKind::Unexpected { expected: T::WHAT, found })
        })
    }

    /// The values that the numbers among `tokens` make, however they are braced.
    fn values<T: Value>(&self, keyword: usize, tokens: Range<usize>) -> Result<Vec<T>, Error> {
        let (mut values, mut parts) = (Vec::new(), Vec::with_capacity(T::PARTS));
        // A row that is too short would shift all that follow, so it is refused where it ends.
        let check = |token: usize, found: usize| match found {
            0 => Ok(()),
            _ => Err(self.document.error(token, ErrorKind::WrongCount { expected: T::PARTS, found })),
        };
        for token in tokens {
            match self.document.tokens[token].kind {
                Kind::Number => parts.push(self.scalar(token)?),
                Kind::Close => check(token, parts.len())?,
                _ => {}
            }
            if parts.len() == T::PARTS {
                values.push(T::from_parts(&parts));
                parts.clear();
            }
        }
        check(keyword, parts.len()).map(|()| values)
    }

    fn one_value<T: Value>(&self, entry: &Entry) -> Result<Option<T>, Error> {
        Ok(self.values(entry.keyword, entry.block.clone().unwrap_or(entry.arguments.clone()))?.first().copied())
    }

    fn block_values<T: Value>(&self, entry: &Entry) -> Result<Vec<T>, Error> {
        let mut block = entry.block.clone().unwrap_or_default();
        // An event's times may follow the id of their clock.
        if block.len() >= 2 && self.document.is_word(block.start, "GlobalSeqId") {
            block.start += 2;
        }
        self.values(entry.keyword, block)
    }

    fn key<T: Value>(&self, time: usize, end: usize, curved: bool) -> Result<Key<T>, Error> {
        // A clock that is named after the keys is not part of the last.
        let end = (time..end).find(|&token| self.document.is_word(token, "GlobalSeqId")).unwrap_or(end);
        let (value, in_tangent, out_tangent) = match self.values(time, time + 1..end)?[..] {
            [value, in_tangent, out_tangent, ..] if curved => (value, in_tangent, out_tangent),
            [value, ..] => (value, value, value),
            [] => return Err(self.document.error(time, ErrorKind::WrongCount { expected: T::PARTS, found: 0 })),
        };
        Ok(Key { time: self.scalar(time)?, value, in_tangent, out_tangent })
    }

    /// The block's own entries of this name that have a block, each with its extras.
    fn children(&self, name: &str) -> impl Iterator<Item = (&Entry, Option<Range<usize>>)> {
        let in_extras = self.all(name).filter(|(index, _)| *index >= self.own_entries);
        let mut extras: HashMap<u32, Range<usize>> = in_extras
            .filter_map(|(_, entry)| Some((self.scalar(entry.arguments.clone().next()?).ok()?, entry.block.clone()?)))
            .collect();
        let own = self.all(name).filter(|(index, entry)| *index < self.own_entries && entry.block.is_some());
        own.zip(0..).map(move |((_, entry), place)| (entry, extras.remove(&place)))
    }
}

/// The word to look for, out of what the writer would write.
fn keyword(name: &str) -> &str {
    name.rsplit(' ').next().unwrap_or(name)
}

impl Fields for Reader<'_> {
    fn version(&self) -> u32 {
        self.version.get()
    }

    fn has(&self, name: &str, _: bool) -> bool {
        self.all(name).next().is_some()
    }

    fn title(&mut self, title: &mut String) {
        let quoted = self.arguments.clone().find(|&token| self.document.tokens[token].kind == Kind::Quoted);
        *title = quoted.map_or_else(String::new, |token| self.charset.decode(self.document.text(token)));
    }

    fn word(&mut self, word: &str, _: bool) -> bool {
        match word.strip_suffix(" }").and_then(|word| word.split_once(" { ")) {
            Some((outer, inner)) => {
                let mut tokens = self.all(outer).flat_map(|(_, entry)| entry.block.clone().unwrap_or_default());
                tokens.any(|token| self.document.is_word(token, inner))
            }
            None => self.all(word).any(|(_, entry)| entry.block.is_none()),
        }
    }

    fn text(&mut self, name: &str, text: &mut String, _: bool) {
        if let Some((_, entry)) = self.all(name).next() {
            self.within(&Entry { block: None, ..entry.clone() }, None).title(text);
        }
    }

    fn value<T: Value>(&mut self, name: &str, value: &mut T, _: bool) -> Result<bool, Error> {
        for (_, entry) in self.all(name).filter(|(_, entry)| !self.is_track(entry)) {
            if let Some(found) = self.one_value(entry)? {
                *value = found;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn version_number(&mut self, version: &mut u32) -> Done {
        if let Some((_, entry)) = self.all("FormatVersion").next() {
            *version = self.one_value(entry)?.unwrap_or(*version);
            limits::check_version(*version).map_err(|kind| self.document.error(entry.keyword, kind))?;
            self.version.set(*version);
        }
        Ok(())
    }

    fn repeated<T: Value>(&mut self, name: &str, values: &mut Vec<T>) -> Done {
        *values =
            self.all(name).filter_map(|(_, entry)| self.one_value(entry).transpose()).collect::<Result<_, _>>()?;
        Ok(())
    }

    fn rows<T: Value>(&mut self, name: &str, _: &[usize], _: usize, rows: &mut Vec<T>) -> Done {
        if let Some((_, entry)) = self.all(name).next() {
            *rows = self.block_values(entry)?;
        }
        Ok(())
    }

    fn tables<T: Value>(&mut self, name: &str, _: bool, tables: &mut Vec<Vec<T>>) -> Done {
        *tables = self.all(name).map(|(_, entry)| self.block_values(entry)).collect::<Result<_, _>>()?;
        Ok(())
    }

    fn triangles(&mut self, indices: &mut Vec<u16>) -> Done {
        self.rows("Faces", &[], 0, indices)
    }

    fn track<T: Value>(&mut self, name: &str, track: &mut Option<Track<T>>) -> Done {
        use Interpolation::*;
        let Some((_, entry)) = self.all(name).find(|(_, entry)| self.is_track(entry)) else { return Ok(()) };
        let block = entry.block.clone().unwrap_or_default();
        let word = |word: &str| block.clone().find(|&token| self.document.is_word(token, word));
        let times: Vec<usize> = block.clone().filter(|&token| self.document.tokens[token].kind == Kind::Time).collect();

        let interpolation = [("Linear", Linear), ("Hermite", Hermite), ("Bezier", Bezier)]
            .into_iter()
            .find_map(|(name, interpolation)| word(name).and(Some(interpolation)))
            .unwrap_or(Step);
        let global_sequence = word("GlobalSeqId").map(|token| self.scalar(token + 1)).transpose()?.flatten();
        let ends = times.iter().copied().skip(1).chain([block.end]);
        let keys = times.iter().zip(ends).map(|(&time, end)| self.key(time, end, interpolation.has_tangents()));
        *track = Some(Track { interpolation, global_sequence, keys: keys.collect::<Result<_, _>>()? });
        Ok(())
    }

    fn block(&mut self, name: &str, _: &[usize], body: impl FnOnce(&mut Self) -> Done) -> Done {
        self.children(name).next().map_or(Ok(()), |(entry, extras)| body(&mut self.within(entry, extras)))
    }

    fn records<T: Record>(&mut self, name: &str, records: &mut Vec<T>) -> Done {
        for (entry, extras) in self.children(name) {
            limits::check_list(records.len() + 1).map_err(|kind| self.document.error(entry.keyword, kind))?;
            records.push_mut(T::default()).layout(&mut self.within(entry, extras))?;
        }
        Ok(())
    }

    fn extra<R>(&mut self, body: impl FnOnce(&mut Self) -> R) -> R {
        body(self)
    }

    fn object_id(&mut self, id: &mut Option<u32>) -> Done {
        *id = Some(self.nodes_read.replace(self.nodes_read.get() + 1));
        self.always("ObjectId", id)
    }
}
