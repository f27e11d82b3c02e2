//! Small pictures of other scenes, which are drawn before the frame for its interface to show.

use cinderlock_renderer::{InsetId, Renderer, Stats};

use super::graphics::Graphics;

/// The interface's name for the picture with this index.
pub(crate) fn inset_texture(index: usize) -> egui::TextureId {
    egui::TextureId::User(index as u64)
}

/// A scene's place in the renderer, and its latest picture.
pub(crate) struct Inset {
    id: InsetId,
    target: Option<wgpu::Texture>,
    /// The index that the interface knows the target by.
    index: Option<usize>,
}

impl Inset {
    pub(crate) fn new(renderer: &mut Renderer) -> Self {
        Self { id: renderer.add_inset(), target: None, index: None }
    }

    /// Whether its last picture has this size, and is still the interface's picture `index`.
    pub(crate) fn is_shown_at(&self, index: usize, size: [u32; 2]) -> bool {
        self.index == Some(index) && self.target.as_ref().is_some_and(|target| sides(target) == size)
    }

    /// Tells it that another inset may take its index.
    pub(crate) fn hide(&mut self) {
        self.index = None;
    }
}

fn sides(texture: &wgpu::Texture) -> [u32; 2] {
    [texture.width(), texture.height()]
}

impl Graphics {
    /// Has `prepare` give the renderer a scene, which this frame then draws at `size` as the picture `index`.
    pub(crate) fn draw_inset(
        &mut self,
        inset: &mut Inset,
        index: usize,
        size: [u32; 2],
        prepare: impl FnOnce(&mut Renderer),
    ) {
        let is_known = inset.is_shown_at(index, size);
        inset.index = Some(index);
        inset.target.take_if(|target| sides(target) != size);
        let target = inset.target.get_or_insert_with(|| self.target_texture(size));
        if !is_known {
            self.egui.set_picture(&self.device, inset_texture(index), target);
        }
        self.renderer.with_inset(inset.id, prepare);
        self.due_insets.push((inset.id, target.clone()));
    }

    /// Records the insets that have been prepared for this frame, and returns what they cost.
    pub(super) fn encode_insets(&mut self, encoder: &mut wgpu::CommandEncoder) -> Stats {
        let mut total = Stats::default();
        for (id, target) in self.due_insets.drain(..) {
            let stats = self.renderer.with_inset(id, |renderer| renderer.encode(encoder, &target, |_| {}));
            total.passes += stats.passes;
            total.draws += stats.draws;
            total.upload_bytes += stats.upload_bytes;
        }
        total
    }
}
