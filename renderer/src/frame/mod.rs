//! Turns a scene into sorted batches and the contents of buffers, which any pass may then read.
//!
//! [`Frame::prepare`] does not touch the GPU, and allocates nothing once its lists have grown. It takes the actors
//! farthest first; [`animate`] poses each one, and [`queue`] adds its instances to those of its model.

mod animate;
pub(crate) mod instances;
mod light_map;
mod palettes;
pub(crate) mod queue;
mod sort;
pub(crate) mod splats;
pub(crate) mod sprites;
mod uniforms;

use animate::Animator;
use glam::Vec3;
use light_map::LightMap;
use queue::ModelQueue;
use sort::DepthOrder;
use splats::SplatQueue;
use sprites::SpriteQueue;
use uniforms::Uniforms;

use crate::gpu::{Gpu, Options, Stats, Wrap, texture};
use crate::resources::models::{GpuModel, Models};
use crate::resources::{ModelId, Resources};
use crate::scene::{Actor, GroundLook, Scene};

pub(crate) struct Frame {
    /// The uniforms and the light map, which every shader sees.
    pub bind_group: wgpu::BindGroup,
    pub background: Vec3,
    pub ground: Option<GroundLook>,
    pub models: ModelQueue,
    pub splats: SplatQueue,
    pub sprites: SpriteQueue,
    uniforms: Uniforms,
    light_map: LightMap,
    animator: Animator,
    depth_order: DepthOrder,
    /// The actors that the actor in hand carries.
    attached_actors: Vec<Actor>,
}

impl Frame {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let uniforms = Uniforms::new(gpu);
        let light_map = LightMap::new(gpu);
        let light_map_view = light_map.texture.create_view(&Default::default());
        let light_map_sampler = texture::sampler(gpu, Wrap::CLAMP, 1);
        let resources = [
            uniforms.buffer.as_entire_binding(),
            wgpu::BindingResource::TextureView(&light_map_view),
            wgpu::BindingResource::Sampler(&light_map_sampler),
        ];
        Self {
            bind_group: gpu.bind_group(&gpu.layouts.frame, resources),
            background: Vec3::ZERO,
            ground: None,
            models: ModelQueue::new(gpu),
            splats: SplatQueue::new(),
            sprites: SpriteQueue::new(),
            uniforms,
            light_map,
            animator: Animator::default(),
            depth_order: DepthOrder::default(),
            attached_actors: Vec::new(),
        }
    }

    /// Makes room for the instances and the particles of a new model.
    pub(crate) fn add_model(&mut self, id: ModelId, model: &GpuModel) {
        self.animator.add_model(id);
        self.models.add_model(id, model);
    }

    pub(crate) fn remove_model(&mut self, id: ModelId) {
        self.animator.remove_model(id);
        self.models.remove_model(id);
    }

    pub(crate) fn prepare(&mut self, scene: &Scene, resources: &Resources, options: &Options) {
        self.background = scene.background;
        self.ground = scene.ground;
        self.uniforms.prepare(scene);
        self.prepare_actors(scene, &resources.models);

        let lights: &[_] = if options.lights { &scene.lights } else { &[] };
        self.light_map.prepare(&scene.clearness, lights);
        let terrain = if scene.ground.is_some() { resources.terrain.source() } else { None };
        self.splats.prepare(&scene.splats, terrain);
        self.sprites.prepare(scene);
    }

    fn prepare_actors(&mut self, scene: &Scene, models: &Models) {
        self.animator.begin_frame(scene);
        self.models.begin_frame();
        for actor in self.depth_order.far_to_near(&scene.actors, scene.camera.eye) {
            let Some(animated) = self.animator.animate(actor, models) else { continue };
            self.models.add_actor(&animated);

            self.attached_actors.clear();
            self.attached_actors.extend(animated.attached_actors());
            for attached in &self.attached_actors {
                if let Some(animated) = self.animator.animate(attached, models) {
                    self.models.add_actor(&animated);
                }
            }
        }
        self.models.build_batches(models);
    }

    /// Uploads what was prepared, and counts it in `stats`.
    pub(crate) fn upload(&mut self, gpu: &Gpu, stats: &mut Stats) {
        stats.matrices += self.models.palettes.matrix_count();
        stats.emitted_quads += self.models.quad_instances.count();
        stats.upload_bytes += self.uniforms.upload(gpu)
            + self.light_map.upload(gpu)
            + self.splats.patches.upload(gpu)
            + self.sprites.quads.upload(gpu)
            + self.models.upload(gpu);
    }
}
