//! Puts a model, its textures and its children on the GPU.

use cinderlock_mdx::Model;
use cinderlock_renderer::{ModelId, Renderer, Spawn};

use crate::content::{Carrier, ModelDependencies, ModelFile, ModelParts, Textures};

/// No more warnings than this are printed; `model info` has them all.
const MAX_PRINTED_WARNINGS: usize = 12;

/// A model in a renderer, with those that it carries and gives off.
pub(crate) struct GpuModel {
    pub id: ModelId,
    children: Vec<ModelId>,
}

impl GpuModel {
    pub(crate) fn new(renderer: &mut Renderer, model: &Model, parts: &ModelParts) -> Self {
        let mut upload = |model, textures: &Textures| {
            renderer.add_model_with_substitutes(model, &textures.images, &textures.substitutes)
        };
        let id = upload(model, &parts.textures);
        let children = Vec::from_iter(parts.children.iter().map(|child| upload(&child.model, &child.textures)));
        for (child, &child_id) in parts.children.iter().zip(&children) {
            let mut spawn = Spawn::new(child_id);
            spawn.lies_on_ground = child.lies_on_ground;
            for &carrier in &child.carriers {
                match carrier {
                    Carrier::Attachment(attachment) => renderer.attach(id, attachment, child_id),
                    Carrier::Spawner(spawner) => renderer.set_spawn(id, spawner, spawn),
                }
            }
        }
        Self { id, children }
    }

    pub(crate) fn remove(&self, renderer: &mut Renderer) {
        for &model in &self.children {
            renderer.remove_model(model);
        }
        renderer.remove_model(self.id);
    }
}

/// Loads the files that a model names, prints the warnings, and uploads it all.
pub(crate) fn upload_model(renderer: &mut Renderer, file: &ModelFile) -> (GpuModel, ModelDependencies) {
    let dependencies = ModelDependencies::load(file);
    (upload_loaded_model(renderer, file, &dependencies), dependencies)
}

/// As [`upload_model`], for one whose files have been loaded.
pub(crate) fn upload_loaded_model(
    renderer: &mut Renderer,
    file: &ModelFile,
    dependencies: &ModelDependencies,
) -> GpuModel {
    print_warnings(file, dependencies);
    GpuModel::new(renderer, &file.model, &dependencies.parts)
}

pub(crate) fn print_warnings(file: &ModelFile, dependencies: &ModelDependencies) {
    let (label, warnings) = (&file.label, &dependencies.warnings);
    for warning in warnings.iter().take(MAX_PRINTED_WARNINGS) {
        log::warn!("warning: {label}: {warning}");
    }
    let unprinted = warnings.len().saturating_sub(MAX_PRINTED_WARNINGS);
    if unprinted > 0 {
        log::warn!("warning: {label}: and {unprinted} more, which `cinderlock model info` lists");
    }
    if let Some(advice) = dependencies.advice(&file.model) {
        log::warn!("{label}: {advice}");
    }
}
