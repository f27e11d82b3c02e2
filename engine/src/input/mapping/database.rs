//! Finding the line that suits a joystick best.

use super::guid::Guid;
use super::{Mapping, line};

/// Tables in the format of `gamecontrollerdb.txt`.
#[derive(Default)]
pub(crate) struct MappingDatabase {
    /// Later lines win, as they do in SDL.
    lines: Vec<(Guid, String)>,
}

impl MappingDatabase {
    /// Adds a table whose lines win over those before it. Returns what is wrong with it, as `line N: cause`.
    pub(crate) fn add(&mut self, table: &str) -> Vec<String> {
        let mut all_faults = Vec::new();
        for (number, text) in (1..).zip(table.lines().map(str::trim)).filter(|(_, text)| line::applies(text)) {
            let faults = match line::guid(text) {
                Some(guid) => {
                    self.lines.push((guid, text.into()));
                    Mapping::parse(text).1
                }
                None => vec!["it does not start with a GUID of 32 hexadecimal digits".into()],
            };
            all_faults.extend(faults.iter().map(|fault| format!("line {number}: {fault}")));
        }
        all_faults
    }

    /// The mapping for this version of the model, or else for the nearest, since a firmware seldom moves a button.
    pub(crate) fn find(&self, guid: Guid) -> Option<Mapping> {
        let ranked = self.lines.iter().rev().filter_map(|(known, text)| {
            // Cheap pads share their ids, and differ only in name.
            let is_for_another_name = known.checksum() != 0 && known.checksum() != guid.checksum();
            Some(((known.version_distance(guid)?, is_for_another_name), text))
        });
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, text)| Mapping::parse(text).0)
    }
}

/// `table` with `new_line` at its end, in place of any line for the same joystick.
pub(crate) fn with_line(table: &str, new_line: &str) -> String {
    let is_replaced = |text: &str| line::applies(text.trim()) && line::guid(text) == line::guid(new_line);
    let lines = table.lines().filter(|text| !is_replaced(text)).chain([new_line]);
    lines.flat_map(|text| [text, "\n"]).collect()
}
