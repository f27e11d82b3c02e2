//! The rules, through the crate's public API.

mod bots;
mod casting;
mod commands;
mod files;
mod growth;
mod interactions;
mod matches;
mod physics;
mod play;
mod recordings;
mod saves;
mod script;
mod sieges;
mod sliding;
mod spells;
mod stages;
mod validation;
mod walking;
