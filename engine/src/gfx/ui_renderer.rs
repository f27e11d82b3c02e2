//! Draws egui's triangles with a plain shader. egui's own has branches that cost a handheld a millisecond.

use std::collections::HashMap;
use std::ops::Range;

use cinderlock_renderer::Options;
use egui::epaint::{ClippedPrimitive, ImageDelta, Primitive, Vertex};
use egui::{Rect, TextureFilter, TextureId, TextureWrapMode};
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{BufferUsages, QueueWriteBufferView};

const INDEX_BYTES: usize = size_of::<u32>();
const VERTEX_LAYOUT: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4],
};

pub(super) struct UiRenderer {
    /// It keeps the textures, and draws nothing.
    textures: egui_wgpu::Renderer,
    bind_groups: HashMap<TextureId, wgpu::BindGroup>,
    layouts: [wgpu::BindGroupLayout; 2],
    pipeline: wgpu::RenderPipeline,
    /// The samples and the depth that the pipeline was built for.
    target: (u32, Option<wgpu::TextureFormat>),
    transform: wgpu::Buffer,
    sent_transform: [f32; 4],
    transform_group: wgpu::BindGroup,
    /// The frame's vertices and then its indices, which one write sends.
    stream: Option<wgpu::Buffer>,
    vertex_bytes: u64,
    draws: Vec<Draw>,
}

struct Draw {
    texture: TextureId,
    /// In pixels.
    scissor: Rect,
    indices: Range<u32>,
}

impl UiRenderer {
    pub(super) fn new(device: &wgpu::Device, options: Options) -> Self {
        let layouts = layouts(device);
        let transform = device.create_buffer_init(&BufferInitDescriptor {
            label: Some("interface"),
            contents: &[0; size_of::<[f32; 4]>()],
            usage: BufferUsages::UNIFORM | BufferUsages::COPY_DST,
        });
        Self {
            textures: egui_wgpu::Renderer::new(device, options.format, Default::default()),
            bind_groups: HashMap::new(),
            pipeline: pipeline(device, &layouts, options),
            target: options.overlay_target(),
            transform_group: bind_group(device, &layouts[0], [transform.as_entire_binding()]),
            layouts,
            transform,
            sent_transform: [0.0; 4],
            stream: None,
            vertex_bytes: 0,
            draws: Vec::new(),
        }
    }

    pub(super) fn set_options(&mut self, device: &wgpu::Device, options: Options) {
        if std::mem::replace(&mut self.target, options.overlay_target()) != self.target {
            self.pipeline = pipeline(device, &self.layouts, options);
        }
    }

    pub(super) fn set_texture(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        id: TextureId,
        delta: &ImageDelta,
    ) {
        self.textures.update_texture(device, queue, id, delta);
        let is_new = delta.pos.is_none();
        if let Some(texture) = self.textures.texture(&id).and_then(|kept| kept.texture.clone()).filter(|_| is_new) {
            self.bind(device, id, &texture, delta.options);
        }
    }

    pub(super) fn bind(
        &mut self,
        device: &wgpu::Device,
        id: TextureId,
        texture: &wgpu::Texture,
        options: egui::TextureOptions,
    ) {
        let (view, sampler) = (texture.create_view(&Default::default()), sampler(device, options));
        let resources = [wgpu::BindingResource::TextureView(&view), wgpu::BindingResource::Sampler(&sampler)];
        self.bind_groups.insert(id, bind_group(device, &self.layouts[1], resources));
    }

    pub(super) fn free_texture(&mut self, id: TextureId) {
        self.textures.free_texture(&id);
        self.bind_groups.remove(&id);
    }

    /// Returns the number of bytes uploaded.
    pub(super) fn upload(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        primitives: &[ClippedPrimitive],
        screen: &egui_wgpu::ScreenDescriptor,
    ) -> usize {
        let [width, height] = screen.size_in_pixels.map(|side| side as f32);
        let scale = screen.pixels_per_point;
        let transform = [2.0 * scale / width, -2.0 * scale / height, -1.0, 1.0];
        if std::mem::replace(&mut self.sent_transform, transform) != transform {
            queue.write_buffer(&self.transform, 0, bytemuck::bytes_of(&transform));
        }

        let whole_screen = Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(width, height));
        let meshes = primitives.iter().filter_map(|ClippedPrimitive { clip_rect, primitive }| {
            let Primitive::Mesh(mesh) = primitive else { return None };
            let in_pixels = (*clip_rect * scale).intersect(whole_screen);
            let scissor = Rect::from_min_max(in_pixels.min.round(), in_pixels.max.round());
            (scissor.is_positive() && !mesh.indices.is_empty()).then_some((mesh, scissor))
        });
        let vertex_bytes: usize = meshes.clone().map(|(mesh, _)| size_of_val(&*mesh.vertices)).sum();
        let bytes = vertex_bytes + meshes.clone().map(|(mesh, _)| size_of_val(&*mesh.indices)).sum::<usize>();
        self.draws.clear();
        self.vertex_bytes = vertex_bytes as u64;
        let Some(mut view) = self.begin_write(device, queue, bytes as u64) else { return 0 };

