//! The top of the floor, in as few and as large triangles as will do: a small one costs a tiling GPU far more than its
//! pixels.

use cinderlock_renderer::{LandMesh, LandVertex};
use glam::{IVec2, Vec2, Vec3, ivec2};

use super::polygon::Polygon;
use super::survey::Survey;
use crate::scene::stage::faces::fan;

/// The paving ends this far from the shore, under the kerb.
const MARGIN: f32 = 22.0;
/// The largest square, in cells.
const LARGEST: i32 = 16;
/// A square may be this far off the floor's true height. Splats are lifted by more.
const TOLERANCE: f32 = 0.45;
/// Squares overlap by this much, or the hazard would glint through where one meets two smaller ones.
const OVERLAP: f32 = 0.8;
const CORNERS: [IVec2; 4] = [ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1)];

/// Paves `survey`. Beyond the radius `wall` the paving stays level, under the wall's own mesh.
pub(super) fn lay(survey: &Survey, wall: Option<f32>, mesh: &mut LandMesh) {
    let paver = Paver { survey, wall: wall.map_or(f32::MAX, |wall| (wall - 1.5 * survey.cell).max(0.0)) };
    let reach = (survey.reach + LARGEST - 1) / LARGEST;
    for y in -reach..reach {
        for x in -reach..reach {
            paver.pave(ivec2(x, y) * LARGEST, LARGEST, mesh);
        }
    }
}

struct Paver<'a> {
    survey: &'a Survey,
    wall: f32,
}

impl Paver<'_> {
    fn height(&self, place: Vec2) -> f32 {
        self.survey.height(place.clamp_length_max(self.wall))
    }

    /// Paves a square of `side` cells from the point `corner`, whole or in quarters.
    fn pave(&self, corner: IVec2, side: i32, mesh: &mut LandMesh) {
        let survey = self.survey;
        let offsets = || (0..=side).flat_map(|y| (0..=side).map(move |x| ivec2(x, y)));
        let is_paved = |offset| survey.inland_at(corner + offset) > MARGIN;
        if !offsets().any(is_paved) {
            return;
        }
        let places = CORNERS.map(|offset| survey.place(corner + offset * side));
        let [south_west, south_east, _, north_west] = places.map(|place| self.height(place));
        let is_planar = |offset: IVec2| {
            let rise = Vec2::new(south_east - south_west, north_west - south_west).dot(offset.as_vec2()) / side as f32;
            (self.height(survey.place(corner + offset)) - south_west - rise).abs() < TOLERANCE
        };
        if side > 1 && !(offsets().all(is_paved) && offsets().all(is_planar)) {
            return CORNERS.into_iter().for_each(|offset| self.pave(corner + offset * side / 2, side / 2, mesh));
        }

        let grown = std::array::from_fn(|index| places[index] + (CORNERS[index].as_vec2() * 2.0 - 1.0) * OVERLAP);
        let polygon = Polygon::quad(grown);
        let polygon = if side == 1 { polygon.cut(|place| survey.inland(place) - MARGIN) } else { polygon };
        let vertex = |&place: &Vec2| {
            let normal = if self.wall < f32::MAX { Vec3::Z } else { survey.normal(place) };
            LandVertex::paved(place.extend(self.height(place)), normal, 0.0)
        };
        fan(&mut mesh.vertices, &mut mesh.paved, polygon.corners().iter().map(vertex));
    }
}
