//! The model as its file has it: one type for each record, and one field for each stored value.

#![expect(missing_docs, reason = "fields carry the format's own names; only those that need more are described")]

mod camera;
mod emitter;
mod extent;
mod geoset;
mod material;
mod node;
mod track;
pub(crate) mod version;

use std::collections::BTreeSet;

pub(crate) use camera::CameraRecord;
pub use camera::{Camera, CameraExtension};
pub use emitter::{ModelEmitter, ParticleEmitter, PopcornEmitter, Ribbon};
pub use extent::Extent;
pub use geoset::{Geoset, GeosetAnimation, SkinWeights};
use glam::Vec3;
pub use material::{FilterMode, Layer, Material, Texture, TextureAnimation};
pub(crate) use material::{is_hd_shader, shader_name, shader_type};
pub use node::{Attachment, Bone, CollisionShape, EventObject, Light, Node};
pub use track::{Animated, Interpolation, Key, Track};

const USUAL_BLEND_TIME_MS: u32 = 150;

/// A whole model file. Ids are as stored, and may name nothing. A field that its version lacks is not written.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Model {
    pub version: u32,
    pub name: String,
    pub animation_file: String,
    pub extent: Extent,
    /// How long a cross-fade between sequences takes.
    pub blend_time_ms: u32,
    pub sequences: Vec<Sequence>,
    /// The durations of the clocks that run whatever sequence plays.
    pub global_sequences: Vec<u32>,
    pub materials: Vec<Material>,
    pub textures: Vec<Texture>,
    pub texture_animations: Vec<TextureAnimation>,
    pub geosets: Vec<Geoset>,
    pub geoset_animations: Vec<GeosetAnimation>,
    pub bones: Vec<Bone>,
    pub lights: Vec<Light>,
    pub helpers: Vec<Node>,
    pub attachments: Vec<Attachment>,
    /// The pivot of each node in model space, indexed by object id.
    pub pivots: Vec<Vec3>,
    pub model_emitters: Vec<ModelEmitter>,
    pub particle_emitters: Vec<ParticleEmitter>,
    pub popcorn_emitters: Vec<PopcornEmitter>,
    pub ribbons: Vec<Ribbon>,
    pub cameras: Vec<Camera>,
    /// The rest of each camera, at the camera's index. The list ends with the last camera that has any.
    pub camera_extensions: Vec<CameraExtension>,
    pub events: Vec<EventObject>,
    pub collision_shapes: Vec<CollisionShape>,
    pub face_effects: Vec<FaceEffect>,
    /// Three axes and a translation for each object. Skinning does not use them.
    pub bind_poses: Vec<[f32; 12]>,
    /// The geosets that a ray from the cursor may hit, which the format calls gliders.
    pub gliders: Vec<u32>,
    /// Whether the file's names are in some code page and not in UTF-8. Each byte is then held as the character with
    /// its number, and is written back as that byte.
    pub legacy_text: bool,
    /// The tags and contents of the chunks that this crate does not know, kept for writing.
    pub unknown_chunks: Vec<([u8; 4], Vec<u8>)>,
}

impl Model {
    /// The versions that a model can be [converted](Self::convert) to, oldest first.
    pub const VERSIONS: &[u32] = &version::KNOWN;

    /// An empty model of version 800.
    pub fn new(name: &str) -> Self {
        Self { version: version::CLASSIC, name: name.into(), blend_time_ms: USUAL_BLEND_TIME_MS, ..Self::default() }
    }

    /// The levels of detail that its geosets have, finest first.
    pub fn levels_of_detail(&self) -> Vec<i32> {
        let levels = self.geosets.iter().map(|geoset| geoset.level_of_detail).filter(|&level| level >= 0);
        levels.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The nodes of every kind, in the order in which ids are usually given out.
    pub fn nodes(&self) -> impl Iterator<Item = &Node> {
        let bones = self.bones.iter().map(|bone| &bone.node);
        bones
            .chain(self.lights.iter().map(|light| &light.node))
            .chain(&self.helpers)
            .chain(self.attachments.iter().map(|attachment| &attachment.node))
            .chain(self.model_emitters.iter().map(|emitter| &emitter.node))
            .chain(self.particle_emitters.iter().map(|emitter| &emitter.node))
            .chain(self.popcorn_emitters.iter().map(|emitter| &emitter.node))
            .chain(self.ribbons.iter().map(|ribbon| &ribbon.node))
            .chain(self.events.iter().map(|event| &event.node))
            .chain(self.collision_shapes.iter().map(|shape| &shape.node))
    }

    /// Lets `visit` read or change the cameras, each joined with its extension.
    pub(crate) fn with_camera_records<R>(&mut self, visit: impl FnOnce(&mut Vec<CameraRecord>) -> R) -> R {
        let extensions = self.camera_extensions.drain(..).chain(std::iter::repeat_with(CameraExtension::default));
        let joined = self.cameras.drain(..).zip(extensions);
        let mut records = joined.map(|(camera, extension)| CameraRecord { camera, extension }).collect();
        let result = visit(&mut records);
        (self.cameras, self.camera_extensions) =
            records.into_iter().map(|record| (record.camera, record.extension)).unzip();
        while self.camera_extensions.pop_if(|extension| *extension == CameraExtension::default()).is_some() {}
        result
    }
}

/// An animation: an interval, both ends included, on the model's one timeline.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sequence {
    pub name: String,
    pub start: u32,
    pub end: u32,
    /// The ground speed that a walk was made for, or 0.
    pub move_speed: f32,
    pub flags: u32,
    /// The higher this is, the less often this variant is chosen.
    pub rarity: f32,
    pub sync_point: u32,
    pub extent: Extent,
}

impl Sequence {
    pub const NON_LOOPING: u32 = 0x1;

    pub fn duration_ms(&self) -> u32 {
        self.end.saturating_sub(self.start)
    }
}

/// Names an external facial animation.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FaceEffect {
    pub name: String,
    pub path: String,
}
