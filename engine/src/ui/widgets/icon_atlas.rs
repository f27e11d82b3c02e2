//! Small shapes that are shown by the hundred, as glyphs in egui's atlas: each costs four vertices, like a letter.

use cinderlock_game::{Item, Spell, Ware};
use egui::epaint::text::{FontPriority, GlyphBitmap, GlyphRasterizer, RasterizedGlyph};
use egui::{Color32, ColorImage, Vec2};

use super::icons::{self, Mark};
use crate::config::EMBLEMS;

/// A plane of Unicode that is for private use, and that no font fills.
pub(crate) const FIRST_CODE: u32 = 0x10_0000;
/// A stamp's radius is 10 of the units that it is designed in, and its picture reaches this far.
const REACH: f32 = 13.5;

#[derive(Clone, Copy)]
pub(crate) enum AtlasIcon {
    Icon(Ware),
    Emblem(usize),
    /// A little larger, to lie under it.
    EmblemEdge(usize),
}

impl AtlasIcon {
    fn all() -> impl Iterator<Item = Self> {
        let wares = Spell::ALL.iter().copied().map(Ware::Spell).chain(Item::ALL.iter().copied().map(Ware::Item));
        wares
            .map(Self::Icon)
            .chain((0..EMBLEMS.len()).flat_map(|emblem| [Self::Emblem(emblem), Self::EmblemEdge(emblem)]))
    }

    pub(crate) fn sign(self) -> char {
        let [kind, index] = match self {
            Self::Icon(Ware::Spell(spell)) => [0, spell as u32],
            Self::Icon(Ware::Item(item)) => [1, item as u32],
            Self::Icon(_) => return ' ',
            Self::Emblem(emblem) => [2, emblem as u32],
            Self::EmblemEdge(emblem) => [3, emblem as u32],
        };
        char::from_u32(FIRST_CODE + 256 * kind + index).unwrap_or(' ')
    }

    /// Outlines, each with how far the ink reaches beyond it and whether it is filled.
    fn outlines(self) -> Vec<(Vec<Vec2>, f32, bool)> {
        match self {
            Self::Icon(ware) => icons::marks(ware).iter().map(Mark::outline).collect(),
            Self::Emblem(emblem) => vec![(icons::star(EMBLEMS[emblem]), -0.6, true)],
            Self::EmblemEdge(emblem) => vec![(icons::star(EMBLEMS[emblem]), 1.2, true)],
        }
    }

    fn picture(self, radius_px: f32) -> ColorImage {
        let (unit, outlines) = (radius_px / 10.0, self.outlines());
        let side = (2.0 * REACH * unit).ceil() as usize;
        let pixel = |index: usize| {
            let at =
                (Vec2::new((index % side) as f32, (index / side) as f32) - Vec2::splat((side - 1) as f32 / 2.0)) / unit;
            let gaps = outlines.iter().map(|(points, reach, is_filled)| distance(at, points, *is_filled) - reach);
            Color32::from_white_alpha((255.0 * (0.5 - gaps.fold(f32::MAX, f32::min) * unit)) as u8)
        };
        ColorImage::new([side; 2], (0..side * side).map(pixel).collect())
    }
}

/// Negative inside what is filled.
fn distance(at: Vec2, points: &[Vec2], is_filled: bool) -> f32 {
    let (mut nearest, mut is_inside) = (f32::MAX, false);
    let ends = points.iter().cycle().skip(1).take(points.len() - usize::from(!is_filled));
    for (&from, &to) in points.iter().zip(ends) {
        let (edge, offset) = (to - from, at - from);
        let along = (offset.dot(edge) / edge.length_sq().max(f32::EPSILON)).clamp(0.0, 1.0);
        nearest = nearest.min((offset - edge * along).length_sq());
        is_inside ^= (from.y > at.y) != (to.y > at.y) && offset.x < edge.x * offset.y / edge.y;
    }
    if is_filled && is_inside { -nearest.sqrt() } else { nearest.sqrt() }
}

/// A stamp's font size is its diameter.
pub(crate) fn rasterizer() -> GlyphRasterizer {
    let rasterizer = GlyphRasterizer::new("stamps", |request| {
        let sign = request.cluster.chars().next().filter(|&sign| u32::from(sign) >= FIRST_CODE)?;
        let image = AtlasIcon::all().find(|stamp| stamp.sign() == sign)?.picture(request.font_size_px / 2.0);
        let bitmap = GlyphBitmap { image, offset_px: Vec2::ZERO, is_color: false };
        Some(RasterizedGlyph { bitmap, advance_px: request.font_size_px })
    });
    rasterizer.with_priority(FontPriority::Highest)
}
