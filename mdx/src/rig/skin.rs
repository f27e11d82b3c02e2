//! From a pose to one geoset's palette, which holds only the matrices that its vertices use.

use std::ops::Range;

use glam::{Affine3A, Vec3};

use super::Pose;
use super::hierarchy::{Hierarchy, ROOT};
use crate::Geoset;

/// One more than a byte can name, for the vertices that nothing moves.
const UNBOUND: usize = u8::MAX as usize + 1;

/// How one geoset follows a pose.
///
/// A classic geoset's groups are averaged here, once a frame, so that a vertex needs one matrix however many nodes
/// move it. A Reforged one has too many different blends for that: its palette holds its bones, and a vertex mixes four.
#[derive(Clone, Debug)]
pub struct Skin {
    /// For each palette entry, its range of `slots`. None is empty.
    groups: Vec<Range<usize>>,
    slots: Vec<usize>,
    influences: Vec<Influence>,
    weighted: bool,
}

/// What moves one vertex: the sum of four palette entries, each times its weight over 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Influence {
    /// Indices into the palette.
    pub entries: [u16; 4],
    /// Unless the skin is [weighted](Skin::is_weighted), the first is 255 and the others are 0.
    pub weights: [u8; 4],
}

impl Skin {
    pub(super) fn new(geoset: &Geoset, hierarchy: &Hierarchy) -> Self {
        let weighted = !geoset.skin.is_empty();
        let stored: Vec<&[u32]> = geoset.groups().take(UNBOUND).collect();
        let (mut groups, mut slots) = (Vec::new(), Vec::new());
        let mut entries = [None; UNBOUND + 1];

        // A key is a bone's id in a weighted skin, and otherwise a group's index.
        let mut entry_of = |key: usize| {
            let own_id = [key as u32];
            let ids = if weighted {
                &own_id[..usize::from(key < UNBOUND)]
            } else {
                stored.get(key).copied().unwrap_or_default()
            };
            *entries[if ids.is_empty() { UNBOUND } else { key }].get_or_insert_with(|| {
                let start = slots.len();
                slots.extend(ids.iter().map(|&id| hierarchy.slot(id)).chain(ids.is_empty().then_some(ROOT)));
                groups.push(start..slots.len());
                (groups.len() - 1) as u16
            })
        };
        let influence = |vertex: usize| match geoset.skin.get(vertex) {
            Some(&[a, b, c, d, weights @ ..]) if weights != [0; 4] => {
                let ids = [a, b, c, d];
                Influence {
                    entries: std::array::from_fn(|nth| if weights[nth] > 0 { entry_of(ids[nth].into()) } else { 0 }),
                    weights,
                }
            }
            _ => {
                let group =
                    geoset.vertex_groups.get(vertex).filter(|_| !weighted).map_or(UNBOUND, |&group| group.into());
                Influence { entries: [entry_of(group), 0, 0, 0], weights: [255, 0, 0, 0] }
            }
        };
        let influences = (0..geoset.positions.len()).map(influence).collect();
        Self { groups, slots, influences, weighted }
    }

    /// By vertex.
    pub fn influences(&self) -> &[Influence] {
        &self.influences
    }

    /// Whether a vertex may need more than its first entry.
    pub fn is_weighted(&self) -> bool {
        self.weighted
    }

    /// The palette for a pose of this skin's rig.
    pub fn palette<'a>(&'a self, pose: &'a Pose) -> impl ExactSizeIterator<Item = Affine3A> + 'a {
        self.groups.iter().map(move |group| match &self.slots[group.clone()] {
            [only] => pose.at(*only),
            several => {
                let sum = several.iter().map(|&slot| pose.at(slot)).fold(Affine3A::ZERO, |sum, next| Affine3A {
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
        let moved = |(&position, influence): (&Vec3, &Influence)| {
            let pulls = influence.entries.iter().zip(influence.weights).filter(|(_, weight)| *weight > 0);
            pulls
                .map(|(&entry, weight)| {
                    palette[usize::from(entry)].transform_point3(position) * (f32::from(weight) / 255.0)
                })
                .sum::<Vec3>()
        };
        geoset.positions.iter().zip(&self.influences).map(moved).collect()
    }
}
