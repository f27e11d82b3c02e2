//! Makes TOML of a text in which some lines are not, so that a slip costs its own line and no more.

use anyhow::{Result, anyhow};
use toml_edit::{Document, Key, Value};

/// Each repair parses the text again, and no file that a person keeps is larger or has more slips than this.
const MAX_BYTES: usize = 64 << 10;
const MAX_REPAIRS: usize = 100;
/// The most lines that one value is taken to run over.
const MAX_VALUE_LINES: usize = 50;

/// Something that was typed and is not used.
pub(super) struct Slip {
    /// The line, counted from 1.
    pub line: usize,
    pub cause: String,
}

/// The line that byte `offset` of `text` is on, counted from 1.
pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Returns valid TOML with the same lines. One that cannot be put right becomes a comment, and a slip.
pub(super) fn repair(typed: &str) -> Result<(String, Vec<Slip>)> {
    let mut lines: Vec<String> = typed.split('\n').map(String::from).collect();
    let mut slips = Vec::new();
    let mut repairs = 0;
    loop {
        let text = lines.join("\n");
        let Err(error) = Document::parse(&*text) else { return Ok((text, slips)) };
        let cause = error.message().trim().replace('\n', "; ");
        let line = line_at(&text, error.span().map_or(0, |span| span.start));

        // An unclosed bracket is found out only on a later line.
        let culprit = (0..line).rev().take(MAX_VALUE_LINES).find(|&index| is_toml(&lines[..index].join("\n")));
        // Without its heading, a table's keys would pass for those of the table before.
        let culprit = culprit.filter(|&index| !lines[index].trim_start().starts_with('['));
        let Some(index) = culprit.filter(|_| repairs < MAX_REPAIRS && typed.len() <= MAX_BYTES) else {
            return Err(anyhow!("line {line}: {cause}"));
        };
        repairs += 1;
        lines[index] = rewritten(&lines[index]).unwrap_or_else(|| {
            slips.push(Slip { line: index + 1, cause });
            format!("# {}", lines[index])
        });
    }
}

fn is_toml(text: &str) -> bool {
    Document::parse(text).is_ok()
}

/// A line that is not TOML as one that is, if there is no doubt of what it means.
fn rewritten(line: &str) -> Option<String> {
    if is_toml(line) {
        return None;
    }
    // A no-break space comes with text that is copied from a web page.
    let line = line.replace('\u{a0}', " ");
    if is_toml(&line) {
        return Some(line);
    }
    let (key, rest) = line.split_once('=')?;
    if !key.chars().all(|letter| letter.is_alphanumeric() || " \t_-".contains(letter)) {
        return None;
    }
    let key = Key::new(key.trim());
    [format!("{key} ={rest}")].into_iter().chain(quoted(&key, rest)).find(|line| is_toml(line))
}

/// Puts right the quotes of values such as `High`, `“High”` and `"C:\Users"`.
fn quoted(key: &Key, rest: &str) -> Option<String> {
    const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
    // A `#` between quotes starts no comment.
    let value_length = rest.match_indices(" #").map(|(at, _)| at).find(|&at| {
        let value = rest[..at].trim();
        !value.starts_with(QUOTES) || value.ends_with(QUOTES)
    });
    let (value, comment) = rest.split_at(value_length.unwrap_or(rest.len()));
    let text = value.trim().trim_matches(QUOTES);
    let is_one_text = !text.is_empty() && !text.contains(QUOTES) && !text.starts_with(['[', '{']);
    is_one_text.then(|| format!("{key} = {}{comment}", Value::from(text)))
}
