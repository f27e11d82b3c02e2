//! What the reader passes over in the text, as warnings.

use std::cell::{Cell, RefCell};

use super::tokens::{Document, Entry};
use crate::{Error, ErrorKind};

/// A text that is mostly something else would have a warning for every word.
const MAX_WARNINGS: usize = 100;

/// An entry of a block, and what the layout has made of it.
pub(super) struct NamedEntry<'a> {
    /// The keyword in its usual spelling.
    pub name: &'a [u8],
    pub entry: Entry,
    /// What must follow the keyword. It is `None` unless the layout has looked for it.
    pub needs: Cell<Option<&'static str>>,
    pub is_read: Cell<bool>,
}

impl<'a> NamedEntry<'a> {
    pub(super) fn new(name: &'a [u8], entry: Entry) -> Self {
        Self { name, entry, needs: Cell::new(None), is_read: Cell::new(false) }
    }

    /// Marks the entry as read, and returns it.
    pub(super) fn read(&self) -> &Entry {
        self.is_read.set(true);
        &self.entry
    }

    /// Whether it has the keyword and the form of `other`, and so would have been read if it had come first.
    fn repeats(&self, other: &Self) -> bool {
        let is_alike = match (&self.entry.block, &other.entry.block) {
            (None, None) => !self.entry.arguments.is_empty(),
            (own, others) => own.is_some() && others.is_some(),
        };
        other.is_read.get() && other.name.eq_ignore_ascii_case(self.name) && is_alike
    }

    /// Whether the model is the same without it: a count such as `NumSoundEmitters`, or `static Visibility 1`.
    fn says_nothing(&self, document: &Document) -> bool {
        let is_count = self.name.get(..3).is_some_and(|start| start.eq_ignore_ascii_case(b"Num"));
        let is_one = |token| document.quote(token).parse() == Ok(1.0);
        let is_visible = self.name.eq_ignore_ascii_case(b"Visibility") && self.entry.arguments.clone().any(is_one);
        self.entry.block.is_none() && (is_count || is_visible)
    }
}

/// The slips of one file, each with its token.
#[derive(Default)]
pub(super) struct Slips(RefCell<Vec<(usize, ErrorKind)>>);

impl Slips {
    pub(super) fn add(&self, token: usize, describe: impl FnOnce() -> ErrorKind) {
        let mut slips = self.0.borrow_mut();
        if slips.len() < MAX_WARNINGS {
            slips.push((token, describe()));
        } else if slips.len() == MAX_WARNINGS {
            slips.push((token, ErrorKind::MoreSlips));
        }
    }

    /// Runs `body`, and forgets what it adds.
    pub(super) fn ignoring<R>(&self, body: impl FnOnce() -> R) -> R {
        let count = self.0.borrow().len();
        let result = body();
        self.0.borrow_mut().truncate(count);
        result
    }

    /// Adds the word at `token`, unless it is among the `known`.
    pub(super) fn check_word(&self, document: &Document, token: usize, known: &[&str]) {
        if !known.iter().any(|word| document.is_word(token, word)) {
            self.add(token, || unknown_word(document.quote(token), known.iter().copied()));
        }
    }

    /// Adds each of a block's `entries` that has not been read. `keywords` are those that its layout has looked for.
    pub(super) fn add_unread(&self, document: &Document, entries: &[NamedEntry], keywords: &str) {
        let mut told_up_to = 0;
        for unread in entries.iter().filter(|named| !named.is_read.get() && !named.says_nothing(document)) {
            let token = unread.entry.keyword;
            // The words of `Anim Stand Ready {` are one slip.
            if document.offset(token) < told_up_to {
                continue;
            }
            let statement = document.statement(token);
            told_up_to = statement.end;
            self.add(token, || match unread.needs.get() {
                None => unknown_word(document.quote(token), keywords.split_whitespace()),
                Some(_) if entries.iter().any(|other| unread.repeats(other)) => {
                    ErrorKind::Repeated(document.quote(token))
                }
                Some(needs) => ErrorKind::Lacks { typed: document.quote_bytes(statement), needs },
            });
        }
    }

    /// The warnings, in the order of the text.
    pub(super) fn take_warnings(&self, document: &Document) -> Vec<Error> {
        let mut slips = self.0.take();
        slips.sort_by_key(|&(token, _)| token);
        document.errors(slips)
    }
}

fn unknown_word<'a>(typed: String, known: impl Iterator<Item = &'a str>) -> ErrorKind {
    let lower_case = typed.to_lowercase();
    let likeness = |word: &&str| strsim::jaro_winkler(&lower_case, &word.to_lowercase());
    let nearest = known.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default().into();
    ErrorKind::UnknownWord { typed, nearest }
}
