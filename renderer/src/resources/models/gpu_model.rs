//! One model, as it is kept between frames.

use cinderlock_mdx::{Model, Rig};

use super::handle::ModelId;
use super::mesh::Mesh;
use super::model_textures::ModelTextures;
use super::pipeline_key::PipelineKeys;
use super::primitive::{Primitive, PrimitiveBuilder};
use crate::gpu::Gpu;

pub(crate) struct GpuModel {
    pub rig: Rig,
    pub mesh: Mesh,
    /// The primitives, in drawing order.
    pub primitives: Vec<Primitive>,
    pub attached: Vec<AttachedModel>,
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
        Self {
            rig,
            mesh: mesh.upload(gpu),
            primitives,
            attached: Vec::new(),
            geosets: levels.map(|level_of_detail| GeosetVisibility { level_of_detail, shown: true }).collect(),
            levels_of_detail: model.levels_of_detail(),
        }
    }

    /// An index that names no geoset is ignored.
    pub(crate) fn show_geoset(&mut self, geoset: usize, shown: bool) {
        if let Some(visibility) = self.geosets.get_mut(geoset) {
            visibility.shown = shown;
        }
    }

    /// The level to draw when `wanted` is asked for: that one, the nearest finer one, or else the finest that it has.
    pub(crate) fn level_of_detail(&self, wanted: u8) -> Option<i32> {
        let fine_enough = self.levels_of_detail.iter().rfind(|&&level| level <= wanted.into());
        fine_enough.or(self.levels_of_detail.first()).copied()
    }

    /// Whether a geoset is drawn at a `level` that [`Self::level_of_detail`] chose.
    pub(crate) fn shows_geoset(&self, geoset: usize, level: Option<i32>) -> bool {
        let GeosetVisibility { level_of_detail, shown } = self.geosets[geoset];
        shown && (level_of_detail < 0 || Some(level_of_detail) == level)
    }
}
