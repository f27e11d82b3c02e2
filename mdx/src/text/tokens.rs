//! MDL text as a flat list of tokens, in which each opening brace knows where it closes.
//!
//! Nothing here recurses, so no depth of nesting can overflow the stack.

use std::ops::Range;

use crate::error::Result;
use crate::limits::check_count;
use crate::{Error, ErrorKind, Place};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TokenKind {
    Word,
    Number,
    /// A number with a colon after it.
    KeyTime,
    String,
    OpenBrace,
    CloseBrace,
    /// The `//@` that starts a comment of extras.
    ExtrasMarker,
}

#[derive(Clone, Copy)]
struct Token {
    kind: TokenKind,
    start: u32,
    /// The offset after the token. An opening brace has the index of the token that closes it instead.
    end: u32,
}

pub(super) struct Document<'a> {
    text: &'a [u8],
    tokens: Vec<Token>,
}

/// A keyword and what follows it, as indices of tokens.
#[derive(Clone)]
pub(super) struct Entry {
    pub keyword: usize,
    /// The numbers and strings before its block.
    pub arguments: Range<usize>,
    /// The tokens between its braces.
    pub block: Option<Range<usize>>,
    pub extras: Option<Range<usize>>,
}

impl Entry {
    /// The tokens between its braces, or none if it has no block.
    pub(super) fn contents(&self) -> Range<usize> {
        self.block.clone().unwrap_or_default()
    }
}

/// Bytes above ASCII count, so that a no-break space or a mangled byte-order mark is only a separator.
fn is_separator(byte: u8) -> bool {
    !byte.is_ascii_graphic() || matches!(byte, b',' | b';')
}

fn is_number(word: &[u8]) -> bool {
    matches!(word[0], b'0'..=b'9' | b'-' | b'+' | b'.')
        || ["nan", "inf", "infinity"].iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes()))
}

/// A token takes 12 bytes. Ordinary MDL has this many in about 130 MB.
const MAX_TOKENS: usize = 1 << 24;
/// Each kind of record is looked for among all the top-level blocks, so their number is bounded.
const MAX_TOP_LEVEL_BLOCKS: usize = 4 * crate::MAX_NODES;

/// A value has a comma or a brace after it, so this is about enough, where a growing list could be twice too large.
fn estimate_token_count(text: &[u8]) -> usize {
    let tokens_implied = |byte: &u8| usize::from(*byte == b',') + 2 * usize::from(b"{}".contains(byte));
    let estimate: usize = text.iter().map(tokens_implied).sum();
    (estimate + estimate / 8).min(MAX_TOKENS)
}

impl<'a> Document<'a> {
    /// `text` must be under 4 GiB.
    pub(super) fn new(text: &'a [u8]) -> Result<Self> {
        let mut document = Self { text, tokens: Vec::with_capacity(estimate_token_count(text)) };
        let mut open_braces = Vec::<u32>::new();
        let mut top_level_blocks = 0;
        let mut offset = 0;
        while offset < text.len() {
            let (kind, length) = document.scan(offset)?;
            if let Some(kind) = kind {
                let index = document.tokens.len() as u32;
                if kind == TokenKind::OpenBrace {
                    open_braces.push(index);
                } else if kind == TokenKind::CloseBrace {
                    let opener = open_braces.pop().ok_or_else(|| document.error_at(offset, ErrorKind::StrayBrace))?;
                    document.tokens[opener as usize].end = index;
                    top_level_blocks += usize::from(open_braces.is_empty());
                }
                let locate = |kind| document.error_at(offset, kind);
                check_count("words and numbers", document.tokens.len() + 1, MAX_TOKENS).map_err(locate)?;
                check_count("blocks", top_level_blocks, MAX_TOP_LEVEL_BLOCKS).map_err(locate)?;
                document.tokens.push(Token { kind, start: offset as u32, end: (offset + length) as u32 });
            } else if text[offset] == b':'
                && let Some(previous) = document.tokens.last_mut()
                && previous.kind == TokenKind::Number
            {
                previous.kind = TokenKind::KeyTime;
            }
            offset += length;
        }
        match open_braces.last() {
            Some(&opener) => Err(document.error(opener as usize, ErrorKind::Unclosed("block"))),
            None => Ok(document),
        }
    }

