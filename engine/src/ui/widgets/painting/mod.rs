//! Paints icons from their strokes, at the size at which they are shown.
//!
//! An icon is stored as a few shapes and colours. All its light, depth and brushwork come from here, so every icon is
//! in one style, a pack's too, and is sharp on any screen.

mod field;
mod noise;

use egui::{Color32, ColorImage};
use field::{Field, REACH, Sheet};
use glam::{Vec2, Vec3, vec2, vec3};

use super::theme::opaque;
use crate::content::looks::{Finish, Outline};

/// A tile reaches this far to each side, in the units of strokes.
pub(super) const TILE_RADIUS: f32 = 12.0;
const TO_LIGHT: Vec3 = vec3(-0.45, -0.62, 0.64);
const SHADOW_OFFSET: Vec2 = vec2(0.6, 0.9);
const OUTLINE_WIDTH: f32 = 0.42;
/// Shadows lean toward violet and lights toward cream, as a painter's do.
const SHADOW_HUE: Vec3 = vec3(0.05, 0.02, 0.1);
const LIGHT_HUE: Vec3 = vec3(1.0, 0.97, 0.86);
const TILE_BEVEL: f32 = 0.9;

/// Goes smoothly from 0 at `from` to 1 at `to`.
fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// `colour` in so much `light`: black at 0, itself at 0.6, and nearly white at 1.2.
fn lit(colour: Vec3, light: f32) -> Vec3 {
    let deep = colour * colour * 0.45 + SHADOW_HUE;
    let bright = (colour + colour.map(f32::sqrt) * 0.4).min(Vec3::ONE);
    let dark_half = (SHADOW_HUE * 0.5).lerp(deep, ramp(-0.1, 0.3, light)).lerp(colour, ramp(0.2, 0.68, light));
    dark_half.lerp(bright, ramp(0.58, 0.92, light)).lerp(LIGHT_HUE, ramp(0.82, 1.25, light))
}

/// Adds light without ever passing white.
fn screen(under: Vec3, light: Vec3) -> Vec3 {
    under + (Vec3::ONE - under) * light.min(Vec3::ONE)
}

fn backdrop(at: Vec2, heart: Vec2, colour: Vec3) -> Vec3 {
    let away = (at - heart).length();
    let swirled = Vec2::from_angle(away * 0.09).rotate(at - heart);
    let clouds = noise::clouds(swirled * vec2(0.16, 0.34) + colour.truncate() * 40.0);
    lit(colour, 0.66 - away * 0.023 + (clouds - 0.5) * 0.4) * 0.9
}

struct Brush {
    field: Field,
    sheet: Sheet,
    colour: Vec3,
    /// The backdrop's colour, which a solid catches on its shaded side.
    bounce: Vec3,
    /// How deep the stroke is at its deepest.
    depth: f32,
}

impl Brush {
    fn solid(&self, index: usize, under: Vec3, is_metal: bool) -> Vec3 {
        let distance = self.field.distances[index];
        let shadowed = under * (1.0 - 0.6 * ramp(1.3, -0.5, self.field.beside(index, -SHADOW_OFFSET)));
        let outlined = shadowed.lerp(lit(self.colour, 0.04), 0.9 * self.sheet.coverage(distance - OUTLINE_WIDTH));
        let coverage = self.sheet.coverage(distance);
        if coverage == 0.0 {
            return outlined;
        }
        let at = self.sheet.place(index);
        let inward = (-distance / self.depth).clamp(0.0, 1.0);
        let tilt = if is_metal { 0.12 + 0.6 * ramp(1.1, 0.85, -distance) } else { 0.92 * (1.0 - inward) };
        let lean = (self.field.slope(index, if is_metal { 0.15 } else { 0.5 }) * tilt).clamp_length_max(0.98);
        let facing = lean.extend((1.0 - lean.length_squared()).sqrt()).dot(TO_LIGHT);
        let dabs = noise::clouds(vec2(at.x + at.y, (at.x - at.y) * 2.2) * 0.35) - 0.5;
        let sheen = if is_metal { 0.13 * ((at.x + at.y) * 0.55 + 2.4).sin() } else { 0.0 };
        let light = 0.24 + 0.54 * facing + 0.2 * ramp(0.88, 1.0, facing) - 0.012 * (at.x + at.y) + 0.2 * dabs + sheen;
        let rim = self.bounce * 0.5 * ramp(0.55, 0.95, lean.dot(vec2(0.7, 0.7)));
        outlined.lerp(screen(lit(self.colour, light), rim), coverage)
    }

