//! Reads all of a file that can be read, and finds the line of each thing that cannot.

use anyhow::{Result, ensure};
use cinderlock_game::find_name;
use serde::Deserialize;
use toml::Value;
use toml_edit::Document;

use super::ConfigFormat;
use super::mending::{self, Removal, Step};
use super::syntax::{self, Slip};

pub(super) struct Reading<T> {
    /// The text, as valid TOML.
    pub text: String,
    pub version: u32,
    /// The value before it was sanitised.
    pub as_typed: T,
    pub value: T,
    /// In the order of their lines.
    pub slips: Vec<Slip>,
}

impl<T: ConfigFormat> Reading<T> {
    pub(super) fn of(typed: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            #[serde(alias = "Version", alias = "VERSION")]
            version: Option<u32>,
        }

        let (text, mut slips) = syntax::repair(typed)?;
        let table: toml::Table = text.parse()?;
        let version = mending::mend::<Header>(table.clone())?.0.version.unwrap_or(1);
        ensure!(version <= T::VERSION, "version {version} needs a newer Cinderlock");

        let (as_typed, removals) = mending::mend::<T>(table)?;
        let mut value = as_typed.clone();
        value.sanitise();

        let document = Document::parse(&*text)?;
        let mut note = |path: &[Step], earlier: &[Removal], cause| {
            slips.push(Slip { line: line_of(&document, &before_removals(path, earlier)), cause });
        };
        for (index, removal) in removals.iter().enumerate() {
            if let Some(cause) = &removal.cause {
                note(&removal.path, &removals[..index], cause.clone());
            }
        }
        let [before, after] = [Value::try_from(&as_typed)?, Value::try_from(&value)?];
        find_changed_numbers(&before, &after, &mut Vec::new(), &mut |path, cause| note(path, &removals, cause));
        slips.sort_by_key(|slip| slip.line);
        Ok(Self { text, version, as_typed, value, slips })
    }
}

/// Reports each number that has been brought into range.
fn find_changed_numbers(before: &Value, after: &Value, path: &mut Vec<Step>, report: &mut dyn FnMut(&[Step], String)) {
    let children: Vec<(Step, &Value, &Value)> = match (before, after) {
        (Value::Integer(typed), Value::Integer(used)) if typed != used => {
            if let Some(key) = mending::last_key(path).filter(|key| *key != "version") {
                report(path, format!("{typed} is out of range for `{key}`, and is taken as {used}"));
            }
            return;
        }
        (Value::Table(before), Value::Table(after)) => {
            before.iter().filter_map(|(key, typed)| Some((Step::Key(key.clone()), typed, after.get(key)?))).collect()
        }
        (Value::Array(before), Value::Array(after)) if before.len() == after.len() => {
            (0..before.len()).map(|index| (Step::Index(index), &before[index], &after[index])).collect()
        }
        _ => return,
    };
    for (step, before, after) in children {
        path.push(step);
        find_changed_numbers(before, after, path, report);
        path.pop();
    }
}

/// `path` as it was before `removals` moved the later items of their lists up.
fn before_removals(path: &[Step], removals: &[Removal]) -> Vec<Step> {
    let mut path = path.to_vec();
    for removal in removals.iter().rev() {
        if let Some((Step::Index(removed), list)) = removal.path.split_last()
            && path.starts_with(list)
            && let Some(Step::Index(index)) = path.get_mut(list.len())
            && *index >= *removed
        {
            *index += 1;
        }
    }
    path
}

/// The line of the value at `path`, however its keys are spelt.
fn line_of(document: &Document<&str>, path: &[Step]) -> usize {
    let mut item = document.as_item();
    let mut offset = 0;
    for step in path {
        let found = match step {
            Step::Index(index) => item.get(index).map(|inner| (inner.span(), inner)),
            Step::Key(key) => item.as_table_like().and_then(|table| {
                let spelling = || find_name("key", key, table.iter().map(|(typed, _)| typed)).ok();
                let (key, inner) = table.get_key_value(key).or_else(|| table.get_key_value(spelling()?))?;
                Some((key.span(), inner))
            }),
        };
        if let Some((span, inner)) = found {
            offset = span.map_or(offset, |span| span.start);
            item = inner;
        }
    }
    syntax::line_at(document.raw(), offset)
}
