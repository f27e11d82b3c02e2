//! Draws what it is handed, and returns what the mouse can do to it. It knows no screen.
//!
//! Everything is painted with egui's shapes, and uses none of its widgets or themes.

pub(crate) mod hud;
pub(crate) mod widgets;

use crate::content::Looks;
use crate::gfx::Graphics;

/// Teaches egui our icons and those of `looks`. Whatever draws on a [`widgets::Canvas`] calls this before its first
/// frame, and whenever it has other looks.
pub(crate) fn install(graphics: &mut Graphics, looks: &Looks) {
    graphics.egui.set_glyph_rasterizer(widgets::icon_atlas::rasterizer(looks));
}

/// A context with our fonts and icons, and no GPU.
#[cfg(test)]
pub(crate) fn context() -> egui::Context {
    let context = crate::gfx::egui_context();
    context.set_glyph_rasterizers(vec![widgets::icon_atlas::rasterizer(Looks::standard())]);
    context
}
