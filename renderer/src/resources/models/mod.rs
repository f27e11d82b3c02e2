//! Draws MDX models: poses each actor, packs its palettes, and draws all instances of a part together.

pub(crate) mod fallback_textures;
pub(crate) mod material;
pub(crate) mod mesh;
pub(crate) mod model_textures;
pub(crate) mod primitive;
mod unsupported;
pub(crate) mod uv_mapping;

use crate::frame::animate::{GpuModel, PoseScratch};
use crate::frame::palettes::Palettes;
use crate::frame::queue::ModelQueue;
use crate::passes::models::Pipelines;
use crate::resources::models::fallback_textures::FallbackTextures;
use crate::resources::models::model_textures::ModelTextures;
use cinderlock_mdx::{Image, Model, Rig};
pub use unsupported::undrawn_parts;

use crate::gpu::device::Gpu;
use crate::{Actor, ModelId, Scene, Stats};

/// After a longer gap between frames, emitters go on as if it had been this.
const LONGEST_STEP_SECONDS: f64 = 0.25;

/// Whether a part hides what is behind it, or must wait until that has been drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Opaque,
    Blended,
}

pub(crate) struct Models {
    pipelines: Pipelines,
    fallbacks: FallbackTextures,
    /// By id. The id of a model that was removed is not given out again.
    loaded: Vec<Option<GpuModel>>,
    scratch: PoseScratch,
    draws: ModelQueue,
    last_seconds: Option<f64>,
    // Scratch space for `prepare`.
    far_to_near: Vec<(f32, usize)>,
    attached_actors: Vec<Actor>,
    order: Vec<ModelId>,
}

impl Models {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let palettes = Palettes::new(gpu);
        Self {
            pipelines: Pipelines::new(gpu, &palettes.layout),
            fallbacks: FallbackTextures::new(gpu),
            loaded: Vec::new(),
            scratch: PoseScratch::new(palettes),
            draws: ModelQueue::new(),
            last_seconds: None,
            far_to_near: Vec::new(),
            attached_actors: Vec::new(),
            order: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, gpu: &Gpu, model: &Model, images: &[Option<Image>]) -> ModelId {
        let rig = Rig::new(model);
        let (mesh, parts) =
            primitive::cut(gpu, &mut self.pipelines, &ModelTextures::new(gpu, &self.fallbacks, model, images), &rig);
        self.loaded.push(Some(GpuModel::new(model, rig, mesh, parts)));
        ModelId(self.loaded.len() - 1)
    }

    pub(crate) fn remove(&mut self, model: ModelId) {
        self.loaded[model.0] = None;
    }

    pub(crate) fn attach(&mut self, model: ModelId, attachment: usize, passenger: ModelId) {
        if let Some(loaded) = &mut self.loaded[model.0] {
            loaded.attached.push((attachment, passenger));
        }
    }

    pub(crate) fn show_geoset(&mut self, model: ModelId, geoset: usize, shown: bool) {
        if let Some(state) = self.loaded[model.0].as_mut().and_then(|loaded| loaded.geosets.get_mut(geoset)) {
            state.shown = shown;
        }
    }

    pub(crate) fn prepare(&mut self, scene: &Scene) {
        let Self { loaded, scratch, draws, far_to_near, attached_actors, order, .. } = self;
        let passed = self.last_seconds.replace(scene.seconds).map_or(0.0, |last| scene.seconds - last);
        (scratch.seconds, scratch.viewer) = (passed.clamp(0.0, LONGEST_STEP_SECONDS) as f32, scene.camera.axes());
        scratch.palettes.clear();
        loaded.iter_mut().flatten().for_each(GpuModel::begin_frame);

        let distance = |actor: &Actor| scene.camera.eye.distance_squared(actor.transform.translation.into());
        far_to_near.clear();
        far_to_near.extend(scene.actors.iter().map(distance).zip(0..));
        far_to_near.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        order.clear();
        let mut add = |actor: &Actor, attached_actors: Option<&mut Vec<Actor>>| {
            let Some(model) = &mut loaded[actor.model.0] else { return };
            model.add_actor(actor, scratch);
            if let Some(attached_actors) = attached_actors {
                attached_actors.extend(model.attached_actors(actor, scratch));
            }
            if !order.contains(&actor.model) {
                order.push(actor.model);
            }
        };
        for &(_, index) in &*far_to_near {
            add(&scene.actors[index], Some(attached_actors));
            attached_actors.drain(..).for_each(|passenger| add(&passenger, None));
        }

        draws.clear();
        order.iter().filter_map(|model| loaded[model.0].as_ref()).for_each(|model| draws.add(model));
    }

    pub(crate) fn upload(&mut self, gpu: &Gpu, stats: &mut Stats) {
        (stats.matrices, stats.emitted_quads) = (self.scratch.palettes.count() as u32, self.draws.quad_count());
        stats.upload_bytes += self.scratch.palettes.upload(gpu) + self.draws.upload(gpu);
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass, phase: Phase, stats: &mut Stats) {
        if let Some(palettes) = self.scratch.palettes.group() {
            pass.set_bind_group(2, palettes, &[]);
        }
        self.draws.record(pass, phase, stats);
    }
}
