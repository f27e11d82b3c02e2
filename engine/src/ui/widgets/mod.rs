//! The strokes, icons and small parts that the HUD and the screens are drawn with.

pub(crate) mod canvas;
mod fade;
mod glyphs;
pub(crate) mod icon_atlas;
pub(crate) mod icons;
pub(crate) mod tiles;

pub(crate) use canvas::{Canvas, Click};
pub(crate) use fade::Fade;
