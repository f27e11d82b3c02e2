//! The model shader's pipelines, and what its instances are made of. Pipelines are built at load, never in a frame.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use crate::frame::palettes::MatrixRows;
use crate::gpu::device::{self as gpu, Gpu, PipelineSettings, Shader, buffer_of};
use crate::resources::models::material::GpuMaterial;
use crate::resources::models::mesh;

/// One actor's showing of a coat on a geoset. The shader says what the fields are.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Instance {
    pub transform: MatrixRows,
    pub colour: [f32; 4],
    pub team: Vec3,
    pub emissive_gain: f32,
    pub flash: Vec3,
    pub palette_start: f32,
    pub uv_axes: [f32; 4],
    pub uv_offset: Vec2,
    pub shading: Vec2,
    pub sphere_mapped: f32,
}

const INSTANCE_LAYOUT: Option<wgpu::VertexBufferLayout> = buffer_of::<Instance>(
    wgpu::VertexStepMode::Instance,
    &wgpu::vertex_attr_array![
        5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x4, 9 => Float32x4, 10 => Float32x4,
        11 => Float32x4, 12 => Float32x2, 13 => Float32x2, 14 => Float32
    ],
);

/// A particle or a length of ribbon.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Quad {
    pub corners: [Vec3; 4],
    pub region: [Vec2; 2],
    pub colour: [f32; 4],
}

const QUAD_LAYOUT: Option<wgpu::VertexBufferLayout> = buffer_of::<Quad>(
    wgpu::VertexStepMode::Instance,
    &wgpu::vertex_attr_array![
        0 => Float32x3, 1 => Float32x3, 2 => Float32x3, 3 => Float32x3, 4 => Float32x4, 5 => Float32x4
    ],
);

pub(crate) struct Pipelines {
    pub hd_layout: wgpu::BindGroupLayout,
    for_quads: Shader,
    classic: Shader,
    hd: Shader,
    built: Vec<(PipelineSettings, wgpu::RenderPipeline)>,
}

impl Pipelines {
    pub(crate) fn new(gpu: &Gpu, palettes: &wgpu::BindGroupLayout) -> Self {
        let hd_layout = gpu::group_layout(&gpu.device, wgpu::ShaderStages::FRAGMENT, &[gpu::texture_binding(true); 2]);
        let for_quads = gpu.shader("model", cinderlock_shaders::MODEL, &[]);
        Self {
            classic: gpu.with_groups(&for_quads, &[palettes]),
            hd: gpu.with_groups(&for_quads, &[palettes, &hd_layout]),
            for_quads,
            hd_layout,
            built: Vec::new(),
        }
    }

    pub(crate) fn for_geoset(&mut self, gpu: &Gpu, coat: &GpuMaterial, weighted: bool) -> wgpu::RenderPipeline {
        let settings = PipelineSettings { vertex: if weighted { "skin_weighted" } else { "skin" }, ..coat.settings };
        let shader = if coat.hd_maps.is_some() { &self.hd } else { &self.classic };
        build_once(&mut self.built, settings, || gpu.pipeline(shader, &[mesh::LAYOUT, INSTANCE_LAYOUT], settings))
    }

    pub(crate) fn for_quads(&mut self, gpu: &Gpu, coat: &GpuMaterial) -> wgpu::RenderPipeline {
        let topology = wgpu::PrimitiveTopology::TriangleStrip;
        let settings = PipelineSettings { vertex: "quad", topology, two_sided: true, ..coat.settings };
        build_once(&mut self.built, settings, || gpu.pipeline(&self.for_quads, &[QUAD_LAYOUT], settings))
    }
}

fn build_once(
    built: &mut Vec<(PipelineSettings, wgpu::RenderPipeline)>,
    settings: PipelineSettings,
    build: impl FnOnce() -> wgpu::RenderPipeline,
) -> wgpu::RenderPipeline {
    match built.iter().find(|(known, _)| *known == settings) {
        Some((_, pipeline)) => pipeline.clone(),
        None => built.push_mut((settings, build())).1.clone(),
    }
}
