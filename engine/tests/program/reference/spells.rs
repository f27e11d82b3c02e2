//! Writes `docs/spells.md`.

use std::collections::BTreeSet;
use std::fmt::Write;

use serde_json::Value;

const INTRODUCTION: &str = "\
# Spells

<!-- A test makes this page from the tables. Run the tests with BLESS=1 to renew it. -->

Everyone has Fireball and Scourge, and up to one spell from each of six columns. Each school has one spell in each column.
A `party` match and a siege draw four schools, which the [lobby](playing.md) can fix or ban. The spell book shows each spell at work.

All spells obey the same laws:

- Missiles of enemies destroy each other, and break on pillars. Waves, such as Fissure and Snowball, go through missiles.
- A Shield or a Dome sends a missile back, and it then strikes for whoever turned it. Neither stops a blast.
- Gravity, Whirlpool, Magnetize and Warp Zone work on whatever flies.
- A siege's foes are pushed, carried, rooted, slowed and burnt. Ice and Control slow them, and a root only slows a boss.
  Their bolts are turned by a Dome, slowed by a Warp Zone, and stopped by whatever else stops missiles.

The figures are for the first level and the last. Damage is that of one hit or one shard, cooldowns are in seconds, and a
warlock is about 70 units wide. The tables are in [`game/rules`](../game/rules), and [Rule files](rules.md#spells) explain them.
";

pub(super) fn write(party: &Value, classic: &Value) -> String {
    let mut page = INTRODUCTION.to_owned();
    let party = party.as_array().unwrap();
    for school in BTreeSet::from_iter(party.iter().map(|spell| spell["school"].as_str())) {
        let spells = party.iter().filter(|spell| spell["school"].as_str() == school);
        write_table(&mut page, &school.map_or("No school".into(), capitalised), spells);
    }
    write_table(&mut page, "Classic, with the figures of Warlock 1.02", classic.as_array().unwrap());
    page
}

fn write_table<'a>(page: &mut String, title: &str, spells: impl IntoIterator<Item = &'a Value>) {
    writeln!(
        page,
        "\n## {title}\n\n| Column | Spell | What it does | Damage | Cooldown | Range |\n|---|---|---|---|---|---|"
    )
    .unwrap();
    for spell in spells {
        let [column, name, text] = ["column", "name", "text"].map(|key| spell[key].as_str().unwrap());
        let [damage, cooldown, range] = ["damage", "cooldown", "range"].map(|key| span(&spell[key]));
        writeln!(page, "| {} | {name} | {text} | {damage} | {cooldown} | {range} |", capitalised(column)).unwrap();
    }
}

fn capitalised(key: &str) -> String {
    key[..1].to_uppercase() + &key[1..].replace('_', "-")
}

fn span(by_level: &Value) -> String {
    let levels = by_level.as_array().unwrap();
    match [levels.first(), levels.last()].map(|number| number.unwrap().as_f64().unwrap()) {
        [0.0, 0.0] => String::new(),
        [first, last] if first == last => first.to_string(),
        [first, last] => format!("{first} to {last}"),
    }
}
