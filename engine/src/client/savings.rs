//! Words for a saved run that the rules can no longer take.

use cinderlock_game::{Faults, Rules, Savings, SpellId};

use crate::util::terminal::cut_short;

const MAX_KEY_LETTERS: usize = 40;
const MAX_CAUSE_LETTERS: usize = 160;

/// Why `savings` gave these `faults` under `rules`. It goes on from a subject such as "This run".
pub(crate) fn what_is_gone(savings: &[Savings], rules: &Rules, faults: &Faults) -> String {
    let mut keys = savings.iter().flat_map(Savings::spells).map(|(key, _)| key);
    match keys.find(|key| rules.find::<SpellId>(key).is_err()) {
        Some(key) => format!(
            "has the spell {:?}, which is gone. If a pack brought it, switch that on again.",
            cut_short(key, MAX_KEY_LETTERS)
        ),
        None => {
            let cause = faults.to_string();
            format!("does not fit the rules: {}", cut_short(cause.lines().next().unwrap_or(""), MAX_CAUSE_LETTERS))
        }
    }
}
