//! A tree as one TOML file, with the comments of the files that it came from.

use std::collections::HashSet;

use toml_writer::{ToTomlKey, ToTomlValue};

use crate::node::{Node, Value};
use crate::source::{Sources, Span};

/// A list or a table that is longer than this is spread over lines.
const MAX_WIDTH: usize = 100;
/// Comments after a value begin in this column, if there is room.
const COMMENT_COLUMN: usize = 24;
/// Deeper tables have no heading, since each heading repeats all the keys above it.
const MAX_HEADING_BYTES: usize = 120;

/// Writes `root` so that it parses to the same tree.
pub fn to_toml(root: &Node, sources: &Sources) -> String {
    let mut printer = Printer { out: String::new(), sources, commented: HashSet::new() };
    printer.table(root, "");
    printer.out.trim_start().into()
}

struct Printer<'a> {
    out: String,
    sources: &'a Sources,
    /// The starts of the lines whose comments have been written.
    commented: HashSet<Span>,
}

impl<'a> Printer<'a> {
    fn table(&mut self, table: &Node, path: &str) {
        let path_of = |key: &str| [path, &key.to_toml_key()].join(if path.is_empty() { "" } else { "." });
        let has_heading = |&(key, node): &(&str, &Node)| fits_a_heading(path, key) && self.wants_heading(node, path);
        let (sections, plain): (Vec<_>, Vec<_>) = table.entries().partition(has_heading);
        for (key, node) in plain {
            self.line(node, &format!("{} = {}", key.to_toml_key(), spread(node)));
        }
        for (key, node) in sections {
            let path = path_of(key);
            for item in node.items() {
                self.section(item, &format!("[[{path}]]"), &path);
            }
            let is_only_a_prefix = node.entries().next().is_some()
                && node.entries().all(|(_, child)| self.wants_heading(child, &path))
                && node.entries().all(|(key, _)| fits_a_heading(&path, key));
            if is_only_a_prefix {
                self.table(node, &path);
            } else if node.table().is_some() {
                self.section(node, &format!("[{path}]"), &path);
            }
        }
    }

    /// A table keeps the form that it was first written in. One at the top always gets a heading.
    fn wants_heading(&self, node: &Node, path: &str) -> bool {
        let was_heading = |node: &Node| self.line_of(node.first_span).is_some_and(|(_, line)| line.starts_with('['));
        match &node.value {
            Value::Table(_) => path.is_empty() || was_heading(node),
            Value::List(items) => {
                items.iter().all(|item| item.table().is_some()) && items.first().is_some_and(was_heading)
            }
            _ => false,
        }
    }

    fn section(&mut self, table: &Node, heading: &str, path: &str) {
        self.out.push('\n');
        self.line(table, heading);
        self.table(table, path);
    }

    fn line(&mut self, node: &Node, code: &str) {
        let (above, beside) = self.take_comments(node.first_span);
        self.out += above;
        match beside {
            Some(comment) if !code.contains('\n') => self.out += &format!("{code:0$} {comment}\n", COMMENT_COLUMN - 1),
            _ => self.out += &format!("{code}\n"),
        }
    }

    /// A file before the line of `span`, and from there on. A place far along its line gives none, which bounds the search.
    fn line_of(&self, span: Span) -> Option<(&'a str, &'a str)> {
        let (before, _) = self.sources.split_at(span);
        let column = before.bytes().rev().take(MAX_HEADING_BYTES).take_while(|&byte| byte != b'\n').count();
        (column < MAX_HEADING_BYTES).then(|| self.sources.split_at(Span { offset: before.len() - column, ..span }))
    }

    /// The comments above a line and at its end, the first time that they are asked for.
    fn take_comments(&mut self, span: Span) -> (&'a str, Option<&'a str>) {
        let Some((before, rest)) = self.line_of(span) else { return ("", None) };
        if !self.commented.insert(Span { offset: before.len(), ..span }) {
            return ("", None);
        }
        let is_comment = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with('#');
        let length: usize = before.split_inclusive('\n').rev().take_while(is_comment).map(str::len).sum();
        let above = before[before.len() - length..].trim_start();

        // A `#` inside a string is no comment, and leaves an odd number of quotes before it.
        let line = rest.lines().next().unwrap_or_default();
        let beside = line.find('#').filter(|&hash| line[..hash].matches(['"', '\'']).count().is_multiple_of(2));
        (above, beside.map(|hash| &line[hash..]))
    }
}

fn fits_a_heading(path: &str, key: &str) -> bool {
    path.len() + key.len() <= MAX_HEADING_BYTES
}

/// A value on one line, or a long list with an item to a line.
fn spread(node: &Node) -> String {
    let line = inline(node);
    let has_structure = node.items().iter().any(|item| matches!(item.value, Value::List(_) | Value::Table(_)));
    if line.len() > MAX_WIDTH && has_structure {
        format!("[\n{}]", String::from_iter(node.items().iter().map(|item| format!("    {},\n", inline(item)))))
    } else {
        line
    }
}

fn inline(node: &Node) -> String {
    match &node.value {
        Value::Bool(flag) => flag.to_toml_value(),
        Value::Integer(number) => number.to_toml_value(),
        Value::Float(number) => number.to_toml_value(),
        Value::Text(text) => text.to_toml_value(),
        Value::List(items) => format!("[{}]", Vec::from_iter(items.iter().map(inline)).join(", ")),
        Value::Table(table) => {
            let entries = table.iter().map(|(key, node)| format!("{} = {}", key.to_toml_key(), inline(node)));
            format!("{{ {} }}", Vec::from_iter(entries).join(", "))
        }
    }
}
