//! A real window under Xvfb, with real mouse and key events, and pads that arrive through gilrs.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::run::{Folder, PROGRAM, succeed};

/// Runs a command with scripted pads plugged in.
pub(crate) const VIRTUAL_PADS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/program/virtual-pads");
/// Far longer than anything takes: it only ends a test that would never end.
const PATIENCE: Duration = Duration::from_secs(60);
const POLL_INTERVAL: Duration = Duration::from_millis(50);
const MATCH_CHOICES: &str = "config/cinderlock/match.toml";
const WINDOW: &str = "--size 400x300 --quality handheld --trace trace";

/// A process that ends with the test, together with its children.
pub(crate) struct Running(pub Child);

impl Running {
    pub(crate) fn start(command: &mut Command) -> Self {
        match command.process_group(0).spawn() {
            Ok(child) => Self(child),
            Err(error) => panic!("{command:?}: {error}; scripts/test installs it"),
        }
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

/// The game, running in a window of its own server and writing a trace.
pub(crate) struct Desktop {
    game: Running,
    pub server: Server,
    pub folder: Folder,
    /// How many lines of the trace have been looked at.
    seen: usize,
}

impl Desktop {
    /// Starts the game with this many virtual pads plugged in, and waits for its first frame.
    pub(crate) fn open(arguments: &str, pads: usize) -> Self {
        Self::open_in(Folder::new(), arguments, pads)
    }

    pub(crate) fn open_in(folder: Folder, arguments: &str, pads: usize) -> Self {
        Self::open_with(folder, arguments, (pads > 0).then_some(pads), &[])
    }

    /// With any number of `pads`, even 0, more can be plugged in later.
    pub(crate) fn open_with(folder: Folder, arguments: &str, pads: Option<usize>, variables: &[(&str, &str)]) -> Self {
        // At a first start the title would be on the tutorial.
        if !folder.path(MATCH_CHOICES).exists() {
            folder.write(MATCH_CHOICES, "version = 2\nplayed = \"party\"\n");
        }
        let server = Server::start();
        let mut game = folder.command(PROGRAM);
        if let Some(pads) = pads {
            game = folder.command(VIRTUAL_PADS);
            game.args(["--pads", &pads.to_string(), "--script", "-", "--", PROGRAM]).stdin(Stdio::piped());
        }
        game.args(arguments.split_whitespace()).args(WINDOW.split(' ')).env("DISPLAY", &server.display);
        // No sound device, whatever the machine has.
        game.env("ALSA_CONFIG_PATH", "/dev/null").envs(variables.iter().copied());
        let mut desktop = Self { game: Running::start(&mut game), server, folder, seen: 0 };
        desktop.until("it starts", |_| true);
        desktop
    }

    /// Ends the game with no warning, and returns its files.
    pub(crate) fn kill(self) -> Folder {
        self.folder
    }

    /// Runs xdotool commands on the focused window, where `%1` names it.
    pub(crate) fn send(&self, commands: &str) {
        let focused = format!("search --sync --onlyvisible --name Cinderlock windowfocus --sync {commands}");
        succeed(self.folder.command("xdotool").args(focused.split(' ')).env("DISPLAY", &self.server.display));
    }

    /// Moves the pointer and clicks at once.
    pub(crate) fn click(&self, x: u32, y: u32) {
        self.send(&format!("mousemove --window %1 {x} {y} click 1"));
    }

    /// Makes a pad do `actions`, which are in the words of `virtual-pads` with commas between them.
    pub(crate) fn pad(&mut self, pad: usize, actions: &str) {
        let script = self.game.0.stdin.as_mut().expect("it was opened with pads");
        for action in actions.split(',') {
            writeln!(script, "pad{pad} {action}").unwrap();
        }
    }

    /// Makes each of the first `count` pads do `actions`.
    pub(crate) fn each_pad(&mut self, count: usize, actions: &str) {
        for pad in 0..count {
            self.pad(pad, actions);
        }
    }

    /// Seats the first `count` pads, in order.
    pub(crate) fn join_pads(&mut self, count: usize) {
        for pad in 0..count {
            self.pad(pad, "tap south");
            self.until("it joins", |line| line["seats"][pad]["device"] == "pad");
        }
    }

    /// Stops the game for `time`, as a handheld's sleep does, and meanwhile makes each of `pads` do `action`.
    pub(crate) fn while_stopped(&mut self, time: Duration, pads: &[usize], action: &str) {
        let parent = self.game.0.id().to_string();
        let signal = |name| succeed(Command::new("pkill").args([name, "--parent", &parent]));
        signal("-STOP");
        for &pad in pads {
            self.pad(pad, action);
        }
        std::thread::sleep(time);
        signal("-CONT");
    }

    /// How many UDP sockets the game has, which must have been opened without pads.
    pub(crate) fn udp_sockets(&self) -> usize {
        let tables =
            ["udp", "udp6"].map(|table| std::fs::read_to_string(format!("/proc/net/{table}")).unwrap_or_default());
        let inodes: Vec<&str> =
            tables.iter().flat_map(|table| table.lines()).filter_map(|line| line.split_whitespace().nth(9)).collect();
        let files = std::fs::read_dir(format!("/proc/{}/fd", self.game.0.id())).unwrap();
        let targets: Vec<String> =
            files.filter_map(|file| Some(file.ok()?.path().read_link().ok()?.display().to_string())).collect();
        inodes.iter().map(|inode| format!("socket:[{inode}]")).filter(|socket| targets.contains(socket)).count()
    }

    /// Waits for the next line of the trace that `holds`, and returns it.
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
            std::thread::sleep(POLL_INTERVAL);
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

    /// Waits for a line of the trace that has not been written yet.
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
            std::thread::sleep(POLL_INTERVAL);
        }
    }

    /// Drags a file of the folder onto the window, as a file manager would.
    pub(crate) fn drop_file(&self, name: &str) {
        let mut search = self.folder.command("xdotool");
        let window = succeed(search.args(["search", "--name", "Cinderlock"]).env("DISPLAY", &self.server.display));
        crate::xdnd::drop_file(&self.server.display, window.trim().parse().unwrap(), &self.folder.path(name)).unwrap();
    }

    /// Waits until the selected row of some menu starts with `row`.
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
