//! Stretches the scene over the target. With bloom, it also tone-maps it, and adds the glow, outlines and the grade.

use super::context::PassContext;
use super::fullscreen::{self, FullscreenPass};
use crate::gpu::{BoundTexture, Gpu, Output};

pub(crate) struct PostProcessPass {
    composite: FullscreenPass,
}

impl PostProcessPass {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let composite = if gpu.options.bloom {
            FullscreenPass::replacing(gpu, &fullscreen::shader(gpu, &[&gpu.layouts.texture]), "bloomed", Output::Target)
        } else {
            FullscreenPass::replacing(gpu, &fullscreen::shader(gpu, &[]), "plain", Output::Target)
        };
        Self { composite }
    }

    /// Returns the pass, for an overlay to go on with. There is a `glow` exactly when the options ask for bloom.
    pub(crate) fn encode(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        scene_colour: &BoundTexture,
        glow: Option<&BoundTexture>,
        target: &wgpu::TextureView,
        context: &mut PassContext,
    ) -> wgpu::RenderPass<'static> {
        match glow {
            Some(glow) => self.composite.encode(encoder, &[scene_colour, glow], target, context),
            None => self.composite.encode(encoder, &[scene_colour], target, context),
        }
    }
}
