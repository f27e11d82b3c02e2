//! What people type, and what strangers' files hold, as the program answers it.

use std::process::Command;

use crate::run::Folder;

/// A title code, a colour code, a C1 code, a right-to-left override and a line of its own.
const HOSTILE: &str = "\x1b]0;x\x07\x1b[31m\u{9b}2J\u{202e}\nforged";

/// Both streams of a command.
fn all_output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[track_caller]
fn assert_is_text(said: &str) {
    let has_control = said.contains(|letter: char| letter.is_control() && letter != '\n' || letter == '\u{202e}');
    assert!(said.contains(r"\u001b[31m") && !has_control && !said.contains("\nforged"), "{said:?}");
}

#[test]
fn names_on_the_command_line_are_taken_in_any_case_and_as_the_menus_spell_them() {
    let folder = Folder::new();
    let play = |names: [&str; 3]| {
        let arguments = ["--stage", names[0], "--growth", names[1], "--levels", names[2]];
        crate::run::succeed(folder.cinderlock("match --rounds 1 --bots 2 --json").args(arguments))
    };
    assert_eq!(play(["The Pit", "Fireball only", "Hard"]), play(["pit", "none", "hard"]));
    assert_eq!(play(["Every stage", "RANDOM", "EASY"]), play(["all", "random", "easy"]));
    folder.output("bench duel --headless --size 32x24 --frames 1 --quality Handheld --off UI");
    folder.output("--headless --size 32x24 --frames 1 --quality Automatic");
}

#[test]
fn names_in_a_model_reach_the_terminal_as_text_and_json_keeps_them() {
    let folder = Folder::new();
    let model = format!(
        "Model \"{HOSTILE}\" {{ }} Sequences {{ Anim \"{HOSTILE}\" {{ Interval {{ 0, 9 }} }} }}
         Textures {{ Bitmap {{ Image \"{HOSTILE}\" }} }} \"{HOSTILE}\""
    );
    folder.write("bad.mdl", model);
    for arguments in ["model info bad.mdl", "model info bad.mdl --json", "model convert bad.mdl out.mdx"] {
        assert_is_text(&all_output(&mut folder.cinderlock(arguments)));
    }
    assert_eq!(folder.json("model info bad.mdl --json")["name"], HOSTILE);
}

#[cfg(unix)]
#[test]
fn names_of_files_reach_the_terminal_as_text() {
    let folder = Folder::new();
    let name = format!("{HOSTILE}.mdl");
    folder.write(&name, "no model");
    assert_is_text(&folder.output("model list ."));
    assert_is_text(&folder.refusal("model info ."));
    let one_too_many = all_output(folder.cinderlock("model info first.mdl").arg(&name));
    assert_is_text(&one_too_many);
}

#[test]
fn the_text_of_a_rule_file_reaches_the_terminal_as_text() {
    let folder = Folder::new();
    folder.write("bad.toml", r#""\u001b[31m\u202e\nforged" = 1"#);
    assert_is_text(&folder.refusal("match --rules bad.toml"));
}

#[test]
fn a_misspelt_field_in_a_model_is_named_and_a_readme_is_refused() {
    let folder = Folder::new();
    folder.write("typo.mdl", "Model \"a\" { }\nSequences { Anim \"Walk\" { Intervall { 0, 9 } } }");
    folder.write("readme.mdl", "Version 1.2 of my model\nGive credit!");
    assert!(folder.output("model info typo.mdl").contains("line 2, column 27: there is no word `Intervall` here"));
    assert!(folder.refusal("model convert typo.mdl typo.mdl").contains("so it is not overwritten"));
    assert!(folder.refusal("model info readme.mdl").contains("readme.mdl: line 1, column 1: this is not a model"));
}

#[test]
fn a_wave_past_the_last_is_told_of_on_the_terminal_and_on_screen() {
    let folder = Folder::new();
    let arguments = "play --rules siege --wave 99 --headless --size 32x24 --frames 2 --trace trace";
    let said = all_output(&mut folder.cinderlock(arguments));
    assert_eq!(said.matches("siege: wave 99 is past the last").count(), 1, "{said}");
    assert!(folder.trace()[0]["notice"].as_str().unwrap().contains("wave 99 is past the last"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_while_recording_is_told_of_on_the_terminal_and_on_screen() {
    let folder = Folder::new();
    let mut desktop = crate::desktop::Desktop::open_in(folder, "play --record /dev/full", 0);
    desktop.until("it says so", |line| line["notice"].as_str().is_some_and(|words| words.contains("not recorded")));
    assert!(Folder::new().refusal("match --record /dev/full").contains("/dev/full: No space left"));
}
