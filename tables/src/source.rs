//! The files that a tree was made from, and places in them.

use std::sync::Arc;

use crate::fault::Fault;

/// The limit of one file.
pub const MAX_FILE_BYTES: usize = 4 << 20;

/// A file's text, and what messages call it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceFile {
    /// Its path, or whatever else tells a reader which file it is.
    pub name: Arc<str>,
    /// Its contents.
    pub text: Arc<str>,
}

impl SourceFile {
    /// A file called `name`.
    pub fn new(name: impl Into<Arc<str>>, text: impl Into<Arc<str>>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}

/// Where something is written. Spans sort by the order in which their files were parsed, and then by place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub(crate) file: usize,
    pub(crate) offset: usize,
}

impl Span {
    /// Its file's index among the [`Sources`].
    pub fn file(self) -> usize {
        self.file
    }
}

/// Files, in the order in which they were parsed.
#[derive(Clone, Debug, Default)]
pub struct Sources(Vec<SourceFile>);

impl Sources {
    /// The files, by the index that a [`Span`] gives.
    pub fn files(&self) -> &[SourceFile] {
        &self.0
    }

    /// The place of the first `excerpt` from `start` on, or else `start`. It points inside a long string.
    pub fn find(&self, start: Span, excerpt: &str) -> Span {
        let (_, after) = self.split_at(start);
        Span { offset: start.offset + after.find(excerpt).unwrap_or(0), ..start }
    }

    /// Returns the start of the new file.
    pub(crate) fn add(&mut self, file: SourceFile) -> Span {
        self.0.push(file);
        Span { file: self.0.len() - 1, offset: 0 }
    }

    /// A file's text before and after a place.
    pub(crate) fn split_at(&self, span: Span) -> (&str, &str) {
        let text = self.0.get(span.file).map_or("", |file| &file.text);
        text.split_at(text.floor_char_boundary(span.offset))
    }

    pub(crate) fn fault(&self, span: Span, cause: String) -> Fault {
        let (before, _) = self.split_at(span);
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Fault {
            file: self.0.get(span.file).map(|file| file.name.to_string()).unwrap_or_default(),
            line: before.matches('\n').count() + 1,
            column: before[line_start..].chars().count() + 1,
            cause,
        }
    }
}
