//! Draws the batches of models' geosets, particles and ribbons.

use cinderlock_shaders::{MODEL, per_pixel};

use super::context::PassContext;
use crate::frame::Frame;
use crate::frame::instances::{GeosetInstance, QuadInstance};
use crate::frame::queue::{Batch, BatchGeometry};
use crate::gpu::{Gpu, PipelineSettings, QUAD_VERTICES, Shader, layouts};
use crate::resources::models::{FragmentStage, Mesh, MeshVertex, Phase, PipelineKey, VertexStage};

const PALETTES_GROUP: u32 = 2;
const HD_MAPS_GROUP: u32 = 3;
const MESH_SLOT: u32 = 0;
const GEOSET_INSTANCE_SLOT: u32 = 1;
const QUAD_INSTANCE_SLOT: u32 = 0;

/// This blend gives twice the product of source and target.
const MODULATE_BLENDING: wgpu::BlendState = wgpu::BlendState {
    color: wgpu::BlendComponent {
        src_factor: wgpu::BlendFactor::Dst,
        dst_factor: wgpu::BlendFactor::Src,
        operation: wgpu::BlendOperation::Add,
    },
    alpha: wgpu::BlendComponent::REPLACE,
};

pub(crate) struct ModelRenderer {
    quad_shader: Shader,
    classic_shader: Shader,
    hd_shader: Shader,
    /// A pipeline for each of the models' keys, in the same order.
    pipelines: Vec<wgpu::RenderPipeline>,
    /// The same for depth passes, where the options have them and the key writes depth.
    depth_pipelines: Vec<Option<wgpu::RenderPipeline>>,
    /// The plain shader, since a depth pass has no lights to bind.
    depth_shader: Option<Shader>,
}

/// What the vertex buffer slots hold.
#[derive(PartialEq)]
enum BoundBuffers<'a> {
    Nothing,
    Geosets(&'a Mesh),
    Quads,
}

