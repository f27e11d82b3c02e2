//! The real program, run as people and scripts run it.

#[cfg(target_os = "linux")]
mod alone;
mod commands;
#[cfg(target_os = "linux")]
mod desktop;
mod downloads;
#[cfg(all(feature = "sdl", target_os = "linux"))]
mod handheld;
mod models;
mod mpq;
#[cfg(target_os = "linux")]
mod online;
mod packs;
#[cfg(target_os = "linux")]
mod pads;
mod party;
mod pictures;
#[cfg(target_os = "linux")]
mod playing;
mod reference;
mod rule_files;
mod run;
mod samples;
#[cfg(target_os = "linux")]
mod soaks;
#[cfg(target_os = "linux")]
mod system;
mod typed;
#[cfg(target_os = "linux")]
mod verbose;
#[cfg(target_os = "linux")]
mod viewing;
#[cfg(target_os = "linux")]
mod xdnd;
