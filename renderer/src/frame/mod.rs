//! Turns a scene into sorted batches and the contents of buffers, which any pass may then read.
//!
//! [`Frame::prepare`] gives the GPU no work, and allocates nothing once its lists have grown. It takes the actors
//! farthest first; [`cull`] drops those that no view sees, [`bands`] shares the rest among threads, [`animate`] poses
//! them, and [`queue`] joins their instances into draws.

mod animate;
mod band;
mod bands;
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
mod workers;

use bands::Bands;
use cull::Frustum;
use glam::Vec3;
use light_map::LightMap;
use pixel_light::{PixelLight, SunView};
use queue::ModelQueue;
use splats::SplatQueue;
use sprites::SpriteQueue;
use uniforms::Uniforms;
use views::Views;
pub(crate) use workers::Workers;

use crate::gpu::{Gpu, Options, Stats, Stream};
use crate::resources::{GroundLook, ModelId, Resources, Terrain};
use crate::scene::{Light, Scene};

pub(crate) struct Frame {
    pub views: Views,
    pub background: Vec3,
    pub ground: Option<GroundLook>,
    pub models: ModelQueue,
    pub splats: SplatQueue,
    pub sprites: SpriteQueue,
    /// The instances of those three.
    pub stream: Stream,
    light_map: LightMap,
    /// The lights that go in the light map.
    mapped_lights: Vec<Light>,
    bands: Bands,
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
            stream: Stream::new(),
            light_map,
            mapped_lights: Vec::new(),
            bands: Bands::default(),
        }
    }

    /// Call it when the options have changed.
    pub(crate) fn renew_views(&mut self, gpu: &Gpu) {
        self.views = Views::new(gpu, &self.light_map.texture);
    }

    /// Makes room for the particles of a new model.
    pub(crate) fn add_model(&mut self, id: ModelId) {
        self.bands.emitters.add_model(id);
    }

    pub(crate) fn remove_model(&mut self, id: ModelId) {
        self.bands.remove_model(id);
    }

    pub(crate) fn prepare(&mut self, scene: &Scene, resources: &Resources, options: &Options, workers: &Workers) {
        self.background = scene.background;
        self.ground = scene.ground;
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
            self.prepare_instances(scene, resources, &[camera, Frustum::new(sun.clip_from_world)], workers);
            let terrain = terrain_of(scene, resources);
            self.views.set_light(PixelLight::new(scene, &sun, terrain, &mut self.mapped_lights));
        } else {
            self.prepare_instances(scene, resources, &[camera], workers);
        }

        self.light_map.prepare(&scene.clearness, &self.mapped_lights);
    }

    fn prepare_instances(&mut self, scene: &Scene, resources: &Resources, views: &[Frustum], workers: &Workers) {
        let models = &resources.models;
        self.bands.deal(scene, models, views, &mut self.models.palettes);
        self.bands.animate(scene, models, workers, || {
            self.splats.prepare(&scene.splats, terrain_of(scene, resources));
            self.sprites.prepare(scene);
        });
        self.mapped_lights.extend(self.bands.outputs().flat_map(|band| &band.lights));
        self.models.build_batches(&self.bands, models);
    }

    /// Uploads what was prepared, and counts it in `stats`.
    pub(crate) fn upload(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        scene_size: [u32; 2],
        stats: &mut Stats,
    ) {
        stats.matrices += self.bands.outputs().map(|band| band.palettes.count() as u32).sum::<u32>();
        stats.emitted_quads += self.models.quad_instances.count;
        stats.upload_bytes += self.views.upload(gpu, scene_size)
            + self.light_map.upload(gpu)
            + self.upload_instances(gpu)
            + self.models.upload_palettes(gpu, encoder, &mut self.bands);
    }

    /// Returns the number of bytes uploaded.
    fn upload_instances(&mut self, gpu: &Gpu) -> usize {
        let bytes = self.splats.patches.bytes() + self.sprites.quads.bytes() + self.models.instance_bytes();
        if let Some(mut writer) = self.stream.begin(gpu, bytes) {
            self.splats.patches.write(&mut writer);
            self.sprites.quads.write(&mut writer);
            self.models.write_instances(&mut writer, &self.bands);
        }
        bytes
    }
}

fn terrain_of<'a>(scene: &Scene, resources: &'a Resources) -> Option<&'a Terrain> {
    scene.ground.as_ref().and(resources.terrain.source())
}
