//! Draws splats, with one draw for each texture.

use super::context::PassContext;
use crate::frame::splats::SplatPatch;
use crate::gpu::{Gpu, PipelineSettings, QUAD_VERTICES, Shader, layouts};

const PATCH_SLOT: u32 = 0;

pub(crate) struct SplatRenderer {
    pipeline: wgpu::RenderPipeline,
}

impl SplatRenderer {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let shader = Shader::new(gpu, "splat", cinderlock_shaders::SPLAT, &[]);
        let settings = PipelineSettings::blended_quads("drape", "paint");
        Self { pipeline: shader.pipeline(gpu, &[SplatPatch::LAYOUT], settings) }
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass, context: &mut PassContext) {
        let splats = &context.frame.splats;
        if splats.patches.items.is_empty() {
            return;
        }
        pass.set_pipeline(&self.pipeline);
        context.frame.stream.bind(pass, PATCH_SLOT, splats.patches.start);
        for batch in &splats.batches {
            let texture = context.resources.textures.bind_group(batch.texture);
            pass.set_bind_group(layouts::BASE_TEXTURE_GROUP, texture, &[]);
            pass.draw(QUAD_VERTICES, batch.patches.clone());
            context.stats.draws += 1;
            context.stats.splat_draws += 1;
        }
    }
}
