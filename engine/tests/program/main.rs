//! The real program, run as people and scripts run it.

mod commands;
#[cfg(target_os = "linux")]
mod desktop;
mod pictures;
mod run;
