//! The game in a real window, with real input.

use glam::{Vec2, Vec3};
use serde_json::Value;

use crate::desktop::Desktop;
use crate::run::Folder;
use crate::samples;

fn position(line: &Value, seat: usize) -> Vec2 {
    serde_json::from_value::<Vec3>(line["seats"][seat]["pos"].clone()).unwrap().truncate()
}

fn devices(line: &Value) -> Vec<&str> {
    line["seats"].as_array().unwrap().iter().filter_map(|seat| seat["device"].as_str()).collect()
}

#[test]
fn a_right_click_walks_and_g_casts() {
    let mut desktop = Desktop::open("play --bots 0 --rules classic --growth none", 0);
    let start = desktop.until_screen("match");
    assert_eq!(devices(&start), ["keys"]);

    // The camera is on the warlock, so this is due east of it.
    desktop.send("mousemove --window %1 300 150 click 3");
    let walking = desktop.until("it walks", |line| position(line, 0).distance(position(&start, 0)) > 150.0);
    assert!((position(&walking, 0) - position(&start, 0)).normalize().x > 0.95);
    assert_eq!((&walking["seats"][0]["animation"], &walking["seats"][0]["cooldown"]), (&"Walk".into(), &0.into()));

    desktop.send("mousemove --window %1 200 50 key --window 0 g");
    desktop.until("it casts", |line| line["seats"][0]["animation"] == "Spell" && line["seats"][0]["cooldown"] != 0);
}

/// A folder with `party` as `quick.toml`, but with a floor that is gone in seconds.
fn with_quick_rules() -> Folder {
    let folder = Folder::new();
    let mut rules: toml::Table = folder.output("rules party").parse().unwrap();
    let changes = [
        ("arena", "shrink_after", 9),
        ("arena", "shrink_interval", 1),
        ("arena", "ring", 512),
        ("lava", "damage", 200),
        ("rounds", "count", 1),
        ("rounds", "deciding", 0),
        ("rounds", "pause", 2),
        ("draft", "pick_time", 120),
        ("shop", "first_time", 600),
    ];
    for (table, key, value) in changes {
        rules[table][key] = value.into();
    }
    folder.write("quick.toml", rules.to_string());
    folder
}

#[test]
fn four_pads_go_from_the_title_through_a_match_with_a_lost_pad_to_a_rematch_and_out() {
    let mut desktop = Desktop::open_in(with_quick_rules(), "--rules quick.toml", 4);
    desktop.join_pads(4);
    desktop.each_pad(4, "tap start");
    desktop.until_screen("draft");
    desktop.each_pad(4, "tap south");
    let start = desktop.until_screen("match");
    assert_eq!(devices(&start), ["pad"; 4]);
    let spells =
        |seat: usize| start["seats"][seat]["spells"].as_array().unwrap().iter().filter(|spell| spell.is_array());
    assert!((0..4).all(|seat| spells(seat).count() == 3));

    let moved = |line: &Value, seat: usize| position(line, seat) - position(&start, seat);
    desktop.pad(0, "left 0 -1");
    desktop.pad(1, "left 1 0");
    desktop.pad(2, "rt 1,rt 0");
    let cast = desktop.until("the third casts", |line| line["seats"][2]["cooldown"] != 0);
    assert_eq!(cast["seats"][3]["cooldown"], 0);
    let walked = desktop.until("two walk", |line| moved(line, 0).length().min(moved(line, 1).length()) > 150.0);
    assert!(moved(&walked, 0).normalize().y < -0.8 && moved(&walked, 1).normalize().x > 0.8);

    desktop.pad(1, "unplug");
    let paused = desktop.until_screen("paused");
    assert_eq!(paused["seats"][1]["absent"], true);
    // It comes back as another device.
    desktop.pad(7, "plug");
    for _ in 0..10 {
        assert_eq!(desktop.until_screen("paused")["tick"], paused["tick"]);
    }
    desktop.pad(7, "tap south");
    let resumed = desktop.until_screen("match");
    assert_eq!((devices(&resumed).len(), &resumed["seats"][1]["absent"]), (4, &false.into()));

    desktop.until_screen("podium");
    desktop.pad(7, "tap south");
    assert_eq!(devices(&desktop.until_screen("draft")), ["pad"; 4]);
    desktop.pad(3, "tap start,tap up");
    desktop.until_row("Quit");
    desktop.pad(3, "tap south");
    assert!(desktop.exits_cleanly());
}

