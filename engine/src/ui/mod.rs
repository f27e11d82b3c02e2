//! The HUD and the menus. They are painted with egui's shapes, and use none of its widgets or themes.

mod canvas;
mod card;
mod draft;
pub(crate) mod hud;
mod icons;
mod overlay;
pub(crate) mod screens;
mod shop;
mod tiles;
pub(crate) mod transport;

pub(crate) use canvas::Canvas;
pub(crate) use overlay::Overlay;
