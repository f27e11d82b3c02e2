//! The codec that fills records from a block of text.

use std::cell::Cell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::codec::{Codec, Record, TEXTURE_SLOT_NAMES};
use super::tokens::{Document, Entry, TokenKind};
use super::value::{Scalar, Value};
use crate::charset::Charset;
use crate::error::Result;
use crate::model::version;
use crate::{Error, ErrorKind, Interpolation, Key, Track, limits};

/// Other exporters' spellings, each with the usual one.
const SYNONYMS: [(&str, &str); 3] = [
    ("BillboardLockX", "BillboardedLockX"),
    ("BillboardLockY", "BillboardedLockY"),
    ("BillboardLockZ", "BillboardedLockZ"),
];

/// An error quotes no more of a token than this.
const MAX_QUOTED_BYTES: usize = 40;

/// Reads one block. Each nested block gets a reader of its own.
pub(super) struct Reader<'a> {
    document: &'a Document<'a>,
    charset: &'a Charset,
    file: Rc<FileState>,
    /// The tokens between the block's keyword and its opening brace.
    arguments: Range<usize>,
    /// The block's own entries, and then those of its extras.
    entries: Vec<NamedEntry<'a>>,
    own_entry_count: usize,
}

/// What the readers of all of a file's blocks share.
struct FileState {
    version: Cell<u32>,
    nodes_read: Cell<u32>,
}

struct NamedEntry<'a> {
    /// The keyword in its usual spelling.
    name: &'a [u8],
    entry: Entry,
}

impl<'a> Reader<'a> {
    pub(super) fn new(document: &'a Document<'a>, charset: &'a Charset) -> Self {
        let file = Rc::new(FileState { version: Cell::new(version::CLASSIC), nodes_read: Cell::new(0) });
        let mut reader = Self { document, charset, file, arguments: 0..0, entries: Vec::new(), own_entry_count: 0 };
        reader.entries = reader.named_entries(0..document.token_count());
        reader.own_entry_count = reader.entries.len();
        reader
    }

    /// A reader of the block of `entry`. `inherited_extras` are those that an enclosing block's comment has for it.
    fn nested(&self, entry: &Entry, inherited_extras: Option<Range<usize>>) -> Self {
        let mut entries = self.named_entries(entry.contents());
        let own_entry_count = entries.len();
        if let Some(extras) = entry.extras.clone().or(inherited_extras) {
            entries.extend(self.named_entries(extras));
        }
        Self { file: self.file.clone(), arguments: entry.arguments.clone(), entries, own_entry_count, ..*self }
    }

