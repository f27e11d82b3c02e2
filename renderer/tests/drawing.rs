//! Real frames, on whatever adapter there is, within the limits of GLES 3.0.

use cinderlock_mdx::*;
use cinderlock_renderer::{Actor, Camera, Offscreen, Options, Renderer, Scene, Splat, Stats, Wrap};
use glam::{Affine3A, Vec2, Vec3, Vec4, vec3};

const SIDE: u32 = 64;
const BACKGROUND: Vec3 = Vec3::splat(100.0 / 255.0);

struct Studio {
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: Renderer,
    /// Seen from +X, where a model's front is.
    scene: Scene,
}

impl Studio {
    fn new() -> Self {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()))
            .expect("these tests need a graphics adapter; scripts/test installs a software one");
        let limits = wgpu::Limits::downlevel_webgl2_defaults();
        let request = adapter.request_device(&wgpu::DeviceDescriptor { required_limits: limits, ..Default::default() });
        let (device, queue) = pollster::block_on(request).unwrap();
        let mut scene = Scene::new(Camera::new(vec3(100.0, 0.0, 10.0), Vec3::ZERO, 0.8, 1.0));
        scene.background = BACKGROUND;
        Self {
            renderer: Renderer::new(&device, &queue, Options::new(wgpu::TextureFormat::Rgba8Unorm)),
            device,
            queue,
            scene,
        }
    }

    fn show(&mut self, model: &Model, image: Option<[u8; 4]>) -> &mut Actor {
        let model = self.renderer.add_model(model, &[image.map(|pixel| Image::from_fn(1, 1, |_, _| pixel))]);
        self.scene.actors.push_mut(Actor::new(model, Affine3A::IDENTITY, Moment::default()))
    }

    fn draw(&mut self) -> (Stats, Image) {
        let target = Offscreen::new(&self.device, [SIDE; 2], wgpu::TextureFormat::Rgba8Unorm);
        let mut encoder = self.device.create_command_encoder(&Default::default());
        self.renderer.prepare(&self.scene);
        let stats = self.renderer.encode(&mut encoder, target.texture(), |_| {});
        self.renderer.submit(encoder.finish());
        (stats, target.read(&self.device, &self.queue).unwrap())
    }

    #[track_caller]
    fn assert_centre(&mut self, expected: [u8; 3]) -> Stats {
        let (stats, image) = self.draw();
        let found = image.pixels()[(SIDE * SIDE / 2 + SIDE / 2) as usize];
        assert!(found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 2), "{found:?} is not {expected:?}");
        stats
    }
}

/// A square facing +X, with a file as texture 0 and the team colour as texture 1.
fn card(layers: &[(FilterMode, u32)]) -> Model {
    let mut geoset = Geoset::default();
    geoset.positions = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|(y, z)| vec3(0.0, y, z) * 20.0).into();
    geoset.uv_sets = vec![vec![Vec2::Y, Vec2::ONE, Vec2::ZERO, Vec2::X]];
    geoset.indices = vec![0, 1, 2, 2, 1, 3];
    let mut model = Model::new("card");
    model.geosets = vec![geoset];
    model.textures = vec![Texture::default(), Texture { replaceable_id: Texture::TEAM_COLOUR, ..Texture::default() }];
    model.materials =
        vec![Material::new(layers.iter().map(|&(mode, id)| Layer::new(mode, id, Layer::UNSHADED)).collect())];
    model
}

/// A card on a skeleton of 100 nodes, with 40 matrix groups of which its vertices use `used`.
fn card_using(used: u8) -> Model {
    let mut model = card(&[(FilterMode::Opaque, 0), (FilterMode::Additive, 0)]);
    model.helpers = (0..100).map(|id| Node { id: Some(id), ..Node::default() }).collect();
    let geoset = &mut model.geosets[0];
    geoset.positions.resize(60, Vec3::ZERO);
    geoset.vertex_groups = (0..60).map(|vertex| vertex % used * 3).collect();
    (geoset.group_lengths, geoset.group_nodes) = (vec![2; 40], (0..80).collect());
    model
}

#[test]
fn splats_in_the_order_a_b_a_b_take_two_draws() {
    let mut studio = Studio::new();
    studio.scene.camera.eye = vec3(0.0, -10.0, 100.0);
    let [a, b] = [[255, 0, 0, 255], [0, 0, 128, 128]]
        .map(|pixel| studio.renderer.add_texture(&Image::from_fn(1, 1, |_, _| pixel), Wrap::CLAMP));
    studio.scene.splats = [a, b, a, b].map(|texture| Splat::new(texture, Vec2::ZERO, 20.0, Vec4::ONE)).into();
    let stats = studio.assert_centre([63, 0, 192]);
    assert_eq!((stats.draws, stats.splat_draws), (2, 2));
}

