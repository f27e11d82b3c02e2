use cinderlock_game::{EVERY_STAGE, Growth, Level, Rules, Scenario, Slot, Spell};

use crate::play::{play, snapshot_of};

const RULES_V1: &str = include_str!("../fixtures/rules-v1.toml");
const SCENARIO_V1: &str = include_str!("../fixtures/scenario-v1.toml");

#[test]
fn every_built_in_rule_set_has_every_spell_and_every_stored_version_parses() {
    for name in Rules::names() {
        let rules = Rules::parse(Rules::source(name).unwrap()).unwrap();
        let columns = if name == "classic" { [1, 1, 4, 3, 3, 5, 6, 4] } else { [1, 1, 12, 12, 12, 12, 12, 12] };
        assert_eq!(Slot::ALL.map(|slot| rules.column(slot).count()), columns);
        assert_eq!((rules.stages().count(), rules.items().count()), (if rules.is_siege() { 1 } else { 14 }, 11));
    }
    Rules::parse(RULES_V1).unwrap();
    Scenario::parse(SCENARIO_V1).unwrap();
}

#[test]
fn whole_numbers_and_decimals_stand_for_each_other() {
    let last_tick = |text: &str| snapshot_of(&play(Rules::parse(text).unwrap(), &[Level::Hard; 2], 1));
    assert_eq!(last_tick(&RULES_V1.replace("210.0", "210").replace("count = 7", "count = 7.0")), last_tick(RULES_V1));
}

#[test]
fn a_spell_whose_table_is_left_out_is_banned() {
    let (before, rest) = RULES_V1.split_once("[spells.homing]").unwrap();
    let rules = Rules::parse(&format!("{before}{}", &rest[rest.find("[spells.").unwrap()..])).unwrap();
    assert!(rules.column(Slot::KnockOut).eq([Spell::Lightning, Spell::Boomerang]));
}

#[test]
fn a_fault_in_a_rule_file_is_named_with_its_line_and_the_nearest_name() {
    for (good, bad, cause) in [
        ("speed = 210.0", "sped = 210.0", "there is no key `sped`; the nearest is `speed`"),
        ("[spells.boomerang]", "[spells.bomerang]", "there is no spell `bomerang`; the nearest is `boomerang`"),
        ("[items.cape]", "[items.Cap]", "the nearest is `cape`"),
        ("lift = 430\n", "lfit = 430\n", "the nearest is `lift`"),
        ("stage = \"all\"", "stage = \"calder\"", "there is no stage `calder`; the nearest is `caldera`"),
        ("growth = \"draft\"", "growth = \"shopping\"", "the nearest is `shop`"),
        ("friction = 0.96", "friction = 1.5", "1.5 is not between 0 and 1"),
        ("friction = 0.96", "friction = nan", "NaN is not between"),
        ("speed = [18, 29, 40]", "speed = [18, 2900]", "2900 is not between -500 and 500"),
        ("health = 100.0", "health = 'full'", "expected a number"),
        ("version = 1", "version = 2", "needs a newer Cinderlock"),
    ] {
        let line = RULES_V1[..RULES_V1.find(good).unwrap()].lines().count() + 1;
        let error = Rules::parse(&RULES_V1.replacen(good, bad, 1)).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{bad}: {error}");
    }
}

#[test]
fn a_fault_in_a_scenario_is_named_with_its_line() {
    for (good, bad, line, cause) in [
        ("\"classic\"", "\"chess\"", 1, "no rule set `chess`"),
        ("ticks = 120", "ticks = 2000000", 2, "not between 0 and 1000000"),
        ("pos = [0.0, 0.0]", "pos = [0.0, 5000.0]", 7, "between -4096 and 4096"),
        ("step_phase = 2", "step_phase = 1.5", 9, "not a whole number"),
        ("\"fireball\"", "\"snowball\"", 20, "no spell `snowball`"),
        ("warlock = 1", "warlock = 2", 27, "for warlock 2, but there are 2"),
        ("move = [0.0, 500.0]", "", 22, "exactly one of"),
    ] {
        let error = Scenario::parse(&SCENARIO_V1.replace(good, bad)).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{bad}: {error}");
    }
}

#[test]
fn names_in_a_rule_file_are_taken_in_any_case_and_as_the_menus_spell_them() {
    let last_tick = |text: &str| snapshot_of(&play(Rules::parse(text).unwrap(), &[Level::Hard; 2], 1));
    let [mut plain, mut typed] = [RULES_V1; 2].map(String::from);
    for (old, as_stored, as_typed) in [
        ("stage = \"all\"", "stage = 'pit'", "stage = 'The Pit'"),
        ("growth = \"draft\"", "growth = 'random'", "growth = 'Random'"),
        ("\"shrinking\"", "'shrinking'", "'SHRINKING'"),
        ("[spells.fire_spray]", "[spells.fire_spray]", "[spells.'Fire Spray']"),
        ("[items.cursed_pendant]", "[items.cursed_pendant]", "[items.Cursed-Pendant]"),
    ] {
        assert!(RULES_V1.contains(old), "{old}");
        plain = plain.replace(old, as_stored);
        typed = typed.replace(old, as_typed);
    }
    assert_eq!(last_tick(&typed), last_tick(&plain));

    let labels = RULES_V1.replace("= \"all\"", "= 'Every stage'").replace("= \"draft\"", "= 'Fireball only'");
    let options = Rules::parse(&labels).unwrap().options();
    assert_eq!((options.stage.as_deref(), options.growth), (Some(EVERY_STAGE), Some(Growth::None)));
    Scenario::parse(&SCENARIO_V1.replace("\"fireball\"", "'Fire Spray'")).unwrap();
}

#[test]
fn a_spell_that_has_two_tables_in_two_spellings_is_refused() {
    let error = Rules::parse(&RULES_V1.replace("[spells.homing]", "[spells.Fireball]")).unwrap_err();
    assert!(error.cause.contains("twice"), "{error}");
}

#[test]
fn of_two_stages_with_like_names_the_closer_spelling_is_taken() {
    let text = RULES_V1.replace("stages.caldera", "stages.the-pit");
    for name in ["pit", "the-pit"] {
        let rules = Rules::parse(&text.replace("stage = \"all\"", &format!("stage = '{name}'"))).unwrap();
        assert_eq!(rules.options().stage.as_deref(), Some(name));
    }
}
