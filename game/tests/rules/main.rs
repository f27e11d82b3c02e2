//! The rules, through the crate's public face.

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
mod soundness;
mod spells;
mod stages;
mod walking;
