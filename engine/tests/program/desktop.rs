//! A real window under Xvfb, with real mouse and key events, and pads that arrive through gilrs.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use glam::{Vec2, Vec3};
use serde_json::Value;

use crate::run::{Folder, PROGRAM, succeed};

/// Far longer than anything takes: it only ends a test that would never end.
const PATIENCE: Duration = Duration::from_secs(120);
const WINDOW: &str = "--size 400x300 --quality handheld --seed 1 --trace trace";

/// A process that ends with the test, together with its children.
struct Running(Child);

impl Running {
    fn start(command: &mut Command) -> Self {
        Self(
            command
                .process_group(0)
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs it")),
        )
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = Command::new("sh").args(["-c", &format!("kill -TERM -{} 2>/dev/null", self.0.id())]).status();
        let _ = self.0.wait();
    }
}

struct Desktop {
    game: Running,
    _server: Running,
    display: String,
    folder: Folder,
    /// How many lines of the trace have been looked at.
    seen: usize,
}

impl Desktop {
    /// With a `pad_script`, two virtual pads follow it.
    fn open(arguments: &str, pad_script: Option<&str>) -> Self {
        let folder = Folder::new();
        let mut server = Running::start(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-noreset", "-screen", "0", "640x480x24"])
                .stdout(Stdio::piped()),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");

        let mut game = folder.command(PROGRAM);
        if let Some(script) = pad_script {
            folder.write("pads", script);
            game = folder.command(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/program/virtual-pads"));
            game.args(["--pads", "2", "--script", "pads", "--", PROGRAM]);
        }
        game.args(arguments.split_whitespace()).args(WINDOW.split(' ')).env("DISPLAY", &display);
        // No sound device, whatever the machine has.
        game.env("ALSA_CONFIG_PATH", "/dev/null");
        let mut desktop = Self { game: Running::start(&mut game), _server: server, display, folder, seen: 0 };
        desktop.until("it starts", |_| true);
        desktop
    }

    /// Runs xdotool commands on the focused window, where `%1` names it.
    fn send(&self, commands: &str) {
        let focused = format!("search --sync --onlyvisible --name Cinderlock windowfocus --sync {commands}");
        succeed(self.folder.command("xdotool").args(focused.split(' ')).env("DISPLAY", &self.display));
    }

    /// The next line of the trace that `holds`.
    #[track_caller]
    fn until(&mut self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let mut trace = self.folder.trace();
            if let Some(index) = (self.seen..trace.len()).find(|&index| holds(&trace[index])) {
                self.seen = index + 1;
                return trace.swap_remove(index);
            }
            assert!(
                Instant::now() < deadline && self.game.0.try_wait().unwrap().is_none(),
                "never saw that {what}: {:?}",
                trace.last()
            );
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    fn until_screen(&mut self, screen: &str) -> Value {
        self.until(screen, |line| line["screen"] == screen)
    }
}

fn place(line: &Value, seat: usize) -> Vec2 {
    serde_json::from_value::<Vec3>(line["seats"][seat]["pos"].clone()).unwrap().truncate()
}

fn devices(line: &Value) -> Vec<&str> {
    line["seats"].as_array().unwrap().iter().filter_map(|seat| seat["device"].as_str()).collect()
}

#[test]
fn a_right_click_walks_and_g_casts() {
    let mut desktop = Desktop::open("play --bots 0", None);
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
    assert!(desktop.game.0.wait().unwrap().success());
}

#[test]
fn two_pads_each_steer_their_own_warlock_and_survive_being_unplugged() {
    let script = "1 pad0 tap south\n2 pad1 tap south\n\
        3 pad0 left 0 -1\n3 pad1 left 1 0\n6 pad0 left 0 0\n6 pad1 left 0 0\n\
        7 pad1 rt 1\n7.5 pad1 rt 0\n\
        9 pad0 unplug\n10.5 pad0 plug\n12 pad0 tap south";
    let mut desktop = Desktop::open("play --bots 0", Some(script));
    let start = desktop.until("both join", |line| devices(line) == ["pad", "pad"]);
    let moved = |line: &Value, seat: usize| place(line, seat) - place(&start, seat);
    let walked = desktop.until("both walk", |line| moved(line, 0).length().min(moved(line, 1).length()) > 250.0);
    assert!(moved(&walked, 0).normalize().y < -0.95 && moved(&walked, 1).normalize().x > 0.95);

    let cast = desktop.until("the second casts", |line| line["seats"][1]["cooldown"] != 0);
    assert_eq!(cast["seats"][0]["cooldown"], 0);
    desktop.until_screen("paused");
    assert_eq!(devices(&desktop.until_screen("match")), ["pad", "pad"]);
}
