//! Making a model one of another version.

use cinderlock_mdx::*;
use glam::Vec3;

use crate::build::{VERSIONS, full_model_of_version, geoset, model_with_helpers, node, track_along_x};

fn converted(mut model: Model, version: u32) -> (Model, Vec<String>) {
    let losses = model.convert(version).unwrap();
    (model, losses)
}

fn posed_vertices(model: &Model) -> Vec<Vec3> {
    let rig = Rig::new(model);
    let mut pose = Pose::default();
    rig.pose(&Moment::new(Some(0), 1000), &mut pose);
    rig.skins()[0].vertices(&model.geosets[0], &pose)
}

/// A vertex at the origin for each row. In the posed model, each bone has moved along X by its id.
fn skinned(bone_count: u32, rows: &[SkinWeights]) -> Model {
    let moving = |id| Node { translation: track_along_x(&[(1000, id as f32)]), ..node(id, None) };
    let mut model = model_with_helpers((0..bone_count).map(moving));
    model.version = 1800;
    let geoset = model.geosets.push_mut(Geoset::default());
    geoset.positions = vec![Vec3::ZERO; rows.len()];
    geoset.set_skin_weights(rows.iter().copied());
    model
}

fn pair(first: u16, second: u16, weight: u8) -> SkinWeights {
    SkinWeights { bones: [first, second, 0, 0], weights: [weight, 255 - weight, 0, 0] }
}

#[test]
fn every_version_becomes_every_other_and_reads_back_equal() {
    assert_eq!(Model::VERSIONS, VERSIONS);
    for (from, to) in VERSIONS.into_iter().flat_map(|from| VERSIONS.map(|to| (from, to))) {
        let (model, _) = converted(full_model_of_version(from), to);
        assert_eq!(model.version, to);
        for written in [model.to_mdx(), model.to_mdl()] {
            assert_eq!(Model::read(&written.unwrap()).unwrap().model, model, "{from} to {to}");
        }
    }
}

#[test]
fn going_up_and_back_loses_nothing() {
    for from in [800, 1100, 1200, 1300, 1400, 1600] {
        let (newest, lost_going_up) = converted(full_model_of_version(from), 1800);
        assert_eq!(converted(newest, from), (full_model_of_version(from), lost_going_up.clone()));
        assert_eq!(lost_going_up, [""; 0]);
    }
}

#[test]
fn new_fields_start_where_they_change_nothing() {
    let (model, _) = converted(full_model_of_version(800), 1800);
    let (layer, light) = (&model.materials[0].layers[0], &model.lights[0]);
    assert_eq!((layer.emissive_gain.fixed, layer.fresnel_opacity.fixed), (1.0, 0.0));
    assert_eq!((light.quadratic_falloff.fixed, light.damping.fixed), (0.0005, 0.00001));
}

#[test]
fn each_kind_of_loss_is_named_once() {
    let mut model = full_model_of_version(1800);
    model.geosets.push(model.geosets[0].clone());
    let (_, losses) = converted(model, 800);
    let kinds = [
        "names of geosets",
        "tangents",
        "emissive gain",
        "fresnel",
        "HD materials",
        "shadow intensity",
        "shadow casting",
        "falloff",
        "depth of field",
        "extra bytes",
        "popcorn",
        "FaceFX",
        "bind poses",
    ];
    assert_eq!(losses.len(), kinds.len(), "{losses:#?}");
    for (loss, kind) in losses.iter().zip(kinds) {
        assert!(loss.contains(kind), "{loss}");
    }
}

#[test]
fn an_unknown_version_is_refused_with_the_known_ones() {
    let message = Model::new("test").convert(1500).unwrap_err().to_string();
    assert!(Model::VERSIONS.iter().chain(&[1500]).all(|version| message.contains(&format!(" {version}"))), "{message}");
}

#[test]
fn hd_maps_go_from_layers_to_slots_and_back() {
    for (shader, shader_type) in [("Shader_HD_DefaultUnit", 1), ("Shader_HD_Crystal", 24)] {
        let mut model = Model::new("test");
        model.materials = vec![Material::new((0..6).map(|id| Layer::new(FilterMode::Opaque, 10 + id, 0)).collect())];
        model.convert(1000).unwrap();
        model.materials[0].shader = shader.into();
        model.materials[0].flags = Material::TWO_SIDED;

        let (slots, losses) = converted(model.clone(), 1100);
        let [layer] = &slots.materials[0].layers[..] else { panic!("the maps are still layers") };
        assert_eq!((layer.shader_type, losses.len()), (shader_type, 0));
        assert_eq!(slots.materials[0].hd_textures(), Some(vec![10, 11, 12, 13, 14, 15]));
        assert_eq!(converted(slots, 1000), (model.clone(), vec![]));
        let diffuse_alone = Material::new(vec![Layer::new(FilterMode::Opaque, 10, Layer::TWO_SIDED)]);
        assert_eq!(converted(model, 800).0.materials, [diffuse_alone]);
    }
}

#[test]
fn coarse_levels_go_and_what_names_a_geoset_follows_it() {
    let mut model = full_model_of_version(900);
    model.geosets = vec![geoset(Vec3::ONE, &[&[0]]); 3];
    (model.geosets[0].level_of_detail, model.geosets[2].level_of_detail) = (1, -1);
    model.geoset_animations = [0, 2].map(|id| GeosetAnimation { geoset: Some(id), ..Default::default() }).into();
    (model.bones[0].geoset, model.bones[0].geoset_animation) = (Some(1), Some(1));
    let (model, losses) = converted(model, 800);
    assert!(losses[0].contains("levels of detail"));
    assert_eq!((model.geosets.len(), model.geoset_animations.len()), (2, 1));
    assert_eq!(model.geoset_animations[0].geoset, Some(1));
    assert_eq!((model.bones[0].geoset, model.bones[0].geoset_animation), (Some(0), Some(0)));
}

#[test]
fn weights_that_groups_can_give_pose_the_same_in_every_version() {
    let model = skinned(400, &[pair(300, 44, 255), pair(399, 0, 85), SkinWeights::default()]);
    for version in VERSIONS {
        let (model, losses) = converted(model.clone(), version);
        assert_eq!(losses, [""; 0]);
        for (vertex, x) in posed_vertices(&model).into_iter().zip([300.0, 133.0, 0.0]) {
            assert!(vertex.abs_diff_eq(Vec3::X * x, 0.01), "{version}: {vertex}");
        }
    }
}

#[test]
fn more_blends_than_there_are_groups_are_rounded_and_reported() {
    let rows: Vec<_> = (0..60).flat_map(|bone| (0..=255).map(move |weight| pair(bone, bone + 1, weight))).collect();
    let model = skinned(61, &rows);
    let (classic, losses) = converted(model.clone(), 800);
    assert!(losses.len() == 1 && losses[0].contains("rounded"), "{losses:?}");
    let errors = posed_vertices(&model).into_iter().zip(posed_vertices(&classic)).map(|(a, b)| a.distance(b));
    // The heaviest bone alone would be out by 0.5.
    assert!(errors.fold(0.0, f32::max) < 0.2);
}

#[test]
fn a_skin_with_too_many_bones_for_groups_is_refused_and_the_model_kept() {
    let original = skinned(300, &(0..300).map(|bone| pair(bone, 0, 255)).collect::<Vec<_>>());
    let mut model = original.clone();
    assert!(matches!(model.convert(1300).unwrap_err().kind, ErrorKind::TooMany { count: 300, limit: 256, .. }));
    assert_eq!(model, original);
}