    fn named_entries(&self, block: Range<usize>) -> Vec<NamedEntry<'a>> {
        let mut entries: Vec<NamedEntry> = Vec::new();
        for entry in self.document.entries(block) {
            let name = self.usual_spelling(entry.keyword);
            // `static` says nothing that the shape of what follows does not.
            if name.eq_ignore_ascii_case(b"static") {
                continue;
            }
            if name == b"<="
                && let Some(texture) = entries.last_mut()
            {
                texture.name = self.texture_slot_name(&entry).unwrap_or_default().as_bytes();
                if texture.entry.block.is_none() {
                    texture.entry.block = entry.block;
                }
            } else {
                entries.push(NamedEntry { name, entry });
            }
        }
        entries
    }

    fn usual_spelling(&self, keyword: usize) -> &'a [u8] {
        match SYNONYMS.iter().find(|(synonym, _)| self.document.is_word(keyword, synonym)) {
            Some((_, usual)) => usual.as_bytes(),
            None => self.document.text(keyword),
        }
    }

    /// The keyword that a suffix such as `<= 2` stands for.
    fn texture_slot_name(&self, suffix: &Entry) -> Option<&'static str> {
        TEXTURE_SLOT_NAMES.get(self.index_argument(suffix)? as usize).copied()
    }

    fn index_argument(&self, entry: &Entry) -> Option<u32> {
        self.scalar(entry.arguments.clone().next()?).ok()
    }

    fn find_all(&self, name: &str) -> impl Iterator<Item = &Entry> {
        with_name(&self.entries, name)
    }

    fn find(&self, name: &str) -> Option<&Entry> {
        self.find_all(name).next()
    }

    /// The block's own entries of this name that have a block, each with its extras.
    fn children(&self, name: &str) -> impl Iterator<Item = (&Entry, Option<Range<usize>>)> {
        let (own, extras) = self.entries.split_at(self.own_entry_count);
        let extras_by_index: HashMap<u32, Range<usize>> = with_name(extras, name)
            .filter_map(|entry| Some((self.index_argument(entry)?, entry.block.clone()?)))
            .collect();
        let blocks = with_name(own, name).filter(|entry| entry.block.is_some());
        blocks.zip(0..).map(move |(entry, index)| (entry, extras_by_index.get(&index).cloned()))
    }

    fn find_word(&self, mut tokens: Range<usize>, word: &str) -> Option<usize> {
        tokens.find(|&token| self.document.is_word(token, word))
    }

    /// A track's block starts with its interpolation or a key's time, and a vector's with a plain number.
    fn is_track(&self, entry: &Entry) -> bool {
        let Some(block) = &entry.block else { return false };
        block.is_empty() || self.document.kind(block.start) != TokenKind::Number
    }

    fn first_string(&self, mut tokens: Range<usize>) -> String {
        match tokens.find(|&token| self.document.kind(token) == TokenKind::String) {
            Some(token) => self.charset.decode(self.document.text(token)),
            None => String::new(),
        }
    }

    fn scalar<T: Scalar>(&self, token: usize) -> Result<T> {
        let text = self.document.text(token);
        str::from_utf8(text).ok().and_then(T::parse).ok_or_else(|| {
            let found = String::from_utf8_lossy(&text[..text.len().min(MAX_QUOTED_BYTES)]).into();
            self.document.error(token, ErrorKind::Unexpected { expected: T::DESCRIPTION, found })
        })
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
                _ => {}
            }
            if components.len() == T::COMPONENTS {
                values.push(T::from_components(&components));
                components.clear();
            }
        }
        if components.is_empty() { Ok(values) } else { Err(self.wrong_count::<T>(keyword, components.len())) }
    }

    fn first_value<T: Value>(&self, entry: &Entry) -> Result<Option<T>> {
        let tokens = entry.block.as_ref().unwrap_or(&entry.arguments);
        Ok(self.values(entry.keyword, tokens.clone())?.first().copied())
    }

    fn block_values<T: Value>(&self, entry: &Entry) -> Result<Vec<T>> {
        let mut block = entry.contents();
        // An event's times may follow the keyword and id of their global sequence.
        if block.len() >= 2 && self.document.is_word(block.start, "GlobalSeqId") {
            block.start += 2;
        }
        self.values(entry.keyword, block)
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
        let (value, in_tangent, out_tangent) = match self.values(time, time + 1..end)?[..] {
            [value, in_tangent, out_tangent, ..] if has_tangents => (value, in_tangent, out_tangent),
            [value, ..] => (value, value, value),
            [] => return Err(self.wrong_count::<T>(time, 0)),
        };
        Ok(Key { time: self.scalar(time)?, value, in_tangent, out_tangent })
    }
}

/// Layouts give a name as it is written, such as `static Alpha`, and only its last word is looked for.
fn with_name<'a>(entries: &'a [NamedEntry], name: &str) -> impl Iterator<Item = &'a Entry> {
    let keyword = name.rsplit(' ').next().unwrap_or(name).as_bytes();
    entries.iter().filter(move |named| named.name.eq_ignore_ascii_case(keyword)).map(|named| &named.entry)
}

