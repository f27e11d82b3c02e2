//! Filter modes, team colour, moving textures and the order of layers.

use super::*;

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
