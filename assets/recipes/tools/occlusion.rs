//! Ambient occlusion, found by marching rays through a voxel grid of the density of a model's surfaces.

use glam::{IVec3, Vec3};

use super::piece::{Piece, Shading};

/// The number of cells along the model's longest side.
const CELLS: i32 = 72;
const RAYS: usize = 28;
const STEPS: usize = 9;

pub(super) struct Occlusion {
    origin: Vec3,
    cell: f32,
    /// The area of surface in each cell, in faces of a cell.
    density: Vec<f32>,
    rays: Vec<Vec3>,
}

impl Occlusion {
    pub(super) fn new(pieces: &[Piece]) -> Self {
        let mut triangles: Vec<[Vec3; 3]> = Vec::new();
        for piece in pieces.iter().filter(|piece| piece.shading == Shading::Lit) {
            for &flip in piece.reflections() {
                triangles.extend(piece.grid.triangles.iter().map(|&ids| piece.grid.positions(ids).map(|at| at * flip)));
            }
        }
        let corners = || triangles.as_flattened().iter().copied();
        let (min, max) = (corners().fold(Vec3::MAX, Vec3::min), corners().fold(Vec3::MIN, Vec3::max));
        let cell = (max - min).max_element() / (CELLS - 3) as f32;

        let golden_angle = std::f32::consts::PI * (3.0 - 5_f32.sqrt());
        let ray = |index: usize| {
            let z = 1.0 - (2 * index + 1) as f32 / RAYS as f32;
            (glam::Vec2::from_angle(golden_angle * index as f32) * (1.0 - z * z).sqrt()).extend(z)
        };
        let density = vec![0.0; CELLS.pow(3) as usize];
        let mut occlusion = Self { origin: min - cell, cell, density, rays: (0..RAYS).map(ray).collect() };
        for triangle in triangles {
            occlusion.add(triangle);
        }
        occlusion
    }

    fn add(&mut self, [a, b, c]: [Vec3; 3]) {
        if a.distance(b).max(b.distance(c)).max(c.distance(a)) > self.cell {
            let [ab, bc, ca] = [a.midpoint(b), b.midpoint(c), c.midpoint(a)];
            for part in [[a, ab, ca], [b, bc, ab], [c, ca, bc], [ab, bc, ca]] {
                self.add(part);
            }
            return;
        }
        let area = (b - a).cross(c - a).length() / 2.0 / (self.cell * self.cell);
        for (index, share) in self.trilinear_cells((a + b + c) / 3.0) {
            self.density[index] += area * share;
        }
    }

    /// The indices of the eight cells round `place`, with their trilinear weights.
    fn trilinear_cells(&self, place: Vec3) -> impl Iterator<Item = (usize, f32)> + use<> {
        let place = (place - self.origin) / self.cell;
        let is_in_grid = place.min_element() >= 0.0 && place.max_element() < (CELLS - 1) as f32;
        (0..if is_in_grid { 8 } else { 0 }).map(move |bits| {
            let cell = place.as_ivec3() + IVec3::new(bits & 1, bits >> 1 & 1, bits >> 2);
            let index = ((cell.z * CELLS + cell.y) * CELLS + cell.x) as usize;
            let weight = (1.0 - (place - cell.as_vec3()).abs()).element_product();
            (index, weight)
        })
    }

    /// How much of the sky a point sees, from 0 to 1. Light from above counts most.
    pub(super) fn openness(&self, position: Vec3, normal: Vec3) -> f32 {
        let start = position + normal * self.cell * 1.1;
        let mut seen = 0.0;
        let mut total = 0.0;
        for &ray in self.rays.iter().filter(|ray| ray.dot(normal) > 0.0) {
            let places = (0..STEPS).map(|step| start + ray * self.cell * 1.2 * step as f32);
            let cells = places.flat_map(|place| self.trilinear_cells(place));
            let thickness: f32 = cells.map(|(index, share)| self.density[index] * share).sum();
            let weight = ray.dot(normal) * (1.3 + ray.z);
            seen += weight * (-1.2 * thickness).exp();
            total += weight;
        }
        seen / total
    }
}
