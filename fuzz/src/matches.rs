//! The seeds and the targets for rules, stages and scenarios.

use std::sync::LazyLock;

use cinderlock_game::sim::{Snapshot, step};
use cinderlock_game::{Bot, GameMode, Growth, Level, Options, Rules, Scenario, Trial, World};

pub(crate) const MODES: &str = include_str!("../seeds/modes.toml");
pub(crate) const SPELLS: &str = include_str!("../seeds/spells.toml");
/// It lies under every rule set, and is in the text of none.
const LIBRARY: &str = include_str!("../../game/rules/library.toml");
const STAGE_HEADING: &str = "[stages.marble-square]";
/// What bots can be told that a spell is for, and are told of no built-in one.
const RARE_PURPOSES: [&str; 6] = ["ambush", "snare", "flank", "brace", "last_stand", "sling"];

fn source(name: &str) -> &'static str {
    Rules::source(name).expect("it is built in")
}

/// Plays the rules with their own draft or shop, and again with spells dealt, so that the fight begins at once.
pub(crate) fn play(rules: Rules, ticks: u32) {
    let mut options = Options::default();
    options.growth = Some(Growth::Random);
    play_as_they_are(rules.clone(), ticks);
    play_as_they_are(rules.with(&options).expect("no stage is named"), ticks);
}

fn play_as_they_are(rules: Rules, ticks: u32) {
    let mut world = World::new(rules, 3, 1);
    let mut snapshot = Snapshot::default();
    snapshot.capture(&world, &[]);
    let mut bots = Vec::from_iter((0..snapshot.warlocks.len()).map(|seat| Bot::new(Level::Hard, seat, 1)));
    let mut events = Vec::new();
    for _ in 0..ticks {
        let inputs = Vec::from_iter(bots.iter_mut().map(|bot| bot.decide(&world)));
        events.clear();
        step(&mut world, &inputs, &mut events);
        snapshot.capture(&world, &events);
        assert!(snapshot.warlocks.iter().all(|warlock| warlock.position.is_finite() && warlock.health.is_finite()));
    }
}

/// The built-in rule sets and trials, and layers with the keys that those lack.
pub(crate) fn rule_seeds() -> Vec<Vec<u8>> {
    let modes = GameMode::ALL.iter().map(|mode| {
        format!(
            "match.mode = '{}'
{MODES}",
            mode.key()
        )
    });
    let spells = RARE_PURPOSES.map(|purpose| SPELLS.replace("\"shot\"", &format!("'{purpose}'")));
    let sieges = ["novice", "master"].map(|level| {
        format!(
            "match.growth = 'random'
siege.difficulty = '{level}'"
        )
    });
    let layers = modes.chain(spells).chain(sieges).chain([LIBRARY.into()]);
    let texts =
        Rules::names().map(|name| source(name).into()).chain(Trial::built_in().map(|file| file.text.to_string()));
    texts.chain(layers).map(|text| without_comments(&text).into()).collect()
}

/// With no comments, a mutation is likely to mean something.
fn without_comments(text: &str) -> String {
    let lines = text.lines().map(|line| line.split("# ").next().unwrap_or_default().trim_end());
    Vec::from_iter(lines.filter(|line| !line.is_empty())).join(
        "
",
    )
}

pub(crate) fn rules(bytes: &[u8]) {
    if let Ok(rules) = Rules::parse(&String::from_utf8_lossy(bytes)) {
        play(rules, 400);
    }
}

/// The table of each built-in stage, without its heading.
pub(crate) fn stage_seeds() -> Vec<Vec<u8>> {
    source("party").split("\n[stages.").skip(1).filter_map(|table| Some(table.split_once('\n')?.1.into())).collect()
}

/// `party` with a floor that shrinks at once, up to the heading of its only stage.
static STAGE_HEAD: LazyLock<String> = LazyLock::new(|| {
    let hastened = |line: &'static str| match line.split(' ').next() {
        Some("shrink_after") => "shrink_after = 1",
        Some("shrink_interval") => "shrink_interval = 1",
        _ => line,
    };
    let lines = source("party").lines().take_while(|line| !line.starts_with("[stages."));
    lines.map(hastened).chain([STAGE_HEADING, ""]).collect::<Vec<_>>().join(
        "
",
    )
});

pub(crate) fn stage(bytes: &[u8]) {
    rules(&[STAGE_HEAD.as_bytes(), bytes].concat());
}

pub(crate) fn scenario_seeds() -> Vec<Vec<u8>> {
    vec![
        include_bytes!("../../game/tests/fixtures/scenario-v1.toml").into(),
        include_bytes!("../seeds/scenario.toml").into(),
    ]
}

pub(crate) fn scenario(bytes: &[u8]) {
    if let Ok(scenario) = Scenario::parse(&String::from_utf8_lossy(bytes)) {
        let _ = scenario.play(|snapshot| {
            assert!(snapshot.warlocks.iter().all(|warlock| warlock.position.is_finite()));
            if snapshot.tick < 500 { Ok(()) } else { Err(()) }
        });
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use serde_json::Value;

    use super::*;

    fn texts(seeds: Vec<Vec<u8>>) -> Vec<String> {
        seeds.into_iter().map(|seed| String::from_utf8(seed).unwrap()).collect()
    }

    /// Adds each key that `schema` allows, and each word that it offers as a value.
    fn add_words<'a>(schema: &'a Value, words: &mut BTreeSet<&'a str>) {
        let keys = schema["properties"].as_object().into_iter().flatten().map(|(key, _)| key.as_str());
        let values = schema["enum"].as_array().into_iter().flatten().chain([&schema["const"]]);
        words.extend(keys.chain(values.filter_map(Value::as_str)));
        let entries = schema.as_object().into_iter().flatten().map(|(_, value)| value);
        for inner in entries.chain(schema.as_array().into_iter().flatten()) {
            add_words(inner, words);
        }
    }

    #[test]
    fn every_seed_is_accepted() {
        for text in texts(rule_seeds()) {
            assert_eq!(Rules::parse(&text).err(), None, "{text}");
        }
        for text in texts(stage_seeds()) {
            assert_eq!(Rules::parse(&(STAGE_HEAD.clone() + &text)).err(), None, "{text}");
        }
        for text in texts(scenario_seeds()) {
            assert_eq!(Scenario::parse(&text).err(), None, "{text}");
        }
    }

    #[test]
    fn the_seeds_have_every_word_of_the_rules_schema() {
        let schema = serde_json::from_str(include_str!("../../docs/schemas/rules.json")).unwrap();
        let mut missing = BTreeSet::new();
        add_words(&schema, &mut missing);
        assert!(missing.contains("hill_goal") && missing.contains("boomerang"));
        for text in texts(rule_seeds()) {
            for word in text.split(|letter: char| !letter.is_alphanumeric() && letter != '_') {
                missing.remove(word);
            }
        }
        assert!(missing.is_empty(), "add these to a file in fuzz/seeds: {missing:?}");
    }
}
