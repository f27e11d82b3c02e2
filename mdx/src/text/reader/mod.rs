//! The codec that fills records from a block of text.

mod numbers;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::codec::{Codec, Record, TEXTURE_SLOT_NAMES};
use super::slips::{NamedEntry, Slips};
use super::tokens::{Document, Entry, TokenKind};
use super::value::Value;
use crate::charset::Charset;
use crate::error::Result;
use crate::model::version;
use crate::{Error, ErrorKind, Track, limits};

/// Other exporters' spellings, each with the usual one.
const SYNONYMS: [(&str, &str); 5] = [
    ("BillboardLockX", "BillboardedLockX"),
    ("BillboardLockY", "BillboardedLockY"),
    ("BillboardLockZ", "BillboardedLockZ"),
    ("LevelOfDetailName", "Name"),
    ("SortPrimitives", "SortPrimsFarZ"),
];

/// The words that may be in the braces after a flag.
const WORDS_IN_FLAGS: [&str; 3] = ["Translation", "Rotation", "Scaling"];

// What an entry may be said to lack.
const NUMBERS: &str = "its numbers";
const BLOCK: &str = "its braces";
const TITLE_OR_BLOCK: &str = "its braces, or straight quotes round its name";
const STRING: &str = "its text in straight quotes";
const KEYS: &str = "its keys";
const COMMA: &str = "a comma before the brace";

/// Reads one block. Each nested block gets a reader of its own.
pub(super) struct Reader<'a> {
    document: &'a Document<'a>,
    charset: &'a Charset,
    file: Rc<FileState>,
    /// The tokens between the block's keyword and its opening brace.
    arguments: Range<usize>,
    /// The tokens between its braces.
    contents: Range<usize>,
    /// The block's own entries, and then those of its extras.
    entries: Vec<NamedEntry<'a>>,
    own_entry_count: usize,
    /// The keywords that the layout has looked for, with spaces between them. Those of extras are left out.
    keywords: RefCell<String>,
    is_in_extras: bool,
}

/// What the readers of all of a file's blocks share.
struct FileState {
    version: Cell<u32>,
    nodes_read: Cell<u32>,
    slips: Slips,
}

impl<'a> Reader<'a> {
    pub(super) fn new(document: &'a Document<'a>, charset: &'a Charset) -> Self {
        let file =
            FileState { version: Cell::new(version::CLASSIC), nodes_read: Cell::new(0), slips: Slips::default() };
        let mut reader = Self {
            document,
            charset,
            file: Rc::new(file),
            arguments: 0..0,
            contents: 0..document.token_count(),
            entries: Vec::new(),
            own_entry_count: 0,
            keywords: RefCell::default(),
            is_in_extras: false,
        };
        reader.entries = reader.named_entries(reader.contents.clone());
        reader.own_entry_count = reader.entries.len();
        reader
    }

    /// Ends the reading of the whole file, and returns a warning for all that was passed over.
    pub(super) fn into_warnings(self) -> Vec<Error> {
        self.note_leftovers();
        self.file.slips.take_warnings(self.document)
    }

    /// Call it once the layout has taken all that it knows from the block.
    fn note_leftovers(&self) {
        let slips = &self.file.slips;
        slips.add_unread(self.document, &self.entries[..self.own_entry_count], &self.keywords.borrow());
        for token in self.document.strays(self.contents.clone()) {
            slips.add(token, || ErrorKind::Unexpected { expected: "a keyword", found: self.document.quote(token) });
        }
    }

    /// Notes each word among `tokens` that is not `known`.
    fn check_words(&self, tokens: Range<usize>, known: &[&str]) {
        for token in tokens.filter(|&token| self.document.kind(token) == TokenKind::Word) {
            self.file.slips.check_word(self.document, token, known);
        }
    }

