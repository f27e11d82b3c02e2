//! Rules to show a recording by, when this build refuses those that it carries.
//!
//! Snapshots hold all that moves, so showing needs little of the rules: sizes, prices, the names of foes. The text is
//! mended wherever the parser complains, with the help of a built-in rule set, until the parser accepts it. That needs
//! no knowledge of the schema, so it holds however the schema changes.

use std::collections::BTreeSet;

use toml::de::{DeTable, DeValue};
use toml::{Spanned, Table, Value};

use super::setup::Setup;
use crate::{Options, ParseError, Rules};

/// How much text may be parsed in all. That is 80 to 200 tries at a rule set of the usual length.
const MAX_PARSED_BYTES: usize = 4 << 20;
/// A short text is laid over a built-in rule set, so each try at it costs as much as one at a whole set.
const MAX_TRIES: usize = 200;

/// One level of the way from a document's root to a value.
enum Step {
    Key(String),
    Index(usize),
}

/// Returns the nearest to the recording's rules that this build can read.
pub(super) fn rules(setup: &Setup) -> Rules {
    // Only a siege has a difficulty.
    let built_in = if setup.options.difficulty.is_some() { Rules::siege() } else { Rules::party() };
    let rules = mend(&setup.rules, &built_in.to_toml()).unwrap_or(built_in);
    // Only the options that hold names can be refused, and the snapshots show the stage and the spells on offer.
    let options = Options {
        stage: None,
        fixed_schools: None,
        banned_schools: None,
        banned_spells: None,
        ..setup.options.clone()
    };
    rules.clone().with(&options).unwrap_or(rules)
}

fn mend(text: &str, model: &str) -> Option<Rules> {
    let mut budget = MAX_PARSED_BYTES.checked_sub(text.len())?;
    let model = Value::Table(model.parse::<Table>().ok()?);
    let mut document = Value::Table(text.parse::<Table>().ok()?);
    let mut refused = BTreeSet::new();
    for _ in 0..MAX_TRIES {
        let text = to_text(document.as_table()?);
        budget = budget.checked_sub(text.len())?;
        let error = match Rules::parse(&text) {
            Ok(rules) => return Some(rules),
            Err(error) => error,
        };
        let path = path_to_fault(&text, &error)?;
        // Repairs can go round in a circle: a key is removed for its value, and then put back for being missing.
        if !refused.insert(text) || !repair(&mut document, Some(&model), &path) {
            break;
        }
    }
    None
}

/// Tables are written inline. Headings would repeat their parents' keys, and so let a small file grow vast.
fn to_text(document: &Table) -> String {
    // A fault of the whole document is reported at its first byte, so no key may begin there.
    document.iter().map(|(key, value)| format!("\n{} = {value}", Value::from(key.as_str()))).collect()
}

/// The path is empty for a fault of the whole document.
fn path_to_fault(text: &str, error: &ParseError) -> Option<Vec<Step>> {
    let spans = DeValue::Table(DeTable::parse(text).ok()?.into_inner());
    Some(path_to(&spans, offset_of(error, text)).unwrap_or_default())
}

fn offset_of(error: &ParseError, text: &str) -> usize {
    let line_start: usize = text.split_inclusive('\n').take(error.line - 1).map(str::len).sum();
    let columns: usize = text[line_start..].chars().take(error.column - 1).map(char::len_utf8).sum();
    line_start + columns
}

/// Finds the innermost key or value under `parent` that is written at `offset`.
fn path_to(parent: &DeValue, offset: usize) -> Option<Vec<Step>> {
    let path_through = |child: &Spanned<DeValue>, is_at_key: bool| {
        let is_here = is_at_key || child.span().contains(&offset);
        path_to(child.get_ref(), offset).or(is_here.then(Vec::new))
    };
    let (step, mut path) = match parent {
        DeValue::Table(table) => table.iter().find_map(|(key, child)| {
            let path = path_through(child, key.span().contains(&offset))?;
            Some((Step::Key(key.get_ref().to_string()), path))
        })?,
        DeValue::Array(items) => {
            items.iter().enumerate().find_map(|(index, item)| Some((Step::Index(index), path_through(item, false)?)))?
        }
        _ => return None,
    };
    path.insert(0, step);
    Some(path)
}

/// Makes the least change that may help at the end of `path`. Returns false if only removing `value` itself is left.
fn repair(value: &mut Value, model: Option<&Value>, path: &[Step]) -> bool {
    let Some((step, rest)) = path.split_first() else {
        return model.is_some_and(|model| imitate(value, model));
    };
    match (value, step) {
        (Value::Table(table), Step::Key(key)) if table.contains_key(key) => {
            if !repair(&mut table[key], model.and_then(|model| model.get(key)), rest) {
                table.remove(key);
            }
            true
        }
        (Value::Array(items), &Step::Index(index)) if index < items.len() => {
            // The items of a list are alike, so any will do as a model.
            let model = model.and_then(|model| model.get(index).or(model.get(0)));
            if !repair(&mut items[index], model, rest) {
                items.remove(index);
            }
            true
        }
        _ => false,
    }
}

/// Gives a table the keys that it lacks, or else makes the value equal to `model`. Returns whether that changed it.
fn imitate(value: &mut Value, model: &Value) -> bool {
    if let (Value::Table(table), Value::Table(model)) = (&mut *value, model)
        && model.keys().any(|key| !table.contains_key(key))
    {
        for (key, default) in model {
            table.entry(key).or_insert_with(|| default.clone());
        }
        return true;
    }
    let differs = value != model;
    value.clone_from(model);
    differs
}
