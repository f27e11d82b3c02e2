//! MDL text as a flat list of tokens, in which each opening brace knows where it closes.
//!
//! Nothing here recurses, so no depth of nesting can overflow the stack.

use std::ops::Range;

use crate::limits::at_most;
use crate::{Error, ErrorKind, Place};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Word,
    Number,
    /// A number with a colon after it.
    Time,
    Quoted,
    Open,
    Close,
    /// `//@`
    Extras,
}

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub kind: Kind,
    start: u32,
    /// In the text; but for an opening brace, the index of the token that closes it.
    end: u32,
}

pub(super) struct Document<'a> {
    text: &'a [u8],
    pub tokens: Vec<Token>,
}

/// A keyword and what follows it. All are indices of tokens.
#[derive(Clone)]
pub(super) struct Entry {
    pub keyword: usize,
    /// The numbers and strings before its block.
    pub arguments: Range<usize>,
    /// Between its braces.
    pub block: Option<Range<usize>>,
    pub extras: Option<Range<usize>>,
}

/// Bytes above ASCII count, so that a no-break space or a mangled byte-order mark is only a gap.
fn is_gap(byte: u8) -> bool {
    !byte.is_ascii_graphic() || matches!(byte, b',' | b';')
}

fn is_number(word: &[u8]) -> bool {
    matches!(word[0], b'0'..=b'9' | b'-' | b'+' | b'.')
        || ["nan", "inf", "infinity"].iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes()))
}

/// At 12 bytes each. Ordinary MDL has this many in about 130 MB.
const MAX_TOKENS: usize = 1 << 24;
/// At the top of the file, where each kind of record is looked for among all of them.
const MAX_BLOCKS: usize = 4 * crate::MAX_NODES;

impl<'a> Document<'a> {
    /// `text` is under 4 GiB.
    pub(super) fn new(text: &'a [u8]) -> Result<Self, Error> {
        // A value has a comma or a brace after it, so this is about enough, where doubling could be twice too much.
        let marks: usize =
            text.iter().map(|byte| usize::from(*byte == b',') + 2 * usize::from(b"{}".contains(byte))).sum();
        let mut document = Self { text, tokens: Vec::with_capacity((marks + marks / 8).min(MAX_TOKENS)) };
        let (mut at, mut open, mut blocks) = (0, Vec::<u32>::new(), 0);
        while at < text.len() {
            let (kind, length) = document.scan(at)?;
            match kind {
                Some(Kind::Open) => open.push(document.tokens.len() as u32),
                Some(Kind::Close) => {
                    let opener = open.pop().ok_or_else(|| document.error_at(at, ErrorKind::StrayBrace))?;
                    document.tokens[opener as usize].end = document.tokens.len() as u32;
                    blocks += usize::from(open.is_empty());
                }
                None if text[at] == b':' => {
                    let number = document.tokens.last_mut().filter(|token| token.kind == Kind::Number);
                    number.into_iter().for_each(|token| token.kind = Kind::Time);
                }
                _ => {}
            }
            at_most("words and numbers", document.tokens.len() + usize::from(kind.is_some()), MAX_TOKENS)
                .and(at_most("blocks", blocks, MAX_BLOCKS))
                .map_err(|kind| document.error_at(at, kind))?;
            document.tokens.extend(kind.map(|kind| Token { kind, start: at as u32, end: (at + length) as u32 }));
            at += length;
        }
        match open.last() {
            Some(&opener) => Err(document.error(opener as usize, ErrorKind::Unclosed("block"))),
            None => Ok(document),
        }
    }

    /// What starts at `at`, if it is more than a gap or a comment, and its length.
    fn scan(&self, at: usize) -> Result<(Option<Kind>, usize), Error> {
        let rest = &self.text[at..];
        let through = |from: usize, end: &[u8], what| {
            let found = rest[from..].windows(end.len()).position(|window| window == end);
            found.map(|index| from + index + end.len()).ok_or_else(|| self.error_at(at, ErrorKind::Unclosed(what)))
        };
        let until =
            |ends: fn(u8) -> bool| rest[1..].iter().position(|&byte| ends(byte)).map_or(rest.len(), |index| index + 1);
        Ok(match rest {
            [b'/', b'/', b'@', b' ', ..] => (Some(Kind::Extras), 4),
            [b'/', b'/', ..] => (None, until(|byte| matches!(byte, b'\n' | b'\r'))),
            [b'/', b'*', ..] => (None, through(2, b"*/", "comment")?),
            [b'"', ..] => (Some(Kind::Quoted), through(1, b"\"", "string")?),
            [b'{', ..] => (Some(Kind::Open), 1),
            [b'}', ..] => (Some(Kind::Close), 1),
            [first, ..] if is_gap(*first) || *first == b':' => (None, 1),
            _ => {
                let length = until(|byte| is_gap(byte) || b"{}:\"/".contains(&byte));
                (Some(if is_number(&rest[..length]) { Kind::Number } else { Kind::Word }), length)
            }
        })
    }

    /// Without its quotes, if it is a string.
    pub(super) fn text(&self, index: usize) -> &'a [u8] {
        let Token { kind, start, end } = self.tokens[index];
        let (start, end) = (start as usize, end as usize);
        match kind {
            Kind::Quoted => &self.text[start + 1..end - 1],
            Kind::Open => b"{",
            _ => &self.text[start..end],
        }
    }

    pub(super) fn is_word(&self, index: usize, word: &str) -> bool {
        self.tokens[index].kind == Kind::Word && self.text(index).eq_ignore_ascii_case(word.as_bytes())
    }

    /// The entries of a block, not counting those of the blocks within it.
    pub(super) fn entries(&self, block: Range<usize>) -> impl Iterator<Item = Entry> {
        let kind_at = move |index: usize| (index < block.end).then(|| self.tokens[index].kind);
        let braced = move |at: &mut usize| {
            let inside = (kind_at(*at)? == Kind::Open).then(|| *at + 1..self.tokens[*at].end as usize)?;
            *at = inside.end + 1;
            Some(inside)
        };
        let mut at = block.start;
        std::iter::from_fn(move || {
            while kind_at(at)? != Kind::Word {
                if braced(&mut at).is_none() {
                    at += 1;
                }
            }
            let keyword = at;
            at += 1;
            while matches!(kind_at(at), Some(Kind::Number | Kind::Quoted)) {
                at += 1;
            }
            let (arguments, block) = (keyword + 1..at, braced(&mut at));
            let extras = (kind_at(at) == Some(Kind::Extras)).then(|| at += 1).and_then(|()| braced(&mut at));
            Some(Entry { keyword, arguments, block, extras })
        })
    }

    pub(super) fn error(&self, token: usize, kind: ErrorKind) -> Error {
        self.error_at(self.tokens[token].start as usize, kind)
    }

    fn error_at(&self, offset: usize, kind: ErrorKind) -> Error {
        let before = &self.text[..offset];
        let newline = if self.text.contains(&b'\n') { b'\n' } else { b'\r' };
        let mut lines = before.split(|&byte| byte == newline);
        let column = 1 + String::from_utf8_lossy(lines.next_back().unwrap_or_default()).chars().count();
        Error { place: Place::Line { line: 1 + lines.count(), column }, kind }
    }
}
