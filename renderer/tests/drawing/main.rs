//! Real frames, on whatever adapter there is, within the limits of GLES 3.0.

mod crowds;
mod frames;
mod geosets;
mod lighting;
mod materials;
mod model_parts;
mod particles;

use cinderlock_mdx::*;
use cinderlock_renderer::{Actor, Camera, Offscreen, Options, Renderer, Scene, Splat, Stats, Wrap};
use glam::{Affine3A, Vec2, Vec3, Vec4, vec3};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const SIDE: u32 = 64;
const CENTRE: u32 = SIDE / 2;
/// How far a channel may be from what is expected, since adapters round differently.
const TOLERANCE: u8 = 2;

const BACKGROUND_GREY: u8 = 100;
const BACKGROUND: [u8; 3] = [BACKGROUND_GREY; 3];
const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];

// The two textures of a `card`.
const FILE_TEXTURE: u32 = 0;
const TEAM_TEXTURE: u32 = 1;

/// A renderer, and a scene that is seen from +X, where a model's front is.
struct Harness {
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: Renderer,
    scene: Scene,
}

struct Rendered {
    stats: Stats,
    image: Image,
}

impl Harness {
    fn new() -> Self {
        Self::with_options(Options::new(FORMAT))
    }

    fn with_options(options: Options) -> Self {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()))
            .expect("these tests need a graphics adapter; scripts/test installs a software one");
        let limits = wgpu::Limits::downlevel_webgl2_defaults();
        let request = adapter.request_device(&wgpu::DeviceDescriptor { required_limits: limits, ..Default::default() });
        let (device, queue) = pollster::block_on(request).unwrap();
        let renderer = Renderer::new(&device, &queue, options);
        let mut scene = Scene::new(Camera::new(vec3(100.0, 0.0, 10.0), Vec3::ZERO, 0.8, 1.0));
        scene.background = Vec3::splat(f32::from(BACKGROUND_GREY) / 255.0);
        Self { device, queue, renderer, scene }
    }

    /// Adds an actor of `model` at rest, with `image` as its first texture.
    fn add_actor(&mut self, model: &Model, image: Option<Image>) -> &mut Actor {
        let model = self.renderer.add_model(model, &[image]);
        self.scene.actors.push_mut(Actor::new(model, Affine3A::IDENTITY, Moment::default()))
    }

    /// Gives `model` a sequence of one second and a texture for each of `images`, and adds an actor that plays it.
    fn add_animated_actor(&mut self, mut model: Model, images: &[Option<Image>]) -> &mut Actor {
        model.sequences = vec![one_second()];
        model.textures = vec![Texture::default(); images.len()];
        let model = self.renderer.add_model(&model, images);
        self.scene.actors.push_mut(Actor::new(model, Affine3A::IDENTITY, at_ms(0)))
    }

    fn render(&mut self) -> Rendered {
        self.renderer.prepare(&self.scene);
        self.render_prepared()
    }

    fn render_prepared(&mut self) -> Rendered {
        let target = Offscreen::new(&self.device, [SIDE; 2], FORMAT);
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let stats = self.renderer.encode(&mut encoder, target.texture(), |_| {});
        self.renderer.submit(encoder.finish());
        Rendered { stats, image: target.read(&self.device, &self.queue).unwrap() }
    }

    /// Renders a frame, and checks the pixel in its centre.
    #[track_caller]
    fn assert_centre(&mut self, expected: [u8; 3]) -> Stats {
        let rendered = self.render();
        let found = rendered.pixel(CENTRE, CENTRE);
        let is_close = found.iter().zip(expected).all(|(found, expected)| found.abs_diff(expected) <= TOLERANCE);
        assert!(is_close, "{found:?} is not {expected:?}");
        rendered.stats
    }
}

impl Rendered {
    fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        let [red, green, blue, _] = self.image.pixels()[(y * SIDE + x) as usize];
        [red, green, blue]
    }
}

fn one_texel(texel: [u8; 4]) -> Image {
    Image::from_fn(1, 1, |_, _| texel)
}

fn opaque([red, green, blue]: [u8; 3]) -> Option<Image> {
    Some(one_texel([red, green, blue, 255]))
}

fn red_beside_green() -> Option<Image> {
    Image::new(2, 1, vec![[255, 0, 0, 255], [0, 255, 0, 255]])
}

fn one_second() -> Sequence {
    Sequence { end: 1000, ..Sequence::default() }
}

/// A moment of a model's first sequence.
fn at_ms(elapsed_ms: u32) -> Moment {
    Moment::new(Some(0), elapsed_ms)
}

fn step_track<T: Copy>(keys: impl IntoIterator<Item = (i32, T)>) -> Option<Track<T>> {
    Some(Track::new(Interpolation::Step, keys))
}

/// A material with an unlit layer for each filter mode and texture.
fn material(layers: &[(FilterMode, u32)]) -> Material {
    Material::new(layers.iter().map(|&(mode, texture)| Layer::new(mode, texture, Layer::UNSHADED)).collect())
}

/// A square that faces +X, with one material of these layers.
fn card(layers: &[(FilterMode, u32)]) -> Model {
    let mut geoset = Geoset::default();
    geoset.positions = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|(y, z)| vec3(0.0, y, z) * 20.0).into();
    geoset.uv_sets = vec![vec![Vec2::Y, Vec2::ONE, Vec2::ZERO, Vec2::X]];
    geoset.indices = vec![0, 1, 2, 2, 1, 3];
    let mut model = Model::new("card");
    model.geosets = vec![geoset];
    model.textures = vec![Texture::default(), Texture { replaceable_id: Texture::TEAM_COLOUR, ..Texture::default() }];
    model.materials = vec![material(layers)];
    model
}

fn opaque_card() -> Model {
    card(&[(FilterMode::Opaque, FILE_TEXTURE)])
}

/// Makes all four vertices of a card follow the mean of `nodes`.
fn bind_card(model: &mut Model, nodes: &[u32]) {
    let geoset = &mut model.geosets[0];
    geoset.vertex_groups = vec![0; 4];
    geoset.group_lengths = vec![nodes.len() as u32];
    geoset.group_nodes = nodes.to_vec();
}

/// A card of two layers on a skeleton of 100 nodes, with 40 matrix groups of which its vertices use `used`.
fn card_using_matrices(used: u8) -> Model {
    let mut model = card(&[(FilterMode::Opaque, FILE_TEXTURE), (FilterMode::Additive, FILE_TEXTURE)]);
    model.helpers = (0..100).map(|id| Node { id: Some(id), ..Node::default() }).collect();
    let geoset = &mut model.geosets[0];
    geoset.positions.resize(60, Vec3::ZERO);
    geoset.vertex_groups = (0..60).map(|vertex| vertex % used * 3).collect();
    geoset.group_lengths = vec![2; 40];
    geoset.group_nodes = (0..80).collect();
    model
}
