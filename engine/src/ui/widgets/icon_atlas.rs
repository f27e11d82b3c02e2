//! Small pictures that are shown by the hundred, as glyphs in egui's atlas: each costs four vertices, like a letter.

use cinderlock_game::{Item, Spell, Ware};
use egui::epaint::text::{FontPriority, GlyphBitmap, GlyphRasterizer, RasterizedGlyph};
use egui::{Color32, ColorImage, Vec2};

use super::pictograms::{self, Mark, Outline};
use crate::config::EMBLEMS;

/// The start of a plane of Unicode that is for private use, and that no font fills.
pub(crate) const FIRST_CODE: u32 = 0x10_0000;
const CODES_PER_KIND: u32 = 256;
/// In the units that pictograms are drawn in: an icon's nominal radius, and how far its bitmap reaches.
const RADIUS: f32 = 10.0;
const BITMAP_RADIUS: f32 = 13.5;

#[derive(Clone, Copy)]
pub(crate) enum AtlasIcon {
    Ware(Ware),
    Emblem(usize),
    /// The emblem a little larger, to lie under it.
    EmblemEdge(usize),
}

impl AtlasIcon {
    fn all() -> impl Iterator<Item = Self> {
        let spells = Spell::ALL.iter().map(|&spell| Self::Ware(Ware::Spell(spell)));
        let items = Item::ALL.iter().map(|&item| Self::Ware(Ware::Item(item)));
        let emblems = (0..EMBLEMS.len()).flat_map(|emblem| [Self::Emblem(emblem), Self::EmblemEdge(emblem)]);
        spells.chain(items).chain(emblems)
    }

    pub(super) fn code_point(self) -> char {
        let (kind, index) = match self {
            Self::Ware(Ware::Spell(spell)) => (0, spell as u32),
            Self::Ware(Ware::Item(item)) => (1, item as u32),
            Self::Ware(_) => return ' ',
            Self::Emblem(emblem) => (2, emblem as u32),
            Self::EmblemEdge(emblem) => (3, emblem as u32),
        };
        char::from_u32(FIRST_CODE + CODES_PER_KIND * kind + index).unwrap_or(' ')
    }

    fn outlines(self) -> Vec<Outline> {
        match self {
            Self::Ware(ware) => pictograms::of_ware(ware).marks.iter().map(Mark::outline).collect(),
            Self::Emblem(emblem) => vec![pictograms::emblem_outline(EMBLEMS[emblem], -0.6)],
            Self::EmblemEdge(emblem) => vec![pictograms::emblem_outline(EMBLEMS[emblem], 1.2)],
        }
    }

    fn rasterise(self, radius_px: f32) -> ColorImage {
        let outlines = self.outlines();
        let pixels_per_unit = radius_px / RADIUS;
        let side = (2.0 * BITMAP_RADIUS * pixels_per_unit).ceil() as usize;
        let middle = Vec2::splat((side - 1) as f32 / 2.0);
        let pixel = |index: usize| {
            let at = (Vec2::new((index % side) as f32, (index / side) as f32) - middle) / pixels_per_unit;
            let distances = outlines.iter().map(|outline| signed_distance(at, outline) - outline.spread);
            let coverage = 0.5 - distances.fold(f32::MAX, f32::min) * pixels_per_unit;
            Color32::from_white_alpha((255.0 * coverage) as u8)
        };
        ColorImage::new([side; 2], (0..side * side).map(pixel).collect())
    }
}

/// The distance from `at` to the outline's line, negative inside one that is filled.
fn signed_distance(at: Vec2, Outline { points, is_filled, .. }: &Outline) -> f32 {
    let edges = if *is_filled { points.len() } else { points.len() - 1 };
    let mut nearest_squared = f32::MAX;
    let mut is_inside = false;
    for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)).take(edges) {
        let edge = to - from;
        let offset = at - from;
        let along = (offset.dot(edge) / edge.length_sq().max(f32::EPSILON)).clamp(0.0, 1.0);
        nearest_squared = nearest_squared.min((offset - edge * along).length_sq());
        // A ray to the right crosses an odd number of edges from inside.
        is_inside ^= (from.y > at.y) != (to.y > at.y) && offset.x < edge.x * offset.y / edge.y;
    }
    if *is_filled && is_inside { -nearest_squared.sqrt() } else { nearest_squared.sqrt() }
}

/// An icon's font size is its diameter.
pub(in crate::ui) fn rasterizer() -> GlyphRasterizer {
    let rasterizer = GlyphRasterizer::new("icons", |request| {
        let code_point = request.cluster.chars().next().filter(|&first| u32::from(first) >= FIRST_CODE)?;
        let icon = AtlasIcon::all().find(|icon| icon.code_point() == code_point)?;
        let image = icon.rasterise(request.font_size_px / 2.0);
        let bitmap = GlyphBitmap { image, offset_px: Vec2::ZERO, is_color: false };
        Some(RasterizedGlyph { bitmap, advance_px: request.font_size_px })
    });
    rasterizer.with_priority(FontPriority::Highest)
}
