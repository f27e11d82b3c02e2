//! Puts a model, its textures and its attached models on the GPU.

use cinderlock_renderer::{ModelId, Renderer};

use crate::content::{ModelDependencies, ModelFile};

/// No more warnings than this are printed; `model info` has them all.
const MAX_PRINTED_WARNINGS: usize = 12;

/// A model in a renderer, with the models on its attachments.
pub(crate) struct GpuModel {
    pub id: ModelId,
    attached: Vec<ModelId>,
}

impl GpuModel {
    pub(crate) fn remove(&self, renderer: &mut Renderer) {
        for &model in &self.attached {
            renderer.remove_model(model);
        }
        renderer.remove_model(self.id);
    }
}

/// Loads the files that a model names, prints the warnings, and uploads it all.
pub(crate) fn upload_model(renderer: &mut Renderer, file: &ModelFile) -> (GpuModel, ModelDependencies) {
    let dependencies = ModelDependencies::load(file);
    print_warnings(&file.label, &dependencies.warnings);
    let mut model = GpuModel { id: renderer.add_model(&file.model, &dependencies.images), attached: Vec::new() };
    for attached in &dependencies.attached {
        let id = renderer.add_model(&attached.model, &attached.images);
        renderer.attach(model.id, attached.attachment, id);
        model.attached.push(id);
    }
    (model, dependencies)
}

fn print_warnings(label: &str, warnings: &[String]) {
    for warning in warnings.iter().take(MAX_PRINTED_WARNINGS) {
        log::warn!("warning: {label}: {warning}");
    }
    let unprinted = warnings.len().saturating_sub(MAX_PRINTED_WARNINGS);
    if unprinted > 0 {
        log::warn!("warning: {label}: and {unprinted} more, which `cinderlock model info` lists");
    }
}
