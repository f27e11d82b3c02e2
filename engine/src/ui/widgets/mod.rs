//! The parts that screens and the HUD are drawn from.

mod canvas;
mod fade;
pub(crate) mod icon_atlas;
pub(crate) mod icons;
mod keyboard;
pub(crate) mod medals;
pub(crate) mod menu;
pub(crate) mod pad_diagram;
mod painting;
mod pictograms;
mod row;
pub(crate) mod theme;
pub(crate) mod tile_grid;

pub(crate) use canvas::{Canvas, Cell, Click, ClickTargets, Font};
pub(crate) use fade::Fade;
pub(crate) use keyboard::{Keyboard, Keycap};
pub(crate) use menu::MenuView;
pub(crate) use row::{PercentRange, Row, RowInput, RowText, RowValue, next_in_ring, previous_in_ring};
pub(crate) use tile_grid::TileGrid;
