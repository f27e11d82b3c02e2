//! Real frames, on whatever adapter there is, within the limits of GLES 3.0.

mod crowds;
mod lighting;
mod model_parts;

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

#[test]
fn splats_in_the_order_a_b_a_b_take_two_draws() {
    let mut harness = Harness::new();
    harness.scene.camera.eye = vec3(0.0, -10.0, 100.0);
    let a = harness.renderer.add_texture(&one_texel([255, 0, 0, 255]), Wrap::CLAMP);
    let b = harness.renderer.add_texture(&one_texel([0, 0, 128, 128]), Wrap::CLAMP);
    harness.scene.splats = [a, b, a, b].map(|texture| Splat::new(texture, Vec2::ZERO, 20.0, Vec4::ONE)).into();
    let stats = harness.assert_centre([63, 0, 192]);
    assert_eq!((stats.draws, stats.splat_draws), (2, 2));
}

#[test]
fn a_geoset_that_uses_12_matrices_uploads_12() {
    let stats_using = |matrices| {
        let mut harness = Harness::new();
        harness.add_actor(&card_using_matrices(matrices), None);
        harness.render().stats
    };
    let one = stats_using(1);
    let twelve = stats_using(12);
    assert_eq!((one.matrices, twelve.matrices), (1, 12));
    assert_eq!(twelve.upload_bytes - one.upload_bytes, 11 * size_of::<[[f32; 4]; 3]>());
}

#[test]
fn each_filter_mode_combines_as_warcraft_does() {
    let mut harness = Harness::new();
    for (mode, alpha, expected) in [
        (FilterMode::Opaque, 0, [200, 0, 100]),
        (FilterMode::Transparent, 180, BACKGROUND),
        (FilterMode::Transparent, 200, [200, 0, 100]),
        (FilterMode::Blend, 128, [150, 50, 100]),
        (FilterMode::Additive, 128, [200, 100, 150]),
        (FilterMode::AddAlpha, 64, [150, 100, 125]),
        (FilterMode::Modulate, 128, [78, 0, 39]),
        (FilterMode::Modulate, 0, BACKGROUND),
        (FilterMode::Modulate2x, 128, [157, 0, 78]),
    ] {
        harness.scene.clear();
        harness.add_actor(&card(&[(mode, FILE_TEXTURE)]), Some(one_texel([200, 0, 100, alpha])));
        harness.assert_centre(expected);
    }
}

#[test]
fn team_colour_merges_with_the_layer_over_it_and_looks_the_same() {
    let mergeable = card(&[(FilterMode::Opaque, TEAM_TEXTURE), (FilterMode::Blend, FILE_TEXTURE)]);
    let mut separate = mergeable.clone();
    separate.materials[0].layers[0].flags |= Layer::TWO_SIDED;
    for (model, draws) in [(mergeable, 1), (separate, 2)] {
        let mut harness = Harness::new();
        let actor = harness.add_actor(&model, Some(one_texel([200, 0, 0, 64])));
        actor.team_colour = vec3(0.0, 0.0, 1.0);
        assert_eq!(harness.assert_centre([50, 0, 191]).draws, draws);
    }
}

#[test]
fn a_hidden_geoset_is_neither_drawn_nor_uploaded() {
    let mut model = opaque_card();
    model.geoset_animations = vec![GeosetAnimation { alpha: 0.0.into(), geoset: Some(0), ..Default::default() }];
    let mut harness = Harness::new();
    harness.add_actor(&model, None);
    let stats = harness.assert_centre(BACKGROUND);
    assert_eq!((stats.draws, stats.matrices), (0, 0));
}

#[test]
fn a_spent_actor_shows_no_geosets() {
    let mut harness = Harness::new();
    harness.add_actor(&opaque_card(), opaque(RED)).is_spent = true;
    harness.assert_centre(BACKGROUND);
}

