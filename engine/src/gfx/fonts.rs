//! The game's typefaces, as egui knows them.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily};

pub(crate) const HEADING_FAMILY: &str = "heading";
/// Our own typeface, which has few signs and is for large sizes.
pub(crate) const DISPLAY_FAMILY: &str = "display";

/// Each family falls back on those before it, and then on egui's own fonts.
pub(super) fn definitions() -> FontDefinitions {
    let display = cinderlock_assets::file("display.ttf").unwrap_or_default();
    let mut fonts = FontDefinitions::default();
    let mut fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (family, name, font) in [
        (FontFamily::Proportional, "body", dejavu::sans_condensed::bold()),
        (FontFamily::Name(HEADING_FAMILY.into()), HEADING_FAMILY, dejavu::serif_condensed::bold()),
        (FontFamily::Name(DISPLAY_FAMILY.into()), DISPLAY_FAMILY, display),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(font)));
        fallbacks.insert(0, name.into());
        fonts.families.insert(family, fallbacks.clone());
    }
    fonts
}
