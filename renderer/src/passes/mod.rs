//! Records the commands that draw a prepared frame.
//!
//! A module here owns its pipelines and its render targets, and only reads the frame and the resources.
//! [`depth`], [`main_pass`], [`bloom`] and [`post_process`] begin render passes. [`terrain`], [`models`], [`splats`]
//! and [`sprites`] draw inside them.
//!
//! A new pass is a module here, a field of [`Passes`], and a call in the list in `renderer.rs`. Whatever it needs from
//! the scene is prepared in `frame`.

mod bloom;
mod context;
mod depth;
mod fullscreen;
mod main_pass;
mod models;
mod post_process;
mod splats;
mod sprites;
mod terrain;

use bloom::BloomPass;
pub(crate) use context::PassContext;
pub(crate) use depth::begin_depth_pass;
use main_pass::MainPass;
use models::ModelRenderer;
use post_process::PostProcessPass;
use splats::SplatRenderer;
use sprites::SpriteRenderer;
use terrain::TerrainRenderer;

use crate::gpu::Gpu;

pub(crate) struct Passes {
    pub targets: Targets,
    pub terrain: TerrainRenderer,
    pub terrain_depth: Option<TerrainRenderer>,
    pub models: ModelRenderer,
    pub splats: SplatRenderer,
    pub sprites: SpriteRenderer,
    pub post_process: Option<PostProcessPass>,
}

/// The passes that keep textures of the picture's size.
pub(crate) struct Targets {
    pub main: MainPass,
    pub bloom: Option<BloomPass>,
}

impl Targets {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self { main: MainPass::default(), bloom: gpu.options.bloom.then(|| BloomPass::new(gpu)) }
    }
}

impl Passes {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self {
            targets: Targets::new(gpu),
            terrain: TerrainRenderer::new(gpu),
            terrain_depth: gpu.options.per_pixel.then(|| TerrainRenderer::depth_only(gpu)),
            models: ModelRenderer::new(gpu),
            splats: SplatRenderer::new(gpu),
            sprites: SpriteRenderer::new(gpu),
            post_process: gpu.options.needs_post_process().then(|| PostProcessPass::new(gpu)),
        }
    }

    pub(crate) fn follow_scale(&mut self, gpu: &Gpu) {
        if gpu.options.needs_post_process() && self.post_process.is_none() {
            self.post_process = Some(PostProcessPass::new(gpu));
        }
    }
}
