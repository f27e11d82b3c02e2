//! The interface's colours.

use egui::Color32;

pub(crate) const INK: Color32 = Color32::from_rgb(14, 9, 14);
pub(crate) const PLATE: Color32 = Color32::from_rgba_premultiplied(22, 15, 22, 235);
pub(crate) const SLATE: Color32 = Color32::from_rgb(54, 43, 56);
pub(crate) const BRASS: Color32 = Color32::from_rgb(168, 128, 66);
pub(crate) const GOLD: Color32 = Color32::from_rgb(255, 208, 112);
pub(crate) const PARCHMENT: Color32 = Color32::from_rgb(243, 232, 212);
pub(crate) const ASH: Color32 = Color32::from_rgb(186, 174, 172);
pub(crate) const FLAME: Color32 = Color32::from_rgb(255, 126, 38);
pub(crate) const EMBER: Color32 = Color32::from_rgb(112, 32, 14);
pub(crate) const GREEN: Color32 = Color32::from_rgb(120, 226, 110);
pub(crate) const ALARM: Color32 = Color32::from_rgb(240, 56, 40);

/// From the scene's colours, whose channels run from 0 to 1.
pub(crate) fn opaque(colour: glam::Vec3) -> Color32 {
    let [red, green, blue] = colour.to_array().map(|channel| (channel * 255.0).round() as u8);
    Color32::from_rgb(red, green, blue)
}
