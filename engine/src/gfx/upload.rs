//! Models on the GPU.

use cinderlock_mdx::Model;
use cinderlock_renderer::{ModelId, Renderer};

use crate::content::{ModelDependencies, ModelFile};

/// No more warnings than this are printed; `model info` has them all.
const MOST_PRINTED: usize = 12;

/// A model in a renderer, with those on its attachments.
pub(crate) struct GpuModel {
    pub id: ModelId,
    passengers: Vec<ModelId>,
}

impl GpuModel {
    pub(crate) fn remove(&self, renderer: &mut Renderer) {
        self.passengers.iter().chain([&self.id]).for_each(|&model| renderer.remove_model(model));
    }
}

/// Gathers what it names, prints the warnings, and uploads it all.
pub(crate) fn upload_model(renderer: &mut Renderer, file: &ModelFile) -> (GpuModel, ModelDependencies) {
    let dependencies = file.gather();
    let unprinted = dependencies.warnings.len().saturating_sub(MOST_PRINTED);
    let more = (unprinted > 0).then(|| format!("and {unprinted} more, which `cinderlock model info` lists"));
    for warning in dependencies.warnings.iter().take(MOST_PRINTED).chain(&more) {
        log::warn!("warning: {}: {warning}", file.label);
    }
    let id = renderer.add_model(&file.model, &dependencies.images);
    let board = |(attachment, model, images): &(usize, Model, Vec<_>)| {
        let passenger = renderer.add_model(model, images);
        renderer.attach(id, *attachment, passenger);
        passenger
    };
    (GpuModel { id, passengers: dependencies.passengers.iter().map(board).collect() }, dependencies)
}
