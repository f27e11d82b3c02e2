//! Draws what it is handed, and returns what the mouse can do to it. It knows no screen.
//!
//! Everything is painted with egui's shapes, and uses none of its widgets or themes.

pub(crate) mod hud;
pub(crate) mod widgets;

use crate::gfx::Graphics;

/// Teaches egui our icons. Whatever draws on a [`widgets::Canvas`] calls this once, before its first frame.
pub(crate) fn install(graphics: &mut Graphics) {
    graphics.egui.set_glyph_rasterizer(widgets::icon_atlas::rasterizer);
}

/// A context with our fonts and icons, and no GPU.
#[cfg(test)]
pub(crate) fn context() -> egui::Context {
    let context = crate::gfx::egui_context();
    context.set_glyph_rasterizers(vec![widgets::icon_atlas::rasterizer()]);
    context
}
