//! Builds render pipelines from the few settings in which ours differ.

use std::ops::Range;

use super::device::Gpu;
use super::options::{DEPTH_FORMAT, SAMPLED_DEPTH_FORMAT};

/// A quad is a strip of four vertices, whose corners the shader works out from their indices.
pub(crate) const QUAD_VERTICES: Range<u32> = 0..4;

/// What a pipeline draws into.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Output {
    /// The main pass, which alone has multisampling.
    Scene,
    /// A depth buffer and nothing else.
    Depth,
    /// A texture of the scene's format.
    Effect,
    /// The caller's texture.
    Target,
}

/// What differs from one pipeline to another.
#[derive(Clone, Copy)]
pub(crate) struct PipelineSettings {
    pub vertex_entry: &'static str,
    pub fragment_entry: Option<&'static str>,
    pub topology: wgpu::PrimitiveTopology,
    pub blend: Option<wgpu::BlendState>,
    /// Whether it blends alpha too, which in the scene tells the finish what to outline.
    pub blends_alpha: bool,
    pub two_sided: bool,
    pub depth_test: bool,
    pub depth_write: bool,
    pub output: Output,
}

impl PipelineSettings {
    /// Triangles that hide what is behind them.
    pub(crate) fn opaque(vertex_entry: &'static str, fragment_entry: &'static str) -> Self {
        Self {
            vertex_entry,
            fragment_entry: Some(fragment_entry),
            topology: wgpu::PrimitiveTopology::TriangleList,
            blend: None,
            blends_alpha: false,
            two_sided: false,
            depth_test: true,
            depth_write: true,
            output: Output::Scene,
        }
    }

    /// The same triangles in a depth pass, with no fragment stage.
    pub(crate) fn depth_only(self) -> Self {
        Self { fragment_entry: None, two_sided: true, output: Output::Depth, ..self }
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
    own_groups: Vec<wgpu::BindGroupLayout>,
}

impl Shader {
    /// `own_groups` follow the two groups that every shader has.
    pub(crate) fn new(gpu: &Gpu, label: &str, source: &str, own_groups: &[&wgpu::BindGroupLayout]) -> Self {
        let source = wgpu::ShaderSource::Wgsl(source.into());
        Self {
            module: gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(label), source }),
            own_groups: own_groups.iter().copied().cloned().collect(),
        }
    }

    /// The same module, for entry points that use other groups.
    pub(crate) fn with_groups(&self, own_groups: &[&wgpu::BindGroupLayout]) -> Self {
        Self { module: self.module.clone(), own_groups: own_groups.iter().copied().cloned().collect() }
    }

    /// `buffers` take the vertex buffer slots in order.
    pub(crate) fn pipeline(
        &self,
        gpu: &Gpu,
        buffers: &[wgpu::VertexBufferLayout],
        settings: PipelineSettings,
    ) -> wgpu::RenderPipeline {
        let buffers: Vec<_> = buffers.iter().cloned().map(Some).collect();
        let writes_alpha = settings.blend.is_none() || settings.blends_alpha;
        let colour_target = wgpu::ColorTargetState {
            format: if settings.output == Output::Target { gpu.options.format } else { gpu.options.scene_format() },
            blend: settings.blend,
            // An opaque pixel must stay so, or a compositor would show the desktop through it.
            write_mask: if writes_alpha { wgpu::ColorWrites::ALL } else { wgpu::ColorWrites::COLOR },
        };
        let targets = [Some(colour_target)];
        let depth_format = match settings.output {
            Output::Scene => Some(DEPTH_FORMAT),
            Output::Depth => Some(SAMPLED_DEPTH_FORMAT),
            Output::Effect | Output::Target => None,
        };
        let depth_compare =
            if settings.depth_test { wgpu::CompareFunction::LessEqual } else { wgpu::CompareFunction::Always };
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: settings.fragment_entry,
            layout: Some(&self.layout(gpu, settings.output)),
            vertex: wgpu::VertexState {
                module: &self.module,
                entry_point: Some(settings.vertex_entry),
                compilation_options: Default::default(),
                buffers: &buffers,
            },
            fragment: settings.fragment_entry.map(|entry| wgpu::FragmentState {
                module: &self.module,
                entry_point: Some(entry),
                compilation_options: Default::default(),
                targets: if settings.output == Output::Depth { &[] } else { &targets },
            }),
            primitive: wgpu::PrimitiveState {
                topology: settings.topology,
                cull_mode: if settings.two_sided { None } else { Some(wgpu::Face::Back) },
                ..Default::default()
            },
            depth_stencil: depth_format.map(|format| wgpu::DepthStencilState {
                format,
                depth_write_enabled: Some(settings.depth_write),
                depth_compare: Some(depth_compare),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState {
                count: if settings.output == Output::Scene { gpu.options.samples } else { 1 },
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }

    fn layout(&self, gpu: &Gpu, output: Output) -> wgpu::PipelineLayout {
        // A depth pass cannot read what it writes.
        let is_lit = gpu.options.per_pixel && output != Output::Depth;
        let shared_groups = [if is_lit { &gpu.layouts.lit_frame } else { &gpu.layouts.frame }, &gpu.layouts.texture];
        let groups: Vec<_> = shared_groups.into_iter().chain(&self.own_groups).map(Some).collect();
        let descriptor = wgpu::PipelineLayoutDescriptor { label: None, bind_group_layouts: &groups, immediate_size: 0 };
        gpu.device.create_pipeline_layout(&descriptor)
    }
}
