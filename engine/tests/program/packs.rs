//! Packs on the command line.

use std::fs;
use std::process::Output;

use serde_json::{Value, json};

use crate::rule_files::{listed, number, printed};
use crate::run::{Folder, succeed};

/// Writes a pack that is called as its folder is.
pub(crate) fn write_pack(folder: &Folder, path: &str, files: &[(&str, &str)]) {
    folder.write(&format!("{path}/pack.toml"), format!("version = 1\nname = '{}'", path.rsplit('/').next().unwrap()));
    for (name, text) in files {
        folder.write(&format!("{path}/{name}"), text);
    }
}

pub(crate) fn with_example() -> Folder {
    let folder = Folder::new();
    folder.output("pack new frost");
    folder
}

/// Whether `pack check` passed, and the lines of its messages.
fn check(folder: &Folder, arguments: &str) -> (bool, Vec<String>) {
    let Output { status, stderr, .. } = folder.cinderlock(&format!("pack check {arguments}")).output().unwrap();
    assert!(matches!(status.code(), Some(0 | 1)));
    let messages = String::from_utf8(stderr).unwrap().replace('\\', "/");
    (status.success(), messages.lines().map(String::from).collect())
}

#[test]
fn the_example_is_faultless_and_adds_a_spell_a_stage_and_a_hall_that_bots_play() {
    let folder = with_example();
    assert_eq!(check(&folder, "frost"), (true, Vec::new()));
    for rules in ["party", "classic", "siege"] {
        assert!(listed(&folder, &format!("spells --rules {rules} --pack frost"), "name").contains(&json!("Icicle")));
    }
    for flags in ["--stage snowflake --rounds 2", "--rules siege --stage snowfield"] {
        let result = folder.json(&format!("match --pack frost {flags} --levels hard,hard,hard --json"));
        assert!(result["winner"].is_number(), "{flags}: {result}");
    }
    assert!(folder.output("balance --pack frost --trials spells --matches 2").contains("Icicle"));
}

#[test]
fn a_new_pack_takes_its_folders_name_and_overwrites_nothing() {
    let folder = Folder::new();
    folder.write("my-mod/readme.txt", "");
    succeed(folder.cinderlock("pack new .").current_dir(folder.path("my-mod")));
    assert!(folder.output("pack check my-mod").contains("My Mod can be used"));

    folder.write("taken/rules.toml", "mine");
    assert!(folder.refusal("pack new taken").contains("rules.toml: it is there already"));
    assert_eq!(fs::read_dir(folder.path("taken")).unwrap().count(), 1);
    assert_eq!(fs::read(folder.path("taken/rules.toml")).unwrap(), b"mine");
}

#[test]
fn later_packs_win_and_all_lie_over_a_rule_file() {
    let folder = Folder::new();
    folder.write("mine.toml", "warlock.health = 50\nwarlock.speed = 50\nrounds.count = 2");
    write_pack(&folder, "slow", &[("rules.toml", "warlock.speed = 100\nwarlock.health = 70")]);
    write_pack(&folder, "fast", &[("rules/speed.toml", "warlock.speed = 400")]);
    for (flags, speed) in [("--pack slow --pack fast", 400.0), ("--pack fast --pack slow", 100.0)] {
        let rules = printed(&folder, &format!("mine.toml {flags}"));
        let numbers = [&rules["warlock"]["speed"], &rules["warlock"]["health"], &rules["rounds"]["count"]];
        assert_eq!(numbers.map(number), [speed, 70.0, 2.0]);
    }
    folder.write("stand.toml", "rules = 'mine.toml'\nticks = 1\n[[warlock]]\npos = [0, 0]");
    let start: Value =
        serde_json::from_str(folder.output("sim stand.toml --pack slow").lines().next().unwrap()).unwrap();
    assert_eq!(start["warlocks"][0]["hp"], 70.0);
}

#[test]
fn a_bare_name_finds_a_pack_in_the_packs_folder() {
    let folder = with_example();
    fs::create_dir_all(folder.path("data/cinderlock/packs")).unwrap();
    folder.output("pack zip frost --out data/cinderlock/packs/download.zip");
    fs::rename(folder.path("frost"), folder.path("elsewhere")).unwrap();
    if cfg!(target_os = "linux") {
        for name in ["FROST", "download", "download.zip"] {
            assert!(listed(&folder, &format!("stages --pack {name}"), "key").contains(&json!("snowflake")));
        }
        assert!(folder.refusal("match --pack frots").contains("there is no pack `frots`; the nearest is `Frost`"));
        assert!(folder.refusal("match --pack frost --pack elsewhere").contains("is called Frost too"));
    }
}

