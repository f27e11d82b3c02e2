//! The signed distance to a stroke, at each pixel near it.

use std::ops::Range;

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::content::looks::Outline;

/// Distances are known up to this, inside and out, in the units of strokes. Halos and bevels are no wider.
pub(super) const REACH: f32 = 3.2;

/// A square of pixels, with the strokes' origin in its middle.
#[derive(Clone, Copy)]
pub(super) struct Sheet {
    pub side: usize,
    pub pixels_per_unit: f32,
}

impl Sheet {
    pub(super) fn new(radius: f32, pixels_per_unit: f32) -> Self {
        Self { side: (2.0 * radius * pixels_per_unit).round().max(1.0) as usize, pixels_per_unit }
    }

    fn coordinate(self, pixel: usize) -> f32 {
        (pixel as f32 + 0.5 - self.side as f32 / 2.0) / self.pixels_per_unit
    }

    pub(super) fn place(self, index: usize) -> Vec2 {
        Vec2::new(self.coordinate(index % self.side), self.coordinate(index / self.side))
    }

    /// The rows or the columns whose middles lie between two coordinates.
    fn between(self, low: f32, high: f32) -> Range<usize> {
        let pixel = |at: f32| ((at * self.pixels_per_unit + self.side as f32 / 2.0 + 0.5) as usize).min(self.side);
        pixel(low)..pixel(high)
    }

    /// How much of a pixel is covered by a shape that is `distance` away.
    pub(super) fn coverage(self, distance: f32) -> f32 {
        (0.5 - distance * self.pixels_per_unit).clamp(0.0, 1.0)
    }
}

pub(super) struct Field {
    sheet: Sheet,
    /// Negative inside the stroke.
    pub distances: Vec<f32>,
}

impl Field {
    pub(super) fn new(outline: &Outline, sheet: Sheet) -> Self {
        let mut field = Self { sheet, distances: vec![REACH; sheet.side * sheet.side] };
        for path in &outline.paths {
            if outline.is_filled {
                field.add_polygon(path);
            } else {
                path.windows(2).for_each(|ends| field.add_segment(ends[0], ends[1]));
            }
        }
        field
    }

    /// Adds a line whose ends have the radii `z`.
    fn add_segment(&mut self, from: Vec3, to: Vec3) {
        let sheet = self.sheet;
        let margin = REACH + from.z.max(to.z);
        let (low, high) = (from.min(to) - margin, from.max(to) + margin);
        let edge = (to - from).xy();
        let length_squared = edge.length_squared().max(f32::EPSILON);
        for row in sheet.between(low.y, high.y) {
            for column in sheet.between(low.x, high.x) {
                let offset = Vec2::new(sheet.coordinate(column), sheet.coordinate(row)) - from.xy();
                let along = (offset.dot(edge) / length_squared).clamp(0.0, 1.0);
                let distance = (offset - edge * along).length() - from.z - (to.z - from.z) * along;
                let nearest = &mut self.distances[row * sheet.side + column];
                *nearest = nearest.min(distance);
            }
        }
    }

    fn add_polygon(&mut self, corners: &[Vec3]) {
        let sheet = self.sheet;
        let edges = || corners.iter().zip(corners.iter().cycle().skip(1));
        let mut own = Self { sheet, distances: vec![REACH; self.distances.len()] };
        edges().for_each(|(from, to)| own.add_segment(from.with_z(0.0), to.with_z(0.0)));
        let mut crossings = Vec::new();
        for (row, distances) in own.distances.chunks_mut(sheet.side).enumerate() {
            let y = sheet.coordinate(row);
            let crossing = edges().filter(|(from, to)| (from.y > y) != (to.y > y));
            crossings.clear();
            crossings.extend(crossing.map(|(from, to)| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y)));
            crossings.sort_by(f32::total_cmp);
            for &[enter, leave] in crossings.as_chunks().0 {
                distances[sheet.between(enter, leave)].iter_mut().for_each(|distance| *distance = -*distance);
            }
        }
        for (nearest, own) in self.distances.iter_mut().zip(own.distances).filter(|(_, own)| *own < REACH) {
            *nearest = nearest.min(own - corners[0].z);
        }
    }

    /// The distance at `offset` units from a pixel, or at the sheet's edge if that is nearer.
    pub(super) fn beside(&self, index: usize, offset: Vec2) -> f32 {
        let Sheet { side, pixels_per_unit } = self.sheet;
        let at = Vec2::new((index % side) as f32, (index / side) as f32) + offset * pixels_per_unit + 0.5;
        self.distances[(at.y as usize).min(side - 1) * side + (at.x as usize).min(side - 1)]
    }

    /// The way out of the stroke. It is measured over `span`, so that it shrinks to nothing along a ridge.
    pub(super) fn slope(&self, index: usize, span: f32) -> Vec2 {
        let span = (span * self.sheet.pixels_per_unit).round().max(1.0) / self.sheet.pixels_per_unit;
        let along = |axis: Vec2| self.beside(index, axis * span) - self.beside(index, -axis * span);
        Vec2::new(along(Vec2::X), along(Vec2::Y)) / (2.0 * span)
    }
}
