//! The pieces that a floor has lost, as they shudder, tilt and sink.

use cinderlock_renderer::{LandMesh, LandVertex};
use glam::{Affine3A, IVec2, Quat, Vec2, Vec3, ivec2, vec2};

use super::polygon::Polygon;
use super::survey::Survey;
use crate::scene::stage::faces::{Finish, fan, wall};
use crate::scene::stage::noise::hash;

const PIECE_WIDTH: f32 = 125.0;
/// A piece's corners stray by up to this share of its width.
const JITTER: f32 = 0.55;
const MIN_AREA: f32 = 500.0;
const MAX_PIECES: usize = 600;
/// The last piece lets go this long after the first. It is short, since they no longer bear anyone.
const MAX_DELAY_SECONDS: f32 = 0.35;
const FALL_SECONDS: f32 = 1.7;
const MAX_TILT: f32 = 0.9;
const THICKNESS: f32 = 95.0;
/// A piece tapers to this share of its width underneath.
const TAPER: f32 = 0.7;

struct Piece {
    outline: Polygon,
    centre: Vec3,
    /// The way that it leans, with a length that is its share of the most tilt.
    lean: Vec2,
    /// The seconds since it let go, which are negative until then.
    age: f32,
    has_splashed: bool,
}

#[derive(Default)]
pub(super) struct Debris {
    pieces: Vec<Piece>,
}

impl Debris {
    pub(super) fn clear(&mut self) {
        self.pieces.clear();
    }

    pub(super) fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// Breaks up what `before` has and `after` lacks, where the shore has moved by the distance `least`.
    pub(super) fn break_off(&mut self, before: &Survey, after: &Survey, least: f32) {
        let reach = (before.reach as f32 * before.cell / PIECE_WIDTH) as i32;
        let corner = |at: IVec2| (at.as_vec2() + JITTER * (vec2(hash(at, 20), hash(at, 21)) - 0.5)) * PIECE_WIDTH;
        for cell in (-reach..reach).flat_map(|y| (-reach..reach).map(move |x| ivec2(x, y))) {
            let whole = Polygon::quad([IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y].map(|step| corner(cell + step)));
            let outline = whole.cut(|place| before.inland(place)).cut(|place| -after.inland(place));
            if outline.area() < MIN_AREA || self.pieces.len() == MAX_PIECES {
                continue;
            }
            let centre = outline.centre();
            // Where the shore has not moved, the two cuts leave a sliver that is all error.
            if before.inland(centre) - after.inland(centre) < least {
                continue;
            }
            let fall = |axis: Vec2| after.inland(centre - axis) - after.inland(centre + axis);
            let seaward = vec2(fall(Vec2::X), fall(Vec2::Y)).normalize_or_zero();
            self.pieces.push(Piece {
                outline,
                centre: centre.extend(before.height(centre)),
                lean: 0.6 * seaward + vec2(hash(cell, 22), hash(cell, 23)) - 0.5,
                age: -MAX_DELAY_SECONDS * hash(cell, 24),
                has_splashed: false,
            });
        }
    }

    /// Lets time pass, and calls `splash` where each piece meets the hazard.
    pub(super) fn update(&mut self, seconds: f32, hazard_level: f32, mut splash: impl FnMut(Vec3)) {
        for piece in &mut self.pieces {
            piece.age += seconds;
            if !piece.has_splashed && piece.age > FALL_SECONDS / 2.0 {
                piece.has_splashed = true;
                splash(piece.centre.with_z(hazard_level));
            }
        }
        self.pieces.retain(|piece| piece.age < FALL_SECONDS);
    }

    pub(super) fn build(&self, hazard_level: f32, finish: Finish, mesh: &mut LandMesh) {
        mesh.clear();
        for piece in &self.pieces {
            let fallen = (piece.age / FALL_SECONDS).max(0.0);
            let depth = (piece.centre.z - hazard_level + PIECE_WIDTH) * fallen * (0.25 + 0.75 * fallen);
            let rotation = Quat::from_scaled_axis(piece.lean.perp().extend(0.0) * MAX_TILT * fallen.sqrt() * fallen);
            let drift = (piece.lean * 40.0 * fallen).extend(-depth - 2.0);
            let transform = Affine3A::from_rotation_translation(rotation, piece.centre + drift);
            let moved = |place: Vec2, share: f32, up: f32| {
                transform.transform_point3(((place - piece.centre.truncate()) * share).extend(up))
            };
            let top = piece.outline.corners().iter().map(|&place| {
                let mut vertex = LandVertex::paved(place.extend(0.0), rotation * Vec3::Z, 1.0);
                vertex.position = moved(place, 0.95, 0.0);
                vertex
            });
            fan(&mut mesh.vertices, &mut mesh.paved, top);
            for ends in piece.outline.edges() {
                let [above, below] =
                    [(0.95, 0.0), (TAPER, -THICKNESS)].map(|(share, up)| ends.map(|end| moved(end, share, up)));
                wall(mesh, above, below, [1.1, 0.6], finish);
            }
        }
    }
}