    /// A reader of the block of `entry`. `inherited_extras` are those that an enclosing block's comment has for it.
    fn nested(&self, entry: &Entry, inherited_extras: Option<Range<usize>>) -> Self {
        let mut entries = self.named_entries(entry.contents());
        let own_entry_count = entries.len();
        if let Some(extras) = entry.extras.clone().or(inherited_extras) {
            entries.extend(self.named_entries(extras));
        }
        Self {
            file: self.file.clone(),
            arguments: entry.arguments.clone(),
            contents: entry.contents(),
            entries,
            own_entry_count,
            keywords: RefCell::default(),
            ..*self
        }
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
                entries.push(NamedEntry::new(name, entry));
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
        self.parse(entry.arguments.clone().next()?)
    }

    /// The entries of this name, which are of use only with what they `need`.
    fn find_all(&self, name: &str, needs: &'static str) -> impl Iterator<Item = &NamedEntry<'a>> {
        self.look_for(name, needs);
        with_name(&self.entries, name)
    }

    /// The first of [`find_all`](Self::find_all) that `fits`, which is then taken as read.
    fn take(&self, name: &str, needs: &'static str, fits: impl Fn(&Entry) -> bool) -> Option<&Entry> {
        self.find_all(name, needs).find(|named| fits(&named.entry)).map(NamedEntry::read)
    }

    /// Notes that the layout knows `name`.
    fn look_for(&self, name: &str, needs: &'static str) {
        for named in with_name(&self.entries, name) {
            named.needs.set(Some(needs));
        }
        if !self.is_in_extras {
            self.keywords.borrow_mut().extend([name, " "]);
        }
    }

    /// The block's own entries of this name that have a block, each with its extras.
    fn children(&self, name: &str) -> impl Iterator<Item = (&NamedEntry<'a>, Option<Range<usize>>)> {
        self.look_for(name, TITLE_OR_BLOCK);
        let (own, extras) = self.entries.split_at(self.own_entry_count);
        let extras_by_index: HashMap<u32, Range<usize>> = with_name(extras, name)
            .filter_map(|named| Some((self.index_argument(&named.entry)?, named.entry.block.clone()?)))
            .collect();
        let blocks = with_name(own, name).filter(|named| named.entry.block.is_some());
        blocks.zip(0..).map(move |(named, index)| (named, extras_by_index.get(&index).cloned()))
    }

    fn find_word(&self, mut tokens: Range<usize>, word: &str) -> Option<usize> {
        tokens.find(|&token| self.document.is_word(token, word))
    }

    fn first_string(&self, mut tokens: Range<usize>) -> String {
        match tokens.find(|&token| self.document.kind(token) == TokenKind::String) {
            Some(token) => self.charset.decode(self.document.text(token)),
            None => String::new(),
        }
    }
}

/// Layouts give a name as it is written, such as `static Alpha`, and only its last word is looked for.
fn with_name<'e, 'a>(entries: &'e [NamedEntry<'a>], name: &str) -> impl Iterator<Item = &'e NamedEntry<'a>> {
    let keyword = name.rsplit(' ').next().unwrap_or(name).as_bytes();
    entries.iter().filter(move |named| named.name.eq_ignore_ascii_case(keyword))
}

