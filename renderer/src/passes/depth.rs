//! The passes that keep only depth: the sun's shadow map, and the camera's for soft particles.

use super::context::PassContext;
use super::main_pass::FARTHEST_DEPTH;
use crate::frame::views::View;

/// Begins a pass that draws what `view` sees into `target`.
pub(crate) fn begin_depth_pass(
    encoder: &mut wgpu::CommandEncoder,
    name: &'static str,
    view: &View,
    target: &wgpu::TextureView,
    context: &mut PassContext,
) -> wgpu::RenderPass<'static> {
    let depth_ops = Some(wgpu::Operations { load: wgpu::LoadOp::Clear(FARTHEST_DEPTH), store: wgpu::StoreOp::Store });
    let depth = wgpu::RenderPassDepthStencilAttachment { view: target, depth_ops, stencil_ops: None };
    let descriptor = wgpu::RenderPassDescriptor { depth_stencil_attachment: Some(depth), ..Default::default() };
    context.begin_pass_from(&view.bind_group, encoder, name, descriptor)
}
