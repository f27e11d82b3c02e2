//! The game's typefaces, as egui knows them.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily};

/// The face of headings, which has few signs and is for large sizes.
pub(crate) const DISPLAY_FAMILY: &str = "display";

/// Our text face falls back on DejaVu for other scripts and for symbols. Each face falls back on those before it,
/// and then on egui's own fonts.
pub(super) fn definitions() -> FontDefinitions {
    let [text, display] = ["text.ttf", "display.ttf"].map(|name| cinderlock_assets::file(name).unwrap_or_default());
    let mut fonts = FontDefinitions::default();
    let mut fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (family, name, font) in [
        (FontFamily::Proportional, "fallback", dejavu::sans_condensed::bold()),
        (FontFamily::Proportional, "text", text),
        (FontFamily::Name(DISPLAY_FAMILY.into()), DISPLAY_FAMILY, display),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(font)));
        fallbacks.insert(0, name.into());
        fonts.families.insert(family, fallbacks.clone());
    }
    fonts
}
