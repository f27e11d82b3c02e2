//! Reads SYLK spreadsheets (`.slk`) whose first row names the columns and whose first column names the rows.
//!
//! Each line is a record of fields with `;` between them, as in `C;X2;Y5;K"text"`. `X` and `Y` move a cursor that
//! stays where it is from one record to the next, and `K` is the value of the cell under it.

use std::collections::BTreeMap;

const MAX_FILE_BYTES: usize = 16 << 20;
const MAX_CELLS: usize = 500_000;
const MAX_CELL_BYTES: usize = 4096;

/// What Warcraft's tables hold in a cell that has no value.
const BLANKS: [&str; 4] = ["", "_", "-", "NULL"];

/// Only the cells that exist are held, so a far-off row or column costs nothing.
#[derive(Debug, Default)]
pub(super) struct Sheet {
    /// The number of each column, by its name in upper case.
    columns: BTreeMap<String, u32>,
    /// The cells below the heading, by row and column.
    cells: BTreeMap<(u32, u32), String>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    sheet: &'a Sheet,
    number: u32,
    /// The text of the row's first column.
    pub name: &'a str,
}

impl Sheet {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(format!("it has {} bytes, and the limit is {MAX_FILE_BYTES}", bytes.len()));
        }
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}');
        if !text.starts_with("ID;") {
            return Err("it does not begin with `ID;`, so it is not an SLK table".into());
        }
        let mut cells = BTreeMap::new();
        let mut cursor = (1, 1);
        for (index, line) in text.lines().map(str::trim_end).take_while(|&line| line != "E").enumerate() {
            let at_line = |cause| format!("line {}: {cause}", index + 1);
            let Some(value) = read_record(line, &mut cursor).map_err(at_line)? else { continue };
            if value.len() > MAX_CELL_BYTES {
                return Err(at_line(format!("a cell has {} bytes, and the limit is {MAX_CELL_BYTES}", value.len())));
            }
            cells.insert(cursor, value.replace(";;", ";"));
            if cells.len() > MAX_CELLS {
                return Err(at_line(format!("there are more cells than the limit of {MAX_CELLS}")));
            }
        }
        let below_heading = cells.split_off(&(2, 0));
        let columns = cells.into_iter().map(|((_, column), name)| (name.to_ascii_uppercase(), column));
        Ok(Self { columns: columns.collect(), cells: below_heading })
    }

    pub(super) fn has_column(&self, name: &str) -> bool {
        self.columns.contains_key(&name.to_ascii_uppercase())
    }

    /// The rows that have a name.
    pub(super) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let names = self.cells.iter().filter(|((_, column), name)| *column == 1 && !BLANKS.contains(&name.as_str()));
        names.map(|(&(number, _), name)| Row { sheet: self, number, name })
    }
}

impl<'a> Row<'a> {
    /// The row's name in upper case, since tables refer to one another in any case.
    pub(super) fn key(&self) -> String {
        self.name.to_ascii_uppercase()
    }

    /// The cell in the column with this name, unless it is blank.
    pub(super) fn text(&self, column: &str) -> Option<&'a str> {
        let column = *self.sheet.columns.get(&column.to_ascii_uppercase())?;
        self.sheet.cells.get(&(self.number, column)).map(String::as_str).filter(|text| !BLANKS.contains(text))
    }

    /// The cell as a number from 0 to `most`, unless it is blank.
    pub(super) fn number(&self, column: &str, most: f32) -> Result<Option<f32>, String> {
        let parse = |text: &str| {
            let number = text.parse().ok().filter(|number| (0.0..=most).contains(number));
            number.ok_or_else(|| format!("{column} is {text:?}, which is not a number from 0 to {most}"))
        };
        self.text(column).map(parse).transpose()
    }
}

/// Moves the cursor, a row and a column, as the record says, and returns the value that it gives to that cell.
fn read_record<'a>(line: &'a str, cursor: &mut (u32, u32)) -> Result<Option<&'a str>, String> {
    // A record of formatting moves the cursor too, and the cell after it counts on that.
    let Some((kind @ ("C" | "F"), mut rest)) = line.split_once(';') else { return Ok(None) };
    let mut value = None;
    while !rest.is_empty() {
        let field;
        (field, rest) = split_field(rest);
        let position = |text: &str| {
            let number = text.parse().ok().filter(|&number: &u32| number > 0);
            number.ok_or_else(|| format!("{field:.20} is not the number of a row or a column"))
        };
        match field.split_at_checked(1) {
            Some(("Y", row)) => cursor.0 = position(row)?,
            Some(("X", column)) => cursor.1 = position(column)?,
            Some(("K", text)) if kind == "C" => value = Some(unquote(text)?.trim()),
            // The rest is a comment on the cell, in free text.
            Some(("A", _)) => break,
            _ => {}
        }
    }
    Ok(value)
}

/// The first field and those after it. A `;` does not end a field if it is doubled or within quotes.
fn split_field(fields: &str) -> (&str, &str) {
    let mut is_quoted = false;
    let mut bytes = fields.bytes().enumerate().peekable();
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'"' if index == 1 => is_quoted = true,
            b'"' if matches!(bytes.peek(), Some((_, b';'))) => is_quoted = false,
            b';' if !is_quoted && bytes.next_if(|&(_, next)| next == b';').is_none() => {
                return (&fields[..index], &fields[index + 1..]);
            }
            _ => {}
        }
    }
    (fields, "")
}

fn unquote(value: &str) -> Result<&str, String> {
    let Some(opened) = value.strip_prefix('"') else { return Ok(value) };
    opened.strip_suffix('"').ok_or_else(|| "a text has no closing quote".into())
}

/// Joins a folder and a file that two cells name.
pub(super) fn join_path(folder: Option<&str>, file: &str) -> String {
    folder.map_or_else(|| file.into(), |folder| format!("{}\\{file}", folder.trim_end_matches(['\\', '/'])))
}
