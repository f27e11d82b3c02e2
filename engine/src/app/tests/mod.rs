//! The game from its devices' events to its screens, with no window.

mod clicks;
mod controls;
mod couch;
mod evenings;
mod hud;
mod lessons;
mod names;
mod online;
mod packs;
mod pads;
mod playback;
mod profiles;
mod schools;
mod screens;
mod set_up;
mod spell_book;
