//! What one frame's canvas leaves to the next, so that drawing the same things again allocates nothing.

use std::sync::Arc;

use egui::epaint::tessellator::Path;
use egui::text::LayoutJob;
use egui::{Galley, Id, IdMap, Mesh};

/// With more galleys than this, it starts again.
const MAX_GALLEYS: usize = 2048;

#[derive(Clone, Default)]
pub(super) struct Scratch {
    /// egui allocates even to find a line in its own cache.
    pub galleys: IdMap<Arc<Galley>>,
    /// A galley that egui keeps for as long as it keeps its atlas, which all the others point into.
    witness: Option<Arc<Galley>>,
    meshes: Vec<Arc<Mesh>>,
    meshes_used: usize,
    path: Path,
}

impl Scratch {
    pub(super) fn take_from(context: &egui::Context) -> Self {
        let mut scratch: Self = context.data_mut(|data| std::mem::take(data.get_temp_mut_or_default(Id::NULL)));
        let witness = context.fonts_mut(|fonts| fonts.layout_job(LayoutJob::default()));
        let is_same_atlas = scratch.witness.as_ref().is_some_and(|old| Arc::ptr_eq(old, &witness));
        if !is_same_atlas || scratch.galleys.len() > MAX_GALLEYS {
            scratch.galleys.clear();
        }
        Self { witness: Some(witness), meshes_used: 0, ..scratch }
    }

    pub(super) fn leave_in(self, context: &egui::Context) {
        context.data_mut(|data| *data.get_temp_mut_or_default(Id::NULL) = self);
    }

    /// Returns a mesh that `fill` has filled, with the help of an empty path.
    pub(super) fn mesh(&mut self, fill: impl FnOnce(&mut Mesh, &mut Path)) -> Arc<Mesh> {
        if self.meshes_used == self.meshes.len() {
            self.meshes.push(Arc::default());
        }
        let shared = &mut self.meshes[self.meshes_used];
        self.meshes_used += 1;
        // egui has let go of the last frame's, so this makes no copy.
        let mesh = Arc::make_mut(shared);
        mesh.vertices.clear();
        mesh.indices.clear();
        self.path.clear();
        fill(mesh, &mut self.path);
        Arc::clone(shared)
    }
}
