//! What a model may hold. Each limit is far above any real model, and bounds what a small file can cost.

use crate::model::version;
use crate::{Error, ErrorKind, Geoset, Model, Place};

/// The most nodes that a model may have, and the most entries in any one list of records. The largest known model
/// has about 900 nodes.
pub const MAX_NODES: usize = 65_536;
/// The most sequences that a model may have.
pub const MAX_SEQUENCES: usize = 4096;

/// A rig holds a range of keys for every track in every sequence.
const MAX_ANIMATED_TIMES_SEQUENCES: usize = 1 << 22;
/// This keeps a vertex buffer within what any GPU allows.
const MAX_VERTICES: usize = 1 << 22;
/// This keeps an index buffer within what any GPU allows.
const MAX_TRIANGLES: usize = 1 << 23;
/// Each layer on a geoset or a ribbon is a draw call.
const MAX_DRAWN_LAYERS: usize = 65_536;

pub(crate) fn check_count(what: &'static str, count: usize, limit: usize) -> Result<(), ErrorKind> {
    if count > limit { Err(ErrorKind::TooMany { what, count, limit }) } else { Ok(()) }
}

pub(crate) fn check_list_length(length: usize) -> Result<(), ErrorKind> {
    check_count("records in a list", length, MAX_NODES)
}

pub(crate) fn check_version(version: u32) -> Result<(), ErrorKind> {
    if (version::CLASSIC..=version::NEWEST).contains(&version) {
        Ok(())
    } else {
        Err(ErrorKind::UnsupportedVersion(version))
    }
}

/// Checks the limits that apply to both reading and writing.
pub(crate) fn check_model(model: &Model) -> Result<(), Error> {
    check_totals(model).map_err(|kind| Error { place: Place::Whole, kind })
}

fn check_totals(model: &Model) -> Result<(), ErrorKind> {
    let vertices = model.geosets.iter().map(|geoset| geoset.positions.len() * mesh_copies(geoset)).sum();
    let triangles = model.geosets.iter().map(|geoset| geoset.indices.len() / 3 * mesh_copies(geoset)).sum();
    let sequences = model.sequences.len();
    let key_ranges = animated_count(model).saturating_mul(sequences);

    check_version(model.version)?;
    if model.version < version::WIDE_SKINS && model.geosets.iter().any(Geoset::has_wide_skin) {
        return Err(ErrorKind::SkinTooWide(model.version));
    }
    check_count("vertices", vertices, MAX_VERTICES)?;
    check_count("triangles", triangles, MAX_TRIANGLES)?;
    check_count("sequences", sequences, MAX_SEQUENCES)?;
    check_count("nodes", model.nodes().count(), MAX_NODES)?;
    check_count("layers on geosets and ribbons", drawn_layer_count(model), MAX_DRAWN_LAYERS)?;
    check_count("animated things × sequences", key_ranges, MAX_ANIMATED_TIMES_SEQUENCES)
}

/// A renderer copies a geoset for each complete set of texture coordinates after the first.
fn mesh_copies(geoset: &Geoset) -> usize {
    1 + geoset.uv_sets.iter().skip(1).filter(|uvs| uvs.len() >= geoset.positions.len()).count()
}

fn drawn_layer_count(model: &Model) -> usize {
    let of_geosets = model.geosets.iter().map(|geoset| geoset.material);
    let of_ribbons = model.ribbons.iter().filter_map(|ribbon| ribbon.material);
    let materials = of_geosets.chain(of_ribbons).filter_map(|id| model.materials.get(id as usize));
    materials.map(|material| material.layers.len()).sum()
}

fn animated_count(model: &Model) -> usize {
    /// An emitter has about four times a node's tracks, and is already counted once as a node.
    const EXTRA_PER_EMITTER: usize = 3;
    let emitters = model.particle_emitters.len() + model.ribbons.len();
    let layers: usize = model.materials.iter().map(|material| material.layers.len()).sum();
    let animations = model.geoset_animations.len() + model.texture_animations.len();
    model.nodes().count() + EXTRA_PER_EMITTER * emitters + layers + animations
}
