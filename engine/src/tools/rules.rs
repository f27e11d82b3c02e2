//! Rule sets, by name or from a file.

use std::path::Path;

use anyhow::{Context, Result};
use cinderlock_game::Rules;

use crate::util::files;

pub(crate) fn builtin_rules(name: &str) -> Result<&'static str> {
    let known = || Rules::names().collect::<Vec<_>>().join(", ");
    Rules::source(name).with_context(|| format!("{name}: there is no such rule set; choose from: {}", known()))
}

pub(crate) fn load_rules(path: &Path) -> Result<Rules> {
    let is_name = |name: &&str| Rules::source(name).is_some() || !(name.contains(['.', '/', '\\']) || path.exists());
    let text = match path.to_str().filter(is_name) {
        Some(name) => builtin_rules(name)?.into(),
        None => files::read_text(path)?,
    };
    Rules::parse(&text).with_context(|| path.display().to_string())
}
