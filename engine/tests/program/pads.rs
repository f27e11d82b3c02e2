//! Real pads' ids and layouts, through gilrs and the mappings.

use std::time::Duration;

use glam::Vec2;
use serde_json::{Value, json};

use crate::desktop::Desktop;
use crate::run::Folder;

const MAPPINGS: &str = "config/cinderlock/gamecontrollerdb.txt";
const MOMENT: Duration = Duration::from_millis(500);

/// The Settings' page of pads is open, where most buttons do nothing, and no pad is plugged in yet.
fn open(folder: Folder, variables: &[(&str, &str)]) -> Desktop {
    let mut desktop = Desktop::open_with(folder, "", Some(0), variables);
    desktop.send("key --window 0 Left Left Return Up Up Return Down");
    desktop.until_row("Set up a pad");
    desktop
}

fn open_pad_test(folder: Folder, variables: &[(&str, &str)]) -> Desktop {
    let mut desktop = open(folder, variables);
    desktop.send("key --window 0 Up Return");
    desktop.until_screen("pad_test");
    desktop
}

fn pad_count(line: &Value) -> usize {
    line["pads"].as_array().unwrap().len()
}

fn plug(desktop: &mut Desktop, model: &str) {
    desktop.pad(0, &format!("plug {model}"));
    desktop.until(&format!("{model} is found"), |line| pad_count(line) == 1);
}

fn unplug(desktop: &mut Desktop) {
    desktop.pad(0, "unplug");
    desktop.until("it has gone", |line| pad_count(line) == 0);
}

/// Works each of `controls`, and sees it arrive as itself and as nothing else.
#[track_caller]
fn check_controls(desktop: &mut Desktop, model: &str, controls: &str) {
    for control in controls.split(' ') {
        let what = format!("{model}'s {control} is right");
        if let Some(stick) = control.strip_suffix("-stick") {
            desktop.pad(0, &format!("{stick} 0.3 -0.9"));
            let tilt = |pad: &Value| serde_json::from_value::<Vec2>(pad[stick].clone()).unwrap();
            let is_right = |pad: &Value| tilt(pad).distance(Vec2::new(0.3, -0.9)) < 0.02 && pad["held"] == json!([]);
            desktop.until(&what, |line| is_right(&line["pads"][0]));
            desktop.pad(0, &format!("{stick} 0 0"));
        } else {
            let key = match control {
                "lt" => "left_trigger",
                "rt" => "right_trigger",
                "rb" => "right_bumper",
                other => other,
            };
            desktop.pad(0, &format!("press {control}"));
            desktop.until(&what, |line| line["pads"][0]["held"] == json!([key]));
            desktop.pad(0, &format!("release {control}"));
        }
    }
}

const FULL_PAD: &str = "south west north rb start down lt rt left-stick right-stick";

#[test]
fn every_control_of_common_pads_arrives_as_itself() {
    let mut desktop = open_pad_test(Folder::new(), &[]);
    let full = ["xbox-series", "xbox-series-clone", "xbox-360-clone", "dualshock-4"].map(|model| (model, FULL_PAD));
    let small = [("joy-con", "south north left-stick"), ("snes", "south up down left right")];
    for (model, controls) in full.into_iter().chain(small) {
        plug(&mut desktop, model);
        check_controls(&mut desktop, model, controls);
        unplug(&mut desktop);
    }
}

#[test]
fn the_users_line_beats_the_builtin_one_and_a_slip_in_it_is_named() {
    let folder = Folder::new();
    folder.write(MAPPINGS, "\u{feff}# mine\r\n030028b25e0400008e02000014010000,Mine,a:b3,crc:b228,ledtx:a0,\r\n");
    let mut desktop = Desktop::open_in(folder, "", 1);
    let notice = desktop.next_line()["notice"].to_string();
    assert!(notice.contains("gamecontrollerdb.txt, line 2: a pad has no control called `ledtx`"), "{notice}");
    desktop.pad(0, "press north");
    desktop.until("north is A", |line| line["pads"][0]["held"] == json!(["south"]));
}

#[test]
fn an_unknown_pad_is_set_up_by_working_each_control_and_stays_so() {
    let mut desktop = open(Folder::new(), &[]);
    plug(&mut desktop, "unknown");
    desktop.send("key --window 0 Return");
    desktop.until_screen("pad_setup");
    desktop.pad(0, "left 1 1,left 0 0,right 1 1,right 0 0,tap lt,tap rt,tap start");
    for button in "south east west north up down left right lb rb lt rt select start".split(' ') {
        desktop.pad(0, &format!("tap {button}"));
    }
    for stick in ["left", "right"] {
        desktop.pad(0, &format!("{stick} 1 0.2,{stick} 0 0,{stick} 0.2 -1,{stick} 0 0"));
    }
    desktop.pad(0, "tap lstick,tap rstick");
    let saved = desktop.until_saved(MAPPINGS, "USB Joystick");
    assert!(saved.contains("lefttrigger:a3,righttrigger:a4~,") && saved.contains("rightx:a5~,righty:a2~,"), "{saved}");
    desktop.send("key --window 0 Up Return");
    desktop.until_screen("pad_test");
    check_controls(&mut desktop, "unknown", FULL_PAD);

    let folder = Folder::new();
    folder.write(MAPPINGS, saved);
    let mut desktop = open_pad_test(folder, &[]);
    plug(&mut desktop, "unknown");
    check_controls(&mut desktop, "unknown", "south right-stick");
}

#[test]
fn a_pad_that_steam_stands_in_for_is_left_out() {
    let ignored = [("SDL_GAMECONTROLLER_IGNORE_DEVICES", "0x28de/0x11ff,0x054C/0x09CC")];
    let mut desktop = Desktop::open_with(Folder::new(), "", Some(0), &ignored);
    desktop.pad(0, "plug dualshock-4");
    desktop.pad(1, "plug steam");
    desktop.until("Steam's is found", |line| pad_count(line) > 0);
    desktop.pad(1, "tap south");
    assert_eq!(pad_count(&desktop.until_screen("lobby")), 1);
}

#[test]
fn two_pads_that_go_and_come_with_their_hub_are_both_noticed_and_the_third_keeps_its_seat() {
    let mut desktop = Desktop::open("", 3);
    desktop.join_pads(3);
    let absent = |line: &Value| [0, 1, 2].map(|seat| line["seats"][seat]["absent"] == true);
    desktop.while_stopped(MOMENT, &[0, 1], "unplug");
    desktop.until("both are missed", |line| absent(line) == [true, true, false]);
    desktop.while_stopped(MOMENT, &[0, 1], "plug");
    desktop.until("both are found", |line| pad_count(line) == 3);
    desktop.pad(1, "tap south");
    desktop.until("one is back", |line| absent(line) == [false, true, false]);
    desktop.pad(2, "tap start");
    desktop.until("the third is ready", |line| line["seats"][2]["ready"] == true);
}