#[test]
fn a_geoset_that_uses_12_matrices_uploads_12() {
    let [one, twelve] = [1, 12].map(|used| {
        let mut studio = Studio::new();
        studio.show(&card_using(used), None);
        studio.draw().0
    });
    assert_eq!((one.matrices, twelve.matrices), (1, 12));
    assert_eq!(twelve.upload_bytes - one.upload_bytes, 11 * size_of::<[[f32; 4]; 3]>());
}

#[test]
fn a_crowd_takes_the_draws_of_one_actor_and_finds_its_palettes_past_the_first_row() {
    let mut studio = Studio::new();
    let mut model = card_using(12);
    model.sequences = vec![Sequence { end: 1000, ..Sequence::default() }];
    for node in &mut model.helpers {
        node.translation = Some(Track::new(Interpolation::Step, [(0, Vec3::Y * 500.0)]));
    }
    let nearest = *studio.show(&model, Some([40, 0, 0, 255]));
    let mut posed_out_of_sight =
        Actor::new(nearest.model, Affine3A::from_translation(-Vec3::X), Moment::new(Some(0), 0));
    posed_out_of_sight.tint = Vec3::ZERO;
    studio.scene.actors.extend([posed_out_of_sight; 99]);
    let stats = studio.assert_centre([80, 0, 0]);
    assert_eq!((stats.draws, stats.matrices), (2, 1200));
}

#[test]
fn each_filter_mode_combines_as_warcraft_does() {
    let mut studio = Studio::new();
    for (mode, alpha, expected) in [
        (FilterMode::Opaque, 0, [200, 0, 100]),
        (FilterMode::Transparent, 180, [100, 100, 100]),
        (FilterMode::Transparent, 200, [200, 0, 100]),
        (FilterMode::Blend, 128, [150, 50, 100]),
        (FilterMode::Additive, 128, [200, 100, 150]),
        (FilterMode::AddAlpha, 64, [150, 100, 125]),
        (FilterMode::Modulate, 128, [78, 0, 39]),
        (FilterMode::Modulate, 0, [100, 100, 100]),
        (FilterMode::Modulate2x, 128, [157, 0, 78]),
    ] {
        studio.scene.clear();
        studio.show(&card(&[(mode, 0)]), Some([200, 0, 100, alpha]));
        studio.assert_centre(expected);
    }
}

#[test]
fn team_colour_merges_with_the_layer_over_it_and_looks_the_same() {
    let mergeable = card(&[(FilterMode::Opaque, 1), (FilterMode::Blend, 0)]);
    let mut separate = mergeable.clone();
    separate.materials[0].layers[0].flags |= Layer::TWO_SIDED;
    for (model, draws) in [(mergeable, 1), (separate, 2)] {
        let mut studio = Studio::new();
        studio.show(&model, Some([200, 0, 0, 64])).team_colour = Vec3::Z;
        assert_eq!(studio.assert_centre([50, 0, 191]).draws, draws);
    }
}

#[test]
fn a_hidden_geoset_is_neither_drawn_nor_uploaded() {
    let mut model = card(&[(FilterMode::Opaque, 0)]);
    model.geoset_animations = vec![GeosetAnimation { alpha: 0.0.into(), geoset: Some(0), ..Default::default() }];
    let mut studio = Studio::new();
    studio.show(&model, None);
    let stats = studio.assert_centre([100; 3]);
    assert_eq!((stats.draws, stats.matrices), (0, 0));
}

#[test]
fn a_back_is_culled_but_a_billboard_turns_its_front_to_the_camera() {
    let mut model = card(&[(FilterMode::Opaque, 0)]);
    let geoset = &mut model.geosets[0];
    (geoset.vertex_groups, geoset.group_lengths, geoset.group_nodes) = (vec![0; 4], vec![1], vec![0]);
    for (flags, expected) in [(0, [100; 3]), (Node::BILLBOARD, [0, 200, 0])] {
        model.helpers = vec![Node { id: Some(0), flags, ..Node::default() }];
        let mut studio = Studio::new();
        studio.show(&model, Some([0, 200, 0, 255])).transform = Affine3A::from_rotation_z(2.5);
        studio.assert_centre(expected);
    }
}

#[test]
fn a_missing_additive_texture_is_a_soft_spot_and_not_a_square() {
    let mut studio = Studio::new();
    // It uses only a corner of the texture that it lacks.
    let mut model = card(&[(FilterMode::Additive, 0)]);
    model.geosets[0].uv_sets[0].iter_mut().for_each(|uv| *uv *= 0.1);
    studio.show(&model, None);
    let (_, image) = studio.draw();
    let red = |x: u32, y: u32| image.pixels()[(y * SIDE + x) as usize][0];
    assert!(red(32, 32) > 230 && (110..200).contains(&red(39, 32)) && red(44, 44) == 100);
}

