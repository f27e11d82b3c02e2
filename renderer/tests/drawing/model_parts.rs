//! Lights, spawned models, HD maps and the flags of layers and emitters.

use cinderlock_renderer::Spawn;

use super::*;

fn darken(harness: &mut Harness) {
    let lighting = &mut harness.scene.lighting;
    [lighting.sun, lighting.sky, lighting.bounce] = [Vec3::ZERO; 3];
}

fn lit_card() -> Model {
    let mut model = opaque_card();
    model.materials[0].layers[0].flags = 0;
    model.geosets[0].normals = vec![Vec3::X; 4];
    model
}

fn centre(harness: &mut Harness) -> [u8; 3] {
    harness.render().pixel(CENTRE, CENTRE)
}

#[test]
fn a_models_light_shines_on_another_model_in_either_way_of_lighting() {
    for per_pixel in [false, true] {
        let mut options = Options::new(FORMAT);
        options.per_pixel = per_pixel;
        let mut harness = Harness::with_options(options);
        darken(&mut harness);
        harness.add_actor(&lit_card(), opaque([255; 3]));
        harness.assert_centre([0; 3]);

        let mut lamp = Model::new("lamp");
        let light = lamp.lights.push_mut(Light::default());
        (light.colour, light.intensity, light.attenuation_end) = (Vec3::Y.into(), 10.0.into(), 200.0.into());
        harness.add_actor(&lamp, None).transform = Affine3A::from_translation(Vec3::X * 30.0);
        let [red, green, _] = centre(&mut harness);
        assert!(red == 0 && green > 100, "{red} {green}");
    }
}

#[test]
fn an_event_leaves_its_model_behind_until_that_has_played() {
    let mut harness = Harness::new();
    let mut splash = opaque_card();
    splash.sequences = vec![Sequence { end: 300, ..Sequence::default() }];
    let splash = harness.renderer.add_model(&splash, &[opaque(RED)]);
    let mut walker = Model::new("walker");
    walker.events.push(EventObject { times: vec![200], ..EventObject::default() });
    let actor = harness.add_animated_actor(walker, &[]);
    actor.identity = Some(1);
    let walker = actor.model;
    harness.renderer.set_spawn(walker, Spawner::Event(0), Spawn::new(splash));

    for (step, expected) in (0..).zip([BACKGROUND, BACKGROUND, RED, RED, RED]).chain([(6, BACKGROUND)]) {
        harness.scene.seconds = f64::from(step) / 10.0;
        harness.scene.actors[0].moment = at_ms(step * 100);
        harness.scene.actors[0].transform = Affine3A::from_translation(Vec3::Y * 500.0 * f32::from(step > 2));
        harness.assert_centre(expected);
    }
}

#[test]
fn a_stack_of_glows_with_a_substitute_keeps_its_hue() {
    let orange = [200, 100, 40];
    for (substitutes, expected) in [(&[][..], [255; 3]), (&[0], [255, 159, 64])] {
        let mut harness = Harness::new();
        let stack = card(&[(FilterMode::Additive, FILE_TEXTURE); 8]);
        let model = harness.renderer.add_model_with_substitutes(&stack, &[opaque(orange)], substitutes);
        harness.scene.actors.push(Actor::new(model, Affine3A::IDENTITY, Moment::default()));
        harness.assert_centre(expected);
    }
}

#[test]
fn an_unfogged_layer_shows_through_fog() {
    for (flags, expected) in [(0, [0; 3]), (Layer::UNFOGGED, RED)] {
        let mut harness = Harness::new();
        let mut model = opaque_card();
        model.materials[0].layers[0].flags |= flags;
        harness.add_actor(&model, opaque(RED));
        harness.scene.clearness = vec![0; Scene::FOG_SIDE.pow(2)];
        harness.assert_centre(expected);
    }
}

/// A white HD card in nothing but a sun from `to_sun`, with one texel in each of its normal and ORM maps.
fn hd_card(normal: [u8; 3], orm: [u8; 4], to_sun: Vec3) -> Harness {
    let mut harness = Harness::new();
    darken(&mut harness);
    harness.scene.lighting.sun = Vec3::splat(0.8);
    harness.scene.lighting.to_sun = to_sun;
    let mut model = lit_card();
    let layer = &mut model.materials[0].layers[0];
    layer.shader_type = Layer::HD_SHADER;
    layer.more_textures = [1, 2, 9, 9, 3].map(Animated::from).into();
    harness.add_animated_actor(model, &[opaque([255; 3]), opaque(normal), Some(one_texel(orm)), opaque(BLUE)]);
    harness
}

#[test]
fn a_normal_map_leans_a_surface_to_the_right_by_red_and_up_by_green() {
    const CLOTH: [u8; 4] = [255, 255, 0, 0];
    for (normal, lean) in [([230, 128, 0], Vec3::Y), ([128, 230, 0], Vec3::Z)] {
        let [toward, away] = [lean, -lean].map(|to_sun| centre(&mut hd_card(normal, CLOTH, to_sun))[0]);
        assert!(toward > 140 && away < 20, "{toward} {away}");
    }
}

#[test]
fn polished_metal_mirrors_its_environment_map() {
    let blueness = |orm| {
        let mut harness = hd_card([128, 128, 255], orm, Vec3::NEG_X);
        harness.scene.lighting.sky = Vec3::splat(0.5);
        let [red, _, blue] = centre(&mut harness);
        blue - red
    };
    assert!(blueness([255, 0, 255, 0]) > 100 && blueness([255, 255, 0, 0]) < 15);
}

#[test]
fn sorted_particles_are_drawn_farthest_first() {
    // They fly toward the viewer and turn from red to green. Unsorted, the newest is on top.
    for (flags, on_top) in [(0, 0), (ParticleEmitter::SORTED, 1)] {
        let mut model = Model::new("smoke");
        let rotation = step_track([(0, glam::Quat::from_rotation_y(std::f32::consts::FRAC_PI_2))]);
        model.particle_emitters.push(ParticleEmitter {
            node: Node { id: Some(0), flags, rotation, ..Node::default() },
            speed: 20.0.into(),
            rate: 40.0.into(),
            life: 1.0,
            middle_time: 0.5,
            colours: [Vec3::X, Vec3::Y, Vec3::Y],
            alphas: [255; 3],
            scales: [10.0; 3],
            texture: Some(0),
            ..Default::default()
        });
        let mut harness = Harness::new();
        harness.add_animated_actor(model, &[opaque([255; 3])]).identity = Some(1);
        for step in 0..8 {
            harness.scene.seconds = f64::from(step) / 10.0;
            harness.renderer.prepare(&harness.scene);
        }
        assert!(centre(&mut harness)[on_top] > 200);
    }
}
