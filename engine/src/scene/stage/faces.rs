//! Adds flat faces to a mesh of land.

use cinderlock_renderer::{LandMesh, LandVertex};
use glam::{Vec2, Vec3, Vec4};

use crate::content::looks::Grain;

/// A face whose normal points up or down by more than this is textured from above.
const LEVEL: f32 = 0.8;

/// What a face of rock is made of.
#[derive(Clone, Copy)]
pub(super) struct Finish {
    pub colour: Vec3,
    pub grain: Grain,
    pub glow: f32,
}

impl Finish {
    pub(super) fn new(colour: Vec3, grain: Grain) -> Self {
        Self { colour, grain, glow: 0.0 }
    }

    pub(super) fn shaded(self, shade: f32) -> Self {
        Self { colour: self.colour * shade, ..self }
    }

    /// A vertex of a face that looks along `facing`.
    pub(super) fn vertex(self, position: Vec3, normal: Vec3, facing: Vec3) -> LandVertex {
        let place = if facing.z.abs() > LEVEL {
            position.truncate()
        } else {
            Vec2::new(facing.truncate().normalize().perp().dot(position.truncate()), position.z)
        };
        LandVertex::rock(position, normal, place, self.colour.extend(self.glow), Vec4::AXES[self.grain as usize])
    }
}

/// The normal of a polygon whose corners go anticlockwise. It need not be quite flat.
pub(super) fn normal_of(corners: &[Vec3]) -> Vec3 {
    let spans = corners.windows(2).map(|pair| (pair[0] - corners[0]).cross(pair[1] - corners[0]));
    spans.sum::<Vec3>().normalize_or(Vec3::Z)
}

/// Adds a convex polygon to `vertices`, and its triangles to `indices`.
pub(super) fn fan(vertices: &mut Vec<LandVertex>, indices: &mut Vec<u32>, corners: impl Iterator<Item = LandVertex>) {
    let first = vertices.len() as u32;
    vertices.extend(corners);
    indices.extend((first + 2..vertices.len() as u32).flat_map(|index| [first, index - 1, index]));
}

/// Adds a face of rock, each corner of which has a shade of its own.
pub(super) fn rock_face<const N: usize>(mesh: &mut LandMesh, corners: [Vec3; N], shades: [f32; N], finish: Finish) {
    let normal = normal_of(&corners);
    let vertex = |(corner, shade)| finish.shaded(shade).vertex(corner, normal, normal);
    fan(&mut mesh.vertices, &mut mesh.rock, corners.into_iter().zip(shades).map(vertex));
}

/// Adds the face between two edges that run to the right as it is seen, with a shade for each.
pub(super) fn wall(mesh: &mut LandMesh, top: [Vec3; 2], bottom: [Vec3; 2], [above, below]: [f32; 2], finish: Finish) {
    rock_face(mesh, [bottom[0], bottom[1], top[1], top[0]], [below, below, above, above], finish);
}
