//! The game from its devices' events to its screens, with no window.

mod controls;
mod couch;
mod flow;
mod lessons;
mod pads;
mod screens;
