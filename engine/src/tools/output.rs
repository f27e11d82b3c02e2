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