impl Codec for Reader<'_> {
    fn version(&self) -> u32 {
        self.file.version.get()
    }

    fn has(&self, name: &str, _should_write: bool) -> bool {
        self.find(name).is_some()
    }

    fn title(&mut self, title: &mut String) {
        *title = self.first_string(self.arguments.clone());
    }

    fn keyword(&mut self, keyword: &str, _should_write: bool) -> bool {
        match keyword.strip_suffix(" }").and_then(|nested| nested.split_once(" { ")) {
            Some((outer, inner)) => self.find_all(outer).any(|entry| self.find_word(entry.contents(), inner).is_some()),
            None => self.find_all(keyword).any(|entry| entry.block.is_none()),
        }
    }

    fn string(&mut self, name: &str, text: &mut String, _should_write: bool) {
        if let Some(entry) = self.find(name) {
            *text = self.first_string(entry.arguments.clone());
        }
    }

    fn value<T: Value>(&mut self, name: &str, value: &mut T, _should_write: bool) -> Result<bool> {
        for entry in self.find_all(name).filter(|entry| !self.is_track(entry)) {
            if let Some(found) = self.first_value(entry)? {
                *value = found;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn format_version(&mut self, version: &mut u32) -> Result {
        if let Some(entry) = self.find("FormatVersion") {
            *version = self.first_value(entry)?.unwrap_or(*version);
            limits::check_version(*version).map_err(|kind| self.document.error(entry.keyword, kind))?;
            self.file.version.set(*version);
        }
        Ok(())
    }

    fn repeated<T: Value>(&mut self, name: &str, values: &mut Vec<T>) -> Result {
        values.clear();
        for entry in self.find_all(name) {
            values.extend(self.first_value::<T>(entry)?);
        }
        Ok(())
    }

    fn rows<T: Value>(&mut self, name: &str, _counts: &[usize], _per_line: usize, rows: &mut Vec<T>) -> Result {
        if let Some(entry) = self.find(name) {
            *rows = self.block_values(entry)?;
        }
        Ok(())
    }

    fn tables<T: Value>(&mut self, name: &str, _counted: bool, tables: &mut Vec<Vec<T>>) -> Result {
        *tables = self.find_all(name).map(|entry| self.block_values(entry)).collect::<Result<_>>()?;
        Ok(())
    }

    fn triangles(&mut self, indices: &mut Vec<u16>) -> Result {
        self.rows("Faces", &[], 0, indices)
    }

    fn track<T: Value>(&mut self, name: &str, track: &mut Option<Track<T>>) -> Result {
        let Some(entry) = self.find_all(name).find(|entry| self.is_track(entry)) else { return Ok(()) };
        let interpolation = self.interpolation(entry);
        let global_sequence = match self.find_word(entry.contents(), "GlobalSeqId") {
            Some(keyword) => self.scalar(keyword + 1)?,
            None => None,
        };
        let is_key_time = |&token: &usize| self.document.kind(token) == TokenKind::KeyTime;
        let starts: Vec<usize> = entry.contents().filter(is_key_time).collect();
        let mut keys = Vec::with_capacity(starts.len());
        for (index, &start) in starts.iter().enumerate() {
            let end = starts.get(index + 1).copied().unwrap_or(entry.contents().end);
            keys.push(self.key(start..end, interpolation.has_tangents())?);
        }
        *track = Some(Track { interpolation, global_sequence, keys });
        Ok(())
    }

    fn block(&mut self, name: &str, _counts: &[usize], body: impl FnOnce(&mut Self) -> Result) -> Result {
        match self.children(name).next() {
            Some((entry, extras)) => body(&mut self.nested(entry, extras)),
            None => Ok(()),
        }
    }

    fn records<T: Record>(&mut self, name: &str, records: &mut Vec<T>) -> Result {
        for (entry, extras) in self.children(name) {
            limits::check_list_length(records.len() + 1).map_err(|kind| self.document.error(entry.keyword, kind))?;
            records.push_mut(T::default()).layout(&mut self.nested(entry, extras))?;
        }
        Ok(())
    }

    fn in_extras<R>(&mut self, body: impl FnOnce(&mut Self) -> R) -> R {
        body(self)
    }

    fn object_id(&mut self, id: &mut Option<u32>) -> Result {
        let index = self.file.nodes_read.get();
        self.file.nodes_read.set(index + 1);
        *id = Some(index);
        self.field("ObjectId", id)
    }
}