fn flat(pixel: [u8; 4]) -> Option<Image> {
    Some(Image::from_fn(1, 1, |_, _| pixel))
}

fn stepping<T: Copy>(keys: [(i32, T); 2]) -> Option<Track<T>> {
    Some(Track::new(Interpolation::Step, keys))
}

/// With a sequence over 0 to 1000, and a file for each of `images`.
fn show_with<'a>(studio: &'a mut Studio, mut model: Model, images: &[Option<Image>]) -> &'a mut Actor {
    model.sequences = vec![Sequence { end: 1000, ..Sequence::default() }];
    model.textures = vec![Texture::default(); images.len()];
    let model = studio.renderer.add_model(&model, images);
    studio.scene.actors.push_mut(Actor::new(model, Affine3A::IDENTITY, Moment::new(Some(0), 0)))
}

#[test]
fn a_layer_scrolls_and_swaps_its_texture() {
    let mut model = card(&[(FilterMode::Opaque, 0)]);
    let layer = &mut model.materials[0].layers[0];
    (layer.texture.track, layer.texture_animation) = (stepping([(0, 0), (800, 1)]), Some(0));
    model.texture_animations =
        vec![TextureAnimation { translation: stepping([(0, -Vec3::X), (400, Vec3::X)]), ..Default::default() }];
    let red_then_green = Image::new(2, 1, vec![[255, 0, 0, 255], [0, 255, 0, 255]]);
    let mut studio = Studio::new();
    show_with(&mut studio, model, &[red_then_green, flat([0, 0, 255, 255])]);
    for (time, expected) in [(0, [255, 0, 0]), (500, [0, 255, 0]), (900, [0, 0, 255])] {
        studio.scene.actors[0].moment = Moment::new(Some(0), time);
        studio.assert_centre(expected);
    }
}

#[test]
fn a_sphere_map_goes_by_the_normal() {
    let mut model = card(&[(FilterMode::Opaque, 0)]);
    model.materials[0].layers[0].flags |= Layer::SPHERE_MAP;
    for (normal, expected) in [(-Vec3::Y, [255, 0, 0]), (Vec3::Y, [0, 255, 0])] {
        model.geosets[0].normals = vec![normal; 4];
        let mut studio = Studio::new();
        show_with(&mut studio, model.clone(), &[Image::new(2, 1, vec![[255, 0, 0, 255], [0, 255, 0, 255]])]);
        studio.assert_centre(expected);
    }
}

#[test]
fn blended_layers_go_by_priority_plane_and_models_from_back_to_front() {
    let mut model = card(&[(FilterMode::Blend, 0)]);
    model.materials.push(card(&[(FilterMode::Blend, 1)]).materials.remove(0));
    model.geosets.push_mut(model.geosets[0].clone()).material = 1;
    let images = [flat([255, 0, 0, 255]), flat([0, 255, 0, 255])];
    let mut studio = Studio::new();
    show_with(&mut studio, model.clone(), &images).transform.translation.x = 5.0;
    studio.assert_centre([0, 255, 0]);
    model.materials[0].priority_plane = 1;
    show_with(&mut studio, model, &images);
    studio.assert_centre([0, 255, 0]);
    studio.scene.actors[1].transform.translation.x = 10.0;
    studio.assert_centre([255, 0, 0]);
}

#[test]
fn an_hd_material_is_one_draw_with_team_colour_and_emission() {
    let mut model = card(&[0, 1, 2, 3].map(|slot| (FilterMode::Transparent, slot)));
    model.materials[0].shader = "Shader_HD_DefaultUnit".into();
    model.materials[0].layers[0].emissive_gain = 0.5.into();
    let mut studio = Studio::new();
    let images = [flat([200, 200, 200, 255]), None, flat([255, 0, 0, 128]), flat([0, 100, 0, 255])];
    show_with(&mut studio, model, &images).team_colour = Vec3::X;
    assert_eq!(studio.assert_centre([200, 150, 100]).draws, 1);
}