    /// The kind and length of what starts at `offset`. A separator or a comment has no kind.
    fn scan(&self, offset: usize) -> Result<(Option<TokenKind>, usize)> {
        let rest = &self.text[offset..];
        let delimited_length = |opening: &[u8], closing: &[u8], what| {
            let inside = rest[opening.len()..].windows(closing.len()).position(|window| window == closing);
            let inside = inside.ok_or_else(|| self.error_at(offset, ErrorKind::Unclosed(what)))?;
            Ok(opening.len() + inside + closing.len())
        };
        let length_until = |is_end: fn(u8) -> bool| {
            rest[1..].iter().position(|&byte| is_end(byte)).map_or(rest.len(), |index| index + 1)
        };
        Ok(match rest {
            [b'/', b'/', b'@', b' ', ..] => (Some(TokenKind::ExtrasMarker), "//@ ".len()),
            [b'/', b'/', ..] => (None, length_until(|byte| matches!(byte, b'\n' | b'\r'))),
            [b'/', b'*', ..] => (None, delimited_length(b"/*", b"*/", "comment")?),
            [b'"', ..] => (Some(TokenKind::String), delimited_length(b"\"", b"\"", "string")?),
            [b'{', ..] => (Some(TokenKind::OpenBrace), 1),
            [b'}', ..] => (Some(TokenKind::CloseBrace), 1),
            [first, ..] if is_separator(*first) || *first == b':' => (None, 1),
            _ => {
                let length = length_until(|byte| is_separator(byte) || b"{}:\"/".contains(&byte));
                let kind = if is_number(&rest[..length]) { TokenKind::Number } else { TokenKind::Word };
                (Some(kind), length)
            }
        })
    }

    /// A token's text, without the quotes if it is a string.
    pub(super) fn text(&self, index: usize) -> &'a [u8] {
        let Token { kind, start, end } = self.tokens[index];
        let start = start as usize;
        let end = end as usize;
        match kind {
            TokenKind::String => &self.text[start + 1..end - 1],
            TokenKind::OpenBrace => b"{",
            _ => &self.text[start..end],
        }
    }

    pub(super) fn kind(&self, index: usize) -> TokenKind {
        self.tokens[index].kind
    }

    pub(super) fn token_count(&self) -> usize {
        self.tokens.len()
    }

    pub(super) fn is_word(&self, index: usize, word: &str) -> bool {
        self.kind(index) == TokenKind::Word && self.text(index).eq_ignore_ascii_case(word.as_bytes())
    }

    /// The entries of a block, not counting those of the blocks within it.
    pub(super) fn entries(&self, block: Range<usize>) -> impl Iterator<Item = Entry> {
        Entries { tokens: &self.tokens[..block.end], position: block.start }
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

struct Entries<'a> {
    /// The document's tokens up to the end of the block.
    tokens: &'a [Token],
    position: usize,
}

impl Entries<'_> {
    fn peek(&self) -> Option<TokenKind> {
        self.tokens.get(self.position).map(|token| token.kind)
    }

    /// If a block starts here, steps over it and returns the tokens between its braces.
    fn take_block(&mut self) -> Option<Range<usize>> {
        let opener = self.tokens.get(self.position).filter(|token| token.kind == TokenKind::OpenBrace)?;
        let inside = self.position + 1..opener.end as usize;
        self.position = inside.end + 1;
        Some(inside)
    }

    fn take_extras(&mut self) -> Option<Range<usize>> {
        if self.peek() != Some(TokenKind::ExtrasMarker) {
            return None;
        }
        self.position += 1;
        self.take_block()
    }
}

impl Iterator for Entries<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        // Whatever belongs to no keyword is skipped.
        while self.peek()? != TokenKind::Word {
            if self.take_block().is_none() {
                self.position += 1;
            }
        }
        let keyword = self.position;
        self.position += 1;
        while matches!(self.peek(), Some(TokenKind::Number | TokenKind::String)) {
            self.position += 1;
        }
        let arguments = keyword + 1..self.position;
        let block = self.take_block();
        let extras = self.take_extras();
        Some(Entry { keyword, arguments, block, extras })
    }
}