#[test]
fn the_mouse_and_keys_go_from_the_title_through_the_shop_and_a_match_to_the_podium_and_out() {
    let mut desktop = Desktop::open_in(with_quick_rules(), "--rules quick.toml --growth shop --seed 1", 0);
    desktop.until_screen("title");
    desktop.click(60, 168);
    desktop.until_screen("lobby");
    desktop.send("key --window 0 Return");
    assert_eq!(devices(&desktop.until_screen("shop")), ["keys", "bot", "bot", "bot"]);
    desktop.click(30, 42);
    desktop.until("it buys", |line| line["seats"][0]["spells"][2].is_array());
    desktop.click(330, 181);
    desktop.until_screen("match");
    desktop.send("key --window 0 d");
    desktop.until("it casts", |line| line["seats"][0]["spells"][2][2] != 0);
    desktop.send("key --window 0 Escape");
    let paused = desktop.until_screen("paused");
    assert_eq!(desktop.until_screen("paused")["tick"], paused["tick"]);
    desktop.send("key --window 0 Escape");
    desktop.until_screen("podium");
    desktop.send("key --window 0 Left Return");
    assert!(desktop.exits_cleanly());
}

#[test]
fn a_setting_is_saved_as_it_changes_and_a_wrong_value_is_named_on_screen() {
    let folder = Folder::new();
    folder.write("config/cinderlock/settings.toml", "vsync = maybe # mine");
    let mut desktop = Desktop::open_in(folder, "", 0);
    desktop.until("it says so", |line| line["notice"].as_str().is_some_and(|words| words.contains("line 1: `vsync`")));
    desktop.send("key --window 0 Left Left Return Return Down Down Right Down Down Right");
    desktop.until_row("Quality: High");
    desktop.send("windowsize %1 333 251 key --window 0 Down");
    desktop.until_row("Render scale");
    desktop.until_saved("config/cinderlock/settings.toml", "vsync = false # mine");
}

#[test]
fn a_replay_pauses_seeks_and_quits_by_keys() {
    let folder = Folder::new();
    folder.output("match --rounds 1 --record fight");
    let mut desktop = Desktop::open_in(folder, "replay fight", 0);
    desktop.send("key --window 0 space");
    let tick = desktop.until_screen("paused")["tick"].as_u64().unwrap();
    desktop.send("key --window 0 Right Right Left Right");
    desktop.until("it seeks", |line| line["tick"] == tick + 1000);
    desktop.send("key --window 0 Escape");
    assert!(desktop.exits_cleanly());
}

#[test]
fn a_download_that_is_dropped_on_the_title_is_played_and_a_bad_one_changes_nothing() {
    let mut desktop = Desktop::open("", 0);
    let wizard = samples::wizard(&["skin.blp"]);
    desktop.folder.write("My Wizard.zip", samples::zip(&[("Mágus.mdx", &wizard), ("Mágus_Portrait.mdx", &wizard)]));
    desktop.folder.write("cut.mdx", &wizard[..5000]);
    desktop.drop_file("My Wizard.zip");
    desktop.until("it is worn", |line| line["screen"] == "lobby" && line["seats"][0]["model"] == "Mágus");
    desktop.drop_file("cut.mdx");
    desktop.send("key --window 0 Return");
    let seats = desktop.until_screen("match")["seats"].clone();
    assert!(seats[0]["model"] == "Mágus" && seats[1]["model"].as_str().unwrap().starts_with("warlock"), "{seats}");
}

