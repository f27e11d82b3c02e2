//! Turns records into text that other readers take too: their parsers want exact counts, commas and order.

use std::fmt::Write;

use super::codec::{Done, Fields, Record, Scalar, Value};
use crate::{Error, Track};

const INTERPOLATIONS: [&str; 4] = ["DontInterp", "Linear", "Hermite", "Bezier"];

#[derive(Default)]
pub(super) struct Writer {
    version: u32,
    depth: usize,
    title: Option<String>,
    lines: String,
    /// On one line.
    extras: String,
    writing_extras: bool,
}

fn joined<T: Value>(values: &[T]) -> String {
    let mut text = String::new();
    for part in values.iter().flat_map(|value| value.parts()) {
        text += if text.is_empty() { "" } else { ", " };
        part.print(&mut text);
    }
    text
}

fn printed<T: Value>(value: T) -> String {
    if T::PARTS == 1 { joined(&[value]) } else { format!("{{ {} }}", joined(&[value])) }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "'"))
}

fn heading(name: &str, counts: &[usize]) -> String {
    counts.iter().fold(name.into(), |heading, count| format!("{heading} {count}"))
}

impl Writer {
    pub(super) fn new(version: u32) -> Self {
        Self { version, ..Self::default() }
    }

    pub(super) fn finish(self) -> String {
        self.lines
    }

    fn line(&mut self, text: std::fmt::Arguments) {
        let _ = if self.writing_extras {
            write!(self.extras, " {text}")
        } else {
            writeln!(self.lines, "{:\t<depth$}{text}", "", depth = self.depth)
        };
    }

    /// Braces round lines that can have no extras of their own.
    fn braced(&mut self, heading: &str, body: impl FnOnce(&mut Self)) {
        self.line(format_args!("{heading} {{"));
        self.depth += 1;
        body(self);
        self.depth -= 1;
        self.line(format_args!("}}"));
    }

    /// The `index`th block of its name.
    fn child(&mut self, name: &str, index: usize, counts: &[usize], body: impl FnOnce(&mut Self) -> Done) -> Done {
        let mut child = Self { depth: self.depth + 1, ..Self::new(self.version) };
        body(&mut child)?;
        let title = child.title.map_or(String::new(), |title| format!(" {}", quoted(&title)));
        self.braced(&(heading(name, counts) + &title), |this| this.lines += &child.lines);
        match child.extras {
            extras if extras.is_empty() => {}
            extras if self.depth == 0 => self.line(format_args!("//@ {{{extras} }}")),
            extras => self.extra(|this| this.line(format_args!("{name} {index} {{{extras} }}"))),
        }
        Ok(())
    }
}

impl Fields for Writer {
    fn version(&self) -> u32 {
        self.version
    }

    fn has(&self, _: &str, wanted: bool) -> bool {
        wanted
    }

    fn title(&mut self, title: &mut String) {
        self.title = Some(title.clone());
    }

    fn word(&mut self, word: &str, wanted: bool) -> bool {
        if wanted {
            self.line(format_args!("{word},"));
        }
        wanted
    }

    fn text(&mut self, name: &str, text: &mut String, wanted: bool) {
        self.word(&format!("{name} {}", quoted(text)), wanted);
    }

    fn value<T: Value>(&mut self, name: &str, value: &mut T, wanted: bool) -> Result<bool, Error> {
        Ok(wanted && self.word(&format!("{name} {}", printed(*value)), true))
    }

    fn version_number(&mut self, version: &mut u32) -> Done {
        self.always("FormatVersion", version)
    }

    fn repeated<T: Value>(&mut self, name: &str, values: &mut Vec<T>) -> Done {
        values.iter_mut().try_for_each(|value| self.always(name, value))
    }

    fn rows<T: Value>(&mut self, name: &str, counts: &[usize], per_line: usize, rows: &mut Vec<T>) -> Done {
        self.braced(&heading(name, counts), |this| {
            for line in rows.chunks(per_line) {
                this.word(&if per_line == 1 { printed(line[0]) } else { joined(line) }, true);
            }
        });
        Ok(())
    }

    fn tables<T: Value>(&mut self, name: &str, counted: bool, tables: &mut Vec<Vec<T>>) -> Done {
        for table in tables {
            if counted {
                self.rows(name, &[table.len()], 1, table)?;
            } else {
                self.line(format_args!("{name} {{ {} }},", joined(table)));
            }
        }
        Ok(())
    }

    fn triangles(&mut self, indices: &mut Vec<u16>) -> Done {
        let any = !indices.is_empty();
        self.braced(&heading("Faces", &[any.into(), indices.len()]), |this| {
            this.braced("Triangles", |this| _ = this.word(&format!("{{ {} }}", joined(indices)), any));
        });
        Ok(())
    }

    fn track<T: Value>(&mut self, name: &str, track: &mut Option<Track<T>>) -> Done {
        let Some(Track { interpolation, global_sequence, keys }) = track else { return Ok(()) };
        self.braced(&heading(name, &[keys.len()]), |this| {
            this.word(INTERPOLATIONS[*interpolation as usize], true);
            this.word(&format!("GlobalSeqId {}", printed(*global_sequence)), global_sequence.is_some());
            for key in keys {
                this.line(format_args!("{}: {},", key.time, printed(key.value)));
                if interpolation.has_tangents() {
                    this.line(format_args!("\tInTan {},", printed(key.in_tangent)));
                    this.line(format_args!("\tOutTan {},", printed(key.out_tangent)));
                }
            }
        });
        Ok(())
    }

    fn block(&mut self, name: &str, counts: &[usize], body: impl FnOnce(&mut Self) -> Done) -> Done {
        self.child(name, 0, counts, body)
    }

    fn records<T: Record>(&mut self, name: &str, records: &mut Vec<T>) -> Done {
        records
            .iter_mut()
            .enumerate()
            .try_for_each(|(index, record)| self.child(name, index, &[], |io| record.layout(io)))
    }

    fn extra<R>(&mut self, body: impl FnOnce(&mut Self) -> R) -> R {
        let before = std::mem::replace(&mut self.writing_extras, true);
        let result = body(self);
        self.writing_extras = before;
        result
    }

    fn object_id(&mut self, id: &mut Option<u32>) -> Done {
        self.always("ObjectId", id)
    }
}
