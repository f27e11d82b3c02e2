//! `--verbose`, with real warnings from the libraries.

use std::process::Command;

use crate::desktop::{Server, VIRTUAL_PADS};
use crate::run::{Folder, PROGRAM};

/// Runs a command that must succeed, and returns its standard error.
#[track_caller]
fn messages(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let messages = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{command:?}: {messages}");
    messages
}

#[test]
fn wgpus_warnings_and_the_adapter_show_only_with_verbose() {
    let folder = Folder::new();
    let run = |arguments: &str| {
        let mut command = folder.cinderlock(&format!("{arguments} --headless --size 8x8 --frames 1"));
        messages(command.env("WGPU_BACKEND", "vulkan,glide").env_remove("RUST_LOG"))
    };
    assert_eq!(run("model view builtin:warlock"), "");
    for arguments in ["model view builtin:warlock --verbose", "--verbose model view builtin:warlock"] {
        let said = run(arguments);
        assert!(said.contains("[WARN wgpu_types::backend] unknown backend string 'glide'\n"), "{said}");
        assert!(said.contains("] drawing on "), "{said}");
    }
}

#[test]
fn each_pads_mapping_shows_only_with_verbose() {
    let folder = Folder::new();
    let server = Server::start();
    let mapping = "030000005e0400008e02000014010000,My pad,a:b9,platform:Linux,";
    let run = |flags: &str| {
        let mut command = folder.command(VIRTUAL_PADS);
        command.env("SDL_GAMECONTROLLERCONFIG", mapping);
        command.args(["--pads", "1", "--script", "/dev/null", "--", PROGRAM]);
        command.args(format!("model view builtin:warlock --size 64x64 --frames 2 {flags}").split_whitespace());
        messages(command.env("DISPLAY", &server.display).env("ALSA_CONFIG_PATH", "/dev/null").env_remove("RUST_LOG"))
    };
    assert!(!run("").contains("My pad"));
    let said = run("--verbose");
    assert!(said.contains(",My pad,a:b9,platform:Linux,\n"), "{said}");
    assert!(said.contains("cinderlock: found no sound device; playing without sound\n"), "{said}");
}

#[test]
fn a_message_that_nobody_reads_is_no_crash() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(Folder::new().cinderlock("rules absent --verbose").stderr(writer).status().unwrap().code(), Some(1));
}
