//! Gets a value out of a table that serde refuses.
//!
//! Whatever serde complains of is spelt another way or else taken out, until it accepts the rest. That needs no
//! knowledge of the type, so it serves every file.

use anyhow::{Result, bail};
use cinderlock_game::find_name;
use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;
use toml::{Table, Value};

use super::spellings;

/// Each mend goes through the whole table again.
const MAX_MENDS: usize = 1000;
/// A message quotes no more of a value than this.
const MAX_QUOTED_LETTERS: usize = 40;

/// One level of the way from a file's root to a value.
#[derive(Clone, PartialEq)]
pub(super) enum Step {
    Key(String),
    Index(usize),
}

/// A value that has been taken out.
pub(super) struct Removal {
    /// Where it was, once the removals before it had been made.
    pub path: Vec<Step>,
    /// There is none if it only follows from an earlier removal, as with a record that has lost a field.
    pub cause: Option<String>,
}

struct Refusal {
    path: Vec<Step>,
    message: String,
}

pub(super) fn mend<T: DeserializeOwned>(table: Table) -> Result<(T, Vec<Removal>)> {
    let mut root = with_whole_numbers(table.into());
    let mut removals: Vec<Removal> = Vec::new();
    for _ in 0..MAX_MENDS {
        let refusal = match deserialise(&root) {
            Ok(value) => return Ok((value, removals)),
            Err(refusal) => refusal,
        };
        let Err(cause) = respell::<T>(&mut root, &refusal) else { continue };
        if remove(&mut root, &refusal.path).is_none() {
            bail!("{}", refusal.message);
        }
        let has_lost_a_part = removals.last().is_some_and(|last| last.path[..last.path.len() - 1] == refusal.path);
        removals.push(Removal { path: refusal.path, cause: (!has_lost_a_part).then_some(cause) });
    }
    bail!("it has more than {MAX_MENDS} slips")
}

fn deserialise<T: DeserializeOwned>(root: &Value) -> Result<T, Refusal> {
    serde_path_to_error::deserialize(root.clone()).map_err(|error| {
        let mut refusal = Refusal { path: Vec::new(), message: error.inner().message().into() };
        for segment in error.path() {
            let step = match segment {
                Segment::Map { key } => Some(Step::Key(key.clone())),
                Segment::Seq { index } => Some(Step::Index(*index)),
                Segment::Unknown => refused_key::<T>(root.clone(), &refusal).map(Step::Key),
                Segment::Enum { .. } => None,
            };
            let Some(step) = step else { break };
            refusal.path.push(step);
        }
        refusal
    })
}

/// A path does not name a key that is a variant of an enum, so each key of the table is tried alone.
fn refused_key<T: DeserializeOwned>(mut root: Value, refusal: &Refusal) -> Option<String> {
    let table = value_at(&mut root, &refusal.path)?.as_table()?.clone();
    table.into_iter().find_map(|(key, value)| {
        set(&mut root, &refusal.path, Table::from_iter([(key.clone(), value)]).into());
        T::deserialize(root.clone()).is_err_and(|error| error.message() == refusal.message).then_some(key)
    })
}

/// Spells what was refused in a way that `T` takes, or else says what is wrong with it.
fn respell<T: DeserializeOwned>(root: &mut Value, refusal: &Refusal) -> Result<(), String> {
    let Refusal { path, message } = refusal;
    let (Some(key), Some(typed)) = (last_key(path), value_at(root, path).cloned()) else { return Err(message.clone()) };
    // serde quotes each name that it knows.
    let expected = message.rsplit_once(", expected ").map_or("", |(_, expected)| expected);
    let names: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();

    let is_unknown_variant = message.starts_with(&format!("unknown variant `{key}`")) && typed.as_str() != Some(key);
    if message.starts_with("unknown field") || is_unknown_variant {
        let proper = find_name("key", key, names).map_err(|unknown| unknown.to_string())?;
        return rename(root, path, proper).ok_or_else(|| format!("`{proper}` is here a second time"));
    }
    if spellings::is_automatic(&typed) && remove(root, path).is_some() {
        return Ok(());
    }
    // `[player]` stands for `[[player]]`.
    if typed.is_table() && expected == "a sequence" {
        set(root, path, Value::Array(vec![typed]));
        return Ok(());
    }
    for meaning in spellings::meanings(key, &typed, &names) {
        set(root, path, meaning);
        if deserialise::<T>(root).err().is_none_or(|next| !next.path.starts_with(path)) {
            return Ok(());
        }
    }
    Err(match typed.as_str().map(|text| find_name(key, text, names.iter().copied())) {
        Some(Err(unknown)) if !names.is_empty() => unknown.to_string(),
        _ if message.starts_with("missing field") => message.replace("missing field", "this table lacks the key"),
        _ => wrong_value(key, &typed, expected),
    })
}

/// `expected` is in serde's words, which name Rust's types.
fn wrong_value(key: &str, typed: &Value, expected: &str) -> String {
    let shown: String = typed.to_string().chars().take(MAX_QUOTED_LETTERS).collect();
    match expected {
        "u8" | "u16" | "u32" | "u64" | "usize" if typed.is_integer() => format!("{shown} is out of range for `{key}`"),
        "u8" | "u16" | "u32" | "u64" | "usize" => format!("`{key}` must be a whole number, not {shown}"),
        "a boolean" => format!("`{key}` must be true or false, not {shown}"),
        _ => format!("`{key}` cannot be {shown}"),
    }
}

pub(super) fn last_key(path: &[Step]) -> Option<&str> {
    path.iter().rev().find_map(|step| match step {
        Step::Key(key) => Some(key.as_str()),
        Step::Index(_) => None,
    })
}

fn value_at<'a>(root: &'a mut Value, path: &[Step]) -> Option<&'a mut Value> {
    path.iter().try_fold(root, |value, step| match step {
        Step::Key(key) => value.get_mut(key),
        Step::Index(index) => value.get_mut(index),
    })
}

fn set(root: &mut Value, path: &[Step], value: Value) {
    if let Some(place) = value_at(root, path) {
        *place = value;
    }
}

fn remove(root: &mut Value, path: &[Step]) -> Option<Value> {
    let (last, parent) = path.split_last()?;
    match (value_at(root, parent)?, last) {
        (Value::Table(table), Step::Key(key)) => table.remove(key),
        (Value::Array(items), &Step::Index(index)) if index < items.len() => Some(items.remove(index)),
        _ => None,
    }
}

/// Gives the last key of `path` another name, unless its table has that one too.
fn rename(root: &mut Value, path: &[Step], name: &str) -> Option<()> {
    let (Step::Key(key), parent) = path.split_last()? else { return None };
    let table = value_at(root, parent)?.as_table_mut().filter(|table| !table.contains_key(name))?;
    let value = table.remove(key)?;
    table.insert(name.into(), value);
    Some(())
}

/// Turns each number such as `7.0` into `7`.
fn with_whole_numbers(value: Value) -> Value {
    use Value::{Array, Float, Integer, Table};
    match value {
        Float(number) if number.fract() == 0.0 => Integer(number as i64),
        Array(values) => Array(values.into_iter().map(with_whole_numbers).collect()),
        Table(values) => Table(values.into_iter().map(|(key, value)| (key, with_whole_numbers(value))).collect()),
        other => other,
    }
}
