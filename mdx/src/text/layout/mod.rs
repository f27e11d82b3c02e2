//! What each record is called in the text, and what its fields are.

mod nodes;
mod surfaces;

use super::codec::{Codec, Record};
use crate::error::Result;
use crate::model::*;

pub(super) fn model(io: &mut impl Codec, model: &mut Model) -> Result {
    model.version = io.version();
    io.block("Version", &[], |io| io.format_version(&mut model.version))?;
    io.block("Model", &[], |io| header(io, model))?;
    io.list("Sequences", "Anim", &mut model.sequences)?;
    if io.has("GlobalSequences", !model.global_sequences.is_empty()) {
        let durations = &mut model.global_sequences;
        io.block("GlobalSequences", &[durations.len()], |io| io.repeated("Duration", durations))?;
    }
    io.list("Textures", "Bitmap", &mut model.textures)?;
    io.list("Materials", "Material", &mut model.materials)?;
    io.list("TextureAnims", "TVertexAnim", &mut model.texture_animations)?;
    io.records("Geoset", &mut model.geosets)?;
    io.records("GeosetAnim", &mut model.geoset_animations)?;
    io.records("Bone", &mut model.bones)?;
    io.records("Light", &mut model.lights)?;
    io.records("Helper", &mut model.helpers)?;
    io.records("Attachment", &mut model.attachments)?;
    io.optional_rows("PivotPoints", &mut model.pivots)?;
    io.records("ParticleEmitter", &mut model.model_emitters)?;
    io.records("ParticleEmitter2", &mut model.particle_emitters)?;
    io.records("ParticleEmitterPopcorn", &mut model.popcorn_emitters)?;
    io.records("RibbonEmitter", &mut model.ribbons)?;
    io.records("Camera", &mut model.cameras)?;
    io.records("EventObject", &mut model.events)?;
    io.records("CollisionShape", &mut model.collision_shapes)?;
    io.records("FaceFX", &mut model.face_effects)?;
    if io.has("BindPose", !model.bind_poses.is_empty()) {
        io.block("BindPose", &[], |io| io.optional_rows("Matrices", &mut model.bind_poses))?;
    }
    Ok(())
}

fn header(io: &mut impl Codec, model: &mut Model) -> Result {
    io.title(&mut model.name);
    // Warcraft's own tools size their lists by these.
    for (name, count) in [
        ("NumGeosets", model.geosets.len()),
        ("NumGeosetAnims", model.geoset_animations.len()),
        ("NumHelpers", model.helpers.len()),
        ("NumLights", model.lights.len()),
        ("NumBones", model.bones.len()),
        ("NumAttachments", model.attachments.len()),
        ("NumParticleEmitters", model.model_emitters.len()),
        ("NumParticleEmitters2", model.particle_emitters.len()),
        ("NumRibbonEmitters", model.ribbons.len()),
        ("NumEvents", model.events.len()),
    ] {
        io.optional(name, &mut (count as u32))?;
    }
    io.field("BlendTime", &mut model.blend_time_ms)?;
    io.extent(&mut model.extent)?;
    io.optional_string("AnimationFile", &mut model.animation_file);
    unknown_chunks(io, model)
}

/// Each unknown chunk is an extra: one list of bytes, with the tag first.
fn unknown_chunks(io: &mut impl Codec, model: &mut Model) -> Result {
    let mut chunks: Vec<Vec<u8>> =
        model.unknown_chunks.iter().map(|(tag, contents)| [&tag[..], contents].concat()).collect();
    io.in_extras(|io| io.tables("Chunk", false, &mut chunks))?;
    let tagged = chunks.iter().filter_map(|chunk| chunk.split_first_chunk());
    model.unknown_chunks = tagged.map(|(tag, contents)| (*tag, contents.to_vec())).collect();
    Ok(())
}

impl Record for Sequence {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.title(&mut self.name);
        let mut interval = [self.start, self.end];
        io.field("Interval", &mut interval)?;
        [self.start, self.end] = interval;
        io.flags(&mut self.flags, &[("NonLooping", Self::NON_LOOPING)], 0)?;
        io.optional("MoveSpeed", &mut self.move_speed)?;
        io.optional("Rarity", &mut self.rarity)?;
        io.in_extras(|io| io.optional("SyncPoint", &mut self.sync_point))?;
        io.extent(&mut self.extent)
    }
}

impl Record for Camera {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.title(&mut self.name);
        io.field("Position", &mut self.position)?;
        io.track("Translation", &mut self.position_offset)?;
        io.track("Rotation", &mut self.roll)?;
        io.field("FieldOfView", &mut self.field_of_view)?;
        io.field("FarClip", &mut self.far)?;
        io.field("NearClip", &mut self.near)?;
        io.block("Target", &[], |io| {
            io.field("Position", &mut self.target)?;
            io.track("Translation", &mut self.target_offset)
        })
    }
}

impl Record for FaceEffect {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.title(&mut self.name);
        io.string("Path", &mut self.path, true);
        Ok(())
    }
}
