//! Sorts nodes parents first. Half of all real files have a parent after its child.

use std::collections::HashMap;

use crate::Node;

/// The slot of a pose that always holds the identity.
pub(super) const ROOT: usize = 0;

pub(super) struct Hierarchy {
    /// Each node's place in the file's list, and its parent's slot. The nth has the slot n + 1.
    pub order: Vec<(usize, usize)>,
    slots_by_id: HashMap<u32, usize>,
}

impl Hierarchy {
    pub(super) fn new(nodes: &[&Node]) -> Self {
        // Reversed, so that the first of two nodes with one id is the one that stays.
        let by_id: HashMap<u32, usize> =
            nodes.iter().enumerate().rev().filter_map(|(index, node)| Some((node.id?, index))).collect();
        let parent_of = |index: usize| by_id.get(&nodes[index].parent?).copied();

        let mut order = Vec::with_capacity(nodes.len());
        let mut slots: Vec<Option<usize>> = vec![None; nodes.len()];
        let mut lineage = Vec::new();
        for start in 0..nodes.len() {
            // Climb to an ancestor that has a slot. Those on the way pass for the root until they get
            // their own, which is what ends a cycle.
            let mut next = Some(start);
            while let Some(index) = next.filter(|&index| slots[index].is_none()) {
                slots[index] = Some(ROOT);
                lineage.push(index);
                next = parent_of(index);
            }
            let mut parent = next.and_then(|index| slots[index]).unwrap_or(ROOT);
            while let Some(index) = lineage.pop() {
                order.push((index, parent));
                parent = order.len();
                slots[index] = Some(parent);
            }
        }
        Self { order, slots_by_id: by_id.into_iter().map(|(id, index)| (id, slots[index].unwrap_or(ROOT))).collect() }
    }

    pub(super) fn slot(&self, id: u32) -> usize {
        self.slots_by_id.get(&id).copied().unwrap_or(ROOT)
    }
}