#[test]
fn a_back_is_culled_but_a_billboard_turns_its_front_to_the_camera() {
    let mut model = opaque_card();
    bind_card(&mut model, &[0]);
    for (flags, expected) in [(0, BACKGROUND), (Node::BILLBOARD, GREEN)] {
        model.helpers = vec![Node { id: Some(0), flags, ..Node::default() }];
        let mut harness = Harness::new();
        let actor = harness.add_actor(&model, opaque(GREEN));
        actor.transform = Affine3A::from_rotation_z(2.5);
        harness.assert_centre(expected);
    }
}

#[test]
fn a_missing_additive_texture_is_a_soft_spot_and_not_a_square() {
    // The card uses only a corner of the texture that it lacks.
    let mut model = card(&[(FilterMode::Additive, FILE_TEXTURE)]);
    for uv in &mut model.geosets[0].uv_sets[0] {
        *uv *= 0.1;
    }
    let mut harness = Harness::new();
    harness.add_actor(&model, None);
    let rendered = harness.render();
    let [middle, ..] = rendered.pixel(CENTRE, CENTRE);
    let [halfway, ..] = rendered.pixel(CENTRE + 7, CENTRE);
    let [corner, ..] = rendered.pixel(CENTRE + 12, CENTRE + 12);
    assert!(middle > 230, "{middle}");
    assert!((110..200).contains(&halfway), "{halfway}");
    assert_eq!(corner, BACKGROUND_GREY);
}

#[test]
fn a_layer_scrolls_and_swaps_its_texture() {
    let mut model = opaque_card();
    let layer = &mut model.materials[0].layers[0];
    layer.texture.track = step_track([(0, 0), (800, 1)]);
    layer.texture_animation = Some(0);
    model.texture_animations =
        vec![TextureAnimation { translation: step_track([(0, -Vec3::X), (400, Vec3::X)]), ..Default::default() }];
    let mut harness = Harness::new();
    harness.add_animated_actor(model, &[red_beside_green(), opaque(BLUE)]);
    for (time, expected) in [(0, RED), (500, GREEN), (900, BLUE)] {
        harness.scene.actors[0].moment = at_ms(time);
        harness.assert_centre(expected);
    }
}

#[test]
fn a_sphere_map_goes_by_the_normal() {
    let mut model = opaque_card();
    model.materials[0].layers[0].flags |= Layer::SPHERE_MAP;
    for (normal, expected) in [(-Vec3::Y, RED), (Vec3::Y, GREEN)] {
        model.geosets[0].normals = vec![normal; 4];
        let mut harness = Harness::new();
        harness.add_animated_actor(model.clone(), &[red_beside_green()]);
        harness.assert_centre(expected);
    }
}

#[test]
fn blended_layers_go_by_priority_plane_and_models_from_back_to_front() {
    let images = [opaque(RED), opaque(GREEN)];
    let mut green_on_top = card(&[(FilterMode::Blend, 0)]);
    green_on_top.materials.push(material(&[(FilterMode::Blend, 1)]));
    let mut second_geoset = green_on_top.geosets[0].clone();
    second_geoset.material = 1;
    green_on_top.geosets.push(second_geoset);
    let mut red_on_top = green_on_top.clone();
    red_on_top.materials[0].priority_plane = 1;

    let mut harness = Harness::new();
    let green_actor = harness.add_animated_actor(green_on_top, &images);
    green_actor.transform.translation.x = 5.0;
    harness.assert_centre(GREEN);
    harness.add_animated_actor(red_on_top, &images);
    harness.assert_centre(GREEN);
    let red_actor = harness.scene.actors.last_mut().unwrap();
    red_actor.transform.translation.x = 10.0;
    harness.assert_centre(RED);
}

#[test]
fn an_hd_material_is_one_draw_with_team_colour_and_emission() {
    let mut model = card(&[0, 1, 2, 3].map(|slot| (FilterMode::Transparent, slot)));
    model.materials[0].shader = "Shader_HD_DefaultUnit".into();
    model.materials[0].layers[0].emissive_gain = 0.5.into();
    let diffuse = opaque([200, 200, 200]);
    let normal = None;
    let half_team_orm = Some(one_texel([255, 0, 0, 128]));
    let emissive = opaque([0, 100, 0]);
    let mut harness = Harness::new();
    let actor = harness.add_animated_actor(model, &[diffuse, normal, half_team_orm, emissive]);
    actor.team_colour = vec3(1.0, 0.0, 0.0);
    assert_eq!(harness.assert_centre([200, 150, 100]).draws, 1);
}

