//! Models that are odd, broken or too large.

use cinderlock_gltf::{Error, export};
use cinderlock_mdx::{Geoset, Interpolation, Model, Node, ParticleEmitter, Ribbon, Track};
use glam::{Quat, Vec3};

use crate::build::{geoset, linear, model, node, sequence, turn};
use crate::reader::{Glb, TEAM_BLUE, list};

fn refusal(model: &Model) -> &'static str {
    match export(model, &[], TEAM_BLUE) {
        Err(Error::TooLarge { what, .. }) => what,
        other => panic!("{:?}", other.map(|export| export.bytes.len())),
    }
}

#[test]
fn cycles_and_ids_that_name_nothing_resolve_as_in_the_rig() {
    let moving = |id, parent| Node { rotation: linear(turn(0.0), turn(0.3 + id as f32)), ..node(id, Some(parent)) };
    let mut model = model([moving(0, 1), moving(1, 0), moving(2, 2), moving(3, 77), moving(3, 0)]);
    model.geosets = vec![geoset(&[&[0], &[1], &[2], &[3], &[1, 99], &[]])];
    model.geosets[0].vertex_groups[0] = 200;
    model.geosets[0].material = 9;
    model.pivots.truncate(2);
    Glb::of(&model, &[]).assert_moves_as(&model);
}

#[test]
fn numbers_that_are_not_finite_stay_out_of_the_file() {
    for bad in [f32::NAN, f32::INFINITY, f32::MAX, 1e-30, 0.0] {
        let vector = Vec3::splat(bad);
        let rotation = linear(Quat::from_array([bad; 4]), turn(1.0));
        let [translation, scale] = [linear(vector, Vec3::X), linear(Vec3::ONE, vector)];
        let parent = Node { translation, rotation, scale, ..node(0, None) };
        let mut model = model([parent, Node { flags: Node::DONT_INHERIT_TRANSLATION, ..node(1, Some(0)) }]);
        model.pivots[1] = vector;
        model.geosets[0].positions[0] = vector;
        model.geosets[0].normals[1] = vector;
        let glb = Glb::of(&model, &[]);
        for accessor in 0..list(&glb.json["accessors"]).len() {
            assert!(glb.rows(&accessor.into()).concat().iter().all(|number| number.is_finite()), "{bad}");
        }
        assert!(glb.attribute(0, "NORMAL").unwrap().iter().all(|normal| Vec3::from_slice(normal).is_normalized()));
        assert_eq!(glb.vertices(0, 500).len(), 6);
    }
}

#[test]
fn only_the_finest_geosets_with_a_triangle_become_meshes() {
    let mut model = model([node(0, None)]);
    let changed = |change: fn(&mut Geoset)| {
        let mut geoset = geoset(&[&[0]]);
        change(&mut geoset);
        geoset
    };
    model.geosets = vec![
        Geoset::default(),
        changed(|geoset| geoset.indices = vec![0, 0, 1, 0, 1, 50]),
        changed(|geoset| geoset.level_of_detail = 1),
        changed(|geoset| geoset.level_of_detail = -1),
        changed(|geoset| geoset.name = "Body".into()),
    ];
    let glb = Glb::of(&model, &[]);
    assert_eq!(list(&glb.json["meshes"]).iter().map(|mesh| &mesh["name"]).collect::<Vec<_>>(), ["Geoset 3", "Body"]);
    assert!(glb.has_lost("Levels of detail"));
}

#[test]
fn the_highest_index_is_not_written_as_a_primitive_restart() {
    let mut model = model([node(0, None)]);
    model.geosets[0].positions.resize(1 << 16, Vec3::ONE);
    model.geosets[0].indices[2] = u16::MAX;
    let glb = Glb::of(&model, &[]);
    let accessor = &glb.json["meshes"][0]["primitives"][0]["indices"];
    assert_eq!(glb.json["accessors"][crate::reader::index(accessor)]["componentType"], 5125);
}

#[test]
fn an_empty_model_has_no_empty_lists() {
    let glb = Glb::of(&Model::new(""), &[]);
    assert_eq!(glb.json.as_object().unwrap().len(), ["asset", "nodes", "scene", "scenes"].len());
    assert_eq!(list(&glb.json["nodes"]).len(), 1);
}

#[test]
fn each_kind_of_loss_is_told_once() {
    let mut model = model([Node { flags: Node::BILLBOARD, ..node(0, None) }]);
    model.particle_emitters = vec![ParticleEmitter::default(); 2];
    model.ribbons = vec![Ribbon::default()];
    let glb = Glb::of(&model, &[]);
    assert_eq!(glb.lost.len(), 3);
    assert!(["Billboards", "Particle", "Ribbons"].into_iter().all(|word| glb.has_lost(word)));
}

#[test]
fn a_fast_global_sequence_in_an_endless_animation_is_refused() {
    let mut translation = Track::new(Interpolation::Linear, [(0, Vec3::ZERO), (1, Vec3::ONE)]);
    translation.global_sequence = Some(0);
    let mut model = model([Node { translation: Some(translation), ..node(0, None) }]);
    model.global_sequences = vec![2];
    model.sequences = vec![sequence("Stand", 0, u32::MAX)];
    assert_eq!(refusal(&model), "samples of one curve");
}

#[test]
fn more_joints_than_a_vertex_can_name_are_refused() {
    let mut model = Model::new("crowd");
    model.helpers = (0..1 << 16).map(|id: u32| node(id, id.checked_sub(1))).collect();
    assert_eq!(refusal(&model), "joints");
}
