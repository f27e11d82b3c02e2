//! Which part of a model each chunk holds.

use super::codec::{Codec, Tag};
use super::layout;
use crate::Model;
use crate::error::Result;

/// The chunks that have a layout, in the order that Warcraft's own files have them.
pub(super) const KNOWN: [&Tag; 24] = [
    b"VERS", b"MODL", b"SEQS", b"GLBS", b"MTLS", b"TEXS", b"TXAN", b"GEOS", b"GEOA", b"BONE", b"LITE", b"HELP",
    b"ATCH", b"PIVT", b"PREM", b"PRE2", b"CORN", b"RIBB", b"CAMS", b"EVTS", b"CLID", b"FAFX", b"BPOS", b"DILG",
];

/// Nothing in these is drawn, so damage in them is only a warning.
const INESSENTIAL: [&Tag; 9] = [b"LITE", b"PREM", b"CORN", b"CAMS", b"EVTS", b"CLID", b"FAFX", b"BPOS", b"DILG"];

/// Whether a model cannot be drawn without this chunk.
pub(super) fn is_essential(tag: &Tag) -> bool {
    KNOWN.contains(&tag) && !INESSENTIAL.contains(&tag)
}

/// Moves the contents of the chunk `tag`. Returns `None` for an unknown chunk.
pub(super) fn contents(io: &mut impl Codec, tag: &Tag, model: &mut Model) -> Option<Result> {
    Some(match tag {
        b"VERS" => io.value(&mut model.version),
        b"MODL" => layout::header(io, model),
        b"SEQS" => io.remaining_records(&mut model.sequences),
        b"GLBS" => io.remaining_records(&mut model.global_sequences),
        b"MTLS" => io.remaining_records(&mut model.materials),
        b"TEXS" => io.remaining_records(&mut model.textures),
        b"TXAN" => io.remaining_records(&mut model.texture_animations),
        b"GEOS" => io.remaining_records(&mut model.geosets),
        b"GEOA" => io.remaining_records(&mut model.geoset_animations),
        b"BONE" => io.remaining_records(&mut model.bones),
        b"LITE" => io.remaining_records(&mut model.lights),
        b"HELP" => io.remaining_records(&mut model.helpers),
        b"ATCH" => io.remaining_records(&mut model.attachments),
        b"PIVT" => io.remaining_records(&mut model.pivots),
        b"PREM" => io.remaining_records(&mut model.model_emitters),
        b"PRE2" => io.remaining_records(&mut model.particle_emitters),
        b"CORN" => io.remaining_records(&mut model.popcorn_emitters),
        b"RIBB" => io.remaining_records(&mut model.ribbons),
        b"CAMS" => model.with_camera_records(|cameras| io.remaining_records(cameras)),
        b"EVTS" => io.remaining_records(&mut model.events),
        b"CLID" => io.remaining_records(&mut model.collision_shapes),
        b"FAFX" => io.remaining_records(&mut model.face_effects),
        b"BPOS" => io.counted_values(&mut model.bind_poses),
        b"DILG" => io.remaining_records(&mut model.gliders),
        _ => return None,
    })
}
