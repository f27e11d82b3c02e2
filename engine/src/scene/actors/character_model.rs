//! A model made fit to play as: on the GPU, scaled, and with a sequence for each act.

use cinderlock_mdx::{Moment, Pose, Rig, Sequence};
use cinderlock_renderer::Renderer;
use glam::{Vec3, vec3};

use crate::content::acts::Act;
use crate::content::{ModelFile, fitting};
use crate::gfx::{GpuModel, upload_model};

/// A longer cast is played faster.
const MAX_CAST_MS: f32 = 900.0;
/// A slam is stretched to this length, so that its blow falls about as Scourge goes.
const SLAM_MS: f32 = 1100.0;
// A walk that had to be slower or faster than these to hold the ground would look worse than one that slips.
const MIN_WALK_RATE: f32 = 0.4;
const MAX_WALK_RATE: f32 = 2.5;
const MIN_BLEND_MS: u32 = 60;
const MAX_BLEND_MS: u32 = 200;
// A spell starts within this box, however long the lance, so that it is seen where it can hit.
const CASTING_BOX_MIN: Vec3 = vec3(-40.0, -45.0, 25.0);
const CASTING_BOX_MAX: Vec3 = vec3(70.0, 45.0, 125.0);
/// A model with no hands casts from its chest.
const DEFAULT_CASTING_POINT: Vec3 = vec3(20.0, 0.0, 60.0);

pub(crate) struct CharacterModel {
    pub gpu: GpuModel,
    pub name: String,
    pub scale: f32,
    /// The length of a cross-fade between two acts.
    pub blend_ms: f32,
    /// How many of its textures have a stand-in.
    pub missing_textures: usize,
    sequences: Vec<Sequence>,
    /// For each act, its main sequence and then its variants.
    act_sequences: [Vec<usize>; Act::ALL.len()],
    /// The ground speed of its walk as it is drawn.
    stride_speed: Option<f32>,
    rig: Rig,
    casting_node: Option<u32>,
}

impl CharacterModel {
    pub(super) fn new(renderer: &mut Renderer, file: &ModelFile) -> Self {
        let model = &file.model;
        let rig = Rig::new(model);
        let scale = fitting::scale(model, &rig);
        let (gpu, dependencies) = upload_model(renderer, file);
        Self {
            gpu,
            name: file.title().into(),
            scale,
            blend_ms: model.blend_time_ms.clamp(MIN_BLEND_MS, MAX_BLEND_MS) as f32,
            missing_textures: dependencies.missing_textures(model),
            sequences: model.sequences.clone(),
            act_sequences: Act::ALL.map(|act| act.sequences(model)),
            stride_speed: fitting::stride_speed(model, &rig, scale),
            casting_node: fitting::casting_node(model, &rig),
            rig,
        }
    }

    /// Where a spell leaves it at `moment`, from its feet as it faces east. `scratch` saves an allocation.
    pub(super) fn casting_point(&self, moment: &Moment, scratch: &mut Pose) -> Vec3 {
        self.rig.pose(moment, scratch);
        match self.rig.pivots(scratch).find(|(id, pivot)| Some(*id) == self.casting_node && pivot.is_finite()) {
            Some((_, pivot)) => (pivot * self.scale).clamp(CASTING_BOX_MIN, CASTING_BOX_MAX),
            None => DEFAULT_CASTING_POINT,
        }
    }

    pub(super) fn has_death_sequence(&self) -> bool {
        self.sequence_name(self.sequence(Act::Die, 0)).to_lowercase().contains("death")
    }

    /// The sequence for `act`, or `None` if the model has no sequences. Variant 0 is the main one, and they wrap round.
    pub(crate) fn sequence(&self, act: Act, variant: usize) -> Option<usize> {
        let variants = &self.act_sequences[act as usize];
        Some(variants[variant.checked_rem(variants.len())?])
    }

    pub(super) fn sequence_name(&self, sequence: Option<usize>) -> &str {
        sequence.map_or("", |index| &self.sequences[index].name)
    }

    pub(crate) fn duration_ms(&self, sequence: Option<usize>) -> f32 {
        sequence.map_or(0.0, |index| self.sequences[index].duration_ms() as f32)
    }

    /// How fast to play `sequence` as `act`, for a warlock that walks at `speed`.
    pub(super) fn playback_rate(&self, act: Act, sequence: Option<usize>, speed: f32) -> f32 {
        match act {
            Act::Walk => self.stride_speed.map_or(1.0, |stride| (speed / stride).clamp(MIN_WALK_RATE, MAX_WALK_RATE)),
            Act::Cast => (self.duration_ms(sequence) / MAX_CAST_MS).max(1.0),
            Act::Slam => self.duration_ms(sequence) / SLAM_MS,
            _ => 1.0,
        }
    }
}
