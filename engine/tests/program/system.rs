//! The game among the rest of a desktop: its focus, pointer, screen saver, dialogs and sleep.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use serde_json::Value;
use x11rb::connection::Connection;
use x11rb::protocol::xfixes::ConnectionExt as _;
use x11rb::protocol::xproto::{ConnectionExt as _, InputFocus};

use crate::desktop::{Desktop, Running, Server};
use crate::run::{Folder, succeed};
use crate::samples;

const MATCH: &str = "play --bots 1 --growth none";

#[test]
fn losing_the_focus_pauses_a_match() {
    let mut desktop = Desktop::open(MATCH, 0);
    desktop.send("key --window 0 g");
    desktop.until("it casts", |line| line["screen"] == "match" && line["seats"][0]["cooldown"] != 0);
    let (x, _) = x11rb::connect(Some(&desktop.server.display)).unwrap();
    x.set_input_focus(InputFocus::NONE, x11rb::NONE, x11rb::CURRENT_TIME).unwrap().check().unwrap();
    desktop.until_screen("paused");
}

#[test]
fn wasd_goes_by_place_on_a_french_keyboard() {
    let folder = Folder::new();
    folder.write("config/cinderlock/players.toml", "version = 2\n[guest.keyboard.controls]\nkeyboard = 'wasd'");
    let mut desktop = Desktop::open_in(folder, "play --bots 0 --rules classic --growth none", 0);
    // The first key from xdotool makes its keyboard the one that the layout is set on.
    desktop.send("key --window 0 shift");
    succeed(desktop.folder.command("setxkbmap").args(["-display", &desktop.server.display, "fr"]));
    let place = |line: &Value, axis: usize| line["seats"][0]["pos"][axis].as_f64().unwrap();
    let start = desktop.next_line();
    desktop.send("keydown --window 0 z keydown --window 0 q");
    let moved = |line: &Value, axis| place(line, axis) - place(&start, axis);
    desktop.until("it walks up and left", |line| moved(line, 0) < -100.0 && moved(line, 1) > 100.0);
}

#[test]
fn the_pointer_hides_for_pads_and_comes_back_for_the_mouse() {
    let mut desktop = Desktop::open("", 1);
    let (x, _) = x11rb::connect(Some(&desktop.server.display)).unwrap();
    x.xfixes_query_version(4, 0).unwrap().reply().unwrap();
    x.flush().unwrap();
    let is_shown =
        || x.xfixes_get_cursor_image().unwrap().reply().unwrap().cursor_image.iter().any(|&pixel| pixel != 0);
    desktop.send("mousemove --window %1 20 20");
    desktop.until("it shows", |_| is_shown());
    desktop.join_pads(1);
    desktop.until("it hides", |_| !is_shown());
    desktop.send("mousemove --window %1 30 30");
    desktop.until("it is back", |_| is_shown());
}

/// Counts the requests to keep the screen awake that have not been withdrawn.
struct ScreenSaver(Arc<AtomicU32>);

#[zbus::interface(name = "org.freedesktop.ScreenSaver")]
impl ScreenSaver {
    fn inhibit(&self, _application: &str, _reason: &str) -> u32 {
        self.0.fetch_add(1, Ordering::Relaxed) + 1
    }

