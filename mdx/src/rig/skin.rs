//! Turns a pose into one geoset's matrix palette, which holds only the matrices that its vertices use.

use std::collections::HashMap;
use std::ops::Range;

use glam::{Affine3A, Vec3};

use super::hierarchy::Hierarchy;
use super::pose::{Pose, ROOT_SLOT};
use crate::{Geoset, SkinWeights};

/// A vertex names its matrix group in one byte, and before version 1400 each of its bones too.
const MAX_KEYS: usize = 256;
const FULL_WEIGHT: u8 = u8::MAX;

/// How one geoset follows a pose.
///
/// A classic geoset's groups are averaged here, once a frame, so that a vertex needs one matrix however many nodes
/// move it. A Reforged one has too many different blends for that: its palette holds its bones, and a vertex blends
/// four of them.
#[derive(Clone, Debug)]
pub struct Skin {
    entries: Vec<Entry>,
    slots: Vec<usize>,
    influences: Vec<Influence>,
    weighted: bool,
}

/// A matrix of the palette: the average of those in a pose's slots.
#[derive(Clone, Debug)]
struct Entry {
    first_slot: usize,
    /// The range of the skin's `slots` that holds the others. Most entries have none.
    others: Range<usize>,
    weight: f32,
}

/// What moves one vertex: the sum of four palette entries, each times its weight over 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Influence {
    /// The indices of the entries in the palette.
    pub entries: [u16; 4],
    /// The weight of each entry. Unless the skin is [weighted](Skin::is_weighted), the first is 255 and the
    /// others are 0.
    pub weights: [u8; 4],
}

impl Skin {
    pub(super) fn new(geoset: &Geoset, hierarchy: &Hierarchy) -> Self {
        let weighted = !geoset.skin.is_empty();
        let groups: Vec<&[u32]> = geoset.groups().take(MAX_KEYS).collect();
        let mut palette = PaletteBuilder::new(hierarchy);
        let mut influences = Vec::with_capacity(geoset.positions.len());
        let mut rows = geoset.skin_weights();
        for vertex in 0..geoset.positions.len() {
            influences.push(if weighted {
                palette.weighted_influence(rows.next().unwrap_or_default())
            } else {
                palette.group_influence(geoset.vertex_groups.get(vertex).copied(), &groups)
            });
        }
        Self { entries: palette.entries, slots: palette.slots, influences, weighted }
    }

    /// The influence of each vertex, in the geoset's order.
    pub fn influences(&self) -> &[Influence] {
        &self.influences
    }

    /// Whether a vertex may need more than its first entry.
    pub fn is_weighted(&self) -> bool {
        self.weighted
    }

    /// The palette for a pose of this skin's rig.
    pub fn palette<'a>(&'a self, pose: &'a Pose) -> impl ExactSizeIterator<Item = Affine3A> + 'a {
        self.entries.iter().map(
            #[inline(always)]
            move |entry| entry.matrix(&self.slots, pose),
        )
    }

    /// The posed vertices of the geoset that this skin was made from, as a renderer computes them.
    pub fn vertices(&self, geoset: &Geoset, pose: &Pose) -> Vec<Vec3> {
        let palette: Vec<Affine3A> = self.palette(pose).collect();
        let vertices = geoset.positions.iter().zip(&self.influences);
        vertices.map(|(&position, influence)| influence.transform(position, &palette)).collect()
    }
}

impl Entry {
    #[inline(always)]
    fn matrix(&self, slots: &[usize], pose: &Pose) -> Affine3A {
        let mut sum = pose.matrix(self.first_slot);
        if self.others.is_empty() {
            return sum;
        }
        for &slot in &slots[self.others.clone()] {
            let matrix = pose.matrix(slot);
            sum.matrix3 += matrix.matrix3;
            sum.translation += matrix.translation;
        }
        Affine3A { matrix3: sum.matrix3 * self.weight, translation: sum.translation * self.weight }
    }
}

impl Influence {
    fn single(entry: u16) -> Self {
        Self { entries: [entry, 0, 0, 0], weights: [FULL_WEIGHT, 0, 0, 0] }
    }

    fn transform(&self, position: Vec3, palette: &[Affine3A]) -> Vec3 {
        let mut sum = Vec3::ZERO;
        for (entry, weight) in self.entries.into_iter().zip(self.weights) {
            if weight > 0 {
                let moved = palette[usize::from(entry)].transform_point3(position);
                sum += moved * (f32::from(weight) / f32::from(FULL_WEIGHT));
            }
        }
        sum
    }
}

/// Adds an entry to a palette when a vertex first needs it.
struct PaletteBuilder<'a> {
    hierarchy: &'a Hierarchy,
    entries: Vec<Entry>,
    slots: Vec<usize>,
    /// A key is a bone's id in a weighted skin, and otherwise a group's index.
    entries_by_key: [Option<u16>; MAX_KEYS],
    /// The keys beyond those, which are too sparse for a table.
    entries_by_wide_key: HashMap<u16, Option<u16>>,
    /// The entry for the vertices that nothing moves.
    unbound_entry: Option<u16>,
}

impl<'a> PaletteBuilder<'a> {
    fn new(hierarchy: &'a Hierarchy) -> Self {
        Self {
            hierarchy,
            entries: Vec::new(),
            slots: Vec::new(),
            entries_by_key: [None; _],
            entries_by_wide_key: HashMap::new(),
            unbound_entry: None,
        }
    }

    fn weighted_influence(&mut self, SkinWeights { bones, weights }: SkinWeights) -> Influence {
        if weights == [0; 4] {
            return self.unbound_influence();
        }
        let mut entries = [0; 4];
        for (index, bone) in bones.into_iter().enumerate() {
            if weights[index] > 0 {
                entries[index] = self.entry(bone, &[bone.into()]);
            }
        }
        Influence { entries, weights }
    }

    fn group_influence(&mut self, group: Option<u8>, groups: &[&[u32]]) -> Influence {
        if let Some(group) = group
            && let Some(node_ids) = groups.get(usize::from(group))
            && !node_ids.is_empty()
        {
            Influence::single(self.entry(group.into(), node_ids))
        } else {
            self.unbound_influence()
        }
    }

    fn unbound_influence(&mut self) -> Influence {
        let entry = self.unbound_entry.unwrap_or_else(|| self.push([ROOT_SLOT]));
        self.unbound_entry = Some(entry);
        Influence::single(entry)
    }

    fn entry(&mut self, key: u16, node_ids: &[u32]) -> u16 {
        if let Some(entry) = *self.entry_of_key(key) {
            return entry;
        }
        let entry = self.push(node_ids.iter().map(|&id| self.hierarchy.slot_of_id(id)));
        *self.entry_of_key(key) = Some(entry);
        entry
    }

    fn entry_of_key(&mut self, key: u16) -> &mut Option<u16> {
        self.entries_by_key
            .get_mut(usize::from(key))
            .unwrap_or_else(|| self.entries_by_wide_key.entry(key).or_default())
    }

    fn push(&mut self, slots: impl IntoIterator<Item = usize>) -> u16 {
        let (start, mut slots) = (self.slots.len(), slots.into_iter());
        let first_slot = slots.next().unwrap_or(ROOT_SLOT);
        self.slots.extend(slots);
        let others = start..self.slots.len();
        self.entries.push(Entry { first_slot, weight: 1.0 / (others.len() + 1) as f32, others });
        (self.entries.len() - 1) as u16
    }
}
