//! What players are told of spells, items and stages: their names, and their numbers in words.

use cinderlock_game::sim::Known;
use cinderlock_game::{DamagePattern, Perks, Rules, Slot, Stats, Twist};

/// Stands between a number before and after.
pub(crate) const ARROW: char = '→';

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

/// Writes `7 damage` and `8 damage` as `7 → 8 damage`. Phrases that are not alike give the second.
fn change(before: &str, after: &str) -> String {
    if before.split(' ').count() != after.split(' ').count() {
        return after.into();
    }
    let word = |(old, new): (&str, &str)| if old == new { new.into() } else { format!("{old} {ARROW} {new}") };
    before.split(' ').zip(after.split(' ')).map(word).collect::<Vec<String>>().join(" ")
}

/// The key numbers of a spell as they go from one level to another, and any other that changes. Changes come first.
pub(crate) fn upgrade_numbers(rules: &Rules, before: (Known, &Stats), after: (Known, &Stats)) -> Vec<String> {
    let [old, new] = [before, after].map(|(known, stats)| {
        let mut lines = key_numbers(rules, known, stats);
        lines.push(format!("lasts {} s", to_tenths(stats.duration)));
        let lengths = [("range", stats.range), ("area", stats.area), ("speed", stats.speed)];
        lines.extend(lengths.map(|(name, length)| format!("{name} {length:.0}")));
        lines
    });
    let mut lines = Vec::new();
    for (nth, (old, new)) in old.iter().zip(&new).enumerate() {
        let line = change(old, new);
        if (nth < 2 || old != new) && !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines.sort_by_key(|line| !line.contains(ARROW));
    lines
}

/// The amount of each perk, with the words that follow it.
fn perk_amounts(perks: &Perks) -> [(f32, &'static str); 12] {
    let amounts = [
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
        (-perks.softening, " damage dealt and taken in each hit"),
        (perks.extra_levels, " to the top level of one spell"),
    ];
    amounts.map(|(amount, unit)| ((amount * 1000.0).round() / 1000.0, unit))
}

/// A phrase for each perk that there is `after`, with what it was `before` if that was something else.
pub(crate) fn perk_changes(before: &Perks, after: &Perks) -> Vec<String> {
    let pairs = perk_amounts(before).into_iter().zip(perk_amounts(after)).filter(|(_, (new, _))| *new != 0.0);
    let phrase = |((old, _), (new, unit)): ((f32, _), (f32, _))| {
        if old == 0.0 || old == new { format!("{new:+}{unit}") } else { format!("{old:+} {ARROW} {new:+}{unit}") }
    };
    pairs.map(phrase).collect()
}

/// What `perks` change, in a line.
pub(crate) fn describe_perks(perks: &Perks) -> String {
    perk_changes(perks, perks).join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_of_every_spell_in_the_shop_shows_a_number_that_changes() {
        let rules = Rules::classic();
        for spell in rules.spells() {
            for level in 1..rules.spell(spell).top_level() {
                let [before, after] = [level, level + 1].map(|level| Known::new(spell, level));
                let [old, new] = [before, after].map(|known| rules.stats(known, &Perks::default()));
                let lines = upgrade_numbers(&rules, (before, &old), (after, &new));
                assert!(lines[0].contains(ARROW), "{} {level}: {lines:?}", rules.key(spell));
            }
        }
    }

    #[test]
    fn a_perk_that_grows_is_given_before_and_after_and_a_new_one_plainly() {
        let (mut before, mut after) = (Perks::default(), Perks::default());
        (before.speed, after.speed, after.softening) = (20.0, 30.0, 1.0);
        assert_eq!(perk_changes(&before, &after), ["+20 → +30 speed", "-1 damage dealt and taken in each hit"]);
    }
}
