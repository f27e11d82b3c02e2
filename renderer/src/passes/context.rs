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
    /// Begins a render pass, counts it, and sets the frame's bind group in it.
    pub(super) fn begin_pass(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        descriptor: &wgpu::RenderPassDescriptor,
    ) -> wgpu::RenderPass<'static> {
        self.stats.passes += 1;
        let mut pass = encoder.begin_render_pass(descriptor).forget_lifetime();
        pass.set_bind_group(layouts::FRAME_GROUP, &self.frame.bind_group, &[]);
        pass
    }
}
