//! What is wrong with a model that can be used all the same.

use std::collections::BTreeSet;

use crate::{Geoset, Model};

impl Model {
    /// A sentence for each fault that a [`Rig`](crate::Rig) works round, saying how it does.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        let mut ids = BTreeSet::new();
        for node in self.nodes() {
            if let Some(id) = node.id.filter(|&id| !ids.insert(id)) {
                faults.push(format!("node {:?} repeats the id {id}; the first node with it is used", node.name));
            }
        }
        for node in self.nodes() {
            if let Some(parent) = node.parent.filter(|parent| !ids.contains(parent) || node.id == node.parent) {
                faults.push(format!("node {:?} cannot have the parent {parent}; it is a root", node.name));
            }
        }
        if self.pivots.is_empty() && ids.len() > 1 {
            faults.push("it has no pivots, so the file may be cut short; nodes turn about the origin".into());
        }
        for (index, geoset) in self.geosets.iter().enumerate() {
            faults.extend(self.geoset_faults(geoset, &ids).map(|fault| format!("geoset {index} {fault}")));
        }
        for (index, material) in self.materials.iter().enumerate() {
            if material.layers.iter().any(|layer| layer.texture.fixed as usize >= self.textures.len()) {
                faults.push(format!("material {index} names a texture that the model lacks; it gets a stand-in"));
            }
        }
        faults
    }

    fn geoset_faults(&self, geoset: &Geoset, ids: &BTreeSet<u32>) -> impl Iterator<Item = &'static str> {
        let vertices = geoset.positions.len();
        let grouped = |&group: &u8| usize::from(group) < geoset.group_lengths.len();
        let bound =
            |row: &[u8; 8]| row.iter().zip(&row[4..]).all(|(&id, &weight)| weight == 0 || ids.contains(&id.into()));
        [
            (
                self.materials.len() <= geoset.material as usize,
                "names a material that the model lacks; it is not drawn",
            ),
            (geoset.triangles().count() * 3 != geoset.indices.len(), "has broken triangles, which are left out"),
            (!geoset.positions.iter().all(|at| at.is_finite()), "has vertices that are not numbers"),
            (geoset.normals.len() < vertices, "lacks normals; those vertices face up"),
            (geoset.uv_sets.first().map_or(0, Vec::len) < vertices, "lacks texture coordinates"),
            (
                if geoset.skin.is_empty() {
                    !geoset.group_nodes.iter().all(|id| ids.contains(id))
                } else {
                    !geoset.skin.iter().all(bound)
                },
                "is bound to nodes that do not exist; they hold still",
            ),
            (
                if geoset.skin.is_empty() {
                    geoset.vertex_groups.len() < vertices || !geoset.vertex_groups.iter().all(grouped)
                } else {
                    geoset.skin.len() < vertices
                },
                "has vertices that no node moves; they hold still",
            ),
        ]
        .into_iter()
        .filter_map(|(found, fault)| found.then_some(fault))
    }
}
