//! Builds a prop's shapes into the mesh of the scenery.

use std::f32::consts::{PI, TAU};

use cinderlock_renderer::LandMesh;
use glam::{Affine3A, FloatExt, Vec2, Vec3, Vec4, vec3};

use super::faces::{Finish, fan, normal_of};
use crate::content::looks::{Ground, Shape};

/// However much a pack asks for, the scenery has about this many vertices at most.
const MAX_VERTICES: usize = 100_000;
const MAX_SIDES: usize = 24;
const MAX_POINTS: usize = 16;
/// A polygon with this many sides is shaded as round.
const ROUND_SIDES: usize = 8;
/// Stone is darker toward its foot, and has its full colour at this height.
const FULL_COLOUR_HEIGHT: f32 = 330.0;
const FOOT_SHADE: f32 = 0.6;
/// The length of a chain's link, in radii.
const LINK_LENGTH: f32 = 3.2;
const MAX_LINKS_PER_SPAN: f32 = 32.0;
/// The camera looks north and down, and never sees a face that points this way.
const UNSEEN: Vec3 = vec3(0.0, 0.6, -0.8);

pub(super) struct ShapeBuilder<'a> {
    pub mesh: &'a mut LandMesh,
    /// The centre and the radius of each shape that stands in the hazard.
    pub feet: &'a mut Vec<Vec3>,
    pub ground: &'a Ground,
    pub hazard_level: f32,
    pub random: fastrand::Rng,
}

/// One copy of a shape.
struct Sweep<'a> {
    shape: &'a Shape,
    transform: Affine3A,
    finish: Finish,
}

