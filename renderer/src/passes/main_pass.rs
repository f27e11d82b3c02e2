//! The pass that the whole scene is drawn in, and its attachments.

use super::context::PassContext;
use crate::gpu::{BoundTexture, DEPTH_FORMAT, Gpu, texture};

pub(super) const FARTHEST_DEPTH: f32 = 1.0;

#[derive(Default)]
pub(crate) struct MainPass {
    attachments: Option<Attachments>,
}

struct Attachments {
    size: [u32; 2],
    // These two live only during the pass.
    depth: wgpu::TextureView,
    multisampled: Option<wgpu::TextureView>,
    scene_colour: Option<BoundTexture>,
}

impl MainPass {
    /// Clears to the background and returns the pass. It draws into `target`, unless there is to be a post-process.
    pub(crate) fn begin(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        context: &mut PassContext,
    ) -> wgpu::RenderPass<'static> {
        let wanted = (context.scene_size, context.gpu.options.needs_post_process());
        self.attachments.take_if(|old| (old.size, old.scene_colour.is_some()) != wanted);
        let attachments = self.attachments.get_or_insert_with(|| Attachments::new(context.gpu, context.scene_size));

        let output = attachments.scene_colour.as_ref().map_or(target, |scene_colour| &scene_colour.view);
        let (view, resolve_target, store) = match &attachments.multisampled {
            Some(multisampled) => (multisampled, Some(output), wgpu::StoreOp::Discard),
            None => (output, None, wgpu::StoreOp::Store),
        };
        let [r, g, b] = context.frame.background.as_dvec3().to_array();
        let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }), store };
        let colour = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target, ops };

        let depth_ops = wgpu::Operations { load: wgpu::LoadOp::Clear(FARTHEST_DEPTH), store: wgpu::StoreOp::Discard };
        let depth = wgpu::RenderPassDepthStencilAttachment {
            view: &attachments.depth,
            depth_ops: Some(depth_ops),
            stencil_ops: None,
        };
        let descriptor = wgpu::RenderPassDescriptor {
            color_attachments: &[Some(colour)],
            depth_stencil_attachment: Some(depth),
            ..Default::default()
        };
        context.begin_pass(encoder, "scene", descriptor)
    }

    /// The texture that the scene was drawn into, or `None` if it went straight into the target.
    pub(crate) fn scene_colour(&self) -> Option<&BoundTexture> {
        self.attachments.as_ref()?.scene_colour.as_ref()
    }
}

impl Attachments {
    fn new(gpu: &Gpu, size: [u32; 2]) -> Self {
        let options = &gpu.options;
        let transient = |format| {
            let descriptor = wgpu::TextureDescriptor {
                sample_count: options.samples,
                usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
                ..texture::descriptor(size, format)
            };
            gpu.device.create_texture(&descriptor).create_view(&Default::default())
        };
        Self {
            size,
            multisampled: (options.samples > 1).then(|| transient(options.scene_format())),
            depth: transient(DEPTH_FORMAT),
            scene_colour: options.needs_post_process().then(|| BoundTexture::render_target(gpu, size)),
        }
    }
}