        let (mut first_vertex, mut first_index) = (0, 0);
        for (mesh, scissor) in meshes {
            let (vertices, end) = (bytemuck::cast_slice(&mesh.vertices), first_index + mesh.indices.len());
            let start = first_vertex * size_of::<Vertex>();
            view.slice(start..start + size_of_val(vertices)).copy_from_slice(vertices);
            let (slots, _) = view.slice(vertex_bytes + first_index * INDEX_BYTES..).into_chunks::<INDEX_BYTES>();
            // GLES 3.0 has no base vertex.
            for (slot, index) in slots.into_iter().zip(&mesh.indices) {
                slot.write((first_vertex as u32 + index).to_ne_bytes());
            }
            self.draws.push(Draw { texture: mesh.texture_id, scissor, indices: first_index as u32..end as u32 });
            (first_vertex, first_index) = (first_vertex + mesh.vertices.len(), end);
        }
        bytes
    }

    fn begin_write(&mut self, device: &wgpu::Device, queue: &wgpu::Queue, bytes: u64) -> Option<QueueWriteBufferView> {
        let written = wgpu::BufferSize::new(bytes)?;
        self.stream.take_if(|stream| stream.size() < bytes);
        let usage = BufferUsages::VERTEX | BufferUsages::INDEX | BufferUsages::COPY_DST;
        let size = bytes.next_power_of_two();
        let descriptor = wgpu::BufferDescriptor { label: Some("interface"), size, usage, mapped_at_creation: false };
        queue.write_buffer_with(self.stream.get_or_insert_with(|| device.create_buffer(&descriptor)), 0, written)
    }

    /// Returns the number of draws.
    pub(super) fn draw(&self, pass: &mut wgpu::RenderPass) -> u32 {
        let Some(stream) = self.stream.as_ref().filter(|_| !self.draws.is_empty()) else { return 0 };
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.transform_group, &[]);
        pass.set_vertex_buffer(0, stream.slice(..self.vertex_bytes));
        pass.set_index_buffer(stream.slice(self.vertex_bytes..), wgpu::IndexFormat::Uint32);
        let mut draws = 0;
        for Draw { texture, scissor, indices } in &self.draws {
            let Some(texture) = self.bind_groups.get(texture) else { continue };
            let [x, y, width, height] = [scissor.min.x, scissor.min.y, scissor.width(), scissor.height()];
            pass.set_scissor_rect(x as u32, y as u32, width as u32, height as u32);
            pass.set_bind_group(1, texture, &[]);
            pass.draw_indexed(indices.clone(), 0, 0..1);
            draws += 1;
        }
        draws
    }
}

/// The transform's, and a texture's.
fn layouts(device: &wgpu::Device) -> [wgpu::BindGroupLayout; 2] {
    use wgpu::{BindingType, ShaderStages};
    let layout = |visibility, types: &[BindingType]| {
        let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
        let entries = Vec::from_iter((0..).zip(types).map(entry));
        device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
    };
    let uniform = BindingType::Buffer { ty: Default::default(), has_dynamic_offset: false, min_binding_size: None };
    let texture = BindingType::Texture {
        sample_type: Default::default(),
        view_dimension: Default::default(),
        multisampled: false,
    };
    let sampler = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
    [layout(ShaderStages::VERTEX, &[uniform]), layout(ShaderStages::FRAGMENT, &[texture, sampler])]
}

fn bind_group<const N: usize>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: [wgpu::BindingResource; N],
) -> wgpu::BindGroup {
    let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
    let entries = Vec::from_iter((0..).zip(resources).map(entry));
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

fn sampler(device: &wgpu::Device, options: egui::TextureOptions) -> wgpu::Sampler {
    let filter = |filter| match filter {
        TextureFilter::Nearest => wgpu::FilterMode::Nearest,
        TextureFilter::Linear => wgpu::FilterMode::Linear,
    };
    let wrap = match options.wrap_mode {
        TextureWrapMode::ClampToEdge => wgpu::AddressMode::ClampToEdge,
        TextureWrapMode::Repeat => wgpu::AddressMode::Repeat,
        TextureWrapMode::MirroredRepeat => wgpu::AddressMode::MirrorRepeat,
    };
    device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: filter(options.magnification),
        min_filter: filter(options.minification),
        address_mode_u: wrap,
        address_mode_v: wrap,
        ..Default::default()
    })
}

fn pipeline(device: &wgpu::Device, layouts: &[wgpu::BindGroupLayout; 2], options: Options) -> wgpu::RenderPipeline {
    let source = wgpu::ShaderSource::Wgsl(cinderlock_shaders::INTERFACE.into());
    let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some("interface"), source });
    let bind_group_layouts = &layouts.each_ref().map(Some);
    let layout = wgpu::PipelineLayoutDescriptor { label: None, bind_group_layouts, immediate_size: 0 };
    let (samples, depth_format) = options.overlay_target();
    let target = wgpu::ColorTargetState {
        format: options.format,
        blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        write_mask: wgpu::ColorWrites::COLOR,
    };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("interface"),
        layout: Some(&device.create_pipeline_layout(&layout)),
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[Some(VERTEX_LAYOUT)],
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(target)],
        }),
        primitive: Default::default(),
        depth_stencil: depth_format.map(|format| wgpu::DepthStencilState {
            format,
            depth_write_enabled: Some(false),
            depth_compare: Some(wgpu::CompareFunction::Always),
            stencil: Default::default(),
            bias: Default::default(),
        }),
        multisample: wgpu::MultisampleState { count: samples, ..Default::default() },
        multiview_mask: None,
        cache: None,
    })
}