impl ShapeBuilder<'_> {
    pub(super) fn build(&mut self, shape: &Shape, prop: Affine3A) {
        let mut points = [Vec4::ZERO; MAX_POINTS];
        for (point, given) in points.iter_mut().zip(&shape.path) {
            *point = given.map(|length| length.0).into();
        }
        let path = &points[..shape.path.len()];
        let placed = Affine3A::from_translation(shape.at.map(|length| length.0).into())
            * Affine3A::from_rotation_x(shape.tilt.to_radians());
        for side in [1.0, -1.0].into_iter().take(1 + usize::from(shape.mirror)) {
            for copy in 0..shape.ring {
                let mut varied = || shape.vary * self.random.f32();
                let turn = Affine3A::from_rotation_z((copy as f32 + varied()) * TAU / shape.ring as f32);
                let size = Vec2::splat(1.0 - 0.4 * varied()).extend(1.0 - varied());
                let colour = shape.colour.unwrap_or(self.ground.stone).0 * (1.0 - 0.3 * varied());
                let mirrored = Affine3A::from_scale(vec3(side, 1.0, 1.0));
                let transform = prop * mirrored * placed * turn * Affine3A::from_scale(size);
                let sweep = Sweep { shape, transform, finish: Finish { colour, grain: shape.grain, glow: shape.glow } };
                if shape.chain { self.chain(&sweep, path) } else { self.sweep(&sweep, path) }
            }
        }
    }

    /// Each link is two bars, and lies across the last.
    fn chain(&mut self, sweep: &Sweep, path: &[Vec4]) {
        let mut is_upright = false;
        for &[from, to] in path.array_windows() {
            let span = (to - from).truncate();
            let links = (span.length() / (LINK_LENGTH * from.w)).round().clamp(1.0, MAX_LINKS_PER_SPAN);
            let level = span.cross(Vec3::Z).normalize_or(Vec3::X);
            for link in 0..links as u32 {
                is_upright = !is_upright;
                let across = if is_upright { level.cross(span).normalize_or(Vec3::Y) } else { level } * from.w * 0.8;
                let at = |share: f32, out: f32| {
                    (from.truncate() + span * (link as f32 + share) / links + across * out).extend(0.3 * from.w)
                };
                for side in [1.0, -1.0] {
                    self.sweep(sweep, &[at(-0.2, 0.0), at(0.1, side), at(0.9, side), at(1.2, 0.0)]);
                }
            }
        }
    }

    fn sweep(&mut self, sweep: &Sweep, path: &[Vec4]) {
        let &[first, .., last] = path else { return };
        if self.mesh.vertices.len() > MAX_VERTICES {
            return;
        }
        let Sweep { shape, transform, .. } = *sweep;
        let sides = shape.sides as usize;
        let stretch = shape.stretch.map_or(Vec2::ONE, |stretch| stretch.map(|factor| factor.0).into());
        let is_lathed = path.iter().all(|point| (point.x, point.y) == (first.x, first.y));
        // Roughness is mostly the same all along a side, which makes ridges and not lumps.
        let ridges: [f32; MAX_SIDES] = std::array::from_fn(|_| self.random.f32() - 0.5);
        let mut across = Vec3::X;
        let mut before = ([Vec3::ZERO; MAX_SIDES], Vec3::ZERO);
        for (index, point) in path.iter().enumerate() {
            let onward = (path[(index + 1).min(path.len() - 1)] - path[index.saturating_sub(1)]).truncate();
            let along = if is_lathed { Vec3::Z * (last.z - first.z).signum() } else { onward.normalize_or(Vec3::Z) };
            across = across.reject_from_normalized(along).normalize_or(along.any_orthonormal_vector());
            let radius = point.w / (PI / sides as f32).cos();
            let mut ring = [Vec3::ZERO; MAX_SIDES];
            for (side, corner) in ring[..sides].iter_mut().enumerate() {
                let stray = 1.0 + shape.rough * (1.2 * ridges[side] + self.random.f32() - 0.5);
                let out = Vec2::from_angle((side as f32 + 0.5) * TAU / sides as f32) * stretch * radius * stray;
                let lift = along * shape.rough * radius * 0.7 * (self.random.f32() - 0.5) * f32::from(index > 0);
                *corner =
                    transform.transform_point3(point.truncate() + across * out.x + along.cross(across) * out.y + lift);
            }
            let centre = transform.transform_point3(point.truncate());
            if index > 0 {
                self.band(sweep, (&before.0[..sides], before.1), (&ring[..sides], centre));
            } else if centre.z < self.hazard_level + 1.0 {
                let radius = ring[..sides].iter().map(|corner| corner.distance(centre)).fold(f32::MAX, f32::min);
                self.feet.push(centre.with_z(radius));
            }
            if !shape.chain && point.w > 0.0 && (index == 0 || index == path.len() - 1) {
                let mut cap = ring;
                if index == 0 {
                    cap[..sides].reverse();
                }
                self.face(sweep, &mut cap[..sides], |_, normal| normal);
            }
            before = (ring, centre);
        }
    }

    /// Joins two rings, each with its centre.
    fn band(&mut self, sweep: &Sweep, (from, from_centre): (&[Vec3], Vec3), (to, to_centre): (&[Vec3], Vec3)) {
        let sides = from.len();
        let quad =
            |side: usize| [from[side % sides], from[(side + 1) % sides], to[(side + 1) % sides], to[side % sides]];
        let axis = (to_centre - from_centre).normalize_or_zero();
        for side in 0..sides {
            // A round shape's normals turn with its radius, and keep the face's slope along the path.
            let rounded = |corner: Vec3, normal: Vec3| {
                let out = (corner - from_centre).reject_from_normalized(axis).normalize_or_zero();
                let slope = normal.project_onto_normalized(axis);
                let turned = slope + out * (normal - slope).length() * out.dot(normal).signum();
                if sides < ROUND_SIDES || axis == Vec3::ZERO { normal } else { turned.normalize_or(normal) }
            };
            self.face(sweep, &mut quad(side), rounded);
        }
    }

    fn face(&mut self, sweep: &Sweep, corners: &mut [Vec3], normal_at: impl Fn(Vec3, Vec3) -> Vec3) {
        if sweep.transform.matrix3.determinant() < 0.0 {
            corners.reverse();
        }
        let facing = normal_of(corners);
        if facing.dot(UNSEEN) > 0.75 {
            return;
        }
        let vertex = |&corner: &Vec3| {
            let normal = normal_at(corner, facing);
            let height = ((corner.z - self.hazard_level) / FULL_COLOUR_HEIGHT).clamp(0.0, 1.0);
            let grown = ((normal.z - 0.35) * 3.0).clamp(0.0, 1.0) * (1.6 * self.ground.overgrowth).min(1.0);
            let Finish { colour, glow, .. } = sweep.finish;
            let weathered = colour.lerp(self.ground.growth.0, grown) * FOOT_SHADE.lerp(1.0, height);
            let finish = Finish { colour: if glow > 0.0 { colour } else { weathered }, ..sweep.finish };
            finish.vertex(corner, normal, facing)
        };
        fan(&mut self.mesh.vertices, &mut self.mesh.rock, corners.iter().map(vertex));
    }
}
