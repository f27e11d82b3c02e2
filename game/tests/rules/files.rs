use cinderlock_game::{Rules, Scenario};

const RULES_V1: &str = include_str!("../fixtures/rules-v1.toml");
const SCENARIO_V1: &str = include_str!("../fixtures/scenario-v1.toml");

#[test]
fn every_built_in_rule_set_and_every_stored_version_parses() {
    for name in Rules::names() {
        Rules::parse(Rules::source(name).unwrap()).unwrap();
    }
    Rules::parse(RULES_V1).unwrap();
    Scenario::parse(SCENARIO_V1).unwrap();
}

#[test]
fn whole_numbers_and_decimals_stand_for_each_other() {
    let respelt = RULES_V1.replace("210.0", "210").replace("count = 11", "count = 11.0");
    assert_eq!(format!("{:?}", Rules::parse(&respelt).unwrap()), format!("{:?}", Rules::parse(RULES_V1).unwrap()));
}

#[test]
fn a_fault_in_a_rule_file_is_named_with_its_line() {
    for (good, bad, line, cause) in [
        ("speed = 210.0", "sped = 210.0", 8, "unknown field `sped`"),
        ("friction = 0.96", "friction = 1.5", 14, "1.5 is not between 0 and 1"),
        ("friction = 0.96", "friction = nan", 14, "NaN is not between"),
        ("health = 100.0", "health = 'full'", 6, "expected a number"),
        ("version = 1", "version = 2", 3, "needs a newer Cinderlock"),
    ] {
        let error = Rules::parse(&RULES_V1.replace(good, bad)).unwrap_err();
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
        ("\"fireball\"", "\"snowball\"", 20, "unknown variant `snowball`"),
        ("warlock = 1", "warlock = 2", 27, "for warlock 2, but there are 2"),
        ("move = [0.0, 500.0]", "", 22, "exactly one of"),
    ] {
        let error = Scenario::parse(&SCENARIO_V1.replace(good, bad)).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{bad}: {error}");
    }
}
