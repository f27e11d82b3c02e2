//! What players are told of spells, items and stages: their names, and their numbers in words.

use cinderlock_game::{Item, Known, Numbers, Perks, Slot, Spell, Twist};

/// Link and Gravity do their damage this often.
const DAMAGE_PULSE_SECONDS: f32 = 0.18;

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

/// Writes `CursedPendant` as `Cursed Pendant`.
pub(crate) fn item_name(item: Item) -> String {
    let mut name = String::new();
    for letter in format!("{item:?}").chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push(' ');
        }
        name.push(letter);
    }
    name
}

/// Writes `marble-square` as `Marble Square`.
pub(crate) fn stage_name(stage: &str) -> String {
    stage.split(['-', '_']).map(capitalised).collect::<Vec<_>>().join(" ")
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
pub(crate) fn key_numbers(known: Known, numbers: &Numbers) -> Vec<String> {
    let effect = match known.spell {
        Spell::FireSpray => format!("{} × {} damage", numbers.count, to_tenths(numbers.damage)),
        Spell::Splitter => format!("{} × {} damage", 2 * numbers.count, to_tenths(numbers.damage)),
        Spell::Link | Spell::Gravity => format!("{} damage/s", to_tenths(numbers.damage / DAMAGE_PULSE_SECONDS)),
        _ if numbers.damage > 0.0 => format!("{} damage", to_tenths(numbers.damage)),
        _ if numbers.duration > 0.0 => format!("lasts {} s", to_tenths(numbers.duration)),
        _ => format!("range {:.0}", numbers.range),
    };
    vec![effect, format!("every {} s", to_tenths(numbers.cooldown))]
}

/// What a spell does and its key numbers, in a line.
pub(crate) fn describe_spell(known: Known, numbers: &Numbers) -> String {
    format!("{} ({})", known.spell.summary(), key_numbers(known, numbers).join(", "))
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
