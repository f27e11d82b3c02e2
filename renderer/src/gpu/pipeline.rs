//! Builds render pipelines from the few settings in which ours differ.

use std::ops::Range;

use super::device::Gpu;
use super::options::DEPTH_FORMAT;

/// A quad is a strip of four vertices, whose corners the shader works out from their indices.
pub(crate) const QUAD_VERTICES: Range<u32> = 0..4;

/// What differs from one pipeline to another.
#[derive(Clone, Copy)]
pub(crate) struct PipelineSettings {
    pub vertex_entry: &'static str,
    pub fragment_entry: &'static str,
    pub topology: wgpu::PrimitiveTopology,
    pub blend: Option<wgpu::BlendState>,
    pub two_sided: bool,
    pub depth_test: bool,
    pub depth_write: bool,
    /// Only the main pass has a depth buffer and multisampling.
    pub in_main_pass: bool,
}

impl PipelineSettings {
    /// Triangles that hide what is behind them.
    pub(crate) fn opaque(vertex_entry: &'static str, fragment_entry: &'static str) -> Self {
        Self {
            vertex_entry,
            fragment_entry,
            topology: wgpu::PrimitiveTopology::TriangleList,
            blend: None,
            two_sided: false,
            depth_test: true,
            depth_write: true,
            in_main_pass: true,
        }
    }

    /// A quad of premultiplied colour for each instance.
    pub(crate) fn blended_quads(vertex_entry: &'static str, fragment_entry: &'static str) -> Self {
        Self {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            two_sided: true,
            depth_write: false,
            ..Self::opaque(vertex_entry, fragment_entry)
        }
    }
}

/// A shader module and the layout of its bind groups.
pub(crate) struct Shader {
    module: wgpu::ShaderModule,
    layout: wgpu::PipelineLayout,
}

impl Shader {
    /// `own_groups` follow the two groups that every shader has.
    pub(crate) fn new(gpu: &Gpu, label: &str, source: &str, own_groups: &[&wgpu::BindGroupLayout]) -> Self {
        let source = wgpu::ShaderSource::Wgsl(source.into());
        Self {
            module: gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(label), source }),
            layout: pipeline_layout(gpu, own_groups),
        }
    }

    /// The same module, for entry points that use other groups.
    pub(crate) fn with_groups(&self, gpu: &Gpu, own_groups: &[&wgpu::BindGroupLayout]) -> Self {
        Self { module: self.module.clone(), layout: pipeline_layout(gpu, own_groups) }
    }

    /// `buffers` take the vertex buffer slots in order.
    pub(crate) fn pipeline(
        &self,
        gpu: &Gpu,
        buffers: &[wgpu::VertexBufferLayout],
        settings: PipelineSettings,
    ) -> wgpu::RenderPipeline {
        let buffers: Vec<_> = buffers.iter().cloned().map(Some).collect();
        let colour_target = wgpu::ColorTargetState {
            format: gpu.options.format,
            blend: settings.blend,
            // The target's alpha stays 1, or a compositor would show the desktop through effects.
            write_mask: wgpu::ColorWrites::COLOR,
        };
        let depth_compare =
            if settings.depth_test { wgpu::CompareFunction::LessEqual } else { wgpu::CompareFunction::Always };
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(settings.fragment_entry),
            layout: Some(&self.layout),
            vertex: wgpu::VertexState {
                module: &self.module,
                entry_point: Some(settings.vertex_entry),
                compilation_options: Default::default(),
                buffers: &buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module: &self.module,
                entry_point: Some(settings.fragment_entry),
                compilation_options: Default::default(),
                targets: &[Some(colour_target)],
            }),
            primitive: wgpu::PrimitiveState {
                topology: settings.topology,
                cull_mode: if settings.two_sided { None } else { Some(wgpu::Face::Back) },
                ..Default::default()
            },
            depth_stencil: settings.in_main_pass.then(|| wgpu::DepthStencilState {
                format: DEPTH_FORMAT,
                depth_write_enabled: Some(settings.depth_write),
                depth_compare: Some(depth_compare),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState {
                count: if settings.in_main_pass { gpu.options.samples } else { 1 },
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }
}

fn pipeline_layout(gpu: &Gpu, own_groups: &[&wgpu::BindGroupLayout]) -> wgpu::PipelineLayout {
    let shared_groups = [&gpu.layouts.frame, &gpu.layouts.texture];
    let groups: Vec<_> = shared_groups.iter().chain(own_groups).map(|&layout| Some(layout)).collect();
    let descriptor = wgpu::PipelineLayoutDescriptor { label: None, bind_group_layouts: &groups, immediate_size: 0 };
    gpu.device.create_pipeline_layout(&descriptor)
}
