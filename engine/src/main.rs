//! The `cinderlock` program. `docs/architecture.md` follows a frame through it.

// The mouse, typing and unknown pads reach the game only through the desktop's front end.
#![cfg_attr(not(feature = "desktop"), allow(dead_code))]

mod app;
mod audio;
mod bestiary;
mod camera;
mod cli;
mod commands;
mod crash;
mod files;
mod gpu_clock;
mod graphics;
mod input;
mod laps;
mod platform;
mod present;
mod profile;
mod records;
mod replay;
mod seat;
mod session;
mod settings;
mod spellbook;
mod survey;
mod team;
mod ui;
mod view;
mod viewer;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    platform::hush_drivers();
    platform::return_freed_memory();
    crash::keep_logs();
    let Err(error) = commands::run(cli::Cli::parse()) else { return ExitCode::SUCCESS };
    // A reader that has seen enough, such as `head`, is no fault.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    tell(format_args!("{error:#}"));
    ExitCode::FAILURE
}

/// One line on standard error. Unlike `eprintln!`, it does not panic when nobody listens.
fn tell(message: std::fmt::Arguments) {
    let _ = writeln!(io::stderr(), "cinderlock: {message}");
}