#[test]
fn each_pad_picks_its_own_model_from_the_models_folder() {
    let folder = Folder::new();
    for name in ["Lich", "Mage/Mage", "Mage/Mage_Portrait"] {
        folder.write(&format!("data/cinderlock/models/{name}.mdx"), samples::wizard(&["skin.blp"]));
    }
    let mut desktop = Desktop::open_in(folder, "--bots 0", 2);
    for pad in 0..2 {
        desktop.pad(pad, "tap south");
        desktop.until("it joins", |line| line["seats"][pad]["device"] == "pad");
        desktop.pad(pad, "tap north,tap down,tap left,tap left");
    }
    for (taps, second) in [("tap left,tap right", "Mage"), ("tap right,tap right", "warlock-hat")] {
        desktop.pad(1, taps);
        desktop.until(second, |line| line["seats"][0]["model"] == "Lich" && line["seats"][1]["model"] == second);
    }
}

/// The action of `virtual-pads` that pushes a stick all the way in `direction`.
fn tilt(stick: &str, direction: Vec2) -> String {
    let Vec2 { x, y } = direction.normalize_or_zero();
    format!("{stick} {x:.2} {y:.2}")
}

/// Checks that a fight is still on and has not dragged, and returns the trace of a moment later.
fn fight_on(desktop: &mut Desktop, line: &Value) -> Value {
    assert!(line["screen"] == "match" && line["tick"].as_u64() < Some(20_000), "{line}");
    for _ in 0..3 {
        desktop.next_line();
    }
    desktop.next_line()
}

#[test]
fn two_pads_beat_the_first_wave_of_a_siege_and_one_revives_the_other() {
    // Lava that kills at once, and foes who hurry and do little harm.
    let folder = Folder::new();
    let edits = [
        ("damage = 8.0 ", "damage = 200 "),
        ("seconds = 35", "seconds = 8"),
        ("1.0, damage = 1.0", "0.5, damage = 0.05"),
    ];
    let mut rules = folder.output("rules siege");
    for (from, to) in edits {
        rules = rules.replace(from, to);
    }
    folder.write("siege.toml", rules);
    let mut desktop = Desktop::open_in(folder, "play --rules siege.toml --bots 0", 2);
    desktop.join_pads(2);
    desktop.each_pad(2, "tap start");
    desktop.until_screen("match");
    desktop.pad(1, "left 0 -1");
    let fallen = desktop.until("the second falls", |line| line["seats"][1]["grave"].is_array());
    let grave: Vec2 = serde_json::from_value(fallen["seats"][1]["grave"].clone()).unwrap();
    desktop.pad(1, "left 0 0");

    let mut line = fallen;
    while line["seats"][1]["hp"] == 0.0 {
        let to_grave = grave + Vec2::Y * 60.0 - position(&line, 0);
        let walk = if to_grave.length() > 60.0 { to_grave } else { Vec2::ZERO };
        // Each action takes a moment, so the idle ones give the step its length.
        desktop.pad(0, &format!("{},lt 0,lt 0,lt 0,left 0 0", tilt("left", walk)));
        line = fight_on(&mut desktop, &line);
    }
    while line["screen"] != "scores" {
        let foes: Vec<Vec2> = serde_json::from_value(line["foes"].clone()).unwrap();
        for pad in (0..2).filter(|&pad| line["seats"][pad]["cooldown"] == 0) {
            let offsets = foes.iter().map(|foe| foe - position(&line, pad));
            if let Some(nearest) = offsets.min_by(|a, b| a.length().total_cmp(&b.length())) {
                desktop.pad(pad, &format!("{},rt 1,rt 0", tilt("right", nearest)));
            }
        }
        line = fight_on(&mut desktop, &line);
    }
    desktop.until_screen("shop");
    let records = desktop.until_saved("config/cinderlock/records.toml", "waves = 1");
    assert!(records.contains("people = 2"), "{records}");
}
