//! One model, as it is kept between frames.

use std::collections::BTreeMap;

use cinderlock_mdx::{Model, Pose, Rig, Spawner};

use super::handle::ModelId;
use super::mesh::Mesh;
use super::model_textures::ModelTextures;
use super::pipeline_key::PipelineKeys;
use super::primitive::{Primitive, PrimitiveBuilder};
use super::spawn::Spawn;
use crate::gpu::Gpu;

/// Smaller effects have camera-anchored nodes by a slip of their makers, and are meant to stay where they are put.
const MIN_SKY_RADIUS: f32 = 800.0;

pub(crate) struct GpuModel {
    pub rig: Rig,
    pub mesh: Mesh,
    /// The primitives, in drawing order.
    pub primitives: Vec<Primitive>,
    pub attached: Vec<AttachedModel>,
    pub spawns: BTreeMap<Spawner, Spawn>,
    /// The sequence that it plays when it is spawned, and the length of that in seconds.
    pub birth: (Option<usize>, f32),
    pub has_lights: bool,
    /// Whether its camera-anchored nodes follow the camera.
    pub is_sky: bool,
    /// No pose is taken to go further from its origin.
    pub reach: f32,
    /// The palettes of one actor have no more matrices than this.
    pub most_matrices: usize,
    geosets: Vec<GeosetVisibility>,
    /// The levels of detail that its geosets have, finest first.
    levels_of_detail: Vec<i32>,
}

/// A model that every actor of another model carries.
#[derive(Clone, Copy)]
pub(crate) struct AttachedModel {
    /// An index into the carrying model's attachments.
    pub attachment: usize,
    pub model: ModelId,
}

struct GeosetVisibility {
    /// A geoset with a negative level shows at every level.
    level_of_detail: i32,
    shown: bool,
}

impl GpuModel {
    pub(super) fn new(gpu: &Gpu, model: &Model, textures: &ModelTextures, pipeline_keys: &mut PipelineKeys) -> Self {
        let rig = Rig::new(model);
        let (mesh, primitives) = PrimitiveBuilder::new(model, textures, pipeline_keys).build(&rig);
        let levels = model.geosets.iter().map(|geoset| geoset.level_of_detail);
        let birth = model.find_sequence("birth").or((!model.sequences.is_empty()).then_some(0));
        let mut positions = model.geosets.iter().flat_map(|geoset| &geoset.positions);
        Self {
            spawns: BTreeMap::new(),
            birth: (birth, birth.map_or(0.0, |index| model.sequences[index].duration_ms() as f32 / 1000.0)),
            has_lights: !model.lights.is_empty(),
            is_sky: positions.any(|position| position.length() > MIN_SKY_RADIUS),
            most_matrices: most_matrices(model, &rig),
            rig,
            mesh: mesh.upload(gpu),
            primitives,
            attached: Vec::new(),
            reach: reach(model),
            geosets: levels.map(|level_of_detail| GeosetVisibility { level_of_detail, shown: true }).collect(),
            levels_of_detail: model.levels_of_detail(),
        }
    }

    /// Whether an actor of it that has an identity keeps anything from frame to frame.
    pub(crate) fn gives_off(&self) -> bool {
        self.rig.emits() || !self.spawns.is_empty()
    }

    /// An index that names no geoset is ignored.
    pub(crate) fn show_geoset(&mut self, geoset: usize, shown: bool) {
        if let Some(visibility) = self.geosets.get_mut(geoset) {
            visibility.shown = shown;
        }
    }

    /// The level to draw when `wanted` is asked for: that one, the nearest finer one, or else the finest that it has.
    pub(crate) fn level_of_detail(&self, wanted: impl FnOnce() -> u8) -> Option<i32> {
        let wanted = if self.levels_of_detail.len() > 1 { wanted() } else { 0 };
        let fine_enough = self.levels_of_detail.iter().rfind(|&&level| level <= wanted.into());
        fine_enough.or(self.levels_of_detail.first()).copied()
    }

    /// Whether a geoset is drawn at a `level` that [`Self::level_of_detail`] chose.
    pub(crate) fn shows_geoset(&self, geoset: usize, level: Option<i32>) -> bool {
        let GeosetVisibility { level_of_detail, shown } = self.geosets[geoset];
        shown && (level_of_detail < 0 || Some(level_of_detail) == level)
    }
}

/// Of the geosets that show at every level of detail, and of the level that has the most.
fn most_matrices(model: &Model, rig: &Rig) -> usize {
    let mut by_level = BTreeMap::<i32, usize>::new();
    for (geoset, skin) in model.geosets.iter().zip(rig.skins()) {
        *by_level.entry(geoset.level_of_detail.max(-1)).or_default() += skin.palette(&Pose::default()).len();
    }
    by_level.remove(&-1).unwrap_or(0) + by_level.into_values().max().unwrap_or(0)
}

/// Many files have extents that are missing or too small, so the vertices are measured too, and a margin is added.
fn reach(model: &Model) -> f32 {
    const MARGIN: f32 = 2.0;
    let extents = model.sequences.iter().map(|sequence| &sequence.extent).chain([&model.extent]);
    let corners = extents.map(|extent| extent.min.abs().max(extent.max.abs()));
    let vertices = model.geosets.iter().flat_map(|geoset| geoset.positions.iter().copied());
    MARGIN * corners.chain(vertices).map(|point| point.length()).fold(0.0, f32::max)
}
