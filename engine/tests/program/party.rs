//! Modes, variants, presets, rivals and the balance report, on the command line.

use serde_json::Value;

use crate::run::{Folder, succeed};

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

#[test]
fn each_list_has_all_its_entries_with_a_name_and_a_text() {
    let folder = Folder::new();
    let counts =
        [("modes", 6), ("stages", 14), ("variants", 6), ("presets", 6), ("rivals", 12), ("stages --rules siege", 5)];
    for (kind, count) in counts {
        let list = folder.json(&format!("list {kind} --json"));
        let is_whole = |entry: &Value| ["key", "name", "text"].iter().all(|key| entry[key].as_str() > Some(""));
        assert!(items(&list).len() == count && items(&list).iter().all(is_whole), "{list}");
        assert_eq!(folder.output(&format!("list {kind}")).lines().count(), count + 1);
    }
}

#[test]
fn each_mode_and_preset_plays_another_match_by_its_key_or_its_name() {
    let folder = Folder::new();
    for (kind, flag) in [("modes", "--mode"), ("presets", "--preset")] {
        let mut results = Vec::new();
        for entry in items(&folder.json(&format!("list {kind} --json"))) {
            let play = |name: &Value| {
                succeed(folder.cinderlock("match --rounds 2 --json").args([flag, name.as_str().unwrap()]))
            };
            let result = play(&entry["key"]);
            assert!(result == play(&entry["name"]) && !results.contains(&result), "{entry}");
            results.push(result);
        }
    }
}

#[test]
fn flags_go_over_a_preset_and_are_taken_as_the_menus_spell_them() {
    let folder = Folder::new();
    let play = |more: &[&str]| succeed(folder.cinderlock("match --rounds 1 --levels Novice,MASTER --json").args(more));
    let spelt_out = ["--mode", "Deathmatch", "--variants", "Low gravity, No cooldowns", "--growth", "random"];
    assert_eq!(play(&["--preset", "chaos"]), play(&spelt_out));
    let undone = ["--preset", "chaos", "--mode", "rounds", "--variants", "none", "--growth", "draft"];
    assert_eq!(play(&undone), play(&["--pickups", "On"]));
    assert_ne!(play(&[]), play(&["--pickups", "off"]));
}

#[test]
fn a_wrong_name_or_a_siege_gets_one_clear_message() {
    let folder = Folder::new();
    for (arguments, expected) in [
        ("match --mode hil", "--mode: there is no mode `hil`; the nearest is `hill`"),
        ("match --variants ice,miror", "--variants: there is no variant `miror`; the nearest is `mirror`"),
        ("match --preset chaoss", "--preset: there is no preset `chaoss`; the nearest is `chaos`"),
        ("match --mode siege", "use --rules siege"),
        ("match --rules siege --mode hill", "--mode: a siege has no other modes"),
        ("balance --rules siege --variants ice", "--variants: a siege has no variants"),
        ("play --headless --rules siege --pickups on", "--pickups: a siege has no pickups"),
        ("server --local --rules siege --preset chaos", "--preset: a siege has no presets"),
        ("balance --mode avatar --trials teams", "`avatar` makes its own teams"),
    ] {
        let message = folder.refusal(arguments);
        assert!(message.contains(expected), "{message}");
    }
    assert_eq!(folder.cinderlock("match --rules siege --difficulty master").output().unwrap().status.code(), Some(2));
}

#[test]
fn the_seed_draws_the_rivals() {
    let folder = Folder::new();
    let first_seat = |seed: u32| {
        let table = folder.output(&format!("match --rounds 1 --seed {seed}"));
        table.lines().nth(1).unwrap().split_whitespace().nth(1).unwrap().to_owned()
    };
    let names = [1, 2, 3, 4].map(first_seat);
    assert!(names.iter().any(|name| *name != names[0]), "{names:?}");
}

#[test]
fn a_match_and_its_recording_list_each_death_within_its_round() {
    let folder = Folder::new();
    let played = folder.json("match --rounds 3 --record fight --json");
    assert_eq!(folder.json("replay fight --verify --json")["deaths"], played["deaths"]);
    let deaths = items(&played["deaths"]);
    for (round, length) in items(&played["rounds"]).iter().enumerate().take(3) {
        let of_round = Vec::from_iter(deaths.iter().filter(|death| death["round"] == round));
        assert!((3..=4).contains(&of_round.len()), "{played}");
        for death in of_round {
            assert!(death["tick"].as_u64().unwrap() <= length.as_u64().unwrap(), "{played}");
            assert!(death["seat"].as_u64().unwrap() < 4 && death["killer"] != death["seat"], "{played}");
        }
    }
    assert!(deaths.iter().any(|death| death["killer"].is_u64()));
}

#[test]
fn the_balance_report_counts_the_very_match_that_its_seed_plays() {
    let folder = Folder::new();
    let played = folder.json("match --stage floe --mode king --seed 5 --json");
    let report = folder.json("balance --stage Floe --mode king --seed 5 --matches 1 --trials rounds --json");
    let stages = report["rounds"]["stages"].as_object().unwrap();
    let longest = items(&played["rounds"]).iter().filter_map(Value::as_u64).max().unwrap();
    assert_eq!((stages.len(), stages["floe"]["longest_s"].as_f64()), (1, Some(longest as f64 / 100.0)));
    assert_eq!(report["rounds"]["deaths"]["all"], items(&played["deaths"]).len());
}

#[test]
fn the_balance_report_opens_with_its_targets() {
    let folder = Folder::new();
    let targets = |arguments: &str| {
        let text = folder.output(&format!("balance --matches 1 {arguments}"));
        Vec::from_iter(text.lines().take_while(|line| !line.is_empty()).skip(1).map(String::from))
    };
    let party = targets("--stage pit");
    assert!(party.len() == 7 && party[0].starts_with("Median round") && party[0].ends_with("s (pit)"), "{party:?}");
    let classic = targets("--rules classic --stage marble-square --trials rounds");
    assert!(classic[0].contains("120 s at most"), "{classic:?}");
}
