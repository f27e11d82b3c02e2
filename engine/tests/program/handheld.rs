//! The SDL front end, and PortMaster's launchers.

use std::process::Command;

use crate::desktop::{Desktop, Server};
use crate::run::{Folder, PROGRAM, succeed};

const PORT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../packaging/portmaster/.");

#[test]
fn a_match_is_played_through_sdl() {
    let mut desktop = Desktop::open("play --front-end sdl --bots 1 --growth none", 0);
    desktop.until_screen("match");
    desktop.send("key --window 0 Escape");
    desktop.until_screen("paused");
    desktop.send("key --window 0 Return");
    desktop.until("the bot casts", |line| line["screen"] == "match" && line["seats"][1]["cooldown"] != 0);
}

#[test]
fn both_launchers_run_under_a_stand_in_for_portmaster() {
    let folder = Folder::new();
    let server = Server::start();
    let control = format!(
        "directory='{}' CFW_NAME=Knulli DEVICE_ARCH=aarch64 GPTOKEYB=true\n\
         get_controls() {{ sdl_controllerconfig=mapping; }}\npm_platform_helper() {{ :; }}\npm_finish() {{ echo finished; }}",
        folder.path("").display()
    );
    folder.write("data/PortMaster/control.txt", control);
    succeed(Command::new("cp").args(["-r", PORT]).arg(folder.path("ports")));
    // The game would never end by itself.
    let game = format!(
        "#!/bin/sh\necho \"$SDL_GAMECONTROLLERCONFIG $SDL_GAMECONTROLLER_USE_BUTTON_LABELS\"\nexec '{PROGRAM}' \"$@\" $END"
    );
    folder.write("ports/cinderlock/cinderlock.aarch64", game);
    folder.write("ports/cinderlock/bench-options", "--frames 2 --units 5 --size 64x48 --off models");

    for (launcher, end) in [("Cinderlock.sh", "--frames 2 --screenshot title.png"), ("Cinderlock Benchmark.sh", "")] {
        let mut bash = folder.command("bash");
        let said = succeed(bash.arg(format!("ports/{launcher}")).env("DISPLAY", &server.display).env("END", end));
        assert!(said.contains("mapping 0\n") && said.ends_with("finished\n"), "{said}");
    }
    assert_eq!(folder.picture("ports/cinderlock/title.png").dimensions(), (640, 480));
    let mut files = std::fs::read_dir(folder.path("ports/cinderlock")).unwrap().map(|file| file.unwrap().path());
    let report = files.find(|file| file.extension().is_some_and(|extension| extension == "html")).unwrap();
    assert!(std::fs::read_to_string(report).unwrap().contains("OpenGL ES"));
}
