//! A frame's draws, passes and submits.

use super::*;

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
