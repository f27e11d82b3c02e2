//! Online play over real QUIC, all of it on loopback.

use std::io::{BufRead, BufReader, Lines};
use std::process::{ChildStderr, ChildStdout, Command, Stdio};

use cinderlock_net::Code;
use serde_json::Value;

use crate::desktop::{Desktop, Running};
use crate::run::{Folder, PROGRAM, succeed};

/// One round, which the first hit on each warlock ends.
const QUICK: &str = "match = { growth = 'random', stage = 'marble-square' }
warlock.health = 1
rounds = { count = 1, deciding = 0, protection = 3, pause = 1, spawn_radius = 200 }";

struct Server {
    running: Running,
    lines: Lines<BufReader<ChildStdout>>,
    log: Lines<BufReader<ChildStderr>>,
    invite: String,
    code: String,
}

impl Server {
    fn start(folder: &Folder, arguments: &str) -> Self {
        folder.write("quick.toml", QUICK);
        let mut command = folder.cinderlock(&format!("server --local --json --rules quick.toml {arguments}"));
        let mut running = Running::start(command.stdout(Stdio::piped()).stderr(Stdio::piped()));
        let log = BufReader::new(running.0.stderr.take().unwrap()).lines();
        let mut lines = BufReader::new(running.0.stdout.take().unwrap()).lines();
        let first: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        let [invite, code] = ["invite", "code"].map(|key| first[key].as_str().unwrap().to_owned());
        Self { running, lines, log, invite, code }
    }

    fn result(&mut self) -> Value {
        serde_json::from_str(&self.lines.next().unwrap().unwrap()).unwrap()
    }

    fn signal(&self, name: &str) {
        succeed(Command::new("kill").args([name, &self.running.0.id().to_string()]));
    }
}

