//! Rule files as people write them, and what the program says of their slips.

use std::path::Path;

use serde_json::{Value, json};

use crate::run::Folder;

/// A folder that has the fixture of this name.
fn folder_with(name: &str) -> Folder {
    let folder = Folder::new();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/rules");
    folder.write(name, std::fs::read(fixtures.join(name)).unwrap());
    folder
}

/// One field of each thing that `cinderlock list` gives.
pub(crate) fn listed(folder: &Folder, arguments: &str, field: &str) -> Vec<Value> {
    let list = folder.json(&format!("list {arguments} --json"));
    list.as_array().unwrap().iter().map(|thing| thing[field].clone()).collect()
}

/// What `cinderlock rules` prints.
pub(crate) fn printed(folder: &Folder, arguments: &str) -> toml::Table {
    folder.output(&format!("rules {arguments}")).parse().unwrap()
}

pub(crate) fn number(value: &toml::Value) -> f64 {
    value.clone().try_into().unwrap()
}

#[test]
fn a_file_of_two_numbers_is_printed_with_all_that_it_inherits() {
    let rules = printed(&folder_with("two_numbers.toml"), "two_numbers.toml");
    let numbers = [&rules["warlock"]["speed"], &rules["spells"]["fireball"]["cooldown"], &rules["physics"]["friction"]];
    assert_eq!(numbers.map(number), [260.0, 1.5, 0.96]);
}

#[test]
fn a_file_of_one_hall_and_one_spelt_as_the_menus_are_play_to_their_ends() {
    for (name, flags) in [("hall-only.toml", "--stage bridge"), ("as_the_menus_spell_it.toml", "")] {
        let result = folder_with(name).json(&format!("match --rules {name} {flags} --json"));
        let has_scored = result["scores"].as_array().unwrap().iter().any(|points| points.as_i64() > Some(0));
        assert!(has_scored && (1..5).contains(&result["rounds"].as_array().unwrap().len()), "{name}: {result}");
    }
}

#[test]
fn a_slip_is_refused_with_its_line_and_its_cause() {
    for (name, line, causes) in [
        ("speed.toml", 3, ["decimal comma", "260.5"]),
        ("pasted.toml", 2, ["curly quote", "straight"]),
        ("comma_list.toml", 2, ["damage", "level"]),
        ("key_without_effect.toml", 2, ["push", "teleport"]),
    ] {
        for command in ["rules", "match --rules"] {
            let message = folder_with(name).refusal(&format!("{command} {name}"));
            assert!(message.contains(&format!("{name}: line {line},")), "{message}");
            assert!(causes.iter().all(|cause| message.contains(cause)), "{message}");
        }
    }
}

#[test]
fn a_file_names_another_from_its_own_folder() {
    let folder = Folder::new();
    folder.write("base/slow.toml", "extends = 'classic'\nwarlock.speed = 100");
    folder.write("mine/rules.toml", "extends = '../base/slow.toml'\nwarlock.health = 55");
    let rules = printed(&folder, "mine/rules.toml");
    let numbers = [&rules["warlock"]["speed"], &rules["warlock"]["health"], &rules["rounds"]["count"]];
    assert_eq!(numbers.map(number), [100.0, 55.0, 11.0]);

    folder.write("mine/stand.toml", "rules = 'rules.toml'\nticks = 1\n[[warlock]]\npos = [0, 0]");
    let start: Value = serde_json::from_str(folder.output("sim mine/stand.toml").lines().next().unwrap()).unwrap();
    assert_eq!(start["warlocks"][0]["hp"], 55.0);
}

#[test]
fn a_circle_of_files_is_named_however_their_paths_are_spelt() {
    let folder = Folder::new();
    folder.write("a/one.toml", "extends = '../b/two.toml'");
    folder.write("b/two.toml", "extends = './../a/one.toml'");
    assert!(folder.refusal("rules a/one.toml").contains("extend one another in a circle: a/one.toml, "));
    folder.write("folder.toml", "extends = './a'");
    assert!(folder.refusal("rules folder.toml").contains("folder.toml: line 1, column 11: there is no file"));
}

#[test]
fn a_comment_in_a_printed_file_reaches_the_terminal_as_text() {
    let folder = Folder::new();
    folder.write(
        "odd.toml",
        "[stages.odd] # \u{202e}\nruns_out = 'shrinking' # \u{202e}\nspawn = 0.5\nplates = [{ radius = 1 }]",
    );
    let text = folder.output("rules odd.toml");
    assert!(text.contains(r"\u202e") && !text.contains('\u{202e}'));
}

#[test]
fn spells_stages_halls_and_modes_are_listed_without_what_is_banned() {
    let folder = Folder::new();
    let spells = folder.json("list spells --json");
    let spray = spells.as_array().unwrap().iter().find(|spell| spell["key"] == "fire_spray").unwrap();
    assert_eq!([&spray["name"], &spray["column"]], ["Fire Spray", "damage"]);
    assert!(listed(&folder, "spells", "column").contains(&json!("knock_out")));
    assert_eq!(spray["school"], "fire");
    assert!(listed(&folder, "spells", "school").contains(&Value::Null));
    assert!(folder.json("list stages --json").as_array().unwrap().contains(&json!({
        "key": "marble-square", "name": "Marble Square", "biome": "volcano", "text": "Flat and open, and it shrinks."
    })));
    assert_eq!(
        listed(&folder, "stages --rules siege", "key"),
        ["gatehouse", "warren", "throne", "icehouse", "observatory"]
    );
    assert_eq!(listed(&folder, "modes", "key"), ["rounds", "shuffle", "deathmatch", "avatar", "king", "hill"]);
    assert_eq!(listed(&folder, "modes --rules siege", "key"), ["siege"]);

    folder.write("bans.toml", "spells.meteor.banned = true\nstages.pit.banned = true");
    for (kind, key) in [("spells", "meteor"), ("stages", "pit")] {
        let mut expected = listed(&folder, kind, "key");
        expected.remove(expected.iter().position(|known| known == key).unwrap());
        assert_eq!(listed(&folder, &format!("{kind} --rules bans.toml"), "key"), expected);
    }
    let table = folder.output("list spells");
    let column_of = |word| table.lines().find_map(|line| line.find(word));
    assert!(column_of("name").is_some() && column_of("name") == column_of("Fire Spray"), "{table}");
    assert!(table.lines().any(|line| line.split_whitespace().take(3).eq(["meteor", "Meteor", "fire"])), "{table}");
}
