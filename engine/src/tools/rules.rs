//! Rule sets, by name or from a file, and the packs that the command line lays over them.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};
use cinderlock_common::rule_files::{load_base, name_of, warn_of};
use cinderlock_game::{Options, Rules};

use crate::client::RuleSet;
use crate::content::packs::PackStack;

/// Loads a built-in rule set or a file, lays `packs` and then `options` over it, and prints its warnings.
pub(crate) fn load_rule_set(path: &Path, packs: &PackStack, options: &Options) -> Result<RuleSet> {
    load_rule_set_with(path, packs, |_| Ok(options.clone()))
}

/// The same, for options that can be told only from the rules that they are for.
pub(crate) fn load_rule_set_with(
    path: &Path,
    packs: &PackStack,
    options_for: impl FnOnce(&Rules) -> Result<Options>,
) -> Result<RuleSet> {
    let set = RuleSet::new(name_of(path), load_base(path)?, packs);
    if let Some((_, problem)) = packs.problems(&set.packed).next() {
        bail!("{problem}");
    }
    let options = options_for(&set.rules)?;
    let set = set.with(&options).with_context(|| path.display().to_string())?;
    warn_of(path, &set.rules);
    Ok(set)
}

/// `cinderlock rules`.
pub(crate) fn print(path: &Path, packs: &PackStack, out: &mut dyn Write) -> Result<()> {
    Ok(out.write_all(load_rule_set(path, packs, &Options::default())?.rules.to_toml().as_bytes())?)
}
