//! Lists what is wrong with a model that can be used all the same.

use std::collections::BTreeSet;

use crate::{Geoset, Model, SkinWeights, Texture};

impl Model {
    /// A sentence for each fault that a [`Rig`](crate::Rig) works around, saying how it does so.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        let mut node_ids = BTreeSet::new();
        for node in self.nodes() {
            let Some(id) = node.id else { continue };
            if !node_ids.insert(id) {
                faults.push(format!("node {:?} repeats the id {id}; the first node with it is used", node.name));
            }
        }
        for node in self.nodes() {
            let Some(parent) = node.parent else { continue };
            if !node_ids.contains(&parent) || node.id == Some(parent) {
                faults.push(format!("node {:?} cannot have the parent {parent}; it is a root", node.name));
            }
        }
        if self.pivots.is_empty() && node_ids.len() > 1 {
            faults.push("it has no pivots, so the file may be cut short; nodes turn about the origin".into());
        }
        for (index, geoset) in self.geosets.iter().enumerate() {
            for fault in geoset_faults(geoset, self.materials.len(), &node_ids) {
                faults.push(format!("geoset {index} {fault}"));
            }
        }
        for (index, material) in self.materials.iter().enumerate() {
            if material.layers.iter().any(|layer| layer.texture.fixed as usize >= self.textures.len()) {
                faults.push(format!("material {index} names a texture that the model lacks; it gets a stand-in"));
            }
        }
        for id in drawn_textures(self) {
            if self.textures.get(id as usize).is_some_and(is_blank) {
                faults.push(format!("texture {id} names no image; it gets a stand-in"));
            }
        }
        faults
    }
}

/// The textures that give a layer or a particle its colour. A Reforged material may well leave its other maps blank.
fn drawn_textures(model: &Model) -> BTreeSet<u32> {
    let layers = model.materials.iter().flat_map(|material| {
        material.layers.iter().take(if material.hd_textures().is_some() { 1 } else { usize::MAX })
    });
    let of_layers = layers.flat_map(|layer| {
        let keys = layer.texture.track.iter().flat_map(|track| &track.keys);
        keys.map(|key| key.value).chain([layer.texture.fixed])
    });
    let emitters = model.particle_emitters.iter().filter(|emitter| emitter.replaceable_id == 0);
    of_layers.chain(emitters.filter_map(|emitter| emitter.texture)).collect()
}

fn is_blank(texture: &Texture) -> bool {
    texture.file().is_none() && !matches!(texture.replaceable_id, Texture::TEAM_COLOUR | Texture::TEAM_GLOW)
}

fn geoset_faults(geoset: &Geoset, material_count: usize, node_ids: &BTreeSet<u32>) -> Vec<&'static str> {
    let vertex_count = geoset.positions.len();
    let mut faults = Vec::new();
    if geoset.material as usize >= material_count {
        faults.push("names a material that the model lacks; it is not drawn");
    }
    // These two loops have no early way out, so that the compiler can vectorise them.
    let last_index = geoset.indices.iter().copied().max();
    if !geoset.indices.len().is_multiple_of(3) || last_index.is_some_and(|index| usize::from(index) >= vertex_count) {
        faults.push("has broken triangles, which are left out");
    }
    if !geoset.positions.iter().fold(true, |all, position| all & position.is_finite()) {
        faults.push("has vertices that are not numbers");
    }
    if geoset.normals.len() < vertex_count {
        faults.push("lacks normals; those vertices face up");
    }
    if geoset.uv_sets.first().map_or(0, Vec::len) < vertex_count {
        faults.push("lacks texture coordinates");
    }
    if is_bound_to_missing_nodes(geoset, node_ids) {
        faults.push("is bound to nodes that do not exist; they hold still");
    }
    if has_unbound_vertices(geoset) {
        faults.push("has vertices that no node moves; they hold still");
    }
    faults
}

fn is_bound_to_missing_nodes(geoset: &Geoset, node_ids: &BTreeSet<u32>) -> bool {
    if geoset.skin.is_empty() {
        return geoset.group_nodes.iter().any(|id| !node_ids.contains(id));
    }
    geoset.skin_weights().any(|SkinWeights { bones, weights }| {
        bones.into_iter().zip(weights).any(|(bone, weight)| weight > 0 && !node_ids.contains(&bone.into()))
    })
}

fn has_unbound_vertices(geoset: &Geoset) -> bool {
    let vertex_count = geoset.positions.len();
    if geoset.skin.is_empty() {
        let is_missing = |&group: &u8| usize::from(group) >= geoset.group_lengths.len();
        geoset.vertex_groups.len() < vertex_count || geoset.vertex_groups.iter().any(is_missing)
    } else {
        geoset.skin.len() < vertex_count
    }
}
