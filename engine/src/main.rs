//! The `cinderlock` program. `docs/architecture.md` follows a frame through it.

// The mouse, typing and unknown pads reach the game only through the desktop's front end.
#![cfg_attr(not(feature = "desktop"), allow(dead_code))]

mod app;
mod audio;
mod cli;
mod client;
mod config;
mod content;
mod gfx;
mod input;
mod platform;
mod scene;
mod screens;
mod tools;
mod ui;
mod util;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

fn main() -> ExitCode {
    platform::prepare_process();
    let cli = cli::Cli::from_command_line();
    util::logging::init(cli.verbose);
    util::crash::install_panic_hook();
    log::debug!("version {} on {} {}", env!("CARGO_PKG_VERSION"), std::env::consts::OS, std::env::consts::ARCH);
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| cli::run(cli))).unwrap_or_else(|cause| {
        let log = util::crash::log_path().map(|path| format!(" The log is in {}", path.display()));
        platform::show_fatal_error(&format!("It has crashed, which is a bug.{}", log.unwrap_or_default()));
        panic::resume_unwind(cause)
    });
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // A reader that has seen enough, such as `head`, is no fault.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    log::error!("{error:#}");
    platform::show_fatal_error(&format!("{error:#}"));
    ExitCode::FAILURE
}
