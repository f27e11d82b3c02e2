//! From a pose to one geoset's palette: a matrix for each group that its vertices use.

use std::ops::Range;

use glam::{Affine3A, Vec3};

use super::Pose;
use super::hierarchy::{Hierarchy, ROOT};
use crate::Geoset;

/// How one geoset follows a pose.
///
/// Groups are averaged here, once a frame, so that a vertex needs one matrix however many nodes move it.
#[derive(Clone, Debug)]
pub struct Skin {
    /// For each palette entry, its range of `slots`. None is empty.
    groups: Vec<Range<usize>>,
    slots: Vec<usize>,
    vertex_entries: Vec<u16>,
}

impl Skin {
    pub(super) fn new(geoset: &Geoset, hierarchy: &Hierarchy) -> Self {
        const GROUPS: usize = u8::MAX as usize + 1;
        let stored: Vec<&[u32]> = geoset.groups().take(GROUPS).collect();
        let (mut groups, mut slots) = (Vec::new(), Vec::new());
        // One more, for the vertices that are in no group.
        let mut entries = [None; GROUPS + 1];

        let entry_of = |vertex: usize| {
            let group = geoset.vertex_groups.get(vertex).map_or(GROUPS, |&group| group.into()).min(stored.len());
            *entries[group].get_or_insert_with(|| {
                let start = slots.len();
                match stored.get(group).filter(|ids| !ids.is_empty()) {
                    Some(ids) => slots.extend(ids.iter().map(|&id| hierarchy.slot(id))),
                    None => slots.push(ROOT),
                }
                groups.push(start..slots.len());
                (groups.len() - 1) as u16
            })
        };
        let vertex_entries = (0..geoset.positions.len()).map(entry_of).collect();
        Self { groups, slots, vertex_entries }
    }

    /// For each vertex, the index of its matrix in the palette.
    pub fn vertex_entries(&self) -> &[u16] {
        &self.vertex_entries
    }

    /// The palette for a pose of this skin's rig.
    pub fn palette<'a>(&'a self, pose: &'a Pose) -> impl ExactSizeIterator<Item = Affine3A> + 'a {
        let matrix = |slot: &usize| *pose.matrices.get(*slot).unwrap_or(&Affine3A::IDENTITY);
        self.groups.iter().map(move |group| match &self.slots[group.clone()] {
            [only] => matrix(only),
            several => {
                let sum = several.iter().map(matrix).fold(Affine3A::ZERO, |sum, next| Affine3A {
                    matrix3: sum.matrix3 + next.matrix3,
                    translation: sum.translation + next.translation,
                });
                let share = 1.0 / several.len() as f32;
                Affine3A { matrix3: sum.matrix3 * share, translation: sum.translation * share }
            }
        })
    }

    /// The posed vertices of the geoset that this skin was made from, as a renderer computes them.
    pub fn vertices(&self, geoset: &Geoset, pose: &Pose) -> Vec<Vec3> {
        let palette: Vec<Affine3A> = self.palette(pose).collect();
        let vertices = geoset.positions.iter().zip(&self.vertex_entries);
        vertices.map(|(&position, &entry)| palette[usize::from(entry)].transform_point3(position)).collect()
    }
}
