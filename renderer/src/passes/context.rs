//! What every pass is given.

use crate::frame::Frame;
use crate::gpu::{Gpu, Stats, layouts};
use crate::resources::Resources;

pub(crate) struct PassContext<'a> {
    pub gpu: &'a Gpu,
    pub resources: &'a Resources,
    pub frame: &'a Frame,
    /// The width and height that the scene is drawn at.
    pub scene_size: [u32; 2],
    /// Each pass counts its own draws here.
    pub stats: &'a mut Stats,
}

impl PassContext<'_> {
    /// Begins a render pass from the camera's view, and counts it.
    pub(super) fn begin_pass(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        descriptor: &wgpu::RenderPassDescriptor,
    ) -> wgpu::RenderPass<'static> {
        self.begin_pass_from(self.frame.views.lit(), encoder, descriptor)
    }

    pub(super) fn begin_pass_from(
        &mut self,
        view: &wgpu::BindGroup,
        encoder: &mut wgpu::CommandEncoder,
        descriptor: &wgpu::RenderPassDescriptor,
    ) -> wgpu::RenderPass<'static> {
        self.stats.passes += 1;
        let mut pass = encoder.begin_render_pass(descriptor).forget_lifetime();
        pass.set_bind_group(layouts::FRAME_GROUP, view, &[]);
        pass
    }
}
