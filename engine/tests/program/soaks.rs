//! The soaks, for a moment each.

use std::process::Command;

use crate::run::{PROGRAM, succeed};

fn script(name: &str, game: &str) -> Command {
    let mut script = Command::new(format!("{}/../scripts/{name}", env!("CARGO_MANIFEST_DIR")));
    script.env("CINDERLOCK", game).env("ALSA_CONFIG_PATH", "/dev/null");
    script
}

#[test]
fn matches_of_every_kind_end_and_repeat() {
    succeed(script("soak-matches", PROGRAM).arg("12"));
    assert!(!script("soak-matches", "/bin/false").output().unwrap().status.success());
}

#[test]
fn the_window_outlasts_random_input() {
    assert!(succeed(script("soak-window", PROGRAM).arg("8")).contains("\"screen\":\"title\""));
}
