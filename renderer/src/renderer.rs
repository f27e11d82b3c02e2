//! The renderer's public face, and the order of a frame's passes.

use std::num::NonZero;
use std::ops::Range;
use std::time::Duration;

use cinderlock_mdx::{Image, Model, Spawner};

use crate::frame::{Frame, Workers};
use crate::gpu::{Gpu, Options, PassTimer, Stats, Wrap};
use crate::inset::{Inset, InsetId};
use crate::passes::{PassContext, Passes, Targets, begin_depth_pass};
use crate::resources::models::{AttachedModel, Phase};
use crate::resources::{LandPart, ModelId, Resources, Spawn, Terrain, TextureId};
use crate::scene::Scene;

/// Owns models, textures and terrain on the GPU, and draws scenes that refer to them.
pub struct Renderer {
    gpu: Gpu,
    resources: Resources,
    frame: Frame,
    passes: Passes,
    insets: Vec<Inset>,
    workers: Workers,
    timer: Option<PassTimer>,
}

impl Renderer {
    /// Creates a renderer with nothing in it. The device needs no more than `Limits::downlevel_webgl2_defaults()`.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, options: Options) -> Self {
        let gpu = Gpu::new(device, queue, options);
        Self {
            resources: Resources::new(&gpu),
            frame: Frame::new(&gpu),
            passes: Passes::new(&gpu),
            insets: Vec::new(),
            workers: Workers::new(None),
            timer: None,
            gpu,
        }
    }

    /// Changes how it draws, from the next [`prepare`](Self::prepare) on. Every handle stays good.
    pub fn set_options(&mut self, options: Options) {
        self.gpu.options = options;
        self.frame.renew_views(&self.gpu);
        for inset in &mut self.insets {
            inset.frame.renew_views(&self.gpu);
            inset.frame.views.share_shadow_map(&self.frame.views);
            inset.targets = Targets::new(&self.gpu);
        }
        self.passes = Passes::new(&self.gpu);
        self.passes.models.build_pipelines(&self.gpu, self.resources.models.pipeline_keys());
    }

    /// Changes [`Options::scale_percent`] alone. It keeps the scene's pipelines, so it is quick enough to do in play.
    pub fn set_scale(&mut self, percent: u8) {
        self.gpu.options.scale_percent = percent;
        self.passes.follow_scale(&self.gpu);
    }

    /// Sets how many threads animate a crowd; at first there is one for each core, up to eight. With one, it is the
    /// caller's. The picture is the same with any number.
    pub fn set_threads(&mut self, threads: NonZero<usize>) {
        self.workers = Workers::new(Some(threads));
    }

    /// How many threads animate a crowd.
    pub fn threads(&self) -> usize {
        self.workers.count()
    }

    /// Starts to time passes, if the device has [`wgpu::Features::TIMESTAMP_QUERY`].
    pub fn time_passes(&mut self) {
        self.timer = PassTimer::new(&self.gpu);
    }

    /// The name of each pass since the last call, and when the GPU ran it, counted from the start of the first. All of
    /// them must have been submitted.
    ///
    /// It submits the queue and waits for it, so it is for benchmarks.
    pub fn take_pass_times(&self) -> Vec<(&'static str, Range<Duration>)> {
        self.timer.as_ref().and_then(|timer| timer.take(&self.gpu)).unwrap_or_default()
    }

    /// Uploads `image`, with mipmaps. It submits the queue, so that the staging memory is freed at once: call it
    /// outside a frame, since writes that are waiting go with it.
    pub fn add_texture(&mut self, image: &Image, wrap: Wrap) -> TextureId {
        self.resources.textures.add(&self.gpu, image, wrap)
    }

    /// Frees a texture. Whatever still names it is drawn with a clear one.
    pub fn remove_texture(&mut self, texture: TextureId) {
        self.resources.textures.remove(&self.gpu, texture);
    }

    /// Uploads `model`. `images` run parallel to its textures; where one is missing, a layer gets a
    /// fallback that suits its filter mode. It may submit the queue, as [`Self::add_texture`] does.
    pub fn add_model(&mut self, model: &Model, images: &[Option<Image>]) -> ModelId {
        self.add_model_with_substitutes(model, images, &[])
    }

    /// Uploads `model` as [`add_model`](Self::add_model) does. The images with the indices in `substitutes` are not
    /// those that it was made for, so its glows with them are kept from adding up to white.
    pub fn add_model_with_substitutes(
        &mut self,
        model: &Model,
        images: &[Option<Image>],
        substitutes: &[usize],
    ) -> ModelId {
        let id = self.resources.models.add(&self.gpu, model, images, substitutes);
        self.frame.add_model(id);
        for inset in &mut self.insets {
            inset.frame.add_model(id);
        }
        self.passes.models.build_pipelines(&self.gpu, self.resources.models.pipeline_keys());
        id
    }

    /// Frees a model and its textures. Actors that still name it are not drawn.
    pub fn remove_model(&mut self, model: ModelId) {
        self.resources.models.remove(model);
        self.frame.remove_model(model);
        for inset in &mut self.insets {
            inset.frame.remove_model(model);
        }
    }

    /// How many models have been added and not removed.
    pub fn model_count(&self) -> usize {
        self.resources.models.count()
    }

    /// Makes every actor of `model` carry the model `attached`, in its first sequence, on the attachment with this
    /// index. An attached model carries none of its own.
    pub fn attach(&mut self, model: ModelId, attachment: usize, attached: ModelId) {
        if let Some(model) = self.resources.models.get_mut(model) {
            model.attached.push(AttachedModel { attachment, model: attached });
        }
    }

    /// Says what an event or an emitter of models gives off, in every actor of `model` that has an identity.
    pub fn set_spawn(&mut self, model: ModelId, spawner: Spawner, spawn: Spawn) {
        if let Some(model) = self.resources.models.get_mut(model) {
            model.spawns.insert(spawner, spawn);
        }
    }

    /// Hides a geoset in every actor of `model`, or lets it show again.
    pub fn show_geoset(&mut self, model: ModelId, geoset: usize, shown: bool) {
        if let Some(model) = self.resources.models.get_mut(model) {
            model.show_geoset(geoset, shown);
        }
    }

    /// Replaces all the land with bare terrain. It is cheap enough to call in every frame while the ground moves.
    pub fn set_terrain(&mut self, terrain: &Terrain) {
        self.resources.terrain.set_source(terrain);
    }

    /// Replaces one part of the land. Nothing of it is drawn until it has a surface and a map.
    pub fn set_land(&mut self, part: LandPart) {
        self.resources.terrain.set_part(part);
    }

    /// Makes room for another picture, which shares the models and the textures but has land and particles of its own.
    pub fn add_inset(&mut self) -> InsetId {
        self.insets.push(Inset::new(&self.gpu, &self.resources, &self.frame));
        InsetId(self.insets.len() - 1)
    }

    /// Runs `work`, in which the land that is set and the scene that is prepared and encoded are `inset`'s.
    ///
    /// The main picture is left as it was, so both can be encoded for one submit.
    pub fn with_inset<T>(&mut self, InsetId(index): InsetId, work: impl FnOnce(&mut Self) -> T) -> T {
        self.insets[index].swap(&mut self.frame, &mut self.passes, &mut self.resources);
        let result = work(self);
        self.insets[index].swap(&mut self.frame, &mut self.passes, &mut self.resources);
        result
    }

    /// Poses and sorts `scene`, and gives the GPU no work. Models' particles and ribbons move on by the time since
    /// the last scene, so an effect can be run forward by preparing frames that are never encoded.
    ///
    /// # Panics
    /// It may panic, or [`encode`](Self::encode) may, if the scene holds another renderer's ids.
    pub fn prepare(&mut self, scene: &Scene) {
        self.frame.prepare(scene, &self.resources, &self.gpu.options, &self.workers);
    }

    /// Uploads what was prepared and records the passes that draw it into `target`, with `overlay` drawing last.
    pub fn encode(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
        overlay: impl FnOnce(&mut wgpu::RenderPass<'static>),
    ) -> Stats {
        let mut stats = Stats::default();
        stats.upload_bytes += self.resources.terrain.upload(&self.gpu, self.frame.ground.as_ref());
        let scene_size = self.gpu.options.scene_size(target);
        self.frame.upload(&self.gpu, encoder, scene_size, &mut stats);

        let mut context = PassContext {
            gpu: &self.gpu,
            resources: &self.resources,
            frame: &self.frame,
            scene_size,
            stats: &mut stats,
            timer: self.timer.as_ref(),
        };
        let target = target.create_view(&Default::default());
        let mut last_pass = encode_passes(&mut self.passes, encoder, &target, &mut context);
        overlay(&mut last_pass);
        stats
    }

    /// Submits a frame's commands. Unlike a submit made on the queue itself, it counts in [`submits`](Self::submits).
    pub fn submit(&self, commands: wgpu::CommandBuffer) {
        self.gpu.submit(Some(commands));
    }

    /// How often this renderer has submitted its queue: once for each [`submit`](Self::submit), and once for each
    /// texture that it has uploaded, a model's and its own included. What a frame took is the difference across it.
    pub fn submits(&self) -> u64 {
        self.gpu.submits()
    }
}