#[test]
fn weights_mix_bones_and_a_model_may_have_900() {
    const LAST_BONE: u32 = 899;
    let bone = |id| {
        let shift = match id {
            0 => 400.0,
            1 => -100.0,
            LAST_BONE => -400.0,
            _ => 0.0,
        };
        Node { id: Some(id), translation: step_track([0, 999].map(|time| (time, Vec3::Y * shift))), ..Node::default() }
    };
    let mut model = opaque_card();
    model.helpers = (0..=LAST_BONE).map(bone).collect();

    // Each of these leaves the card in view only if every bone pulls as much as it should.
    let mut weighted = model.clone();
    let four_bones_and_their_weights = [0, 0, 0, 1, 17, 17, 17, 204];
    weighted.geosets[0].skin = vec![four_bones_and_their_weights; 4];
    let mut grouped = model;
    bind_card(&mut grouped, &[0, LAST_BONE]);

    let mut harness = Harness::new();
    for (model, colour) in [(weighted, BLUE), (grouped, RED)] {
        harness.scene.clear();
        harness.add_animated_actor(model, &[opaque(colour)]);
        harness.assert_centre(colour);
    }
}

#[test]
fn one_level_of_detail_is_drawn_a_coarser_one_from_afar_and_a_hidden_or_removed_geoset_is_not() {
    const EVERY_LEVEL: i32 = -1;
    const RED_PER_GEOSET: u8 = 10;
    let showing = |geosets: u8| [BACKGROUND_GREY + geosets * RED_PER_GEOSET, BACKGROUND_GREY, BACKGROUND_GREY];
    let mut model = card(&[(FilterMode::Additive, FILE_TEXTURE)]);
    model.geosets = vec![model.geosets[0].clone(); 4];
    for (geoset, level) in model.geosets.iter_mut().zip([EVERY_LEVEL, 0, 2, 2]) {
        geoset.level_of_detail = level;
    }
    let mut harness = Harness::new();
    let id = harness.add_actor(&model, opaque([RED_PER_GEOSET, 0, 0])).model;
    for (level, geosets) in [(0, 2), (1, 2), (9, 3)] {
        harness.scene.actors[0].level_of_detail = level;
        harness.assert_centre(showing(geosets));
    }
    harness.scene.actors[0].level_of_detail = 0;
    let distance = harness.scene.camera.eye.length();
    for (share, geosets) in [(1.1, 2), (0.55, 2), (0.45, 3)] {
        harness.scene.detail_distance = share * distance;
        harness.assert_centre(showing(geosets));
    }
    harness.renderer.show_geoset(id, 0, false);
    harness.assert_centre(showing(2));
    harness.renderer.remove_model(id);
    harness.assert_centre(BACKGROUND);
}

#[test]
fn an_attached_model_shows_while_its_attachment_does() {
    let mut carrier = Model::new("carrier");
    let node = Node { id: Some(0), ..Node::default() };
    let visibility = step_track([(0, 1.0), (500, 0.0)]);
    carrier.attachments = vec![Attachment { node, visibility, ..Default::default() }];
    carrier.pivots = vec![Vec3::Y * 300.0];
    let mut harness = Harness::new();
    let attached = harness.renderer.add_model(&opaque_card(), &[opaque(BLUE)]);
    let actor = harness.add_animated_actor(carrier, &[]);
    actor.transform.translation.y = -300.0;
    let id = actor.model;
    harness.renderer.attach(id, 0, attached);
    harness.assert_centre(BLUE);
    harness.scene.actors[0].moment = at_ms(600);
    harness.assert_centre(BACKGROUND);
}

