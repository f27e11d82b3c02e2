//! What the renderer holds between frames, and the order of a frame.

use bytemuck::{Pod, Zeroable};
use cinderlock_mdx::{Image, Model};
use glam::{Mat4, Vec3, Vec4};

use crate::frame::light_map::LightMap;
use crate::frame::splats::Splats;
use crate::frame::sprites::Sprites;
use crate::gpu::device::Gpu;
use crate::gpu::texture::Textures;
use crate::passes::main_pass::{Attachments, DEPTH_FORMAT};
use crate::passes::post_process::PostProcessPass;
use crate::passes::terrain::TerrainRenderer;
use crate::resources::models::{Models, Phase};
use crate::{GroundLook, ModelId, Scene, Terrain, TextureId, Wrap};

/// The shaders' clock wraps here, before an `f32` gets too coarse for smooth motion.
const CLOCK_PERIOD: f64 = 1000.0;

/// What is fixed for the life of a [`Renderer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The format of the targets.
    pub format: wgpu::TextureFormat,
    /// For each pixel: 1, or a count that the adapter supports.
    pub samples: u32,
    /// The most samples that a slanted texture gets, from 1 to 16. At 1, mipmaps are not blended either.
    pub anisotropy: u16,
    /// Whether what is bright glows.
    pub bloom: bool,
    /// Whether a scene's lights shine.
    pub lights: bool,
    /// The scene's size, against its target's. An overlay is always at full size.
    pub scale_percent: u8,
}

impl Options {
    /// The cheapest way to draw into `format`.
    pub fn new(format: wgpu::TextureFormat) -> Self {
        Self { format, samples: 1, anisotropy: 1, bloom: false, lights: false, scale_percent: 100 }
    }

    /// The samples and the depth format that an overlay's pipelines must have.
    pub fn overlay_target(&self) -> (u32, Option<wgpu::TextureFormat>) {
        if self.is_direct() { (self.samples, Some(DEPTH_FORMAT)) } else { (1, None) }
    }

    fn is_direct(&self) -> bool {
        !self.bloom && self.scale_percent == 100
    }
}

/// What a frame asked of the GPU, counted as it was asked. An overlay is not included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Render passes.
    pub passes: u32,
    /// Draw calls of all kinds.
    pub draws: u32,
    /// Those of them that drew shadows and other splats.
    pub splat_draws: u32,
    /// Skinning matrices uploaded.
    pub matrices: u32,
    /// Particles and lengths of ribbon that models drew.
    pub emitted_quads: u32,
    /// Bytes uploaded, with any change of terrain since the last frame.
    pub upload_bytes: usize,
}

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
struct FrameConstants {
    clip_from_world: Mat4,
    eye: Vec3,
    seconds: f32,
    right: Vec4,
    up: Vec4,
    to_sun: Vec4,
    sun: Vec4,
    sky: Vec4,
    bounce: Vec4,
}

/// What is left of a scene once its lists have been prepared.
#[derive(Default)]
struct Prepared {
    constants: FrameConstants,
    background: Vec3,
    ground: Option<GroundLook>,
    sprite_atlas: Option<TextureId>,
}

/// Owns models, textures and terrain on the GPU, and draws scenes that refer to them.
pub struct Renderer {
    gpu: Gpu,
    constants: wgpu::Buffer,
    constants_group: wgpu::BindGroup,
    targets: Option<Attachments>,
    finish: Option<PostProcessPass>,
    textures: Textures,
    terrain: Option<Terrain>,
    terrain_changed: bool,
    light_map: LightMap,
    ground: TerrainRenderer,
    models: Models,
    splats: Splats,
    sprites: Sprites,
    prepared: Prepared,
}