    fn un_inhibit(&self, _cookie: u32) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

#[test]
fn the_screen_saver_is_held_off_during_a_match_and_let_be_in_its_pause() {
    let folder = Folder::new();
    let address = format!("unix:path={}", folder.path("bus").display());
    let policy =
        r#"<policy context="default"><allow own="*"/><allow send_type="*"/><allow receive_type="*"/></policy>"#;
    folder.write("bus.conf", format!("<busconfig><listen>{address}</listen>{policy}</busconfig>"));
    let mut daemon = folder.command("dbus-daemon");
    let mut bus = Running::start(daemon.args(["--config-file=bus.conf", "--print-address"]).stdout(Stdio::piped()));
    BufReader::new(bus.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let locks = Arc::new(AtomicU32::new(0));
    let service = zbus::blocking::connection::Builder::address(&*address).unwrap();
    let service = service.serve_at("/org/freedesktop/ScreenSaver", ScreenSaver(locks.clone())).unwrap();
    let _service = service.name("org.freedesktop.ScreenSaver").unwrap().build().unwrap();

    let mut desktop = Desktop::open_in(folder, MATCH, 0);
    desktop.until("it is held off", |_| locks.load(Ordering::Relaxed) == 1);
    desktop.send("key --window 0 Escape");
    desktop.until("it is let be", |_| locks.load(Ordering::Relaxed) == 0);
}

/// Puts a script in the place of the program that shows dialogs, and returns a `PATH` that finds it first.
fn stand_in_for_zenity(folder: &Folder, script: &str) -> String {
    folder.write("bin/zenity", format!("#!/bin/sh\n{script}\n"));
    std::fs::set_permissions(folder.path("bin/zenity"), PermissionsExt::from_mode(0o755)).unwrap();
    format!("{}:{}", folder.path("bin").display(), std::env::var("PATH").unwrap())
}

#[test]
fn a_model_from_the_file_dialog_goes_to_whoever_asked_for_it() {
    let folder = Folder::new();
    folder.write("Lich.mdx", samples::wizard(&["skin.blp"]));
    let path = stand_in_for_zenity(&folder, "echo \"$PWD/Lich.mdx\"");
    let mut desktop = Desktop::open_with(folder, "--bots 0", Some(2), &[("PATH", &path)]);
    desktop.join_pads(2);
    desktop.pad(1, "tap north,tap down,tap down,tap down,tap down");
    desktop.until_row("Open a model");
    desktop.pad(1, "tap south");
    let seats = desktop.until("it is worn", |line| line["seats"][1]["model"] == "Lich")["seats"].clone();
    assert_ne!(seats[0]["model"], "Lich");
}

#[test]
fn a_fatal_error_is_shown_in_a_dialog_only_to_someone_who_came_from_a_menu() {
    let folder = Folder::new();
    let server = Server::start();
    let path = stand_in_for_zenity(&folder, "echo \"$@\" >> shown");
    for arguments in ["play", ""] {
        let mut game: Command = folder.cinderlock(arguments);
        game.env("DISPLAY", &server.display).env("PATH", &path).env("WGPU_BACKEND", "metal");
        assert_eq!(game.output().unwrap().status.code(), Some(1));
    }
    let shown = std::fs::read_to_string(folder.path("shown")).unwrap();
    assert!(shown.lines().count() == 1 && shown.contains("--error") && shown.contains("GPU"), "{shown}");
}

#[test]
fn a_match_wakes_paused_with_no_burst_of_ticks_and_with_its_pad_and_sound_back() {
    let folder = Folder::new();
    // Each opening of this sound device leaves a line, and it takes samples no faster than a real one.
    let sink = "|echo >> opened; while [ $(head -c 3840 | wc -c) -gt 0 ]; do sleep 0.01; done";
    folder
        .write("alsa", format!("pcm.!default {{ type file; slave.pcm {{ type null }}; format raw; file \"{sink}\" }}"));
    let alsa = folder.path("alsa").display().to_string();
    let mut desktop = Desktop::open_with(folder, MATCH, Some(1), &[("ALSA_CONFIG_PATH", &alsa)]);
    desktop.join_pads(1);
    let openings = desktop.until_saved("opened", "\n");
    desktop.until("it is under way", |line| line["screen"] == "match" && line["tick"].as_u64() > Some(100));

    desktop.while_stopped(Duration::from_secs(6), &[0], "unplug,plug");
    let woken = desktop.until_screen("paused");
    let trace = desktop.folder.trace();
    let last_awake = trace.iter().rfind(|line| line["screen"] == "match").unwrap();
    // Lines are a tenth of a second apart, and a slow frame may add a quarter.
    assert!(woken["tick"].as_u64().unwrap() <= last_awake["tick"].as_u64().unwrap() + 35);
    desktop.until_saved("opened", &format!("{openings}\n"));
    desktop.pad(0, "tap south");
    desktop.until_screen("match");
}
