//! The codec that turns records into text. Other readers must take it too, and want exact counts, commas and order.

use std::fmt;

use super::codec::{Codec, Record};
use super::value::{Scalar, Value, append};
use crate::error::Result;
use crate::{Error, ErrorKind, Place, Track};

const INTERPOLATION_KEYWORDS: [&str; 4] = ["DontInterp", "Linear", "Hermite", "Bezier"];

#[derive(Default)]
pub(super) struct Writer {
    version: u32,
    depth: usize,
    title: Option<String>,
    lines: String,
    /// The extras are all on one line.
    extras: String,
    writing_extras: bool,
}

fn comma_separated<T: Value>(values: &[T]) -> String {
    let mut text = String::new();
    for component in values.iter().flat_map(|value| value.components()) {
        if !text.is_empty() {
            text += ", ";
        }
        component.print(&mut text);
    }
    text
}

fn format_value<T: Value>(value: T) -> String {
    if T::COMPONENTS == 1 { comma_separated(&[value]) } else { format!("{{ {} }}", comma_separated(&[value])) }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "'"))
}

fn heading(name: &str, counts: &[usize]) -> String {
    let mut heading = name.to_owned();
    for count in counts {
        append(&mut heading, format_args!(" {count}"));
    }
    heading
}

impl Writer {
    pub(super) fn new(version: u32) -> Self {
        Self { version, ..Self::default() }
    }

    pub(super) fn finish(self) -> String {
        self.lines
    }

    fn line(&mut self, text: fmt::Arguments) {
        if self.writing_extras {
            append(&mut self.extras, format_args!(" {text}"));
        } else {
            append(&mut self.lines, format_args!("{:\t<depth$}{text}\n", "", depth = self.depth));
        }
    }

    /// Writes braces around lines that can have no extras of their own.
    fn braced(&mut self, heading: &str, body: impl FnOnce(&mut Self)) {
        self.line(format_args!("{heading} {{"));
        self.depth += 1;
        body(self);
        self.depth -= 1;
        self.line(format_args!("}}"));
    }

    /// Writes the `index`th block of its name, and passes its extras up to the top-level block.
    fn child(&mut self, name: &str, index: usize, counts: &[usize], body: impl FnOnce(&mut Self) -> Result) -> Result {
        let mut child = Self { depth: self.depth + 1, ..Self::new(self.version) };
        body(&mut child)?;
        let title = child.title.map_or(String::new(), |title| format!(" {}", quoted(&title)));
        self.braced(&(heading(name, counts) + &title), |writer| writer.lines += &child.lines);
        let extras = child.extras;
        if extras.is_empty() {
            return Ok(());
        }
        if self.depth == 0 {
            self.line(format_args!("//@ {{{extras} }}"));
        } else {
            self.in_extras(|writer| writer.line(format_args!("{name} {index} {{{extras} }}")));
        }
        Ok(())
    }
}

impl Codec for Writer {
    fn version(&self) -> u32 {
        self.version
    }

    fn error(&self, kind: ErrorKind) -> Error {
        Error { place: Place::Whole, kind }
    }

    fn has(&self, _name: &str, should_write: bool) -> bool {
        should_write
    }

    fn title(&mut self, title: &mut String) {
        self.title = Some(title.clone());
    }

    fn keyword(&mut self, keyword: &str, should_write: bool) -> bool {
        if should_write {
            self.line(format_args!("{keyword},"));
        }
        should_write
    }

    fn string(&mut self, name: &str, text: &mut String, should_write: bool) {
        if should_write {
            self.line(format_args!("{name} {},", quoted(text)));
        }
    }

    fn value<T: Value>(&mut self, name: &str, value: &mut T, should_write: bool) -> Result<bool> {
        if should_write {
            self.line(format_args!("{name} {},", format_value(*value)));
        }
        Ok(should_write)
    }

    fn format_version(&mut self, version: &mut u32) -> Result {
        self.field("FormatVersion", version)
    }

    fn repeated<T: Value>(&mut self, name: &str, values: &mut Vec<T>) -> Result {
        for value in values {
            self.field(name, value)?;
        }
        Ok(())
    }

    fn rows<T: Value>(&mut self, name: &str, counts: &[usize], per_line: usize, rows: &mut Vec<T>) -> Result {
        self.braced(&heading(name, counts), |writer| {
            for line in rows.chunks(per_line) {
                let text = if per_line == 1 { format_value(line[0]) } else { comma_separated(line) };
                writer.line(format_args!("{text},"));
            }
        });
        Ok(())
    }

    fn tables<T: Value>(&mut self, name: &str, counted: bool, tables: &mut Vec<Vec<T>>) -> Result {
        for table in tables {
            if counted {
                self.rows(name, &[table.len()], 1, table)?;
            } else {
                self.line(format_args!("{name} {{ {} }},", comma_separated(table)));
            }
        }
        Ok(())
    }

    fn triangles(&mut self, indices: &mut Vec<u16>) -> Result {
        let run_count = usize::from(!indices.is_empty());
        self.braced(&heading("Faces", &[run_count, indices.len()]), |writer| {
            writer.braced("Triangles", |writer| {
                if !indices.is_empty() {
                    writer.line(format_args!("{{ {} }},", comma_separated(indices)));
                }
            });
        });
        Ok(())
    }

    fn track<T: Value>(&mut self, name: &str, track: &mut Option<Track<T>>) -> Result {
        let Some(Track { interpolation, global_sequence, keys }) = track else { return Ok(()) };
        self.braced(&heading(name, &[keys.len()]), |writer| {
            writer.keyword(INTERPOLATION_KEYWORDS[*interpolation as usize], true);
            if global_sequence.is_some() {
                writer.line(format_args!("GlobalSeqId {},", format_value(*global_sequence)));
            }
            for key in keys {
                writer.line(format_args!("{}: {},", key.time, format_value(key.value)));
                if interpolation.has_tangents() {
                    writer.line(format_args!("\tInTan {},", format_value(key.in_tangent)));
                    writer.line(format_args!("\tOutTan {},", format_value(key.out_tangent)));
                }
            }
        });
        Ok(())
    }

    fn block(&mut self, name: &str, counts: &[usize], body: impl FnOnce(&mut Self) -> Result) -> Result {
        self.child(name, 0, counts, body)
    }

    fn records<T: Record>(&mut self, name: &str, records: &mut Vec<T>) -> Result {
        for (index, record) in records.iter_mut().enumerate() {
            self.child(name, index, &[], |io| record.layout(io))?;
        }
        Ok(())
    }

    fn in_extras<R>(&mut self, body: impl FnOnce(&mut Self) -> R) -> R {
        let was_writing_extras = std::mem::replace(&mut self.writing_extras, true);
        let result = body(self);
        self.writing_extras = was_writing_extras;
        result
    }

    fn object_id(&mut self, id: &mut Option<u32>) -> Result {
        self.field("ObjectId", id)
    }
}
