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
    /// The token after all of that.
    end: usize,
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

/// A message quotes no more of the text than this.
const MAX_QUOTED_BYTES: usize = 40;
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

    /// The first token of each run in `block` that belongs to no keyword.
    pub(super) fn strays(&self, block: Range<usize>) -> impl Iterator<Item = usize> {
        let mut position = block.start;
        let end = block.end..block.end;
        let entries = self.entries(block).map(|entry| entry.keyword..entry.end).chain([end]);
        entries.filter_map(move |entry| {
            let mut gap = std::mem::replace(&mut position, entry.end)..entry.start;
            gap.find(|&token| self.kind(token) != TokenKind::ExtrasMarker)
        })
    }

    pub(super) fn offset(&self, token: usize) -> usize {
        self.tokens[token].start as usize
    }

    /// The bytes from `token` up to the next comma, brace or line end.
    pub(super) fn statement(&self, token: usize) -> Range<usize> {
        let start = self.offset(token);
        let length = self.text[start..].iter().take_while(|byte| !b",{}\r\n".contains(byte)).count();
        start..start + length
    }

    /// The start of a token's text, for a message.
    pub(super) fn quote(&self, token: usize) -> String {
        excerpt(self.text(token))
    }

    pub(super) fn quote_bytes(&self, bytes: Range<usize>) -> String {
        excerpt(self.text[bytes].trim_ascii_end())
    }

    pub(super) fn error(&self, token: usize, kind: ErrorKind) -> Error {
        self.error_at(self.offset(token), kind)
    }

    /// An error for each token, in one pass over the text. The tokens must be in order.
    pub(super) fn errors(&self, faults: Vec<(usize, ErrorKind)>) -> Vec<Error> {
        let mut cursor = Cursor::new(self.text);
        faults.into_iter().map(|(token, kind)| Error { place: cursor.advance_to(self.offset(token)), kind }).collect()
    }

    fn error_at(&self, offset: usize, kind: ErrorKind) -> Error {
        Error { place: Cursor::new(self.text).advance_to(offset), kind }
    }
}

fn excerpt(text: &[u8]) -> String {
    String::from_utf8_lossy(&text[..text.len().min(MAX_QUOTED_BYTES)]).into()
}

/// Counts lines and columns on its way through the text.
struct Cursor<'a> {
    text: &'a [u8],
    newline: u8,
    offset: usize,
    line: usize,
    column: usize,
}

impl<'a> Cursor<'a> {
    fn new(text: &'a [u8]) -> Self {
        let newline = if text.contains(&b'\n') { b'\n' } else { b'\r' };
        Self { text, newline, offset: 0, line: 1, column: 1 }
    }

    fn advance_to(&mut self, offset: usize) -> Place {
        let mut lines = self.text[self.offset..offset].split(|&byte| byte == self.newline);
        let columns = String::from_utf8_lossy(lines.next_back().unwrap_or_default()).chars().count();
        let line_ends = lines.count();
        self.column = columns + if line_ends == 0 { self.column } else { 1 };
        self.line += line_ends;
        self.offset = offset;
        Place::Line { line: self.line, column: self.column }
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
        Some(Entry { keyword, arguments, block, extras, end: self.position })
    }
}
