//! The attachments that live only during the pass: depth, and the samples when there are several.

use glam::Vec3;

use crate::gpu::device::Gpu;

pub(crate) const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth24Plus;

pub(crate) struct Attachments {
    pub size: [u32; 2],
    depth: wgpu::TextureView,
    samples: Option<wgpu::TextureView>,
}

impl Attachments {
    pub(crate) fn new(gpu: &Gpu, size: [u32; 2]) -> Self {
        let attachment = |format| {
            let descriptor = wgpu::TextureDescriptor {
                sample_count: gpu.options.samples,
                usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
                ..Gpu::texture_descriptor(size, format)
            };
            gpu.device.create_texture(&descriptor).create_view(&Default::default())
        };
        let samples = (gpu.options.samples > 1).then(|| attachment(gpu.options.format));
        Self { size, depth: attachment(DEPTH_FORMAT), samples }
    }

    pub(crate) fn begin(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        background: Vec3,
    ) -> wgpu::RenderPass<'static> {
        let [r, g, b] = background.as_dvec3().to_array();
        let (view, resolve_target, store) = match &self.samples {
            Some(samples) => (samples, Some(target), wgpu::StoreOp::Discard),
            None => (target, None, wgpu::StoreOp::Store),
        };
        let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }), store };
        let descriptor = wgpu::RenderPassDescriptor {
            label: Some("frame"),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target,
                ops,
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &self.depth,
                depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Discard }),
                stencil_ops: None,
            }),
            ..Default::default()
        };
        encoder.begin_render_pass(&descriptor).forget_lifetime()
    }
}
