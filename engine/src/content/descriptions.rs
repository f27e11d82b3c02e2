//! What players are told of spells, items and stages: their names, and their numbers in words.

use cinderlock_game::sim::Known;
use cinderlock_game::{DamagePattern, Perks, Rules, Slot, Stats, Twist};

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

/// Writes `marble-square` as `Marble Square`.
pub(super) fn title_case(key: &str) -> String {
    key.split(['-', '_']).map(capitalised).collect::<Vec<_>>().join(" ")
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    let Some(first) = letters.next() else { return String::new() };
    first.to_uppercase().chain(letters).collect()
}

/// Writes `1 round`, `2 rounds` and so on.
pub(crate) fn round_count(count: u32) -> String {
    format!("{count} round{}", if count == 1 { "" } else { "s" })
}

fn to_tenths(number: f32) -> f32 {
    (number * 10.0).round() / 10.0
}

/// The two numbers that a player chooses a spell by: what it does, and how often.
pub(crate) fn key_numbers(rules: &Rules, known: Known, stats: &Stats) -> Vec<String> {
    let effect = match rules.damage_pattern(known.spell, stats) {
        _ if stats.damage == 0.0 && stats.duration > 0.0 => format!("lasts {} s", to_tenths(stats.duration)),
        _ if stats.damage == 0.0 => format!("range {:.0}", stats.range),
        DamagePattern::Times(count) => format!("{count} × {} damage", to_tenths(stats.damage)),
        DamagePattern::Every(seconds) => format!("{} damage/s", to_tenths(stats.damage / seconds)),
        _ => format!("{} damage", to_tenths(stats.damage)),
    };
    vec![effect, format!("every {} s", to_tenths(stats.cooldown))]
}

/// What a spell does and its key numbers, in a line.
pub(crate) fn describe_spell(text: &str, rules: &Rules, known: Known, stats: &Stats) -> String {
    let numbers = key_numbers(rules, known, stats).join(", ");
    if text.is_empty() { numbers } else { format!("{text} ({numbers})") }
}

/// What `perks` change, in a line.
pub(crate) fn describe_perks(perks: &Perks) -> String {
    let lines = [
        (perks.speed, " speed"),
        (perks.health, " health"),
        (100.0 * perks.range, "% range"),
        (100.0 * perks.duration, "% duration"),
        (100.0 * perks.life_steal, "% life steal"),
        (100.0 * perks.knockback, "% knockback taken"),
        (100.0 * perks.curses, "% length of curses"),
        (perks.regeneration, " health a second"),
        (perks.scourge_levels, " to Scourge's level"),
        (perks.ward, " s of ward when you cast Scourge in lava"),
    ];
    let changed = lines.into_iter().filter(|(amount, _)| *amount != 0.0);
    let phrases = changed.map(|(amount, unit)| format!("{:+}{unit}", (amount * 1000.0).round() / 1000.0));
    phrases.collect::<Vec<_>>().join(", ")
}
