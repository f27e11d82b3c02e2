//! A real window under Xvfb, with real mouse and key events, and pads that arrive through gilrs.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::run::{Folder, PROGRAM, succeed};

/// Far longer than anything takes: it only ends a test that would never end.
const PATIENCE: Duration = Duration::from_secs(60);
const WINDOW: &str = "--size 400x300 --quality handheld --trace trace";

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

/// An X server of 640 × 480.
pub(crate) struct Server {
    _running: Running,
    pub display: String,
}

impl Server {
    pub(crate) fn start() -> Self {
        let mut server = Running::start(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-noreset", "-screen", "0", "640x480x24"])
                .stdout(Stdio::piped()),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _running: server, display: format!(":{number}") }
    }
}

pub(crate) struct Desktop {
    game: Running,
    server: Server,
    pub folder: Folder,
    /// How many lines of the trace have been looked at.
    seen: usize,
}

impl Desktop {
    /// With so many virtual pads plugged in.
    pub(crate) fn open(arguments: &str, pads: usize) -> Self {
        Self::open_in(Folder::new(), arguments, pads)
    }

    pub(crate) fn open_in(folder: Folder, arguments: &str, pads: usize) -> Self {
        let server = Server::start();
        let mut game = folder.command(PROGRAM);
        if pads > 0 {
            game = folder.command(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/program/virtual-pads"));
            game.args(["--pads", &pads.to_string(), "--script", "-", "--", PROGRAM]).stdin(Stdio::piped());
        }
        game.args(arguments.split_whitespace()).args(WINDOW.split(' ')).env("DISPLAY", &server.display);
        // No sound device, whatever the machine has.
        game.env("ALSA_CONFIG_PATH", "/dev/null");
        let mut desktop = Self { game: Running::start(&mut game), server, folder, seen: 0 };
        desktop.until("it starts", |_| true);
        desktop
    }

    /// Runs xdotool commands on the focused window, where `%1` names it.
    pub(crate) fn send(&self, commands: &str) {
        let focused = format!("search --sync --onlyvisible --name Cinderlock windowfocus --sync {commands}");
        succeed(self.folder.command("xdotool").args(focused.split(' ')).env("DISPLAY", &self.server.display));
    }

    /// The pointer must be there for a frame before the press counts.
    pub(crate) fn click(&mut self, x: u32, y: u32) {
        self.send(&format!("mousemove --window %1 {x} {y}"));
        self.next_line();
        self.next_line();
        self.send("click 1");
    }

    /// Has a pad do each of `actions`, which commas part, in the words of `virtual-pads`.
    pub(crate) fn pad(&mut self, pad: usize, actions: &str) {
        let pads = self.game.0.stdin.as_mut().expect("it was opened with pads");
        actions.split(',').for_each(|action| writeln!(pads, "pad{pad} {action}").unwrap());
    }

    /// Between two of the game's frames.
    pub(crate) fn unplug_together(&mut self, pads: &[usize]) {
        let parent = self.game.0.id().to_string();
        let signal = |name| succeed(Command::new("pkill").args([name, "--parent", &parent]));
        signal("-STOP");
        pads.iter().for_each(|&pad| self.pad(pad, "unplug"));
        std::thread::sleep(Duration::from_millis(500));
        signal("-CONT");
    }

    /// The next line of the trace that `holds`.
    #[track_caller]
    pub(crate) fn until(&mut self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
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

    /// Waits until a file of the folder has `text` in it, and returns all of it. The game saves in the background.
    #[track_caller]
    pub(crate) fn until_saved(&mut self, name: &str, text: &str) -> String {
        let path = self.folder.path(name);
        let read = || std::fs::read_to_string(&path).unwrap_or_default();
        self.until(&format!("{name} has {text}"), |_| read().contains(text));
        read()
    }

    /// One that has not been written yet.
    pub(crate) fn next_line(&mut self) -> Value {
        self.seen = self.folder.trace().len();
        self.until("it draws", |_| true)
    }

    #[track_caller]
    pub(crate) fn exits_cleanly(&mut self) -> bool {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(status) = self.game.0.try_wait().unwrap() {
                return status.success();
            }
            assert!(Instant::now() < deadline, "it never exited: {:?}", self.folder.trace().last());
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    /// Drags a file of the folder onto the window, as a file manager would.
    pub(crate) fn drop_file(&self, name: &str) {
        let mut search = self.folder.command("xdotool");
        let window = succeed(search.args(["search", "--name", "Cinderlock"]).env("DISPLAY", &self.server.display));
        crate::xdnd::drop_file(&self.server.display, window.trim().parse().unwrap(), &self.folder.path(name)).unwrap();
    }

    /// Until the selected row of some menu starts so.
    #[track_caller]
    pub(crate) fn until_row(&mut self, row: &str) -> Value {
        self.until(row, |line| {
            line["menus"].as_array().unwrap().iter().any(|selected| selected.as_str().unwrap().starts_with(row))
        })
    }

    #[track_caller]
    pub(crate) fn until_screen(&mut self, screen: &str) -> Value {
        self.until(screen, |line| line["screen"] == screen)
    }
}
