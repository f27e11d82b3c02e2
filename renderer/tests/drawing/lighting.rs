//! What lighting by the pixel adds, and what a change of options keeps.

use cinderlock_renderer::{Light, Sprite};

use super::*;

fn per_pixel() -> Options {
    let mut options = Options::new(FORMAT);
    options.per_pixel = true;
    options.lights = true;
    options
}

fn with_bloom() -> Options {
    let mut options = per_pixel();
    options.bloom = true;
    options.hdr = true;
    options
}

/// A white card that takes light, in the dark.
fn lit_wall(options: Options) -> Harness {
    let mut harness = Harness::with_options(options);
    let mut model = opaque_card();
    model.materials[0].layers[0].flags = 0;
    model.geosets[0].normals = vec![Vec3::X; 4];
    harness.add_actor(&model, opaque([255; 3]));
    let lighting = &mut harness.scene.lighting;
    [lighting.sun, lighting.sky, lighting.bounce] = [Vec3::ZERO; 3];
    harness
}

#[test]
fn a_model_that_the_camera_cannot_see_casts_its_shadow_on_one_that_it_can() {
    for (options, in_shadow) in [(per_pixel(), 0), (Options::new(FORMAT), 180)] {
        let mut harness = lit_wall(options);
        harness.scene.lighting.to_sun = vec3(1.0, 1.0, 0.0);
        harness.scene.lighting.sun = Vec3::ONE;
        harness.assert_centre([180; 3]);
        let mut blind = harness.scene.actors[0];
        blind.transform = Affine3A::from_translation(vec3(90.0, 90.0, 0.0));
        harness.scene.actors.push(blind);
        harness.assert_centre([in_shadow; 3]);
    }
}

#[test]
fn a_light_falls_between_a_models_vertices() {
    let mut harness = lit_wall(per_pixel());
    harness.scene.lights.push(Light::new(Vec2::new(5.0, 0.0), 15.0, Vec3::X));
    let rendered = harness.render();
    assert!(rendered.pixel(CENTRE, CENTRE)[0] > 55);
    assert_eq!(rendered.pixel(CENTRE + 13, CENTRE), [0; 3]);
}

#[test]
fn lights_beyond_those_of_the_pixels_still_shine() {
    let mut harness = lit_wall(per_pixel());
    harness.scene.lights = vec![Light::new(Vec2::splat(1500.0), 400.0, Vec3::ONE); 40];
    harness.scene.lights.push(Light::new(Vec2::ZERO, 300.0, Vec3::Y));
    assert!(harness.render().pixel(CENTRE, CENTRE)[1] > 110);
}

#[test]
fn a_sprite_fades_where_it_meets_what_is_solid() {
    let brightness = |options, ahead: f32| {
        let mut harness = lit_wall(options);
        harness.scene.sprite_atlas = Some(harness.renderer.add_texture(&one_texel([255; 4]), Wrap::CLAMP));
        harness.scene.sprites.push(Sprite::new([0.0, 0.0, 1.0, 1.0], Vec3::X * ahead, 10.0, Vec4::ONE));
        harness.render().pixel(CENTRE, CENTRE)[0]
    };
    assert_eq!([brightness(per_pixel(), 10.0), brightness(Options::new(FORMAT), -4.0)], [255; 2]);
    assert!((60..200).contains(&brightness(per_pixel(), -4.0)));
}

#[test]
fn twelve_orange_glows_do_not_add_up_to_white() {
    let blue_of = |options| {
        let mut harness = Harness::with_options(options);
        let glow = *harness.add_actor(&card(&[(FilterMode::Additive, FILE_TEXTURE)]), opaque([255, 128, 40]));
        harness.scene.actors = vec![glow; 12];
        harness.render().pixel(CENTRE, CENTRE)[2]
    };
    assert_eq!(blue_of(Options::new(FORMAT)), 255);
    assert!(blue_of(with_bloom()) < 225);
}

#[test]
fn only_an_emphasised_actor_has_a_dark_outline() {
    let darkest = |emphasis| {
        let mut harness = Harness::with_options(with_bloom());
        harness.add_actor(&opaque_card(), opaque(BACKGROUND)).emphasis = emphasis;
        let rendered = harness.render();
        (0..SIDE).map(|x| rendered.pixel(x, CENTRE)[0]).min().unwrap()
    };
    assert!(darkest(1.0) < 40 && darkest(0.0) > 80);
}

#[test]
fn an_actor_out_of_sight_is_neither_posed_nor_drawn() {
    let mut harness = Harness::new();
    harness.add_actor(&opaque_card(), opaque(RED)).transform = Affine3A::from_translation(Vec3::Y * 55.0);
    let partly_seen = harness.render();
    assert_eq!((partly_seen.pixel(SIDE - 1, CENTRE), partly_seen.stats.draws), (RED, 1));
    for place in [Vec3::Y * 200.0, Vec3::X * 400.0] {
        harness.scene.actors[0].transform = Affine3A::from_translation(place);
        let stats = harness.render().stats;
        assert_eq!((stats.draws, stats.matrices), (0, 0));
    }
}

#[test]
fn handles_outlive_a_change_of_options_and_a_freed_texture_draws_nothing() {
    let mut harness = Harness::new();
    harness.add_actor(&opaque_card(), opaque([200, 0, 0]));
    let texture = harness.renderer.add_texture(&one_texel([0, 100, 0, 0]), Wrap::CLAMP);
    harness.scene.sprite_atlas = Some(texture);
    harness.scene.sprites.push(Sprite::new([0.0, 0.0, 1.0, 1.0], Vec3::X * 30.0, 10.0, Vec4::ONE));
    for (options, passes) in [(per_pixel(), 4), (Options::new(FORMAT), 1)] {
        harness.renderer.set_options(options);
        assert_eq!(harness.assert_centre([200, 100, 0]).passes, passes);
    }
    harness.renderer.remove_texture(texture);
    harness.assert_centre([200, 0, 0]);
}
