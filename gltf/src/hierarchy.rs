//! Which node follows which, resolved as a `Rig` resolves it.

use std::collections::HashMap;

use cinderlock_mdx::{Model, Node};
use glam::Vec3;

/// A model's nodes, parents first. A node whose parent is missing, or closes a cycle, is a root.
pub(crate) struct Hierarchy<'a> {
    pub nodes: Vec<Placed<'a>>,
    /// Indices into `nodes`. Of two nodes with one id, the first in the model has it.
    pub indices_by_id: HashMap<u32, usize>,
}

pub(crate) struct Placed<'a> {
    pub node: &'a Node,
    pub parent: Option<usize>,
    pub pivot: Vec3,
}

impl<'a> Hierarchy<'a> {
    pub(crate) fn new(model: &'a Model) -> Self {
        let unsorted: Vec<&Node> = model.nodes().collect();
        let unsorted_by_id: HashMap<u32, usize> =
            unsorted.iter().enumerate().rev().filter_map(|(index, node)| Some((node.id?, index))).collect();

        let mut nodes = Vec::with_capacity(unsorted.len());
        let mut is_seen = vec![false; unsorted.len()];
        let mut sorted_indices = vec![None; unsorted.len()];
        let mut climbed = Vec::new();
        for start in 0..unsorted.len() {
            let mut ancestor = Some(start);
            while let Some(index) = ancestor
                && !std::mem::replace(&mut is_seen[index], true)
            {
                climbed.push(index);
                ancestor = unsorted[index].parent.and_then(|id| unsorted_by_id.get(&id)).copied();
            }
            let mut parent = ancestor.and_then(|index| sorted_indices[index]);
            while let Some(index) = climbed.pop() {
                let node = unsorted[index];
                let pivot = node.id.and_then(|id| model.pivots.get(id as usize)).copied().unwrap_or_default();
                nodes.push(Placed { node, parent, pivot });
                parent = Some(nodes.len() - 1);
                sorted_indices[index] = parent;
            }
        }
        let indices_by_id = unsorted_by_id.into_iter().filter_map(|(id, index)| Some((id, sorted_indices[index]?)));
        Self { nodes, indices_by_id: indices_by_id.collect() }
    }

    /// A node, and then its ancestors.
    pub(crate) fn lineage(&self, index: usize) -> impl Iterator<Item = &Placed<'a>> {
        std::iter::successors(self.nodes.get(index), |placed| self.nodes.get(placed.parent?))
    }
}
