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
    model.with_camera_records(|cameras| io.records("Camera", cameras))?;
    io.records("EventObject", &mut model.events)?;
    io.records("CollisionShape", &mut model.collision_shapes)?;
    io.records("FaceFX", &mut model.face_effects)?;
    if io.has("BindPose", !model.bind_poses.is_empty()) {
        io.block("BindPose", &[], |io| io.optional_rows("Matrices", &mut model.bind_poses))?;
    }
    let mut gliders: Vec<_> = model.gliders.iter().map(|&geoset| Glider { geoset }).collect();
    io.records("Glider", &mut gliders)?;
    model.gliders = gliders.iter().map(|glider| glider.geoset).collect();
    Ok(())
}

#[derive(Default)]
struct Glider {
    geoset: u32,
}

impl Record for Glider {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.field("GeosetId", &mut self.geoset)
    }
}

fn header(io: &mut impl Codec, model: &mut Model) -> Result {
    io.title(&mut model.name);
    // Warcraft's own tools size their lists by these, but the only reader of the newer versions refuses them.
    let wants_counts = !io.is_newer_dialect();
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
        io.value(name, &mut (count as u32), wants_counts && count > 0)?;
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

impl Record for CameraRecord {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        let Self { camera, extension } = self;
        io.title(&mut camera.name);
        io.field("Position", &mut camera.position)?;
        io.track("Translation", &mut camera.position_offset)?;
        io.track("Rotation", &mut camera.roll)?;
        io.field("FieldOfView", &mut camera.field_of_view)?;
        io.field("FarClip", &mut camera.far)?;
        io.field("NearClip", &mut camera.near)?;
        lens_track(io, "FocusDistanceKeys", "DOFDistance", &mut extension.focus_distance)?;
        lens_track(io, "FocalLengthKeys", "FocalLength", &mut extension.focal_length)?;
        lens_track(io, "FStopKeys", "FStop", &mut extension.f_stop)?;
        io.block("Target", &[], |io| {
            io.field("Position", &mut camera.target)?;
            io.track("Translation", &mut camera.target_offset)
        })?;
        io.track("Visibility", &mut extension.visibility)?;
        io.in_extras(|io| {
            let mut variant = extension.variant.unwrap_or_default();
            extension.variant = io.value("Variant", &mut variant, extension.variant.is_some())?.then_some(variant);
            io.optional("VariantData", &mut extension.variant_data)
        })
    }
}

/// A track that may also be given as one number, under another name.
fn lens_track(io: &mut impl Codec, name: &str, constant_name: &str, track: &mut Option<Track<f32>>) -> Result {
    let mut constant = 0.0;
    if io.value(constant_name, &mut constant, false)? {
        *track = Some(Track::new(Interpolation::Step, [(0, constant)]));
    }
    io.track(name, track)
}

impl Record for FaceEffect {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.title(&mut self.name);
        io.string("Path", &mut self.path, true);
        Ok(())
    }
}