impl Codec for Reader<'_> {
    fn version(&self) -> u32 {
        self.file.version.get()
    }

    fn error(&self, kind: ErrorKind) -> Error {
        self.document.error(self.arguments.start.saturating_sub(1), kind)
    }

    fn has(&self, name: &str, _should_write: bool) -> bool {
        self.find_all(name, BLOCK).next().is_some()
    }

    fn title(&mut self, title: &mut String) {
        *title = self.first_string(self.arguments.clone());
    }

    fn keyword(&mut self, keyword: &str, _should_write: bool) -> bool {
        let mut is_there = false;
        if let Some((outer, inner)) = keyword.strip_suffix(" }").and_then(|nested| nested.split_once(" { ")) {
            for named in self.find_all(outer, BLOCK).filter(|named| named.entry.block.is_some()) {
                if !named.is_read.get() {
                    self.check_words(named.read().contents(), &WORDS_IN_FLAGS);
                }
                is_there |= self.find_word(named.entry.contents(), inner).is_some();
            }
            return is_there;
        }
        // In `FilterMode Blend` only the second word says anything, and only it can be at fault.
        if let Some((outer, _)) = keyword.split_once(' ') {
            for named in with_name(&self.entries, outer).filter(|named| named.entry.arguments.is_empty()) {
                named.read();
            }
        }
        for named in self.find_all(keyword, COMMA).filter(|named| named.entry.block.is_none()) {
            named.read();
            is_there = true;
        }
        is_there
    }

    fn string(&mut self, name: &str, text: &mut String, _should_write: bool) {
        let is_string = |token| self.document.kind(token) == TokenKind::String;
        if let Some(entry) = self.take(name, STRING, |entry| entry.arguments.clone().any(is_string)) {
            *text = self.first_string(entry.arguments.clone());
        }
    }

    fn value<T: Value>(&mut self, name: &str, value: &mut T, _should_write: bool) -> Result<bool> {
        for named in self.find_all(name, NUMBERS).filter(|named| !self.is_track(&named.entry)) {
            if let Some(found) = self.first_value(&named.entry)? {
                named.read();
                *value = found;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn format_version(&mut self, version: &mut u32) -> Result {
        self.field("FormatVersion", version)?;
        if let Some(named) = with_name(&self.entries, "FormatVersion").find(|named| named.is_read.get()) {
            limits::check_version(*version).map_err(|kind| self.document.error(named.entry.keyword, kind))?;
            self.file.version.set(*version);
        }
        Ok(())
    }

    fn repeated<T: Value>(&mut self, name: &str, values: &mut Vec<T>) -> Result {
        values.clear();
        for named in self.find_all(name, NUMBERS) {
            if let Some(found) = self.first_value(&named.entry)? {
                named.read();
                values.push(found);
            }
        }
        Ok(())
    }

    fn rows<T: Value>(&mut self, name: &str, _counts: &[usize], _per_line: usize, rows: &mut Vec<T>) -> Result {
        if let Some(entry) = self.take(name, BLOCK, |entry| entry.block.is_some()) {
            *rows = self.block_values(entry)?;
        }
        Ok(())
    }

    fn tables<T: Value>(&mut self, name: &str, _counted: bool, tables: &mut Vec<Vec<T>>) -> Result {
        tables.clear();
        for named in self.find_all(name, BLOCK) {
            named.is_read.set(named.entry.block.is_some());
            tables.push(self.block_values(&named.entry)?);
        }
        Ok(())
    }

    fn triangles(&mut self, indices: &mut Vec<u16>) -> Result {
        self.rows("Faces", &[], 0, indices)
    }

    fn track<T: Value>(&mut self, name: &str, track: &mut Option<Track<T>>) -> Result {
        if let Some(entry) = self.take(name, KEYS, |entry| self.is_track(entry)) {
            *track = Some(self.read_track(entry)?);
        }
        Ok(())
    }

    fn block(&mut self, name: &str, _counts: &[usize], body: impl FnOnce(&mut Self) -> Result) -> Result {
        let Some((named, extras)) = self.children(name).next() else { return Ok(()) };
        let mut reader = self.nested(&named.entry, extras);
        // A block that has been read as rows has had its slips noted.
        if named.is_read.replace(true) {
            return self.file.slips.ignoring(|| body(&mut reader));
        }
        body(&mut reader)?;
        reader.note_leftovers();
        Ok(())
    }

    fn records<T: Record>(&mut self, name: &str, records: &mut Vec<T>) -> Result {
        for (named, extras) in self.children(name) {
            let entry = named.read();
            limits::check_list_length(records.len() + 1).map_err(|kind| self.document.error(entry.keyword, kind))?;
            let mut reader = self.nested(entry, extras);
            records.push_mut(T::default()).layout(&mut reader)?;
            reader.note_leftovers();
        }
        Ok(())
    }

    fn in_extras<R>(&mut self, body: impl FnOnce(&mut Self) -> R) -> R {
        let was_in_extras = std::mem::replace(&mut self.is_in_extras, true);
        let result = body(self);
        self.is_in_extras = was_in_extras;
        result
    }

    fn object_id(&mut self, id: &mut Option<u32>) -> Result {
        let index = self.file.nodes_read.get();
        self.file.nodes_read.set(index + 1);
        *id = Some(index);
        self.field("ObjectId", id)
    }
}
