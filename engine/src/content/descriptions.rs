//! What players are told of spells, items and stages: their colours, names and numbers in words.

use cinderlock_game::{Item, Known, Numbers, Perks, Slot, Spell, Twist};

pub(crate) fn slot_name(slot: Slot) -> &'static str {
    ["Fireball", "Scourge", "Knock-out", "Travel", "Damage", "Devastation", "Defence", "Control"][slot as usize]
}

pub(crate) fn twist_name(twist: Twist) -> &'static str {
    match twist {
        Twist::Faster => "Faster",
        Twist::Heavier => "Heavier",
        _ => "Quicker",
    }
}

/// `CursedPendant` as `Cursed Pendant`.
pub(crate) fn item_name(item: Item) -> String {
    let spaced = format!("{item:?}")
        .chars()
        .flat_map(|letter| letter.is_uppercase().then_some(' ').into_iter().chain([letter]))
        .collect::<String>();
    spaced.trim().into()
}

/// `marble-square` as `Marble Square`.
pub(crate) fn stage_name(stage: &str) -> String {
    let capitalised =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect::<String>();
    stage.split(['-', '_']).map(capitalised).collect::<Vec<_>>().join(" ")
}

pub(crate) fn round_count(count: u32) -> String {
    format!("{count} round{}", if count == 1 { "" } else { "s" })
}

fn short(number: f32) -> f32 {
    (number * 10.0).round() / 10.0
}

/// The few that a player chooses by.
pub(crate) fn key_numbers(known: Known, numbers: &Numbers) -> Vec<String> {
    let damage = match known.spell {
        Spell::FireSpray => format!("{} × {} damage", numbers.count, short(numbers.damage)),
        Spell::Splitter => format!("{} × {} damage", 2 * numbers.count, short(numbers.damage)),
        Spell::Link | Spell::Gravity => format!("{} damage/s", short(numbers.damage / 0.18)),
        _ if numbers.damage > 0.0 => format!("{} damage", short(numbers.damage)),
        _ if numbers.duration > 0.0 => format!("lasts {} s", short(numbers.duration)),
        _ => format!("range {:.0}", numbers.range),
    };
    vec![damage, format!("every {} s", short(numbers.cooldown))]
}

/// What it does and its numbers, in a line.
pub(crate) fn describe_spell(known: Known, numbers: &Numbers) -> String {
    format!("{} ({})", known.spell.summary(), key_numbers(known, numbers).join(", "))
}

/// What `perks` change.
pub(crate) fn describe_perks(perks: &Perks) -> String {
    let lines = [
        (perks.speed, " speed"),
        (perks.health, " health"),
        (100.0 * perks.range, "% range"),
        (100.0 * perks.duration, "% duration"),
        (100.0 * perks.life_steal, "% life steal"),
        (100.0 * perks.knockback, "% knockback"),
        (100.0 * perks.curses, "% length of curses"),
        (perks.regeneration, " health a second"),
        (perks.scourge_levels, " to Scourge's level"),
        (perks.ward, " s of ward when you cast Scourge in lava"),
    ];
    let changed = lines.into_iter().filter(|(amount, _)| *amount != 0.0);
    changed
        .map(|(amount, unit)| format!("{:+}{unit}", (amount * 1000.0).round() / 1000.0))
        .collect::<Vec<_>>()
        .join(", ")
}
