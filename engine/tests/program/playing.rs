//! The game in a real window, with real input.

use glam::{Vec2, Vec3};
use serde_json::Value;

use crate::build;
use crate::desktop::Desktop;
use crate::run::Folder;

fn place(line: &Value, seat: usize) -> Vec2 {
    serde_json::from_value::<Vec3>(line["seats"][seat]["pos"].clone()).unwrap().truncate()
}

fn devices(line: &Value) -> Vec<&str> {
    line["seats"].as_array().unwrap().iter().filter_map(|seat| seat["device"].as_str()).collect()
}

#[test]
fn a_right_click_walks_and_g_casts() {
    let mut desktop = Desktop::open("play --bots 0 --rules classic --growth none", None);
    let start = desktop.until_screen("match");
    assert_eq!(devices(&start), ["keys"]);

    // The camera is on the warlock, so this is due east of it.
    desktop.send("mousemove --window %1 300 150 click 3");
    let walking = desktop.until("it walks", |line| place(line, 0).distance(place(&start, 0)) > 150.0);
    assert!((place(&walking, 0) - place(&start, 0)).normalize().x > 0.95);
    assert_eq!((&walking["seats"][0]["animation"], &walking["seats"][0]["cooldown"]), (&"Walk".into(), &0.into()));

    desktop.send("mousemove --window %1 200 50 key --window 0 g");
    desktop.until("it casts", |line| line["seats"][0]["animation"] == "Spell" && line["seats"][0]["cooldown"] != 0);
}

#[test]
fn the_keyboard_and_mouse_go_from_the_title_to_a_match_and_out() {
    let mut desktop = Desktop::open("", None);
    desktop.until_screen("title");
    desktop.send("mousemove --window %1 200 192 sleep 0.5 click 1");
    desktop.until_screen("lobby");
    desktop.send("key --window 0 Right Return");
    assert_eq!(devices(&desktop.until_screen("match")), ["keys", "bot", "bot", "bot", "bot"]);
    desktop.send("key --window 0 Escape");
    let paused = desktop.until_screen("paused");
    assert_eq!(desktop.until_screen("paused")["tick"], paused["tick"]);
    desktop.send("key --window 0 Up Return");
    assert!(desktop.exits_cleanly());
}

#[test]
fn two_pads_each_steer_their_own_warlock_and_survive_being_unplugged() {
    let script = "1 pad0 tap south\n2 pad1 tap south\n\
        3 pad0 left 0 -1\n3 pad1 left 1 0\n6 pad0 left 0 0\n6 pad1 left 0 0\n\
        7 pad1 rt 1\n7.5 pad1 rt 0\n\
        9 pad0 unplug\n10.5 pad0 plug\n12 pad0 tap south";
    let mut desktop = Desktop::open("play --bots 0 --rules classic --growth none", Some(script));
    let start = desktop.until("both join", |line| devices(line) == ["pad", "pad"]);
    let moved = |line: &Value, seat: usize| place(line, seat) - place(&start, seat);
    let walked = desktop.until("both walk", |line| moved(line, 0).length().min(moved(line, 1).length()) > 250.0);
    assert!(moved(&walked, 0).normalize().y < -0.95 && moved(&walked, 1).normalize().x > 0.95);

    let cast = desktop.until("the second casts", |line| line["seats"][1]["cooldown"] != 0);
    assert_eq!(cast["seats"][0]["cooldown"], 0);
    desktop.until_screen("paused");
    assert_eq!(devices(&desktop.until_screen("match")), ["pad", "pad"]);
}

#[test]
fn a_download_that_is_dropped_on_the_title_is_played_and_a_bad_one_changes_nothing() {
    let mut desktop = Desktop::open("", None);
    let wizard = build::wizard(&["skin.blp"]);
    desktop.folder.write("My Wizard.zip", build::zip(&[("Mágus.mdx", &wizard), ("Mágus_Portrait.mdx", &wizard)]));
    desktop.folder.write("cut.mdx", &wizard[..5000]);
    desktop.drop_file("My Wizard.zip");
    desktop.until("it is worn", |line| line["screen"] == "lobby" && line["seats"][0]["model"] == "Mágus");
    desktop.drop_file("cut.mdx");
    desktop.send("key --window 0 Return");
    let seats = desktop.until_screen("match")["seats"].clone();
    assert_eq!([&seats[0]["model"], &seats[1]["model"]], ["Mágus", "warlock"]);
}

#[test]
fn each_pad_picks_its_own_model_from_the_models_folder() {
    let folder = Folder::new();
    for name in ["Lich", "Mage/Mage", "Mage/Mage_Portrait"] {
        folder.write(&format!("data/cinderlock/models/{name}.mdx"), build::wizard(&["skin.blp"]));
    }
    let script =
        "1 pad0 tap south\n2 pad1 tap south\n3 pad0 tap west\n4 pad1 tap west\n5 pad1 tap west\n7 pad1 tap west";
    let mut desktop = Desktop::open_in(folder, "--bots 0", Some(script));
    for second in ["Mage", "warlock"] {
        desktop.until(second, |line| line["seats"][0]["model"] == "Lich" && line["seats"][1]["model"] == second);
    }
}