    fn glow(&self, index: usize, under: Vec3) -> Vec3 {
        let distance = self.field.distances[index];
        let halo = screen(under, self.colour * 0.6 * ramp(REACH, -1.0, distance).powi(2));
        let flicker = noise::clouds(self.sheet.place(index) * 0.5) - 0.5;
        let heat = -distance / self.depth;
        halo.lerp(lit(self.colour, 0.6 + heat * (0.52 + 0.5 * flicker)), self.sheet.coverage(distance))
    }

    fn paint(&self, finish: Finish, index: usize, under: Vec3) -> Vec3 {
        let distance = self.field.distances[index];
        match finish {
            Finish::Solid | Finish::Metal => self.solid(index, under, finish == Finish::Metal),
            Finish::Glow => self.glow(index, under),
            Finish::Haze => {
                let wisps = 0.35 + 0.6 * noise::clouds(self.sheet.place(index) * 0.4);
                under.lerp(self.colour, wisps * ramp(1.2, -1.4, distance))
            }
            Finish::Flat => under.lerp(self.colour, self.sheet.coverage(distance)),
            Finish::Backdrop => under,
        }
    }
}

/// Raises the tile's edge, like a button's.
fn bevel(at: Vec2, colour: Vec3) -> Vec3 {
    let inset = TILE_RADIUS - at.abs().max_element();
    let edge = if at.x + at.y < 0.0 { screen(colour, Vec3::splat(0.22)) } else { colour * 0.4 };
    (colour * (0.7 + 0.3 * ramp(0.0, 4.0, inset))).lerp(edge, ramp(TILE_BEVEL, 0.4 * TILE_BEVEL, inset))
}

/// A square tile with `outlines` on it, for a look of the colour `own`.
pub(super) fn tile(outlines: &[Outline], own: Vec3, pixels_per_unit: f32, brightness: f32) -> ColorImage {
    let sheet = Sheet::new(TILE_RADIUS, pixels_per_unit);
    let colour_of = |outline: &Outline| outline.paint.mix(own, own).truncate().min(Vec3::ONE);
    let (heart, bounce) = match outlines.iter().find(|outline| outline.finish == Finish::Backdrop) {
        Some(outline) => (outline.paths[0][0].truncate(), colour_of(outline)),
        None => (Vec2::ZERO, own * 0.6),
    };
    let places = (0..sheet.side * sheet.side).map(|index| sheet.place(index));
    let mut pixels: Vec<Vec3> = places.clone().map(|at| backdrop(at, heart, bounce)).collect();
    for outline in outlines.iter().filter(|outline| outline.finish != Finish::Backdrop) {
        let field = Field::new(outline, sheet);
        let depth = field.distances.iter().fold(0.3, |deepest: f32, distance| deepest.max(-distance));
        let brush = Brush { field, sheet, colour: colour_of(outline), bounce, depth };
        for (index, pixel) in pixels.iter_mut().enumerate().filter(|(index, _)| brush.field.distances[*index] < REACH) {
            *pixel = brush.paint(outline.finish, index, *pixel);
        }
    }
    let finished = places.zip(pixels).map(|(at, colour)| opaque(bevel(at, colour) * brightness));
    ColorImage::new([sheet.side; 2], finished.collect())
}

/// `outline` in white on nothing, to be tinted, in a square that reaches `radius` to each side.
pub(super) fn stencil(outline: &Outline, radius: f32, pixels_per_unit: f32) -> ColorImage {
    let sheet = Sheet::new(radius, pixels_per_unit);
    let alpha = |distance| Color32::from_white_alpha((255.0 * sheet.coverage(distance)) as u8);
    ColorImage::new([sheet.side; 2], Field::new(outline, sheet).distances.into_iter().map(alpha).collect())
}

/// Grey, mottled slate with a few veins, to be tinted.
pub(super) fn slate(side: usize) -> ColorImage {
    let pixel = |index: usize| {
        let at = vec2((index % side) as f32, (index / side) as f32) / side as f32;
        let mottle = noise::clouds(at * vec2(5.0, 8.0));
        let relief = noise::clouds(at * 19.0) - noise::clouds(at * 19.0 + 0.12);
        let vein = ramp(0.012, 0.0, (noise::clouds(at * 3.0 + 9.0) - 0.5).abs());
        opaque(Vec3::splat(0.6 + 0.3 * mottle + 0.5 * relief + 0.1 * noise::value(at * 110.0) - 0.12 * vein))
    };
    ColorImage::new([side; 2], (0..side * side).map(pixel).collect())
}
