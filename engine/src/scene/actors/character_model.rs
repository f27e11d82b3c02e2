//! A model made fit to play as: on the GPU, scaled, and with a sequence for each act.

use std::cell::RefCell;

use cinderlock_mdx::{Moment, Pose, Rig, Sequence};
use cinderlock_renderer::Renderer;
use glam::{Vec3, vec3};

use crate::content::acts::Act;
use crate::content::{EventSounds, ModelDependencies, ModelFile, fitting, trimming};
use crate::gfx::{GpuModel, upload_loaded_model};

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
const STAFF_REACH: f32 = 220.0;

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
    pub(super) rig: Rig,
    pub(super) sounds: EventSounds,
    casting_node: Option<u32>,
    weapon_node: Option<u32>,
    pose_scratch: RefCell<Pose>,
}

/// All of a character that can be had without the GPU, and so on any thread.
pub(crate) struct LoadedCharacter {
    pub file: ModelFile,
    dependencies: ModelDependencies,
    rig: Rig,
    scale: f32,
    stride_speed: Option<f32>,
}

impl LoadedCharacter {
    /// For a built-in model, which has nothing to trim.
    pub(super) fn whole(file: ModelFile) -> Self {
        let rig = Rig::new(&file.model);
        let scale = fitting::scale(&file.model, &rig);
        let stride_speed = fitting::stride_speed(&file.model, &rig, scale);
        Self { dependencies: ModelDependencies::load(&file), file, rig, scale, stride_speed }
    }

    pub(crate) fn new(file: ModelFile) -> Self {
        let Self { mut file, mut dependencies, rig, scale, stride_speed } = Self::whole(file);
        let mut trimmed = trimming::trim(&mut file.model, &rig, scale, false);
        for child in &mut dependencies.parts.children {
            let child_rig = Rig::new(&child.model);
            trimmed += trimming::trim(&mut child.model, &child_rig, scale, true);
        }
        if trimmed > 0 {
            dependencies.warnings.push(format!("{trimmed} of its triangles would hide the arena, and are left out"));
        }
        Self { dependencies, file, rig, scale, stride_speed }
    }
}

impl CharacterModel {
    pub(super) fn new(renderer: &mut Renderer, loaded: LoadedCharacter) -> Self {
        let LoadedCharacter { file, dependencies, rig, scale, stride_speed } = loaded;
        let model = &file.model;
        Self {
            gpu: upload_loaded_model(renderer, &file, &dependencies),
            name: file.title().into(),
            scale,
            blend_ms: model.blend_time_ms.clamp(MIN_BLEND_MS, MAX_BLEND_MS) as f32,
            missing_textures: dependencies.missing_textures(model),
            sequences: model.sequences.clone(),
            act_sequences: Act::ALL.map(|act| act.sequences(model)),
            stride_speed,
            casting_node: fitting::casting_node(model, &rig),
            weapon_node: model.find_attachment("weapon").and_then(|index| model.attachments[index].node.id),
            rig,
            pose_scratch: RefCell::default(),
            sounds: dependencies.sounds,
        }
    }

    /// Where a spell leaves it at `moment`, from its feet as it faces east.
    pub(super) fn casting_point(&self, moment: &Moment) -> Vec3 {
        let point = self.posed_pivot(self.casting_node, moment);
        point.map_or(DEFAULT_CASTING_POINT, |point| point.clamp(CASTING_BOX_MIN, CASTING_BOX_MAX))
    }

    /// Where the head of its staff is at `moment`, in the model's own units. With no weapon, that is its casting hand.
    pub(in crate::scene) fn staff_tip(&self, moment: &Moment) -> Vec3 {
        let tip = self.posed_pivot(self.weapon_node.or(self.casting_node), moment);
        tip.map_or(DEFAULT_CASTING_POINT, |tip| tip.clamp_length_max(STAFF_REACH)) / self.scale
    }

    fn posed_pivot(&self, node: Option<u32>, moment: &Moment) -> Option<Vec3> {
        let mut pose = self.pose_scratch.borrow_mut();
        self.rig.pose(moment, &mut pose);
        let found = self.rig.pivots(&pose).find(|(id, pivot)| Some(*id) == node && pivot.is_finite());
        found.map(|(_, pivot)| pivot * self.scale)
    }

    /// Whether it has a sequence of its own for `death`, which is [`Act::Die`] or [`Act::Plunge`].
    pub(super) fn can_act(&self, death: Act) -> bool {
        let name = self.sequence_name(self.sequence(death, 0));
        let has_word =
            |word: &str| name.as_bytes().windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes()));
        has_word("death") && (death != Act::Plunge || has_word("swim"))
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
