//! From text to a tree.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::node::{Node, Table, Value};
use crate::source::Span;
use crate::typing::{decimal_comma_in_list, explain};

/// Places, each with what is wrong there.
type Findings = Vec<(Span, String)>;

/// Parses `text`, which begins at `start`. It gives the tree with its slips, or else the first fault of each line that
/// has one, up to `limit` of them.
pub(crate) fn parse(text: &str, start: Span, limit: usize) -> Result<(Node, Findings), Findings> {
    let (table, mut errors) = DeTable::parse_recoverable(text);
    if errors.is_empty() {
        let mut converter = Converter { text, start, slips: Vec::new() };
        let table = converter.table(table.into_inner());
        return Ok((Node::new(Value::Table(table), start), converter.slips));
    }
    let offset_of = |error: &toml::de::Error| text.floor_char_boundary(error.span().map_or(0, |span| span.start));
    errors.sort_by_key(offset_of);
    let mut faults = Vec::new();
    let mut next_line = 0;
    for error in errors {
        let offset = offset_of(&error);
        if offset < next_line || faults.len() >= limit {
            continue;
        }
        let line_start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[line_start..].split('\n').next().unwrap_or_default();
        next_line = line_start + line.len() + 1;
        let cause = explain(line).unwrap_or_else(|| error.message().trim().replace('\n', "; "));
        faults.push((Span { offset, ..start }, cause));
    }
    Err(faults)
}

struct Converter<'a> {
    text: &'a str,
    start: Span,
    slips: Findings,
}

impl Converter<'_> {
    fn table(&mut self, table: DeTable) -> Table {
        let mut entries = Vec::from_iter(table);
        entries.sort_by_key(|(key, _)| key.span().start);
        let mut converted = Table::new();
        for (key, value) in entries {
            let key_span = Span { offset: key.span().start, ..self.start };
            converted.insert(key.into_inner().into(), Node { key_span, first_span: key_span, ..self.node(value) });
        }
        converted
    }

    fn node(&mut self, value: Spanned<DeValue>) -> Node {
        let written = self.text.get(value.span()).unwrap_or_default();
        let span = Span { offset: value.span().start, ..self.start };
        let value = match value.into_inner() {
            DeValue::Boolean(flag) => Value::Bool(flag),
            DeValue::Integer(digits) => match i64::from_str_radix(digits.as_str(), digits.radix()) {
                Ok(number) => Value::Integer(number),
                // No range takes it, so it is refused where it is read.
                Err(_) => Value::Float(digits.as_str().parse().unwrap_or(f64::INFINITY)),
            },
            DeValue::Float(digits) => Value::Float(digits.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::String(text) => Value::Text(text.into()),
            DeValue::Datetime(date) => Value::Text(date.to_string()),
            DeValue::Table(table) => Value::Table(self.table(table)),
            DeValue::Array(items) => {
                let is_of_numbers = items.iter().all(|item| item.get_ref().is_integer() || item.get_ref().is_float());
                if is_of_numbers && let Some(cause) = decimal_comma_in_list(written) {
                    self.slips.push((span, self.with_key(span, cause)));
                }
                Value::List(items.into_iter().map(|item| self.node(item)).collect())
            }
        };
        Node::new(value, span)
    }

    /// Puts before `cause` the key whose value is at `span`, if that is on its line.
    fn with_key(&self, span: Span, cause: String) -> String {
        let before = self.text[..span.offset].trim_end().strip_suffix('=').unwrap_or_default();
        match before.trim_end().rsplit([' ', '\n', '{', ',']).next() {
            Some(key) if !key.is_empty() => format!("in `{key}`, {cause}"),
            _ => cause,
        }
    }
}
