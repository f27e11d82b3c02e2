//! The HUD and the menus. They are painted with egui's shapes, and use none of its widgets or themes.

mod draft;
pub(crate) mod hud;
mod lessons;
mod lobby;
mod menu;
mod pad_test;
pub(crate) mod screens;
mod shop;
mod standings;
pub(crate) mod transport;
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
