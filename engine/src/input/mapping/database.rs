//! Finding the line that suits a joystick best.

use super::guid::Guid;
use super::{Mapping, line};

/// Where a table is from. Of two lines that fit equally well, the earlier origin's wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Origin {
    User,
    Environment,
    Builtin,
}

/// Tables in the format of `gamecontrollerdb.txt`.
#[derive(Default)]
pub(crate) struct MappingDatabase {
    /// Among equals the later line wins, as it does in SDL.
    lines: Vec<(Guid, Origin, String)>,
}

impl MappingDatabase {
    /// A line's fields are not read until a joystick needs them.
    pub(crate) fn add(&mut self, table: &str, origin: Origin) {
        self.lines.extend(numbered_lines(table).filter_map(|(_, text)| Some((line::guid(text)?, origin, text.into()))));
    }

    /// The mapping for this version of the model, or else for the nearest, since a firmware seldom moves a button.
    /// The user's line for any version comes first.
    pub(crate) fn find(&self, guid: Guid) -> Option<(Mapping, Origin)> {
        let ranked = self.lines.iter().rev().filter_map(|(known, origin, text)| {
            // Cheap pads share their ids, and differ only in name. Only on Linux do all programs see the same name.
            let is_for_another_name = known.checksum() != 0 && known.checksum() != guid.checksum();
            let is_for_another_pad = is_for_another_name && cfg!(target_os = "linux");
            let distance = known.version_distance(guid)?;
            Some(((is_for_another_pad, *origin != Origin::User, distance, origin, is_for_another_name), text, *origin))
        });
        ranked.min_by_key(|(rank, ..)| *rank).map(|(_, text, origin)| (Mapping::parse(text).0, origin))
    }
}

/// The lines that are for this system, counted from 1 among all.
fn numbered_lines(table: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(table.lines().map(str::trim)).filter(|(_, text)| line::applies(text))
}

/// What is wrong with `table`, as `line N: cause`.
pub(crate) fn table_faults(table: &str) -> Vec<String> {
    let mut all_faults = Vec::new();
    for (number, text) in numbered_lines(table) {
        let faults = match line::guid(text) {
            Some(_) => Mapping::parse(text).1,
            None => vec!["it does not start with a GUID of 32 hexadecimal digits".into()],
        };
        all_faults.extend(faults.iter().map(|fault| format!("line {number}: {fault}")));
    }
    all_faults
}

/// `table` with `new_line` at its end, in place of any line for the same joystick.
pub(crate) fn with_line(table: &str, new_line: &str) -> String {
    let is_replaced = |text: &str| line::applies(text.trim()) && line::guid(text) == line::guid(new_line);
    let lines = table.lines().filter(|text| !is_replaced(text)).chain([new_line]);
    lines.flat_map(|text| [text, "\n"]).collect()
}
