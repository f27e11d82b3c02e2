//! The game from its devices' events to its screens, with no window.

mod career;
mod clicks;
mod controls;
mod couch;
mod draft;
mod editor;
mod evenings;
mod gauntlet;
mod hud;
mod lessons;
mod modes;
mod names;
mod online;
mod packs;
mod pads;
mod party;
mod playback;
mod previews;
mod profiles;
mod replays;
mod schools;
mod screens;
mod set_up;
mod shop;
mod spell_book;
mod trials;