impl ModelRenderer {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let source = if gpu.options.per_pixel { per_pixel::MODEL } else { MODEL };
        let quad_shader = Shader::new(gpu, "model", source, &[]);
        Self {
            classic_shader: quad_shader.with_groups(&[&gpu.layouts.palettes]),
            hd_shader: quad_shader.with_groups(&[&gpu.layouts.palettes, &gpu.layouts.hd_maps]),
            quad_shader,
            pipelines: Vec::new(),
            depth_pipelines: Vec::new(),
            depth_shader: gpu.options.per_pixel.then(|| Shader::new(gpu, "depth", MODEL, &[&gpu.layouts.palettes])),
        }
    }

    /// Builds a pipeline for each key that is new since the last call. This is done at load, never in a frame.
    pub(crate) fn build_pipelines(&mut self, gpu: &Gpu, keys: &[PipelineKey]) {
        for &key in &keys[self.pipelines.len()..] {
            self.pipelines.push(self.build_pipeline(gpu, key));
            self.depth_pipelines.push(self.build_depth_pipeline(gpu, key));
        }
    }

    fn build_depth_pipeline(&self, gpu: &Gpu, key: PipelineKey) -> Option<wgpu::RenderPipeline> {
        let shader = self.depth_shader.as_ref().filter(|_| key.state.depth_write && key.vertex != VertexStage::Quad)?;
        let is_cut_out = matches!(key.state.fragment, FragmentStage::Cutout | FragmentStage::HdCutout);
        let solid = PipelineSettings::opaque(vertex_entry(key.vertex), "opaque").depth_only();
        let settings = PipelineSettings { fragment_entry: is_cut_out.then_some("cutout_depth"), ..solid };
        Some(shader.pipeline(gpu, &[MeshVertex::LAYOUT, GeosetInstance::LAYOUT], settings))
    }

    fn build_pipeline(&self, gpu: &Gpu, PipelineKey { vertex, state }: PipelineKey) -> wgpu::RenderPipeline {
        let settings = PipelineSettings {
            blend: blend_state(state.fragment),
            two_sided: state.two_sided,
            depth_test: state.depth_test,
            depth_write: state.depth_write,
            ..PipelineSettings::opaque(vertex_entry(vertex), fragment_entry(state.fragment))
        };
        match vertex {
            VertexStage::Skinned | VertexStage::SkinnedWithWeights => {
                let shader = if state.fragment.is_hd() { &self.hd_shader } else { &self.classic_shader };
                shader.pipeline(gpu, &[MeshVertex::LAYOUT, GeosetInstance::LAYOUT], settings)
            }
            VertexStage::Quad => {
                let settings = PipelineSettings { topology: wgpu::PrimitiveTopology::TriangleStrip, ..settings };
                self.quad_shader.pipeline(gpu, &[QuadInstance::LAYOUT], settings)
            }
        }
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass, phase: Phase, context: &mut PassContext) {
        let batches = context.frame.models.batches(phase).iter();
        Self::draw_batches(pass, batches.map(|batch| (batch, &self.pipelines[batch.pipeline.index()])), context);
    }

    /// Draws, in a depth pass, the solid batches that are `wanted`.
    pub(crate) fn draw_depth(
        &self,
        pass: &mut wgpu::RenderPass,
        wanted: fn(&Batch) -> bool,
        context: &mut PassContext,
    ) {
        let batches = context.frame.models.batches(Phase::Opaque).iter().filter(|batch| wanted(batch));
        let batches = batches.filter_map(|batch| Some((batch, self.depth_pipelines[batch.pipeline.index()].as_ref()?)));
        Self::draw_batches(pass, batches, context);
    }

    fn draw_batches<'a>(
        pass: &mut wgpu::RenderPass,
        batches: impl Iterator<Item = (&'a Batch, &'a wgpu::RenderPipeline)>,
        context: &mut PassContext,
    ) {
        let Frame { models: queue, stream, .. } = context.frame;
        if let Some(palettes) = queue.palettes.bind_group() {
            pass.set_bind_group(PALETTES_GROUP, palettes, &[]);
        }
        // wgpu skips a pipeline or a bind group that is already set, but not a buffer.
        let mut bound = BoundBuffers::Nothing;
        for (batch, pipeline) in batches {
            pass.set_pipeline(pipeline);
            pass.set_bind_group(layouts::BASE_TEXTURE_GROUP, &batch.texture, &[]);
            if let Some(hd_maps) = &batch.hd_maps {
                pass.set_bind_group(HD_MAPS_GROUP, hd_maps, &[]);
            }
            match &batch.geometry {
                BatchGeometry::Geoset { mesh, indices } => {
                    if bound != BoundBuffers::Geosets(mesh) {
                        bound = BoundBuffers::Geosets(mesh);
                        mesh.bind(pass, MESH_SLOT);
                        stream.bind(pass, GEOSET_INSTANCE_SLOT, queue.geoset_instances.start);
                    }
                    pass.draw_indexed(indices.clone(), 0, batch.instances.clone());
                }
                BatchGeometry::Quads => {
                    if bound != BoundBuffers::Quads {
                        bound = BoundBuffers::Quads;
                        stream.bind(pass, QUAD_INSTANCE_SLOT, queue.quad_instances.start);
                    }
                    pass.draw(QUAD_VERTICES, batch.instances.clone());
                }
            }
            context.stats.draws += 1;
        }
    }
}

fn vertex_entry(stage: VertexStage) -> &'static str {
    match stage {
        VertexStage::Skinned => "skin",
        VertexStage::SkinnedWithWeights => "skin_weighted",
        VertexStage::Quad => "quad",
    }
}

fn fragment_entry(stage: FragmentStage) -> &'static str {
    match stage {
        FragmentStage::Opaque => "opaque",
        FragmentStage::Cutout => "cutout",
        FragmentStage::Blend => "blend",
        FragmentStage::Add => "add",
        FragmentStage::AddSoftly => "add_softly",
        FragmentStage::Modulate => "modulate",
        FragmentStage::Modulate2x => "modulate_2x",
        FragmentStage::BlendOverTeam => "blend_over_team",
        FragmentStage::CutoutOverTeam => "cutout_over_team",
        FragmentStage::HdOpaque => "hd_opaque",
        FragmentStage::HdCutout => "hd_cutout",
        FragmentStage::HdBlend => "hd_blend",
    }
}

fn blend_state(stage: FragmentStage) -> Option<wgpu::BlendState> {
    match stage {
        FragmentStage::Modulate | FragmentStage::Modulate2x => Some(MODULATE_BLENDING),
        // An additive layer is premultiplied too: its shader gives an alpha of 0.
        _ if stage.is_blended() => Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        _ => None,
    }
}
