//! Which geosets and attached models show, and the matrices that move them.

use super::*;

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