fn free_port() -> u16 {
    std::net::UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// Runs `join` with each of these at once, and `meanwhile`. Returns their reports.
fn join_all(folder: &Folder, guests: &[String], meanwhile: impl FnOnce()) -> Vec<Value> {
    // If one cannot get in, the others would wait in the lobby for ever.
    let join = |arguments: &String| {
        let mut command = folder.command("timeout");
        command.args(["120", PROGRAM, "join", "--local", "--json"]).args(arguments.split(' '));
        Running::start(command.stdout(Stdio::piped()))
    };
    let guests: Vec<Running> = guests.iter().map(join).collect();
    meanwhile();
    guests.into_iter().map(|mut guest| serde_json::from_reader(guest.0.stdout.take().unwrap()).unwrap()).collect()
}

#[test]
fn bots_join_by_invite_code_and_address_and_end_as_the_server_does() {
    let (folder, port) = (Folder::new(), free_port());
    let mut server =
        Server::start(&folder, &format!("--players 3 --matches 1 --bots 0 --open --port {port} --record server.rec"));
    let guests = [
        format!("{} --bot hard --simulate ping=150,jitter=10,loss=5 --record guest.rec", server.invite),
        format!("{} --bot Novice", server.code.to_lowercase()),
        format!("127.0.0.1:{port} --bot normal"),
        format!("{} --snapshots 128", server.invite),
    ];
    let reports = join_all(&folder, &guests, || {});
    let result = server.result();
    assert!(server.running.0.wait().unwrap().success());
    for mut report in reports {
        let net = report.as_object_mut().unwrap().remove("net").unwrap();
        assert_eq!((&report, &net["desyncs"]), (&result, &0.into()));
    }
    for recording in ["server.rec", "guest.rec"] {
        assert_eq!(folder.json(&format!("replay {recording} --verify --json")), result);
    }
}

#[test]
fn a_match_goes_on_under_a_guest_when_its_server_is_stopped_or_killed() {
    for signal in ["-TERM", "-KILL"] {
        let folder = Folder::new();
        let mut server = Server::start(&folder, "--players 2 --rounds 2");
        let reports = join_all(&folder, &vec![format!("{} --bot hard", server.invite); 2], || {
            assert!(server.log.any(|line| line.unwrap().contains("a match of")));
            std::thread::sleep(std::time::Duration::from_secs(2));
            server.signal(signal);
        });
        assert_eq!(server.running.0.wait().unwrap().success(), signal == "-TERM");
        assert!(reports[0]["hash"].is_string() && reports[0]["hash"] == reports[1]["hash"], "{reports:?}");
        let mut kept = std::fs::read_dir(folder.path("data/cinderlock")).into_iter().flatten();
        assert!(!kept.any(|file| file.unwrap().file_name().to_string_lossy().contains("crash")));
    }
}

#[test]
fn whoever_cannot_get_in_is_told_why() {
    let (folder, port) = (Folder::new(), free_port());
    let server = Server::start(&folder, &format!("--port {port}"));
    let refusal = |arguments: &str| folder.refusal(&format!("join {arguments} --local --bot easy"));
    for (arguments, words) in [
        ("0000-0000-00Z", "No game has that code"),
        (&format!("127.0.0.1:{port}"), "needs its code or its invite"),
        (&server.invite[..60], "cut short"),
        ("192.0.2.1:7777", "not on this machine"),
        (&format!("{} --relay https://relay.example.org", server.code), "not on this machine"),
    ] {
        assert!(refusal(arguments).contains(words), "{arguments}");
    }
    assert!(folder.refusal(&format!("server --local --port {port}")).contains(&format!("port {port}")));
}

/// Steers the pad of letters from its first key to each letter of `code` in turn.
fn type_with_pad(desktop: &mut Desktop, code: &str) {
    let (mut row, mut column) = (0, 0);
    for letter in code.chars().filter_map(|letter| Code::ALPHABET.find(letter)) {
        let moves = [("down", (letter / 8 + 5 - row) % 5), ("right", (letter + 8 - column) % 8)];
        (row, column) = (letter / 8, letter % 8);
        // Along the row first, since the last row has fewer keys.
        for (direction, count) in moves.into_iter().rev().chain([("south", 1)]) {
            (0..count).for_each(|_| desktop.pad(0, &format!("press {direction},release {direction}")));
        }
    }
}

#[test]
fn two_windows_play_from_the_title_to_the_podium_and_one_joins_by_code_with_a_pad() {
    let folder = Folder::new();
    folder.write("quick.toml", QUICK);
    let mut host = Desktop::open_in(folder, "--local --rules quick.toml --bots 1", 0);
    let mut guest = Desktop::open("--local", 1);
    host.send("key Right Return Return");
    let lobby = host.until("it hosts", |line| line["online"]["is_host"] == true);

    guest.pad(0, "press east,release east");
    guest.until("the pad is heard", |line| line["pads"][0]["name"].is_string());
    for button in ["right", "south", "down", "south"] {
        guest.pad(0, &format!("press {button},release {button}"));
    }
    type_with_pad(&mut guest, lobby["online"]["code"].as_str().unwrap());
    guest.pad(0, "tap south");
    guest.until("it has a seat", |line| line["screen"] == "lobby" && line["seats"][1]["device"] == "pad");
    host.until("the host sees it", |line| line["seats"][1]["device"] == "remote");
    guest.pad(0, "tap start");
    host.send("key Return");
    let hashes = [host, guest]
        .map(|mut window| window.until("the podium", |line| line["screen"] == "podium")["online"]["hash"].clone());
    assert!(hashes[0].is_string() && hashes[0] == hashes[1]);
}

#[test]
fn no_socket_of_the_internet_is_opened_until_a_player_asks_for_online_play() {
    let mut desktop = Desktop::open("--local", 0);
    desktop.send("key Return");
    desktop.until("the lobby", |line| line["screen"] == "lobby");
    assert_eq!(desktop.udp_sockets(), 0);
    desktop.send("key o Return");
    desktop.until("it hosts", |line| line["online"]["is_host"] == true);
    assert_eq!(desktop.udp_sockets(), 2);
}
