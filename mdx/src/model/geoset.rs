//! Meshes, which the format calls geosets.

use glam::{Vec2, Vec3};

use super::extent::Extent;
use super::track::Animated;

/// A mesh with one material.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Geoset {
    /// The vertices in model space, as the rest pose has them.
    pub positions: Vec<Vec3>,
    pub normals: Vec<Vec3>,
    /// The type of each run of indices; 4, a triangle list, is the only one in use.
    pub primitive_types: Vec<u32>,
    pub primitive_lengths: Vec<u32>,
    pub indices: Vec<u16>,
    /// The matrix group of each vertex. A vertex moves by the average of its group's nodes.
    pub vertex_groups: Vec<u8>,
    pub group_lengths: Vec<u32>,
    /// The object ids of all groups, one group after another.
    pub group_nodes: Vec<u32>,
    pub material: u32,
    pub selection_group: u32,
    pub selection_flags: u32,
    /// The level that the geoset belongs to, from version 900: 0 is the finest, and -1 means all of them.
    pub level_of_detail: i32,
    /// The geoset's name, from version 900.
    pub name: String,
    /// The tangent of each vertex, from version 900.
    pub tangents: Vec<[f32; 4]>,
    /// Skin weights, from version 900: for each vertex, four object ids and then their four weights out of 255. If
    /// there are any, they replace the matrix groups.
    pub skin: Vec<[u8; 8]>,
    pub extent: Extent,
    pub sequence_extents: Vec<Extent>,
    pub uv_sets: Vec<Vec<Vec2>>,
}

impl Geoset {
    /// The triangles whose three vertices exist.
    pub fn triangles(&self) -> impl Iterator<Item = [u16; 3]> {
        let exists = |index: &u16| usize::from(*index) < self.positions.len();
        let (triangles, _) = self.indices.as_chunks::<3>();
        triangles.iter().copied().filter(move |triangle| triangle.iter().all(exists))
    }

    /// The object ids of each matrix group, cut short where `group_nodes` runs out.
    pub fn groups(&self) -> impl Iterator<Item = &[u32]> {
        let mut rest = &self.group_nodes[..];
        self.group_lengths.iter().map(move |&length| {
            let (group, after) = rest.split_at(rest.len().min(length as usize));
            rest = after;
            group
        })
    }
}

/// Splits a row of [`Geoset::skin`] into its object ids and their weights.
pub(crate) fn split_skin_row([a, b, c, d, weights @ ..]: [u8; 8]) -> ([u8; 4], [u8; 4]) {
    ([a, b, c, d], weights)
}

/// Fades, hides or tints one geoset.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GeosetAnimation {
    pub alpha: Animated<f32>,
    pub flags: u32,
    /// The tint. Its fixed value is RGB, but its track's keys are BGR.
    pub colour: Animated<Vec3>,
    pub geoset: Option<u32>,
}

impl GeosetAnimation {
    pub const USES_COLOUR: u32 = 0x2;
}
