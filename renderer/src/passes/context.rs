//! What every pass is given.

use crate::frame::Frame;
use crate::gpu::{Gpu, PassTimer, Stats, layouts};
use crate::resources::Resources;

pub(crate) struct PassContext<'a> {
    pub gpu: &'a Gpu,
    pub resources: &'a Resources,
    pub frame: &'a Frame,
    /// The width and height that the scene is drawn at.
    pub scene_size: [u32; 2],
    /// Each pass counts its own draws here.
    pub stats: &'a mut Stats,
    pub timer: Option<&'a PassTimer>,
}

impl PassContext<'_> {
    /// Begins a render pass from the camera's view, and counts it.
    pub(super) fn begin_pass(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        name: &'static str,
        descriptor: wgpu::RenderPassDescriptor,
    ) -> wgpu::RenderPass<'static> {
        self.begin_pass_from(self.frame.views.lit(), encoder, name, descriptor)
    }

    pub(super) fn begin_pass_from(
        &mut self,
        view: &wgpu::BindGroup,
        encoder: &mut wgpu::CommandEncoder,
        name: &'static str,
        descriptor: wgpu::RenderPassDescriptor,
    ) -> wgpu::RenderPass<'static> {
        self.stats.passes += 1;
        let timestamp_writes = self.timer.and_then(|timer| timer.writes(name));
        let descriptor = wgpu::RenderPassDescriptor { label: Some(name), timestamp_writes, ..descriptor };
        let mut pass = encoder.begin_render_pass(&descriptor).forget_lifetime();
        pass.set_bind_group(layouts::FRAME_GROUP, view, &[]);
        pass
    }
}
