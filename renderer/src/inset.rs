//! A second picture beside the main one, of a scene of its own.

use crate::frame::Frame;
use crate::gpu::Gpu;
use crate::passes::{Passes, Targets};
use crate::resources::Resources;
use crate::resources::terrain_mesh::TerrainMesh;

/// The handle of an inset, which is valid only with the renderer that gave it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InsetId(pub(crate) usize);

/// All of a renderer that belongs to one picture. Models, textures and pipelines are shared.
pub(crate) struct Inset {
    pub frame: Frame,
    pub targets: Targets,
    terrain: TerrainMesh,
}

impl Inset {
    pub(crate) fn new(gpu: &Gpu, resources: &Resources, main: &Frame) -> Self {
        let mut frame = Frame::new(gpu);
        frame.views.share_shadow_map(&main.views);
        for id in resources.models.ids() {
            frame.add_model(id);
        }
        Self { frame, targets: Targets::new(gpu), terrain: TerrainMesh::new() }
    }

    /// Changes places with the picture that the renderer is working on.
    pub(crate) fn swap(&mut self, frame: &mut Frame, passes: &mut Passes, resources: &mut Resources) {
        std::mem::swap(&mut self.frame, frame);
        std::mem::swap(&mut self.targets, &mut passes.targets);
        std::mem::swap(&mut self.terrain, &mut resources.terrain);
    }
}
