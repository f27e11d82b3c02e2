//! Sorts nodes parents first. Half of all real files have a parent after its child.

use std::collections::HashMap;

use super::pose::ROOT_SLOT;
use crate::Node;

pub(super) struct Hierarchy {
    /// Node `n` of this list has slot `n + 1` in a pose.
    pub sorted: Vec<SortedNode>,
    slots_by_id: HashMap<u32, usize>,
}

pub(super) struct SortedNode {
    /// The node's index in the unsorted list.
    pub index: usize,
    pub parent_slot: usize,
}

impl Hierarchy {
    pub(super) fn new(nodes: &[&Node]) -> Self {
        // Reversed, so that the first of two nodes with one id is the one that stays.
        let indices_by_id: HashMap<u32, usize> =
            nodes.iter().enumerate().rev().filter_map(|(index, node)| Some((node.id?, index))).collect();
        let parent_of = |index: usize| indices_by_id.get(&nodes[index].parent?).copied();

        let mut sorted = Vec::with_capacity(nodes.len());
        let mut slots: Vec<Option<usize>> = vec![None; nodes.len()];
        let mut unsorted_ancestors = Vec::new();
        for start in 0..nodes.len() {
            // Climb to an ancestor that has a slot. Those on the way count as the root until they get
            // their own, which is what ends a cycle.
            let mut ancestor = Some(start);
            while let Some(index) = ancestor
                && slots[index].is_none()
            {
                slots[index] = Some(ROOT_SLOT);
                unsorted_ancestors.push(index);
                ancestor = parent_of(index);
            }
            let mut parent_slot = ancestor.and_then(|index| slots[index]).unwrap_or(ROOT_SLOT);
            while let Some(index) = unsorted_ancestors.pop() {
                sorted.push(SortedNode { index, parent_slot });
                let slot = sorted.len();
                slots[index] = Some(slot);
                parent_slot = slot;
            }
        }
        let slots_by_id = indices_by_id.into_iter().map(|(id, index)| (id, slots[index].unwrap_or(ROOT_SLOT)));
        Self { sorted, slots_by_id: slots_by_id.collect() }
    }

    pub(super) fn slot_of_id(&self, id: u32) -> usize {
        self.slots_by_id.get(&id).copied().unwrap_or(ROOT_SLOT)
    }

    pub(super) fn slot_of(&self, node: &Node) -> usize {
        node.id.map_or(ROOT_SLOT, |id| self.slot_of_id(id))
    }
}
