//! A spell's numbers at each of its levels.

use cinderlock_game::sim::Known;
use cinderlock_game::{DamagePattern, Perks, Rules, SpellId, Stats};

/// Levels beyond so many are shown a sheet at a time.
const MAX_LEVELS: u8 = 7;

pub(super) struct Figures {
    pub levels: Vec<u8>,
    /// Each number that changes with the level: its name, and its value at each of `levels`.
    pub growing: Vec<(&'static str, Vec<String>)>,
    /// The others, each with its name.
    pub steady: Vec<String>,
}

/// The name and the value of each number that a spell may have, with those that matter most first.
fn numbers(rules: &Rules, spell: SpellId, stats: &Stats) -> [(&'static str, String); 6] {
    let tenths = |number: f32| (number * 10.0).round() / 10.0;
    let damage = match rules.damage_pattern(spell, stats) {
        DamagePattern::Times(count) => format!("{count}×{}", tenths(stats.damage)),
        DamagePattern::Every(seconds) => format!("{}/s", tenths(stats.damage / seconds)),
        _ => tenths(stats.damage).to_string(),
    };
    let numbers = [
        ("Damage", stats.damage, damage),
        ("Cooldown", stats.cooldown, format!("{} s", tenths(stats.cooldown))),
        ("Time", tenths(stats.duration), format!("{} s", tenths(stats.duration))),
        ("Range", stats.range, format!("{:.0}", stats.range)),
        ("Area", stats.area, format!("{:.0}", stats.area)),
        ("Speed", stats.speed, format!("{:.0}", stats.speed)),
    ];
    numbers.map(|(name, amount, words)| (name, if amount > 0.0 { words } else { String::new() }))
}

impl Figures {
    pub(super) fn of(rules: &Rules, Known { spell, level, .. }: Known) -> Self {
        let first = (level - 1) / MAX_LEVELS * MAX_LEVELS + 1;
        let levels = Vec::from_iter((first..=rules.spell(spell).top_level()).take(MAX_LEVELS.into()));
        let at = |&level: &u8| numbers(rules, spell, &rules.stats(Known::new(spell, level), &Perks::default()));
        let by_level = Vec::from_iter(levels.iter().map(at));
        let mut figures = Self { levels, growing: Vec::new(), steady: Vec::new() };
        for (index, (name, at_first)) in at(&first).into_iter().enumerate() {
            let values = Vec::from_iter(by_level.iter().map(|numbers| numbers[index].1.clone()));
            if values.iter().any(|value| *value != at_first) {
                figures.growing.push((name, values));
            } else if !at_first.is_empty() {
                figures.steady.push(format!("{name} {at_first}"));
            }
        }
        figures
    }
}

#[cfg(test)]
mod tests {
    use cinderlock_game::Spell;

    use super::*;

    #[test]
    fn what_grows_has_a_value_at_each_level_and_what_does_not_is_said_once() {
        let Figures { levels, growing, steady } = Figures::of(&Rules::party(), Known::new(Spell::Teleport.into(), 2));
        assert!(levels.len() > 1 && growing.iter().all(|(_, values)| values.len() == levels.len()));
        assert!(growing.iter().any(|(name, _)| *name == "Cooldown"), "{growing:?}");
        assert!(steady.iter().all(|line| !line.starts_with("Cooldown") && !line.starts_with("Damage")), "{steady:?}");
    }
}
