//! What players are told of spells, items and stages: their names, and their numbers in words.

mod numbers;

use cinderlock_game::{GameMode, Rival, Slot, Twist, Variant};
pub(crate) use numbers::{
    ARROW, Stat, describe_perks, describe_spell, key_numbers, key_stats, perk_changes, upgrade_stats,
};

use crate::util::{Phrase, phrase};

/// Stands before a twist's name. A star is a point, and a seat's emblem.
pub(crate) const TWIST_SIGN: char = '↻';

pub(crate) fn slot_name(slot: Slot) -> &'static str {
    const NAMES: [&str; Slot::ALL.len()] =
        ["Fireball", "Scourge", "Knock-out", "Travel", "Damage", "Devastation", "Defence", "Control"];
    NAMES[slot as usize]
}

pub(crate) fn twist_name(twist: Twist) -> &'static str {
    match twist {
        Twist::Faster => "Faster",
        Twist::Heavier => "Heavier",
        _ => "Quicker",
    }
}

pub(crate) fn stage_name(stage: &str) -> String {
    title_case(stage)
}

pub(crate) fn mode_name(mode: GameMode) -> String {
    capitalised(mode.key())
}

/// The key of its picture and its text, among the looks' `[modes]`.
pub(crate) fn mode_look(mode: GameMode) -> Phrase {
    phrase!("mode_{}", mode.key())
}

pub(crate) fn variant_name(variant: Variant) -> String {
    capitalised(variant.key()).replace('_', " ")
}

/// As [`mode_look`].
pub(crate) fn variant_look(variant: Variant) -> Phrase {
    phrase!("variant_{}", variant.key())
}

/// Writes `Ember the Brawler`.
pub(crate) fn rival_in_full(rival: &Rival) -> String {
    format!("{} {}", rival.name, rival.title)
}

/// Writes `marble-square` as `Marble Square`.
pub(super) fn title_case(key: &str) -> String {
    key.split(['-', '_']).map(capitalised).collect::<Vec<_>>().join(" ")
}

pub(super) fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    let Some(first) = letters.next() else { return String::new() };
    first.to_uppercase().chain(letters).collect()
}

/// Writes `1 round`, `2 rounds` and so on.
pub(crate) fn round_count(count: u32) -> String {
    format!("{count} round{}", if count == 1 { "" } else { "s" })
}
