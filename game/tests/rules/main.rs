//! The rules, through the crate's public API.

mod bots;
mod casting;
mod commands;
mod files;
mod growth;
mod interactions;
mod layers;
mod matches;
mod misreads;
mod new_spells;
mod physics;
mod play;
mod random_spells;
mod recordings;
mod saves;
mod script;
mod sieges;
mod sliding;
mod spells;
mod stages;
mod validation;
mod views;
mod walking;
