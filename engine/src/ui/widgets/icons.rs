//! The icon of a spell or an item, in its own colour.

use cinderlock_game::Ware;
use egui::{Color32, Pos2};

use super::canvas::Canvas;
use super::icon_atlas::AtlasIcon;
use super::pictograms;
use super::theme::INK;

pub(crate) fn colour(ware: Ware) -> Color32 {
    pictograms::of_ware(ware).colour
}

pub(crate) fn draw(canvas: &Canvas, ware: Ware, centre: Pos2, radius: f32, is_lit: bool) {
    let colour = colour(ware).lerp_to_gamma(INK, if is_lit { 0.0 } else { 0.5 });
    canvas.atlas_icon(AtlasIcon::Ware(ware), centre, radius, colour);
}
