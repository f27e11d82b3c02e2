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
    /// there are any, they replace the matrix groups. [`skin_weights`](Self::skin_weights) serves every version.
    pub skin: Vec<[u8; 8]>,
    /// The high bytes of the object ids in `skin`, from version 1400. It is empty if no id is over 255.
    pub skin_high_bytes: Vec<[u8; 4]>,
    pub extent: Extent,
    pub sequence_extents: Vec<Extent>,
    pub uv_sets: Vec<Vec<Vec2>>,
}

impl Geoset {
    pub(crate) const TRIANGLE_LIST: u32 = 4;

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

    /// Each row of [`skin`](Self::skin), with its object ids whole.
    pub fn skin_weights(&self) -> impl ExactSizeIterator<Item = SkinWeights> {
        self.skin.iter().enumerate().map(|(vertex, &[a, b, c, d, weights @ ..])| {
            let high = self.skin_high_bytes.get(vertex).copied().unwrap_or_default();
            let bones = std::array::from_fn(|index| u16::from_le_bytes([[a, b, c, d][index], high[index]]));
            SkinWeights { bones, weights }
        })
    }

    /// Replaces the skin. An object id over 255 needs version 1400.
    pub fn set_skin_weights(&mut self, rows: impl IntoIterator<Item = SkinWeights>) {
        let split = rows.into_iter().map(|SkinWeights { bones, weights: [w, x, y, z] }| {
            let [a, b, c, d] = bones.map(|bone| bone as u8);
            ([a, b, c, d, w, x, y, z], bones.map(|bone| (bone >> u8::BITS) as u8))
        });
        (self.skin, self.skin_high_bytes) = split.unzip();
        if !self.has_wide_skin() {
            self.skin_high_bytes = Vec::new();
        }
    }

    pub(crate) fn has_wide_skin(&self) -> bool {
        self.skin_high_bytes.iter().take(self.skin.len()).any(|&high| high != [0; 4])
    }

    /// The skin as version 1400 stores it: eight numbers for each vertex.
    pub(crate) fn wide_skin(&self) -> Vec<u16> {
        self.skin_weights().flat_map(|row| [row.bones, row.weights.map(u16::from)]).flatten().collect()
    }

    /// The reverse of [`wide_skin`](Self::wide_skin). The error is a weight over 255.
    pub(crate) fn set_wide_skin(&mut self, numbers: &[u16]) -> Result<(), u16> {
        let (rows, _) = numbers.as_chunks::<8>();
        if let Some(&weight) = rows.iter().flat_map(|row| &row[4..]).find(|&&weight| weight > u8::MAX.into()) {
            return Err(weight);
        }
        self.set_skin_weights(rows.iter().map(|&[a, b, c, d, weights @ ..]| SkinWeights {
            bones: [a, b, c, d],
            weights: weights.map(|weight| weight as u8),
        }));
        Ok(())
    }
}

/// What moves one vertex of a Reforged geoset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SkinWeights {
    /// Object ids. One whose weight is 0 means nothing.
    pub bones: [u16; 4],
    /// The weight of each bone, out of 255.
    pub weights: [u8; 4],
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
