//! What the game is made of, and what is said to it and by it: rules, spells, inputs, commands and events.

pub(crate) mod command;
pub(crate) mod event;
pub(crate) mod game_mode;
pub(crate) mod hall;
pub(crate) mod ids;
pub(crate) mod input;
pub(crate) mod kinds;
pub(crate) mod level;
pub(crate) mod perks;
pub(crate) mod rules;
pub(crate) mod seats;
pub(crate) mod spell;
pub(crate) mod values;