#[test]
fn every_command_refuses_a_broken_pack_with_its_file_and_line() {
    let folder = Folder::new();
    write_pack(&folder, "bad", &[("rules.toml", "\nwarlock.sped = 1")]);
    folder.write("stand.toml", "rules = 'classic'\nticks = 1");
    let commands =
        ["--headless", "play --headless", "match", "balance", "sim stand.toml", "rules party", "list spells"];
    for command in commands.into_iter().chain(["bench duel --headless --size 32x24"]) {
        let message = folder.cinderlock(&format!("{command} --pack bad")).output().unwrap();
        let said = String::from_utf8_lossy(&message.stderr);
        assert!(message.status.code() == Some(1) && said.contains("rules.toml: line 2, column 9"), "{command}: {said}");
    }
}

#[test]
fn a_check_gives_everything_that_is_wrong_at_once_and_each_thing_once() {
    let folder = Folder::new();
    let files = [
        ("pack.toml", "version = 1\nname = 'Bad'\nauther = 'Me'"),
        ("rules.toml", "[warlock]\nspeed = 99999\n[spells.teleport]\npush = 2"),
        ("rules/halls.toml", "[siege]\ncrush = -1"),
        ("rules/pasted.toml", "[match]\ngrowth = “shop”"),
        ("looks.toml", "[spells.fireball]\nicon = 'fire.png'\ncolour = 5"),
        ("spells.toml", ""),
    ];
    write_pack(&folder, "bad", &files);
    let (has_passed, lines) = check(&folder, "bad");
    let expected = [
        "error: bad/looks.toml: line 2,",
        "error: bad/looks.toml: line 3,",
        "error: bad/pack.toml: line 3,",
        "error: bad/rules.toml: line 2,",
        "error: bad/rules.toml: line 4,",
        "error: bad/rules/halls.toml: line 2,",
        "error: bad/rules/pasted.toml: line 2,",
        "warning: bad/spells.toml: nothing reads this file",
        "bad: 7 errors and 1 warning",
    ];
    assert!(!has_passed && lines.len() == expected.len(), "{lines:#?}");
    assert!(lines.iter().zip(expected).all(|(line, part)| line.contains(part)), "{lines:#?}");
    assert!(lines[5].ends_with("(over siege)") && !lines[3].contains("(over"), "{lines:#?}");
}

#[test]
fn a_check_passes_with_warnings_and_over_the_packs_that_one_builds_on() {
    let folder = with_example();
    let files = [
        ("rules.toml", "extends = 'parts/lance.toml'"),
        ("parts/lance.toml", "spells.icicle.cooldown = 1"),
        ("looks.toml", "[spells.icicel]\nname = 'Typo'"),
    ];
    write_pack(&folder, "more", &files);
    assert!(!check(&folder, "more").0);
    let (has_passed, lines) = check(&folder, "more --pack frost");
    assert!(has_passed && lines.len() == 1 && lines[0].contains("`icicel`; the nearest is `icicle`"), "{lines:#?}");
}

#[test]
fn a_zip_is_the_same_each_time_and_plays_as_its_folder_does() {
    let folder = with_example();
    folder.output("pack zip frost/");
    let first = fs::read(folder.path("frost.zip")).unwrap();
    folder.write("frost/rules.toml", fs::read(folder.path("frost/rules.toml")).unwrap());
    folder.write("frost/.git/config", "private");
    succeed(folder.cinderlock("pack zip .").current_dir(folder.path("frost")));
    assert!(fs::read(folder.path("frost.zip")).unwrap() == first);
    let names = zip::ZipArchive::new(std::io::Cursor::new(first)).unwrap().len();
    assert_eq!(names, cinderlock_assets::example_pack().count());

    let play = |pack: &str| folder.json(&format!("match --pack {pack} --growth random --rounds 2 --json"));
    assert_eq!(play("frost.zip"), play("frost"));
    assert_eq!(check(&folder, "frost.zip"), (true, Vec::new()));
}

#[test]
fn nothing_is_zipped_that_is_broken_into_itself_or_over_another_file() {
    let folder = with_example();
    folder.write("thesis.zip", "precious");
    for target in ["thesis.zip", "frost/again.zip", "frost/pack.toml"] {
        let status = folder.cinderlock(&format!("pack zip frost --out {target}")).output().unwrap().status;
        assert_eq!(status.code(), Some(1), "{target}");
    }
    assert_eq!(fs::read(folder.path("thesis.zip")).unwrap(), b"precious");
    fs::remove_file(folder.path("frost/icons/icicle.png")).unwrap();
    assert_eq!(folder.cinderlock("pack zip frost").output().unwrap().status.code(), Some(1));
    assert!(!folder.path("frost.zip").exists() && !folder.path("frost/again.zip").exists());
}