impl Renderer {
    /// The device needs no more than `Limits::downlevel_webgl2_defaults()`.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, options: Options) -> Self {
        let gpu = Gpu::new(device, queue, options);
        let constants = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("frame constants"),
            size: size_of::<FrameConstants>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let light_map = LightMap::new(&gpu);
        let (view, sampler) =
            (light_map.texture.create_view(&Default::default()), crate::gpu::texture::sampler(&gpu, Wrap::CLAMP, 1));
        let shared = [
            constants.as_entire_binding(),
            wgpu::BindingResource::TextureView(&view),
            wgpu::BindingResource::Sampler(&sampler),
        ];
        Self {
            constants_group: gpu.group(&gpu.frame_layout, shared),
            light_map,
            constants,
            targets: None,
            finish: (!options.is_direct()).then(|| PostProcessPass::new(&gpu)),
            terrain: None,
            terrain_changed: false,
            ground: TerrainRenderer::new(&gpu),
            models: Models::new(&gpu),
            splats: Splats::new(&gpu),
            sprites: Sprites::new(&gpu),
            prepared: Prepared::default(),
            textures: Textures::default(),
            gpu,
        }
    }

    /// Uploads `image`, with mipmaps. It submits the queue, so that the staging memory is freed at once: call it
    /// outside a frame, since writes that are waiting go with it.
    pub fn add_texture(&mut self, image: &Image, wrap: Wrap) -> TextureId {
        self.textures.add(&self.gpu, image, wrap)
    }

    /// Uploads `model`. `images` run parallel to its textures; where one is missing, a layer gets a
    /// stand-in that suits its filter mode. It may submit the queue, as [`Self::add_texture`] does.
    pub fn add_model(&mut self, model: &Model, images: &[Option<Image>]) -> ModelId {
        self.models.add(&self.gpu, model, images)
    }

    /// Frees a model and its textures. Actors that still name it are not drawn.
    pub fn remove_model(&mut self, model: ModelId) {
        self.models.remove(model);
    }

    /// Makes every actor of `model` carry `passenger`, in its first sequence, on the attachment with this index.
    /// A passenger carries none of its own.
    pub fn attach(&mut self, model: ModelId, attachment: usize, passenger: ModelId) {
        self.models.attach(model, attachment, passenger);
    }

    /// Hides a geoset in every actor of `model`, or lets it show again.
    pub fn show_geoset(&mut self, model: ModelId, geoset: usize, shown: bool) {
        self.models.show_geoset(model, geoset, shown);
    }

    /// Replaces the terrain. It is cheap enough to call in every frame while the ground moves.
    pub fn set_terrain(&mut self, terrain: &Terrain) {
        self.terrain.get_or_insert_default().copy_from(terrain);
        self.terrain_changed = true;
    }

    /// Poses and sorts `scene`, without touching the GPU. Models' particles and ribbons move on by the time since
    /// the last scene, so an effect can be run forward by preparing frames that are never encoded.
    ///
    /// # Panics
    /// Here or in [`encode`](Self::encode), if the scene holds another renderer's ids.
    pub fn prepare(&mut self, scene: &Scene) {
        let (light, axes) = (&scene.lighting, scene.camera.axes());
        let constants = FrameConstants {
            clip_from_world: scene.camera.clip_from_world(),
            eye: scene.camera.eye,
            seconds: scene.seconds.rem_euclid(CLOCK_PERIOD) as f32,
            right: axes.y_axis.extend(0.0),
            up: axes.z_axis.extend(0.0),
            to_sun: light.to_sun.normalize_or_zero().extend(0.0),
            sun: light.sun.extend(0.0),
            sky: light.sky.extend(0.0),
            bounce: light.bounce.extend(0.0),
        };
        self.prepared = Prepared {
            constants,
            background: scene.background,
            ground: scene.ground,
            sprite_atlas: scene.sprite_atlas,
        };
        self.models.prepare(scene);
        self.light_map.prepare(&scene.clearness, if self.gpu.options.lights { &scene.lights } else { &[] });
        self.splats.prepare(&scene.splats, self.terrain.as_ref().filter(|_| scene.ground.is_some()));
        self.sprites.prepare(&scene.sprites, &scene.camera);
    }

    /// Uploads what was prepared and records its pass into `target`, with `overlay` drawing last.
    pub fn encode(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
        overlay: impl FnOnce(&mut wgpu::RenderPass<'static>),
    ) -> Stats {
        let mut stats = Stats { upload_bytes: self.upload(), ..Stats::default() };
        self.models.upload(&self.gpu, &mut stats);

        let size = [target.width(), target.height()]
            .map(|side| (side * u32::from(self.gpu.options.scale_percent) / 100).clamp(1, side));
        self.targets.take_if(|targets| targets.size != size);
        let targets = self.targets.get_or_insert_with(|| Attachments::new(&self.gpu, size));
        let target = target.create_view(&Default::default());
        let canvas = self.finish.as_mut().map(|finish| finish.canvas(&self.gpu, size));
        let mut scene_pass = targets.begin(encoder, canvas.as_ref().unwrap_or(&target), self.prepared.background);
        let pass = &mut scene_pass;
        stats.passes += 1;
        pass.set_bind_group(0, &self.constants_group, &[]);

        // Solid things go front to back, so that the costly lava is shaded only where it shows.
        self.models.draw(pass, Phase::Opaque, &mut stats);
        if let Some(look) = self.prepared.ground {
            self.ground.draw(pass, &self.textures, look, &mut stats);
        }
        self.splats.draw(pass, &self.textures, &mut stats);
        self.models.draw(pass, Phase::Blended, &mut stats);
        if let Some(atlas) = self.prepared.sprite_atlas {
            self.sprites.draw(pass, self.textures.get(atlas), &mut stats);
        }
        match &self.finish {
            Some(finish) => {
                drop(scene_pass);
                overlay(&mut finish.draw(encoder, &self.constants_group, &target, &mut stats));
            }
            None => overlay(pass),
        }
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

    fn upload(&mut self) -> usize {
        let gpu = &self.gpu;
        gpu.queue.write_buffer(&self.constants, 0, bytemuck::bytes_of(&self.prepared.constants));
        let changed = std::mem::take(&mut self.terrain_changed);
        let terrain = self.terrain.as_ref().filter(|_| changed).map_or(0, |terrain| self.ground.upload(gpu, terrain));
        size_of::<FrameConstants>()
            + terrain
            + self.light_map.upload(gpu)
            + self.splats.upload(gpu)
            + self.sprites.upload(gpu)
    }
}
