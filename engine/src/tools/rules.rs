//! Rule sets, by name or from a file.

use std::path::Path;

use anyhow::{Context, Result};
use cinderlock_game::{Options, Rules};

use crate::util::files;

/// The text of a built-in rule set.
pub(crate) fn builtin_rules(name: &str) -> Result<&'static str> {
    let known = || Rules::names().collect::<Vec<_>>().join(", ");
    Rules::source(name).with_context(|| format!("{name}: there is no such rule set; choose from: {}", known()))
}

/// Loads the built-in rule set that `path` names, or else the file, puts `options` in force, and prints its warnings.
pub(crate) fn load_rules(path: &Path, options: &Options) -> Result<Rules> {
    // A bare word that is no file is taken for a misspelt name, which gets the better message.
    let looks_like_a_file = |name: &str| name.contains(['.', '/', '\\']) || path.exists();
    let text = match path.to_str().filter(|name| Rules::source(name).is_some() || !looks_like_a_file(name)) {
        Some(name) => builtin_rules(name)?.into(),
        None => files::read_text(path)?,
    };
    let label = || path.display().to_string();
    let rules = Rules::parse(&text).with_context(label)?.with(options).with_context(label)?;
    for warning in rules.warnings() {
        log::warn!("warning: {}: {warning}", path.display());
    }
    Ok(rules)
}