#[test]
fn weights_mix_bones_and_a_model_may_have_900() {
    let mut model = card(&[(FilterMode::Opaque, 0)]);
    let shifted = |id: u32, y: f32| Node {
        id: Some(id),
        translation: stepping([0, 999].map(|time| (time, Vec3::Y * y))),
        ..Node::default()
    };
    model.helpers = (0..900)
        .map(|id| shifted(id, [400.0, -100.0, 0.0][id.min(2) as usize] - f32::from(id == 899) * 400.0))
        .collect();
    let mut studio = Studio::new();
    // Each of these leaves the card in view only if every bone pulls as much as it should.
    model.geosets[0].skin = vec![[0, 0, 0, 1, 17, 17, 17, 204]; 4];
    show_with(&mut studio, model.clone(), &[flat([9, 9, 9, 255])]);
    studio.assert_centre([9; 3]);
    let geoset = &mut model.geosets[0];
    (geoset.skin, geoset.vertex_groups, geoset.group_lengths, geoset.group_nodes) =
        (vec![], vec![0; 4], vec![2], vec![0, 899]);
    studio.scene.clear();
    show_with(&mut studio, model, &[flat([200, 9, 9, 255])]);
    studio.assert_centre([200, 9, 9]);
}

#[test]
fn one_level_of_detail_is_drawn_and_a_hidden_or_removed_geoset_is_not() {
    let mut model = card(&[(FilterMode::Additive, 0)]);
    model.geosets = vec![model.geosets[0].clone(); 4];
    for (geoset, level) in model.geosets.iter_mut().zip([-1, 0, 2, 2]) {
        geoset.level_of_detail = level;
    }
    let mut studio = Studio::new();
    let id = studio.show(&model, Some([10, 0, 0, 255])).model;
    for (level, red) in [(0, 120), (1, 120), (9, 130)] {
        studio.scene.actors[0].level_of_detail = level;
        studio.assert_centre([red, 100, 100]);
    }
    studio.renderer.show_geoset(id, 0, false);
    studio.assert_centre([120, 100, 100]);
    studio.renderer.remove_model(id);
    studio.assert_centre([100; 3]);
}

#[test]
fn an_attached_model_shows_while_its_attachment_does() {
    let mut carrier = Model::new("carrier");
    let node = Node { id: Some(0), ..Node::default() };
    carrier.attachments = vec![Attachment { node, visibility: stepping([(0, 1.0), (500, 0.0)]), ..Default::default() }];
    carrier.pivots = vec![Vec3::Y * 300.0];
    let mut studio = Studio::new();
    let passenger = studio.renderer.add_model(&card(&[(FilterMode::Opaque, 0)]), &[flat([9, 9, 9, 255])]);
    let actor = show_with(&mut studio, carrier, &[]);
    actor.transform.translation.y = -300.0;
    let id = actor.model;
    studio.renderer.attach(id, 0, passenger);
    studio.assert_centre([9; 3]);
    studio.scene.actors[0].moment = Moment::new(Some(0), 600);
    studio.assert_centre([100; 3]);
}

#[test]
fn the_particles_of_many_actors_and_emitters_take_one_draw_for_each_texture() {
    let mut model = Model::new("sparks");
    let emitter = |texture| ParticleEmitter {
        rate: 8.0.into(),
        life: 9.0,
        filter_mode: 1,
        texture: Some(texture),
        colours: [Vec3::ONE; 3],
        alphas: [255; 3],
        scales: [10.0; 3],
        ..Default::default()
    };
    model.particle_emitters = [0, 1, 0, 1].map(emitter).into();
    let mut studio = Studio::new();
    let actor = *show_with(&mut studio, model, &[flat([5, 0, 0, 255]), flat([0, 0, 10, 255])]);
    studio.scene.actors = vec![actor; 4];
    for (actor, identity) in studio.scene.actors.iter_mut().zip([None, Some(1), Some(2), Some(3)]) {
        actor.identity = identity;
    }
    studio.assert_centre([100; 3]);
    studio.scene.seconds = 0.125;
    let stats = studio.assert_centre([130, 100, 160]);
    assert_eq!((stats.draws, stats.emitted_quads), (2, 12));
    studio.scene.actors.pop();
    assert_eq!(studio.draw().0.emitted_quads, 8);
}

#[test]
fn a_frame_is_one_submit_and_each_uploaded_texture_is_another() {
    let mut studio = Studio::new();
    let at_start = studio.renderer.submits();
    studio.draw();
    assert_eq!(studio.renderer.submits() - at_start, 1, "reading the picture back is not counted");
    studio.renderer.add_texture(&Image::from_fn(1, 1, |_, _| [255; 4]), Wrap::CLAMP);
    assert_eq!(studio.renderer.submits() - at_start, 2);
    studio.show(&card(&[(FilterMode::Opaque, 0)]), Some([255; 4]));
    assert_eq!(studio.renderer.submits() - at_start, 3);
    studio.draw();
    assert_eq!(studio.renderer.submits() - at_start, 4);
}
