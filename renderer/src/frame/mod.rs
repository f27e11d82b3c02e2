//! Turns a scene into sorted batches and the contents of buffers, which any pass may then read.
//!
//! [`Frame::prepare`] does not touch the GPU, and allocates nothing once its lists have grown. It takes the actors
//! farthest first; [`cull`] drops those that no view sees, [`animate`] poses the rest, and [`queue`] adds their
//! instances to those of their models.

mod animate;
mod cull;
pub(crate) mod instances;
mod light_map;
mod model_lights;
mod palettes;
mod pixel_light;
pub(crate) mod queue;
mod sort;
mod spawned;
pub(crate) mod splats;
pub(crate) mod sprites;
mod uniforms;
pub(crate) mod views;

use animate::Animator;
use cull::Frustum;
use glam::Vec3;
use light_map::LightMap;
use pixel_light::{PixelLight, SunView};
use queue::ModelQueue;
use sort::DepthOrder;
use splats::SplatQueue;
use sprites::SpriteQueue;
use uniforms::Uniforms;
use views::Views;

use crate::gpu::{Gpu, Options, Stats};
use crate::resources::models::{GpuModel, Models};
use crate::resources::{GroundLook, ModelId, Resources};
use crate::scene::{Actor, Light, Scene};

pub(crate) struct Frame {
    pub views: Views,
    pub background: Vec3,
    pub ground: Option<GroundLook>,
    pub models: ModelQueue,
    pub splats: SplatQueue,
    pub sprites: SpriteQueue,
    light_map: LightMap,
    /// The lights that go in the light map.
    mapped_lights: Vec<Light>,
    animator: Animator,
    depth_order: DepthOrder,
    /// The actors that the actor in hand carries or has given off.
    children: Vec<Actor>,
}

impl Frame {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let light_map = LightMap::new(gpu);
        Self {
            views: Views::new(gpu, &light_map.texture),
            background: Vec3::ZERO,
            ground: None,
            models: ModelQueue::new(gpu),
            splats: SplatQueue::new(),
            sprites: SpriteQueue::new(),
            light_map,
            mapped_lights: Vec::new(),
            animator: Animator::default(),
            depth_order: DepthOrder::default(),
            children: Vec::new(),
        }
    }

    /// Call it when the options have changed.
    pub(crate) fn renew_views(&mut self, gpu: &Gpu) {
        self.views = Views::new(gpu, &self.light_map.texture);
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
        let terrain = if scene.ground.is_some() { resources.terrain.source() } else { None };
        self.mapped_lights.clear();
        if options.lights {
            self.mapped_lights.extend(scene.lights.iter().filter(|light| light.radius > 0.0));
        }

        let uniforms = Uniforms::new(scene);
        let camera = Frustum::new(uniforms.clip_from_world);
        self.views.camera.uniforms.value = uniforms;
        if let Some(views) = &mut self.views.per_pixel {
            let sun = SunView::new(&scene.camera, scene.lighting.to_sun);
            views.sun.uniforms.value = uniforms;
            views.sun.uniforms.value.clip_from_world = sun.clip_from_world;
            self.prepare_actors(scene, &resources.models, &[camera, Frustum::new(sun.clip_from_world)]);
            self.views.set_light(PixelLight::new(scene, &sun, terrain, &mut self.mapped_lights));
        } else {
            self.prepare_actors(scene, &resources.models, &[camera]);
        }

        self.light_map.prepare(&scene.clearness, &self.mapped_lights);
        self.splats.prepare(&scene.splats, terrain);
        self.sprites.prepare(scene);
    }

    fn prepare_actors(&mut self, scene: &Scene, models: &Models, views: &[Frustum]) {
        self.animator.begin_frame(scene);
        self.models.begin_frame();
        for actor in self.depth_order.far_to_near(&scene.actors, scene.camera.eye) {
            if !models.get(actor.model).is_some_and(|model| cull::is_seen(actor, model, views)) {
                continue;
            }
            let Some(animated) = self.animator.animate(actor, models) else { continue };
            self.models.add_actor(&animated);
            self.mapped_lights.extend(model_lights::of_actor(&animated));

            self.children.clear();
            self.children.extend(animated.children());
            for child in &self.children {
                if let Some(animated) = self.animator.animate(child, models) {
                    self.models.add_actor(&animated);
                    self.mapped_lights.extend(model_lights::of_actor(&animated));
                }
            }
        }
        self.models.build_batches(models);
    }

    /// Uploads what was prepared, and counts it in `stats`.
    pub(crate) fn upload(&mut self, gpu: &Gpu, scene_size: [u32; 2], stats: &mut Stats) {
        stats.matrices += self.models.palettes.matrix_count();
        stats.emitted_quads += self.models.quad_instances.count();
        stats.upload_bytes += self.views.upload(gpu, scene_size)
            + self.light_map.upload(gpu)
            + self.splats.patches.upload(gpu)
            + self.sprites.quads.upload(gpu)
            + self.models.upload(gpu);
    }
}
