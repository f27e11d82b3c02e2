//! Small pictures that are shown by the hundred, as glyphs in egui's atlas: each costs four vertices, like a letter.
//!
//! Only those that are on screen take room there, so the looks may have any number.

use std::sync::Arc;

use egui::epaint::text::{FontPriority, GlyphBitmap, GlyphRasterizer, RasterizedGlyph};
use egui::{Color32, ColorImage};
use glam::Vec3;
use image::{RgbaImage, imageops};

use super::painting::{self, TILE_RADIUS};
use super::pictograms;
use crate::config::EMBLEMS;
use crate::content::looks::{Icon, Looks, Outline};

/// The start of a plane of Unicode that is for private use, and that no font fills.
pub(crate) const FIRST_CODE: u32 = 0x10_0000;
const CODES_PER_KIND: u32 = 4096;
/// An icon that is not lit has this much of its brightness.
const DIM: f32 = 0.6;
/// In the units that strokes are drawn in: an icon's nominal radius, and how far a stencil reaches.
const RADIUS: f32 = 10.0;
const STENCIL_RADIUS: f32 = 13.5;

#[derive(Clone, Copy)]
pub(crate) enum Subject {
    Spell,
    Item,
    Mode,
    School,
}

#[derive(Clone, Copy)]
pub(crate) enum AtlasIcon {
    /// The icon of the look with this index. It keeps its own colours, so a dim one is another glyph.
    Tile {
        subject: Subject,
        index: usize,
        is_lit: bool,
    },
    Emblem(usize),
    /// The emblem a little larger, to lie under it.
    EmblemEdge(usize),
    Cup,
    CupEdge,
    /// What panels are made of.
    Slate,
}

impl AtlasIcon {
    pub(crate) fn code_point(self) -> char {
        let (kind, index) = match self {
            Self::Emblem(index) => (0, index),
            Self::EmblemEdge(index) => (1, index),
            Self::Slate => (2, 0),
            Self::Cup => (2, 1),
            Self::CupEdge => (2, 2),
            Self::Tile { subject, index, is_lit } => (3 + 2 * subject as u32 + u32::from(is_lit), index),
        };
        char::from_u32(FIRST_CODE + CODES_PER_KIND * kind + index as u32).unwrap_or(' ')
    }

    fn of_code_point(code_point: char) -> Option<Self> {
        let index = (u32::from(code_point).checked_sub(FIRST_CODE)? % CODES_PER_KIND) as usize;
        let subjects = [Subject::Spell, Subject::Item, Subject::Mode, Subject::School].into_iter();
        let tiles = subjects.flat_map(|subject| [false, true].map(|is_lit| Self::Tile { subject, index, is_lit }));
        let others = [Self::Emblem(index), Self::EmblemEdge(index), Self::Cup, Self::CupEdge, Self::Slate];
        tiles.chain(others).find(|icon| icon.code_point() == code_point)
    }
}

/// What the rasterizer keeps of the looks.
struct Icons {
    /// For each [`Subject`], the icon and the colour of each look.
    tiles: [Vec<(Icon, Vec3)>; 4],
    pictures: Arc<[RgbaImage]>,
}

impl Icons {
    fn image(&self, icon: AtlasIcon, pixels_per_unit: f32) -> Option<ColorImage> {
        let stencil = |outline: Outline| painting::stencil(&outline, STENCIL_RADIUS, pixels_per_unit);
        Some(match icon {
            AtlasIcon::Tile { subject, index, is_lit } => {
                let brightness = if is_lit { 1.0 } else { DIM };
                match self.tiles[subject as usize].get(index)? {
                    (Icon::Strokes(outlines), colour) => painting::tile(outlines, *colour, pixels_per_unit, brightness),
                    (Icon::Picture(index), _) => resized(self.pictures.get(*index)?, pixels_per_unit, brightness),
                }
            }
            AtlasIcon::Emblem(index) => stencil(pictograms::emblem_outline(*EMBLEMS.get(index)?, -0.6)),
            AtlasIcon::EmblemEdge(index) => stencil(pictograms::emblem_outline(*EMBLEMS.get(index)?, 1.2)),
            AtlasIcon::Cup => stencil(pictograms::cup_outline(0.0)),
            AtlasIcon::CupEdge => stencil(pictograms::cup_outline(1.8)),
            AtlasIcon::Slate => painting::slate((2.0 * RADIUS * pixels_per_unit) as usize),
        })
    }
}

fn resized(picture: &RgbaImage, pixels_per_unit: f32, brightness: f32) -> ColorImage {
    let side = (2.0 * TILE_RADIUS * pixels_per_unit).round().max(1.0) as u32;
    let resized = imageops::resize(picture, side, side, imageops::FilterType::Triangle);
    let pixels = resized.pixels().map(|&image::Rgba([red, green, blue, alpha])| {
        let [red, green, blue] = [red, green, blue].map(|channel| (f32::from(channel) * brightness) as u8);
        Color32::from_rgba_premultiplied(red, green, blue, alpha)
    });
    ColorImage::new([side as usize; 2], pixels.collect())
}

/// An icon's font size is its diameter.
pub(in crate::ui) fn rasterizer(looks: &Looks) -> GlyphRasterizer {
    let spells = looks.spells.iter().map(|(_, look)| (look.icon.clone(), look.colour.0)).collect();
    let items = looks.items.iter().map(|(_, look)| (look.icon.clone(), look.colour.0)).collect();
    let modes = looks.modes.iter().map(|(_, look)| (look.icon.clone(), look.colour.0)).collect();
    let schools = looks.schools.iter().map(|(_, look)| (look.icon.clone(), look.colour.0)).collect();
    let icons = Icons { tiles: [spells, items, modes, schools], pictures: looks.pictures.clone() };
    let rasterizer = GlyphRasterizer::new("icons", move |request| {
        let icon = AtlasIcon::of_code_point(request.cluster.chars().next()?)?;
        let image = icons.image(icon, request.font_size_px / 2.0 / RADIUS)?;
        let is_color = matches!(icon, AtlasIcon::Tile { .. } | AtlasIcon::Slate);
        let bitmap = GlyphBitmap { image, offset_px: egui::Vec2::ZERO, is_color };
        Some(RasterizedGlyph { bitmap, advance_px: request.font_size_px })
    });
    rasterizer.with_priority(FontPriority::Highest)
}
