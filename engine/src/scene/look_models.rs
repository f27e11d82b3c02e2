//! The models that the looks name, on the GPU.

use std::collections::BTreeMap;
use std::ops::Index;
use std::rc::Rc;

use cinderlock_renderer::{ModelId, Renderer};

use crate::content::ModelFile;
use crate::content::looks::{Looks, LooksId, ModelAsset, ModelFacts, ModelRef};
use crate::gfx::{GpuModel, upload_model};

pub(super) struct LookModel {
    gpu: GpuModel,
    pub facts: ModelFacts,
}

impl LookModel {
    pub(super) fn id(&self) -> ModelId {
        self.gpu.id
    }
}

#[derive(Default)]
pub(super) struct LookModels {
    looks: Option<LooksId>,
    /// One for each of those looks' models.
    models: Vec<Rc<LookModel>>,
    /// The built-in models stay, whatever the looks.
    built_in: BTreeMap<&'static str, Rc<LookModel>>,
}

impl LookModels {
    /// Frees the models of other looks and uploads those of these, all at once: one that was loaded in play would stall
    /// a frame and pin a block of the GPU's memory.
    pub(super) fn follow(&mut self, looks: &Looks, renderer: &mut Renderer) {
        if self.looks.replace(looks.id) == Some(looks.id) {
            return;
        }
        for of_a_pack in self.models.drain(..).filter_map(Rc::into_inner) {
            of_a_pack.gpu.remove(renderer);
        }
        for asset in &looks.models {
            self.models.push(match asset {
                ModelAsset::BuiltIn(name) => {
                    Rc::clone(self.built_in.entry(name).or_insert_with(|| upload_built_in(name, renderer).into()))
                }
                ModelAsset::Loaded(loaded) => {
                    let gpu = GpuModel::new(renderer, &loaded.model, &loaded.parts);
                    Rc::new(LookModel { gpu, facts: loaded.facts.clone() })
                }
            });
        }
    }
}

fn upload_built_in(name: &str, renderer: &mut Renderer) -> LookModel {
    let file = ModelFile::builtin(crate::content::file_names::stem(name)).expect("the built-in models are sound");
    LookModel { gpu: upload_model(renderer, &file).0, facts: ModelFacts::of_built_in(&file.model) }
}

impl Index<ModelRef> for LookModels {
    type Output = LookModel;

    fn index(&self, ModelRef(index): ModelRef) -> &LookModel {
        &self.models[index]
    }
}
