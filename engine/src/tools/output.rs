//! How the tools print their results.

use std::fmt::Display;
use std::io::{self, Write};

use serde_json::Value;

use crate::util::terminal::inert;

/// In an outline, the values start in this column.
const VALUE_COLUMN: usize = 26;
const INDENT: usize = 2;

/// Writes one line, even if a name in it holds a line end. Standard output sees to every other control itself.
pub(super) fn write_line(out: &mut dyn Write, line: impl Display) -> io::Result<()> {
    writeln!(out, "{}", inert(&line.to_string()))
}

/// Writes `value` as one line of JSON.
pub(super) fn write_json(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Writes these `columns` of the JSON objects in `rows`, under their names.
pub(super) fn write_table(out: &mut dyn Write, rows: &[Value], columns: &[&str]) -> io::Result<()> {
    let cell = |value: &Value| match value {
        Value::Null => "-".into(),
        Value::String(text) => inert(text),
        _ => value.to_string(),
    };
    let mut lines = vec![Vec::from_iter(columns.iter().map(|name| name.replace('_', " ")))];
    lines.extend(rows.iter().map(|row| columns.iter().map(|&name| cell(&row[name])).collect()));
    let width_of = |column: usize| lines.iter().map(|cells| cells[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns.len()).map(width_of).collect();
    for cells in &lines {
        let padded: Vec<String> = cells.iter().zip(&widths).map(|(cell, &width)| format!("{cell:<width$}")).collect();
        writeln!(out, "{}", padded.join("  ").trim_end())?;
    }
    Ok(())
}

/// Writes a JSON object as it is, or as an outline for people to read.
pub(super) fn write_report(out: &mut dyn Write, report: &Value, as_json: bool) -> io::Result<()> {
    if as_json { write_json(out, report) } else { write_outline(out, report, 0) }
}

fn write_outline(out: &mut dyn Write, object: &Value, indent: usize) -> io::Result<()> {
    let width = VALUE_COLUMN - indent;
    for (key, value) in object.as_object().into_iter().flatten() {
        let name = key.replace('_', " ");
        if value.is_object() {
            write_line(out, format_args!("{:indent$}{name}", ""))?;
            write_outline(out, value, indent + INDENT)?;
        } else {
            write_line(out, format_args!("{:indent$}{name:<width$}{value}", ""))?;
        }
    }
    Ok(())
}
