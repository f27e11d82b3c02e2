//! Draws the ground: rock, the paved floor, the hazard wherever it still shows, and then the glaze over them.

use cinderlock_shaders::{GROUND, per_pixel};

use super::context::PassContext;
use crate::gpu::{DynamicBuffer, Gpu, PipelineSettings, QUAD_VERTICES, Shader, layouts};
use crate::resources::terrain_mesh::MeshBuffers;
use crate::resources::{LandVertex, Resources};

const INLAY_GROUP: u32 = 2;
const GROUND_GROUP: u32 = 3;

pub(crate) struct TerrainRenderer {
    rock: wgpu::RenderPipeline,
    paved: wgpu::RenderPipeline,
    /// It is dearer, so only the meshes that need it get it. To a pass of depth alone it would be `paved` again.
    paved_or_loose: Option<wgpu::RenderPipeline>,
    hazard: wgpu::RenderPipeline,
    /// A pass of depth alone has none.
    glaze: Option<wgpu::RenderPipeline>,
}

impl TerrainRenderer {
    pub(super) fn new(gpu: &Gpu) -> Self {
        Self::with(gpu, |settings| settings)
    }

    pub(super) fn depth_only(gpu: &Gpu) -> Self {
        Self::with(gpu, PipelineSettings::depth_only)
    }

    fn with(gpu: &Gpu, adapt: fn(PipelineSettings) -> PipelineSettings) -> Self {
        let source = if gpu.options.per_pixel { per_pixel::GROUND } else { GROUND };
        let groups = [&gpu.layouts.texture, &gpu.layouts.ground];
        let shader = Shader::new(gpu, "ground", source, &groups);
        let hazard = PipelineSettings {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            ..PipelineSettings::opaque("place_hazard", "hazard")
        };
        let glaze = adapt(PipelineSettings {
            topology: wgpu::PrimitiveTopology::TriangleList,
            ..PipelineSettings::blended_quads("place_glaze", "glaze")
        });
        let solid = |vertex, fragment| {
            shader.pipeline(gpu, &[LandVertex::LAYOUT], adapt(PipelineSettings::opaque(vertex, fragment)))
        };
        let has_colour = glaze.fragment_entry.is_some();
        Self {
            glaze: has_colour.then(|| shader.pipeline(gpu, &[LandVertex::LAYOUT], glaze)),
            rock: solid("place_rock", "rock"),
            paved: solid("place_floor", "paved"),
            paved_or_loose: has_colour.then(|| solid("place_floor", "paved_or_loose")),
            hazard: shader.pipeline(gpu, &[], adapt(hazard)),
        }
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass, context: &mut PassContext) {
        let Resources { terrain, textures, .. } = context.resources;
        let (Some(look), Some(bindings)) = (&context.frame.ground, &terrain.bindings) else { return };
        let inlay = look.inlay.map_or(look.paving, |inlay| inlay.texture);
        pass.set_bind_group(INLAY_GROUP, textures.bind_group(inlay), &[]);
        pass.set_bind_group(GROUND_GROUP, &bindings.bind_group, &[]);

        pass.set_pipeline(&self.rock);
        pass.set_bind_group(layouts::BASE_TEXTURE_GROUP, textures.bind_group(look.rock.unwrap_or(look.paving)), &[]);
        context.stats.draws += draw_meshes(pass, &terrain.meshes, |mesh| &mesh.rock);

        pass.set_bind_group(layouts::BASE_TEXTURE_GROUP, textures.bind_group(look.paving), &[]);
        for mesh in terrain.meshes.iter().filter(|mesh| mesh.paved.count() > 0) {
            pass.set_pipeline(self.paved_or_loose.as_ref().filter(|_| mesh.is_loose).unwrap_or(&self.paved));
            context.stats.draws += draw_meshes(pass, std::slice::from_ref(mesh), |mesh| &mesh.paved);
        }

        pass.set_pipeline(&self.hazard);
        pass.set_bind_group(layouts::BASE_TEXTURE_GROUP, textures.bind_group(look.noise), &[]);
        pass.draw(QUAD_VERTICES, 0..1);
        context.stats.draws += 1;

        if let (Some(glaze), Some(atlas)) = (&self.glaze, context.frame.sprites.atlas)
            && terrain.meshes.iter().any(|mesh| mesh.glazed.count() > 0)
        {
            pass.set_pipeline(glaze);
            pass.set_bind_group(layouts::BASE_TEXTURE_GROUP, textures.bind_group(atlas), &[]);
            context.stats.draws += draw_meshes(pass, &terrain.meshes, |mesh| &mesh.glazed);
        }
    }
}

/// Draws one material of each mesh that has any, and returns the number of draws.
fn draw_meshes(
    pass: &mut wgpu::RenderPass,
    meshes: &[MeshBuffers],
    material: fn(&MeshBuffers) -> &DynamicBuffer<u32>,
) -> u32 {
    let mut draws = 0;
    for mesh in meshes {
        let Some(indices) = material(mesh).slice() else { continue };
        mesh.vertices.bind(pass, 0);
        pass.set_index_buffer(indices, wgpu::IndexFormat::Uint32);
        pass.draw_indexed(0..material(mesh).count(), 0, 0..1);
        draws += 1;
    }
    draws
}