#[test]
fn the_particles_of_many_actors_and_emitters_take_one_draw_for_each_texture() {
    const ADDITIVE: u32 = 1;
    let emitter = |texture| ParticleEmitter {
        rate: 8.0.into(),
        life: 9.0,
        filter_mode: ADDITIVE,
        texture: Some(texture),
        colours: [Vec3::ONE; 3],
        alphas: [255; 3],
        scales: [10.0; 3],
        ..Default::default()
    };
    let mut model = Model::new("sparks");
    model.particle_emitters = [0, 1, 0, 1].map(emitter).into();
    let mut harness = Harness::new();
    let actor = *harness.add_animated_actor(model, &[opaque([5, 0, 0]), opaque([0, 0, 10])]);
    harness.scene.actors = vec![actor; 4];
    for (actor, identity) in harness.scene.actors.iter_mut().zip([None, Some(1), Some(2), Some(3)]) {
        actor.identity = identity;
    }
    harness.assert_centre(BACKGROUND);

    // In an eighth of a second, each emitter of each actor that has an identity gives off one particle.
    harness.scene.seconds = 0.125;
    let stats = harness.assert_centre([130, 100, 160]);
    assert_eq!((stats.draws, stats.emitted_quads), (2, 12));
    harness.scene.actors.pop();
    assert_eq!(harness.render().stats.emitted_quads, 8);

    // One that is spent keeps its four, while the other gives off four more.
    harness.scene.actors[1].is_spent = true;
    harness.scene.seconds = 0.25;
    assert_eq!(harness.render().stats.emitted_quads, 12);
}

#[test]
fn however_many_actors_emit_their_particles_have_a_bound() {
    let mut model = Model::new("blizzard");
    model.particle_emitters.push(ParticleEmitter {
        rate: 1e6.into(),
        life: 9.0,
        alphas: [255; 3],
        ..Default::default()
    });
    let mut harness = Harness::new();
    let actor = *harness.add_animated_actor(model, &[]);
    harness.scene.actors = vec![actor; 20];
    for (actor, identity) in harness.scene.actors.iter_mut().zip(0..) {
        actor.identity = Some(identity);
    }
    harness.render();
    for seconds in [0.1, 0.2] {
        harness.scene.seconds = seconds;
        assert_eq!(harness.render().stats.emitted_quads, 5 * 16_384);
    }
}

#[test]
fn a_frame_is_one_submit_and_each_uploaded_texture_is_another() {
    let mut harness = Harness::new();
    let at_start = harness.renderer.submits();
    harness.render();
    assert_eq!(harness.renderer.submits() - at_start, 1, "reading the picture back is not counted");
    harness.renderer.add_texture(&one_texel([255; 4]), Wrap::CLAMP);
    assert_eq!(harness.renderer.submits() - at_start, 2);
    harness.add_actor(&opaque_card(), opaque(RED));
    assert_eq!(harness.renderer.submits() - at_start, 3);
    harness.render();
    assert_eq!(harness.renderer.submits() - at_start, 4);
}

#[test]
fn a_render_scale_adds_one_pass_and_bloom_five_more() {
    for (scale_percent, bloom, passes) in [(100, false, 1), (50, false, 2), (100, true, 7), (50, true, 7)] {
        let mut options = Options::new(FORMAT);
        options.scale_percent = scale_percent;
        options.bloom = bloom;
        let mut harness = Harness::with_options(options);
        let too_dark_to_bloom = [0, 0, 90];
        harness.add_actor(&opaque_card(), opaque(too_dark_to_bloom));
        assert_eq!(harness.assert_centre(too_dark_to_bloom).passes, passes);
    }
}

#[test]
fn a_model_that_is_removed_after_preparing_shows_for_that_frame_only() {
    let mut harness = Harness::new();
    let model = harness.add_actor(&opaque_card(), opaque(RED)).model;
    harness.renderer.prepare(&harness.scene);
    harness.renderer.remove_model(model);
    assert_eq!(harness.render_prepared().pixel(CENTRE, CENTRE), RED);
    harness.assert_centre(BACKGROUND);
}
