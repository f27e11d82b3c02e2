//! The numbers of spells and items, in words.

use cinderlock_game::sim::Known;
use cinderlock_game::{DamagePattern, Perks, Rules, Stats};

/// Stands between a number before and after.
pub(crate) const ARROW: char = '→';

fn to_tenths(number: f32) -> f32 {
    (number * 10.0).round() / 10.0
}

/// A number with its name, and what it was before if that was something else.
#[derive(Debug, PartialEq)]
pub(crate) struct Stat {
    name: &'static str,
    before: Option<String>,
    value: String,
    unit: &'static str,
}

impl Stat {
    fn new(name: &'static str, value: impl ToString, unit: &'static str) -> Self {
        Self { name, before: None, value: value.to_string(), unit }
    }

    fn changed_from(self, old: Self) -> Self {
        let is_change = (old.name, old.unit) == (self.name, self.unit) && old.value != self.value;
        Self { before: is_change.then_some(old.value), ..self }
    }

    pub(crate) fn is_change(&self) -> bool {
        self.before.is_some()
    }

    pub(crate) fn in_full(&self) -> String {
        let [full, ..] = self.wordings();
        full
    }

    /// Ways to write it, from the longest to the shortest. Each has its numbers whole.
    pub(crate) fn wordings(&self) -> [String; 4] {
        let Self { name, before, value, unit } = self;
        let from = |gap: &str| before.as_ref().map(|old| format!("{old}{gap}{ARROW}{gap}")).unwrap_or_default();
        [
            format!("{name} {}{value}{unit}", from(" ")),
            format!("{name} {}{value}{unit}", from("")),
            format!("{name} {value}{unit}"),
            format!("{value}{unit}"),
        ]
    }
}

/// The two numbers that a player chooses a spell by: what it does, and how often.
pub(crate) fn key_stats(rules: &Rules, known: Known, stats: &Stats) -> Vec<Stat> {
    let effect = match rules.damage_pattern(known.spell, stats) {
        _ if stats.damage == 0.0 && stats.duration > 0.0 => Stat::new("Lasts", to_tenths(stats.duration), " s"),
        _ if stats.damage == 0.0 => Stat::new("Range", stats.range.round(), ""),
        DamagePattern::Times(count) => Stat::new("Damage", format!("{count}×{}", to_tenths(stats.damage)), ""),
        DamagePattern::Every(seconds) => Stat::new("Damage", to_tenths(stats.damage / seconds), "/s"),
        _ => Stat::new("Damage", to_tenths(stats.damage), ""),
    };
    vec![effect, Stat::new("Cooldown", to_tenths(stats.cooldown), " s")]
}

/// The same in words.
pub(crate) fn key_numbers(rules: &Rules, known: Known, stats: &Stats) -> Vec<String> {
    key_stats(rules, known, stats).iter().map(Stat::in_full).collect()
}

/// What a spell does and its key numbers, in a line.
pub(crate) fn describe_spell(text: &str, rules: &Rules, known: Known, stats: &Stats) -> String {
    let numbers = key_numbers(rules, known, stats).join(", ");
    if text.is_empty() { numbers } else { format!("{text} ({numbers})") }
}

/// The key numbers of a spell as they go from one level to another, and any other that changes. Changes come first.
pub(crate) fn upgrade_stats(rules: &Rules, before: (Known, &Stats), after: (Known, &Stats)) -> Vec<Stat> {
    let [old, new] = [before, after].map(|(known, stats)| {
        let mut lines = key_stats(rules, known, stats);
        lines.push(Stat::new("Lasts", to_tenths(stats.duration), " s"));
        let lengths = [("Range", stats.range), ("Area", stats.area), ("Speed", stats.speed)];
        lines.extend(lengths.map(|(name, length)| Stat::new(name, length.round(), "")));
        lines
    });
    let mut lines = Vec::new();
    for (nth, (old, new)) in old.into_iter().zip(new).enumerate() {
        let line = new.changed_from(old);
        if (nth < 2 || line.is_change()) && !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines.sort_by_key(|line| !line.is_change());
    lines
}

/// Each perk, rounded, unless that leaves nothing of it.
fn perk_stats(perks: &Perks) -> [Option<Stat>; 12] {
    let signed =
        |name, amount: f32| (to_tenths(amount) != 0.0).then(|| Stat::new(name, format!("{:+}", to_tenths(amount)), ""));
    let percent = |name, share: f32| {
        let whole = to_tenths(100.0 * share).round();
        (whole != 0.0).then(|| Stat::new(name, format!("{whole:+}%"), ""))
    };
    [
        signed("Speed", perks.speed),
        signed("Health", perks.health),
        percent("Range", perks.range),
        percent("Duration", perks.duration),
        percent("Life steal", perks.life_steal),
        percent("Knockback taken", perks.knockback),
        percent("Length of curses", perks.curses),
        signed("Healing a minute", 60.0 * perks.regeneration),
        signed("Scourge's level", perks.scourge_levels),
        (perks.ward != 0.0).then(|| Stat::new("Scourge wards off lava", to_tenths(perks.ward), " s")),
        signed("Hits dealt and taken", -perks.softening),
        signed("Top level of one spell", perks.extra_levels),
    ]
}

/// Each perk that there is `after`, with what it was `before`.
pub(crate) fn perk_changes(before: &Perks, after: &Perks) -> Vec<Stat> {
    let pairs = perk_stats(before).into_iter().zip(perk_stats(after));
    pairs.filter_map(|(old, new)| Some(old.into_iter().fold(new?, Stat::changed_from))).collect()
}

/// What `perks` change, in a line.
pub(crate) fn describe_perks(perks: &Perks) -> String {
    Vec::from_iter(perk_stats(perks).iter().flatten().map(Stat::in_full)).join(", ")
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
                let lines = upgrade_stats(&rules, (before, &old), (after, &new));
                assert!(lines[0].is_change(), "{} {level}: {lines:?}", rules.key(spell));
            }
        }
    }

    #[test]
    fn a_perk_that_grows_is_given_before_and_after_and_a_new_one_plainly() {
        let (mut before, mut after) = (Perks::default(), Perks::default());
        (before.speed, after.speed, after.softening) = (20.0, 30.0, 1.0);
        (before.knockback, after.knockback, before.regeneration, after.regeneration) = (-0.075, -0.15, 0.075, 0.15);
        assert_eq!(
            Vec::from_iter(perk_changes(&before, &after).iter().map(Stat::in_full)),
            ["Speed +20 → +30", "Knockback taken -8% → -15%", "Healing a minute +4.5 → +9", "Hits dealt and taken -1"]
        );
    }
}
