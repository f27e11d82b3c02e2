//! The logger, which writes to standard error and does not panic when nobody listens.
//!
//! Our own `error!`, `warn!` and `info!` are for the user and always show, as `cinderlock: ...`. Our `debug!` and the
//! warnings of wgpu, naga, gilrs and winit are for a bug report, and show only with `--verbose`. Any message may
//! quote a stranger's file, so each is made [`inert`].

use std::io::Write;

use log::{Level, LevelFilter, Record};

use super::terminal::inert;

/// The start of the name of each of our crates.
const OUR_CRATES: &str = "cinderlock";

/// Installs the logger, unless one is installed already. If `verbose`, `RUST_LOG` can ask for still more.
pub fn init(verbose: bool) {
    let mut builder = env_logger::Builder::new();
    if verbose {
        builder.filter_level(LevelFilter::Warn).filter_module(OUR_CRATES, LevelFilter::Debug).parse_env("RUST_LOG");
    } else {
        builder.filter_level(LevelFilter::Off).filter_module(OUR_CRATES, LevelFilter::Info);
    }
    builder.format(|line, record| {
        let message = record.args().to_string();
        if is_for_the_user(record) {
            return writeln!(line, "cinderlock: {}", inert(&message));
        }
        message.lines().try_for_each(|part| writeln!(line, "[{} {}] {}", record.level(), record.target(), inert(part)))
    });
    let _ = builder.try_init();
}

fn is_for_the_user(record: &Record) -> bool {
    record.target().starts_with(OUR_CRATES) && record.level() <= Level::Info
}
