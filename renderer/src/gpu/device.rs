//! The device, and the layouts and pipeline settings that every kind of drawing shares.

use std::cell::Cell;

use crate::Options;
use crate::passes::main_pass::DEPTH_FORMAT;

pub(crate) struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub options: Options,
    /// Group 0 of every program.
    pub frame_layout: wgpu::BindGroupLayout,
    /// A filtered texture and its sampler.
    pub texture_layout: wgpu::BindGroupLayout,
    submits: Cell<u64>,
}

/// A shader and the layout of its bind groups.
pub(crate) struct Shader {
    module: wgpu::ShaderModule,
    layout: wgpu::PipelineLayout,
}

/// What differs from one pipeline to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PipelineSettings {
    pub vertex: &'static str,
    pub fragment: &'static str,
    pub topology: wgpu::PrimitiveTopology,
    pub blend: Option<wgpu::BlendState>,
    pub two_sided: bool,
    pub depth_test: bool,
    pub depth_write: bool,
    /// Only the scene's pass has depth and samples.
    pub in_main_pass: bool,
}

impl PipelineSettings {
    /// Triangles that hide what is behind them.
    pub(crate) fn solid(vertex: &'static str, fragment: &'static str) -> Self {
        let topology = wgpu::PrimitiveTopology::TriangleList;
        Self {
            vertex,
            fragment,
            topology,
            blend: None,
            two_sided: false,
            depth_test: true,
            depth_write: true,
            in_main_pass: true,
        }
    }

    /// Premultiplied quads, one for each instance, made of vertices 0 to 3.
    pub(crate) fn quads(vertex: &'static str, fragment: &'static str) -> Self {
        Self {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            two_sided: true,
            depth_write: false,
            ..Self::solid(vertex, fragment)
        }
    }
}

/// The layout of a buffer of `T`s.
pub(crate) const fn buffer_of<T>(
    step_mode: wgpu::VertexStepMode,
    attributes: &'static [wgpu::VertexAttribute],
) -> Option<wgpu::VertexBufferLayout<'static>> {
    Some(wgpu::VertexBufferLayout { array_stride: size_of::<T>() as u64, step_mode, attributes })
}

pub(crate) fn texture_binding(filterable: bool) -> wgpu::BindingType {
    wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    }
}

pub(crate) fn group_layout(
    device: &wgpu::Device,
    visibility: wgpu::ShaderStages,
    bindings: &[wgpu::BindingType],
) -> wgpu::BindGroupLayout {
    let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries: Vec<_> = (0..).zip(bindings).map(entry).collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

impl Gpu {
    pub(crate) fn new(device: &wgpu::Device, queue: &wgpu::Queue, options: Options) -> Self {
        let uniform = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let picture = [texture_binding(true), wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering)];
        Self {
            frame_layout: group_layout(device, wgpu::ShaderStages::VERTEX_FRAGMENT, &[uniform, picture[0], picture[1]]),
            texture_layout: group_layout(device, wgpu::ShaderStages::FRAGMENT, &picture),
            device: device.clone(),
            queue: queue.clone(),
            options,
            submits: Cell::new(0),
        }
    }

    /// Submits `commands`, if any, with the writes that are waiting in the queue.
    pub(crate) fn submit(&self, commands: Option<wgpu::CommandBuffer>) {
        #[expect(clippy::disallowed_methods, reason = "this is where submits are counted")]
        self.queue.submit(commands);
        self.submits.set(self.submits.get() + 1);
    }

    pub(crate) fn submits(&self) -> u64 {
        self.submits.get()
    }

    pub(crate) fn group<const N: usize>(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: [wgpu::BindingResource; N],
    ) -> wgpu::BindGroup {
        let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
        let entries: Vec<_> = (0..).zip(resources).map(entry).collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }

    /// `more_groups` follow the frame's and the picture's.
    pub(crate) fn shader(&self, label: &str, source: &str, more_groups: &[&wgpu::BindGroupLayout]) -> Shader {
        let descriptor =
            wgpu::ShaderModuleDescriptor { label: Some(label), source: wgpu::ShaderSource::Wgsl(source.into()) };
        Shader { module: self.device.create_shader_module(descriptor), layout: self.pipeline_layout(more_groups) }
    }

    /// The same shader, for entry points that use other groups.
    pub(crate) fn with_groups(&self, shader: &Shader, more_groups: &[&wgpu::BindGroupLayout]) -> Shader {
        Shader { module: shader.module.clone(), layout: self.pipeline_layout(more_groups) }
    }

    fn pipeline_layout(&self, more_groups: &[&wgpu::BindGroupLayout]) -> wgpu::PipelineLayout {
        let shared = [&self.frame_layout, &self.texture_layout];
        let groups: Vec<_> = shared.iter().chain(more_groups).map(|&layout| Some(layout)).collect();
        let descriptor = wgpu::PipelineLayoutDescriptor { label: None, bind_group_layouts: &groups, immediate_size: 0 };
        self.device.create_pipeline_layout(&descriptor)
    }

    pub(crate) fn pipeline(
        &self,
        shader: &Shader,
        buffers: &[Option<wgpu::VertexBufferLayout>],
        settings: PipelineSettings,
    ) -> wgpu::RenderPipeline {
        // The target's alpha stays 1, or a compositor would show the desktop through effects.
        let write_mask = wgpu::ColorWrites::COLOR;
        let depth_compare =
            if settings.depth_test { wgpu::CompareFunction::LessEqual } else { wgpu::CompareFunction::Always };
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(settings.fragment),
            layout: Some(&shader.layout),
            vertex: wgpu::VertexState {
                module: &shader.module,
                entry_point: Some(settings.vertex),
                compilation_options: Default::default(),
                buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module: &shader.module,
                entry_point: Some(settings.fragment),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    format: self.options.format,
                    blend: settings.blend,
                    write_mask,
                })],
            }),
            primitive: wgpu::PrimitiveState {
                topology: settings.topology,
                cull_mode: (!settings.two_sided).then_some(wgpu::Face::Back),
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
                count: if settings.in_main_pass { self.options.samples } else { 1 },
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }

    /// A flat texture with one level and one sample.
    pub(crate) fn texture_descriptor(
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
    ) -> wgpu::TextureDescriptor<'static> {
        wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            view_formats: &[],
        }
    }

    /// Fills the top left of one level with rows of `width` texels, and returns the bytes that it sent.
    pub(crate) fn write_texels<T: bytemuck::Pod>(
        &self,
        texture: &wgpu::Texture,
        mip_level: u32,
        width: u32,
        texels: &[T],
    ) -> usize {
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo { mip_level, ..texture.as_image_copy() },
            bytemuck::cast_slice(texels),
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(width * size_of::<T>() as u32), ..Default::default() },
            wgpu::Extent3d { width, height: texels.len() as u32 / width, depth_or_array_layers: 1 },
        );
        size_of_val(texels)
    }
}
