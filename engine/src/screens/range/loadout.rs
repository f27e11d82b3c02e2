//! The spells that people have on the range.

use cinderlock_game::sim::{Command, Known};
use cinderlock_game::{Rules, Slot, SpellId};

use crate::client::{RuleSet, View};

/// The spell of `to` that has the key of `spell` in `from`, unless it is banned there.
pub(super) fn same_spell(spell: SpellId, from: &Rules, to: &Rules) -> Option<SpellId> {
    to.spells().find(|&other| to.key(other) == from.key(spell))
}

/// The first spell in `slot` that a pack adds.
pub(super) fn added(slot: Slot, set: &RuleSet) -> Option<SpellId> {
    let rules = &set.packed.rules;
    rules.spells_in(slot).find(|&spell| same_spell(spell, rules, &set.base).is_none())
}

/// Gives `seat` a spell from each column: one that a pack adds, or else the first.
pub(super) fn first(seat: usize, set: &RuleSet) -> impl Iterator<Item = Command> {
    let pick = |&slot: &Slot| added(slot, set).or(set.packed.rules.spells_in(slot).next());
    Slot::COLUMNS.iter().filter_map(pick).map(move |spell| Command::Teach { seat, known: Known::new(spell, 1) })
}

/// Gives `seat` those of its spells in `before` that `rules` still have.
pub(super) fn kept(seat: usize, before: &View, rules: &Rules) -> impl Iterator<Item = Command> + use<> {
    let carry = |slot: Slot| {
        let known = before.snapshot.kits[seat].spell(slot)?;
        let spell = same_spell(known.spell, before.rules, rules)?;
        Some((rules.spell(spell).slot() != slot, Known::new(spell, known.level.min(rules.spell(spell).top_level()))))
    };
    let mut spells: Vec<_> = Slot::ALL.into_iter().filter_map(carry).collect();
    // A spell that has moved to another column is the one being worked on, so it is taught last and wins.
    spells.sort_by_key(|&(has_moved, _)| has_moved);
    spells.into_iter().map(move |(_, known)| Command::Teach { seat, known })
}
