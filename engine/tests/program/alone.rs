//! The editor, the gauntlet and replays in the real window, with a pad's buttons alone.

use serde_json::{Value, json};

use crate::desktop::Desktop;
use crate::run::Folder;

fn at_title(folder: Folder) -> Desktop {
    let mut desktop = Desktop::open_in(folder, "", 1);
    press(&mut desktop, "east");
    desktop
}

/// Kills the game, and starts it again on the same files.
fn restart(desktop: Desktop) -> Desktop {
    let folder = desktop.kill();
    std::fs::remove_file(folder.path("trace")).unwrap();
    at_title(folder)
}

/// Presses `buttons`, and returns a line of the trace from after they have been taken.
fn press(desktop: &mut Desktop, buttons: &str) -> Value {
    for button in buttons.split(' ') {
        desktop.pad(0, &format!("press {button},release {button}"));
    }
    // A stick's click does nothing here, and arrives after them.
    let is_held = |line: &Value| line["pads"][0]["held"] == json!(["left_stick"]);
    desktop.pad(0, "press lstick");
    desktop.until("the presses have arrived", is_held);
    desktop.pad(0, "release lstick");
    desktop.until("nothing is held", |line| !is_held(line))
}

/// Goes this `way` through the menu until `row` is selected, and presses it.
#[track_caller]
fn choose(desktop: &mut Desktop, way: &str, row: &str) {
    let mut line = desktop.next_line();
    for _ in 0..20 {
        if line["menus"][0].as_str().is_some_and(|selected| selected.starts_with(row)) {
            press(desktop, "south");
            return;
        }
        line = press(desktop, way);
    }
    panic!("there is no {row}: {line}");
}

#[test]
fn a_stage_is_built_saved_played_and_found_again_after_a_restart() {
    let mut desktop = at_title(Folder::new());
    choose(&mut desktop, "right", "Editor");
    choose(&mut desktop, "down", "A new party stage");
    press(&mut desktop, "lb lb lb lb lb right right right right right right south start");
    choose(&mut desktop, "down", "Save");
    desktop.until_saved("data/cinderlock/packs/stage-my-stage/rules.toml", "at = [0.3, 0.0]");
    press(&mut desktop, "select");
    desktop.until("it is played with bots", |line| line["screen"] == "match" && line["seats"][3]["device"] == "bot");
    press(&mut desktop, "select");
    desktop.until_screen("editor");

    let mut desktop = restart(desktop);
    choose(&mut desktop, "right", "Editor");
    choose(&mut desktop, "down", "One of your own");
    desktop.until_row("My Stage");
}

#[test]
fn a_gauntlet_is_resumed_after_a_restart() {
    let mut desktop = at_title(Folder::new());
    choose(&mut desktop, "right", "Gauntlet");
    choose(&mut desktop, "down", "Begin");
    choose(&mut desktop, "down", "Fight");
    let rival = desktop.until_screen("draft")["seats"][1]["name"].take();
    press(&mut desktop, "start");
    choose(&mut desktop, "down", "Give up");
    choose(&mut desktop, "down", "Lose a life");
    desktop.until_saved("config/cinderlock/gauntlet.toml", "losses = 1");

    let mut desktop = restart(desktop);
    choose(&mut desktop, "right", "Gauntlet");
    choose(&mut desktop, "right", "Continue");
    desktop.until("the same rival is met", |line| line["screen"] != "ladder" && line["seats"][1]["name"] == rival);
    desktop.until_saved("config/cinderlock/gauntlet.toml", "losses = 1");
}

#[test]
fn a_replay_is_found_sought_to_a_kill_and_clipped() {
    let folder = Folder::new();
    std::fs::create_dir_all(folder.path("data/cinderlock/replays")).unwrap();
    folder.output("match --rounds 1 --growth random --seed 1 --record data/cinderlock/replays/000001.rec");
    let mut desktop = at_title(folder);
    choose(&mut desktop, "right", "Replays");
    desktop.until("it is listed", |line| line["screen"] == "replays" && line["menus"][0].is_string());
    press(&mut desktop, "south");
    desktop.until("it plays", |line| line["screen"] != "replays");
    press(&mut desktop, "south rb");
    let is_anyone_dead = |line: &Value| line["seats"].as_array().unwrap().iter().any(|seat| seat["hp"] == 0.0);
    assert!(!is_anyone_dead(&desktop.until("it seeks", |line| line["tick"].as_u64() > Some(600))));
    press(&mut desktop, "right");
    desktop.until("the kill is past", is_anyone_dead);
    press(&mut desktop, "west");
    desktop.until("it is saved", |line| line["notice"].as_str().is_some_and(|words| words.contains("clip-1.gif")));
    let clip = std::fs::read(desktop.folder.path("data/cinderlock/pictures/clip-1.gif")).unwrap();
    assert!(clip.starts_with(b"GIF89a") && clip.len() > 100_000, "{} bytes", clip.len());
}
