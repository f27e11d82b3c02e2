//! A render pass of one triangle that covers its target. Bloom and the post-process are made of these.

use std::ops::Range;

use super::context::PassContext;
use crate::gpu::{BoundTexture, Gpu, Output, PipelineSettings, Shader, layouts};

const TRIANGLE_VERTICES: Range<u32> = 0..3;

pub(super) struct FullscreenPass {
    name: &'static str,
    pipeline: wgpu::RenderPipeline,
    load: wgpu::LoadOp<wgpu::Color>,
}

/// The shader that has the entry points of all the full-screen passes. `own_groups` are for sources after the first.
pub(super) fn shader(gpu: &Gpu, own_groups: &[&wgpu::BindGroupLayout]) -> Shader {
    Shader::new(gpu, "finish", cinderlock_shaders::FINISH, own_groups)
}

impl FullscreenPass {
    /// A pass that replaces what its target holds.
    pub(super) fn replacing(gpu: &Gpu, shader: &Shader, fragment_entry: &'static str, output: Output) -> Self {
        let pipeline = shader.pipeline(gpu, &[], PipelineSettings { output, ..settings(fragment_entry) });
        let name = if matches!(output, Output::Target) { "finish" } else { "bloom" };
        Self { name, pipeline, load: wgpu::LoadOp::Clear(wgpu::Color::BLACK) }
    }

    /// A pass that blends premultiplied colour over what its target holds.
    pub(super) fn blending(gpu: &Gpu, shader: &Shader, fragment_entry: &'static str) -> Self {
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let pipeline = shader.pipeline(gpu, &[], PipelineSettings { blend, ..settings(fragment_entry) });
        Self { name: "bloom", pipeline, load: wgpu::LoadOp::Load }
    }

    /// Draws from `sources` into `target`. The pass that it returns ends when it is dropped.
    pub(super) fn encode(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        sources: &[&BoundTexture],
        target: &wgpu::TextureView,
        context: &mut PassContext,
    ) -> wgpu::RenderPass<'static> {
        let ops = wgpu::Operations { load: self.load, store: wgpu::StoreOp::Store };
        let colour = wgpu::RenderPassColorAttachment { view: target, depth_slice: None, resolve_target: None, ops };
        let descriptor = wgpu::RenderPassDescriptor { color_attachments: &[Some(colour)], ..Default::default() };
        let mut pass = context.begin_pass(encoder, self.name, descriptor);
        pass.set_pipeline(&self.pipeline);
        for (group, source) in (layouts::BASE_TEXTURE_GROUP..).zip(sources) {
            pass.set_bind_group(group, &source.bind_group, &[]);
        }
        pass.draw(TRIANGLE_VERTICES, 0..1);
        context.stats.draws += 1;
        pass
    }
}

fn settings(fragment_entry: &'static str) -> PipelineSettings {
    PipelineSettings { two_sided: true, output: Output::Effect, ..PipelineSettings::opaque("cover", fragment_entry) }
}
