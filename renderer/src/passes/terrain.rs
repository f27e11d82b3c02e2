//! Draws the terrain: the stone that stands clear of the lava, and then the lava wherever it still shows.

use super::context::PassContext;
use crate::gpu::{Gpu, PipelineSettings, QUAD_VERTICES, Shader, layouts};
use crate::resources::Resources;
use crate::resources::terrain_mesh::{INDICES_PER_CELL, TerrainInstance, TerrainVertex};

const NOISE_GROUP: u32 = 2;
const MAP_GROUP: u32 = 3;
const INSTANCE_SLOT: u32 = 0;
const VERTEX_SLOT: u32 = 1;

pub(crate) struct TerrainRenderer {
    stone: wgpu::RenderPipeline,
    lava: wgpu::RenderPipeline,
}

impl TerrainRenderer {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let shader = Shader::new(gpu, "ground", cinderlock_shaders::GROUND, &[&gpu.layouts.texture; 2]);
        let stone = PipelineSettings::opaque("land", "stone");
        let lava = PipelineSettings {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            ..PipelineSettings::opaque("sea", "lava")
        };
        Self {
            stone: shader.pipeline(gpu, &[TerrainInstance::LAYOUT, TerrainVertex::LAYOUT], stone),
            lava: shader.pipeline(gpu, &[TerrainInstance::LAYOUT], lava),
        }
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass, context: &mut PassContext) {
        let Resources { terrain, textures, .. } = context.resources;
        let Some(look) = context.frame.ground else { return };
        let Some(map) = &terrain.map else { return };
        pass.set_bind_group(layouts::BASE_TEXTURE_GROUP, textures.bind_group(look.paving), &[]);
        pass.set_bind_group(NOISE_GROUP, textures.bind_group(look.noise), &[]);
        pass.set_bind_group(MAP_GROUP, &map.bind_group, &[]);
        terrain.instance.bind(pass, INSTANCE_SLOT);

        if let Some(indices) = terrain.cells.slice() {
            pass.set_pipeline(&self.stone);
            terrain.vertices.bind(pass, VERTEX_SLOT);
            pass.set_index_buffer(indices, wgpu::IndexFormat::Uint16);
            pass.draw_indexed(0..terrain.cells.count() * INDICES_PER_CELL, 0, 0..1);
            context.stats.draws += 1;
        }
        pass.set_pipeline(&self.lava);
        pass.draw(QUAD_VERTICES, 0..1);
        context.stats.draws += 1;
    }
}