/// The fixed list of a frame's passes. The last one is returned still open, so that an overlay needs none of its own.
fn encode_passes(
    passes: &mut Passes,
    encoder: &mut wgpu::CommandEncoder,
    target: &wgpu::TextureView,
    context: &mut PassContext,
) -> wgpu::RenderPass<'static> {
    let views = &context.frame.views;
    if let (Some(per_pixel), Some(terrain_depth)) = (&views.per_pixel, &passes.terrain_depth)
        && let Some(lit) = &per_pixel.lit
    {
        // The ground's own shadows are baked.
        let mut shadow_pass = begin_depth_pass(encoder, "shadows", &per_pixel.sun, &per_pixel.shadow_map, context);
        passes.models.draw_depth(&mut shadow_pass, |batch| batch.casts_shadow, context);
        drop(shadow_pass);

        let mut depth_pass = begin_depth_pass(encoder, "depth", &views.camera, &lit.scene_depth, context);
        passes.models.draw_depth(&mut depth_pass, |_| true, context);
        terrain_depth.draw(&mut depth_pass, context);
    }

    let mut main_pass = passes.targets.main.begin(encoder, target, context);
    // Opaque models go before the ground, so that the costly stone and lava are shaded only where they show.
    passes.models.draw(&mut main_pass, Phase::Opaque, context);
    passes.terrain.draw(&mut main_pass, context);
    passes.splats.draw(&mut main_pass, context);
    passes.models.draw(&mut main_pass, Phase::Blended, context);
    passes.sprites.draw(&mut main_pass, context);

    let (Some(scene_colour), Some(post_process)) = (passes.targets.main.scene_colour(), &passes.post_process) else {
        return main_pass;
    };
    drop(main_pass);
    let glow = passes.targets.bloom.as_mut().map(|bloom| bloom.encode(encoder, scene_colour, context));
    post_process.encode(encoder, scene_colour, glow, target, context)
}