#[test]
fn nothing_in_a_pack_reaches_a_file_outside_it() {
    let folder = with_example();
    folder.write("outside.toml", "warlock.speed = 300");
    folder.write("stand.toml", "rules = 'classic'\nticks = 1");
    let absolute = |name: &str| folder.path(name).display().to_string();
    for path in ["../outside.toml".into(), absolute("outside.toml")] {
        write_pack(&folder, "nosy", &[("rules.toml", &format!("extends = '{path}'"))]);
        for command in ["match", "sim stand.toml"] {
            assert!(folder.refusal(&format!("{command} --pack nosy")).contains("is outside the pack"), "{path}");
        }
    }
    for path in ["../frost/icons/icicle.png".into(), absolute("frost/icons/icicle.png")] {
        write_pack(&folder, "peeping", &[("looks.toml", &format!("[spells.fireball]\nicon = '{path}'"))]);
        assert!(folder.refusal("match --pack peeping").contains("looks.toml: line 2"), "{path}");
    }
}

#[test]
fn a_circle_of_extends_and_too_many_packs_are_refused() {
    let folder = Folder::new();
    write_pack(&folder, "round", &[("rules.toml", "extends = 'a/b.toml'"), ("a/b.toml", "extends = '../RULES.toml'")]);
    assert!(folder.refusal("match --pack round").contains("extend one another in a circle"));
    assert!(folder.refusal(&format!("match {}", "--pack round ".repeat(17))).contains("no more than 16 packs"));
}

#[test]
fn a_match_ends_in_spite_of_a_spell_that_casts_itself_for_ever() {
    let rules = r#"
        [spells.fireball]
        on_end = [{ effect = "launch", missile = "again" }]
        on_hit = [{ effect = "launch", missile = "again" }, "hit"]
        [spells.fireball.missiles.again]
        behaviour = "emitter"
        missile = "again"
        shots = 8
        every = 0
    "#;
    let folder = Folder::new();
    write_pack(&folder, "endless", &[("rules.toml", rules)]);
    assert!(folder.json("match --pack endless --bots 2 --rounds 1 --growth none --json")["winner"].is_number());
}

#[test]
fn a_recording_verifies_without_its_pack_and_shows_the_art_only_with_it() {
    let folder = with_example();
    let played = folder.json("match --pack frost --rules siege --stage snowfield --record siege --json");
    fs::rename(folder.path("frost"), folder.path("away")).unwrap();
    assert_eq!(folder.json("replay siege --verify --json"), played);

    let flags = "--at 12 --headless --size 320x240 --quality handheld --frames 2 --trace trace";
    let [stand_ins, again, art] = ["", "", "--pack away"].map(|pack| {
        folder.output(&format!("replay siege {flags} --screenshot shot.png {pack}"));
        (folder.picture("shot.png"), folder.trace().pop().unwrap()["foes"].take())
    });
    assert!(stand_ins.0 == again.0 && stand_ins.0 != art.0);
    assert!(stand_ins.1 == art.1 && art.1 != json!([]));
}

#[test]
fn with_no_window_a_bot_casts_the_packs_spell_on_the_range() {
    let folder = with_example();
    folder.output("play --range --pack frost --headless --size 32x24 --quality handheld --frames 600 --trace trace");
    let is_cooling =
        |line: &Value| line["seats"][0]["spells"][2][0] == "icicle" && line["seats"][0]["spells"][2][2] != 0;
    assert!(folder.trace().iter().any(|line| line["screen"] == "range" && is_cooling(line)));
}

#[cfg(target_os = "linux")]
#[test]
fn in_a_window_a_dropped_zip_is_kept_and_a_dropped_folder_is_reloaded_as_it_is_saved() {
    let folder = with_example();
    folder.output("pack zip frost");
    write_pack(&folder, "tough", &[]);
    let mut desktop = crate::desktop::Desktop::open_in(folder, "play --range", 0);
    desktop.drop_file("frost.zip");
    desktop.until("it has the spell", |line| line["seats"][0]["spells"][2][0] == "icicle");
    assert!(desktop.folder.path("data/cinderlock/packs/frost.zip").is_file());

    desktop.drop_file("tough/pack.toml");
    assert!(desktop.until_saved("config/cinderlock/match.toml", "tough").contains("\"frost.zip\""));
    desktop.folder.write("tough/rules.toml", "warlock.health = 250");
    desktop.until("it reloads", |line| line["seats"][0]["hp"] == 250.0);
    desktop.folder.write("tough/rules.toml", "\nwarlock.health = 2,5");
    let is_shown = |line: &Value| line["notice"].as_str().is_some_and(|words| words.contains("rules.toml, line 2"));
    assert_eq!(desktop.until("it shows the mistake", is_shown)["seats"][0]["hp"], 250.0);
}
