//! The HUD and the menus. They are painted with egui's shapes, and use none of its widgets or themes.

mod canvas;
mod card;
pub(crate) mod counters;
mod curtain;
mod draft;
mod glyphs;
pub(crate) mod hud;
mod icons;
mod lessons;
mod lobby;
mod menu;
mod overlay;
mod pad_test;
pub(crate) mod screens;
mod shop;
mod siege;
mod stamps;
mod standings;
mod tags;
mod tiles;
pub(crate) mod transport;

pub(crate) use canvas::{Canvas, Click};
pub(crate) use curtain::Curtain;
pub(crate) use overlay::Overlay;
#[cfg(test)]
pub(crate) use {overlay::context, stamps::FIRST_CODE};
