//! Draws all the sprites at once.

use cinderlock_shaders::{SPRITE, per_pixel};

use super::context::PassContext;
use crate::frame::sprites::SpriteQuad;
use crate::gpu::{Gpu, PipelineSettings, QUAD_VERTICES, Shader, layouts};

const QUAD_SLOT: u32 = 0;

pub(crate) struct SpriteRenderer {
    pipeline: wgpu::RenderPipeline,
}

impl SpriteRenderer {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let source = if gpu.options.per_pixel { per_pixel::SPRITE } else { SPRITE };
        let shader = Shader::new(gpu, "sprite", source, &[]);
        // Smoke that hides an actor hides its outline too.
        let settings = PipelineSettings { blends_alpha: true, ..PipelineSettings::blended_quads("face", "paint") };
        Self { pipeline: shader.pipeline(gpu, &[SpriteQuad::LAYOUT], settings) }
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass, context: &mut PassContext) {
        let sprites = &context.frame.sprites;
        let Some(atlas) = sprites.atlas.filter(|_| sprites.quads.count() > 0) else { return };
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(layouts::BASE_TEXTURE_GROUP, context.resources.textures.bind_group(atlas), &[]);
        context.frame.stream.bind(pass, QUAD_SLOT, sprites.quads.start);
        pass.draw(QUAD_VERTICES, 0..sprites.quads.count());
        context.stats.draws += 1;
    }
}
