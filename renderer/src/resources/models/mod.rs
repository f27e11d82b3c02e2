//! MDX models in the form that frames need: a mesh, a rig, and a list of primitives with their materials.

mod fallback_textures;
mod gpu_model;
mod handle;
mod material;
mod mesh;
mod model_textures;
mod pipeline_key;
mod primitive;
mod spawn;
mod unsupported;
mod uv_mapping;

use cinderlock_mdx::{Image, Model};
use fallback_textures::FallbackTextures;
pub(crate) use gpu_model::{AttachedModel, GpuModel};
pub use handle::ModelId;
pub(crate) use handle::ModelMap;
pub(crate) use material::GpuMaterial;
pub(crate) use mesh::{Mesh, MeshVertex};
pub(crate) use model_textures::MaterialTexture;
use model_textures::ModelTextures;
use pipeline_key::PipelineKeys;
pub(crate) use pipeline_key::{FragmentStage, PipelineId, PipelineKey, VertexStage};
pub(crate) use primitive::{Geometry, GeosetGeometry, Phase, Primitive};
pub use spawn::Spawn;
pub use unsupported::undrawn_parts;
pub(crate) use uv_mapping::UvMapping;

use crate::gpu::Gpu;

pub(crate) struct Models {
    models: ModelMap<GpuModel>,
    fallback_textures: FallbackTextures,
    pipeline_keys: PipelineKeys,
}

impl Models {
    pub(super) fn new(gpu: &Gpu) -> Self {
        Self {
            models: ModelMap::default(),
            fallback_textures: FallbackTextures::new(gpu),
            pipeline_keys: PipelineKeys::default(),
        }
    }

    /// `images` run parallel to the model's textures, and `substitutes` are indices of them.
    pub(crate) fn add(&mut self, gpu: &Gpu, model: &Model, images: &[Option<Image>], substitutes: &[usize]) -> ModelId {
        let textures = ModelTextures::new(gpu, &self.fallback_textures, &model.textures, images, substitutes);
        let id = self.models.next_id();
        self.models.insert(id, GpuModel::new(gpu, model, &textures, &mut self.pipeline_keys));
        id
    }

    pub(crate) fn remove(&mut self, id: ModelId) {
        self.models.remove(id);
    }

    pub(crate) fn count(&self) -> usize {
        self.models.count()
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = ModelId> {
        self.models.ids()
    }

    pub(crate) fn get(&self, id: ModelId) -> Option<&GpuModel> {
        self.models.get(id)
    }

    pub(crate) fn get_mut(&mut self, id: ModelId) -> Option<&mut GpuModel> {
        self.models.get_mut(id)
    }

    /// The pipelines that models have asked for so far, indexed by [`PipelineId`]. The list only grows.
    pub(crate) fn pipeline_keys(&self) -> &[PipelineKey] {
        self.pipeline_keys.as_slice()
    }
}
