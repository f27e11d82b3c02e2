//! What a model may hold. Each limit is far above any real model, and bounds what a small file can cost.

use crate::{ErrorKind, Geoset, Model};

/// The most nodes that a model may have, and the most entries in any one list of records. The largest known model
/// has about 900 nodes.
pub const MAX_NODES: usize = 65_536;
/// The most sequences that a model may have.
pub const MAX_SEQUENCES: usize = 4096;

/// A rig holds a range of keys for every track in every sequence.
const MAX_ANIMATED_BY_SEQUENCES: usize = 1 << 22;
/// These two keep a mesh within the buffers that any GPU allows. A vertex counts once for each set of texture coordinates.
const MAX_VERTICES: usize = 1 << 22;
const MAX_TRIANGLES: usize = 1 << 23;
/// Each is a draw.
const MAX_GEOSET_LAYERS: usize = 65_536;

pub(crate) fn at_most(what: &'static str, count: usize, limit: usize) -> Result<(), ErrorKind> {
    if count > limit { Err(ErrorKind::TooMany { what, count, limit }) } else { Ok(()) }
}

pub(crate) fn check_list(length: usize) -> Result<(), ErrorKind> {
    at_most("records in a list", length, MAX_NODES)
}

pub(crate) fn check_version(version: u32) -> Result<(), ErrorKind> {
    if (800..=1200).contains(&version) { Ok(()) } else { Err(ErrorKind::UnsupportedVersion(version)) }
}

/// What neither reading nor writing lets pass.
pub(crate) fn check(model: &Model) -> Result<(), ErrorKind> {
    let nodes = model.nodes().count();
    let layers_of = |material: u32| model.materials.get(material as usize).map_or(0, |material| material.layers.len());
    let drawn_materials = model
        .geosets
        .iter()
        .map(|geoset| geoset.material)
        .chain(model.ribbons.iter().filter_map(|ribbon| ribbon.material));
    let layers: usize = model.materials.iter().map(|material| material.layers.len()).sum();
    // An emitter has about four times a node's tracks.
    let emitters = 3 * (model.particle_emitters.len() + model.ribbons.len());
    let animated = nodes + emitters + layers + model.geoset_animations.len() + model.texture_animations.len();

    let copies =
        |geoset: &Geoset| geoset.uv_sets.iter().skip(1).filter(|uvs| uvs.len() >= geoset.positions.len()).count() + 1;
    let in_all = |count: fn(&Geoset) -> usize| model.geosets.iter().map(|geoset| count(geoset) * copies(geoset)).sum();

    check_version(model.version)?;
    at_most("vertices", in_all(|geoset| geoset.positions.len()), MAX_VERTICES)?;
    at_most("triangles", in_all(|geoset| geoset.indices.len() / 3), MAX_TRIANGLES)?;
    at_most("sequences", model.sequences.len(), MAX_SEQUENCES)?;
    at_most("nodes", nodes, MAX_NODES)?;
    at_most("layers on geosets and ribbons", drawn_materials.map(layers_of).sum(), MAX_GEOSET_LAYERS)?;
    at_most("animated things × sequences", animated.saturating_mul(model.sequences.len()), MAX_ANIMATED_BY_SEQUENCES)
}
