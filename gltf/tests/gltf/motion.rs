use cinderlock_mdx::{Interpolation, Model, Node, Track};
use glam::{Quat, Vec3, vec3};

use crate::build::{geoset, linear, model, node, sequence, turn};
use crate::reader::{Glb, list};

fn checked(model: &Model) -> Glb {
    let glb = Glb::of(model, &[]);
    glb.assert_moves_as(model);
    glb
}

fn key_counts(glb: &Glb) -> Vec<usize> {
    list(&glb.json["animations"][0]["samplers"]).iter().map(|sampler| glb.rows(&sampler["input"]).len()).collect()
}

#[test]
fn every_interpolation_moves_vertices_as_the_rig_does() {
    use Interpolation::*;
    for interpolation in [Step, Linear, Hermite, Bezier] {
        // The keys stop short of both ends, so the curves wrap too.
        let times = [1100, 1370, 1800];
        let mut translation = Track::new(interpolation, times.into_iter().zip([Vec3::ZERO, Vec3::X * 60.0, Vec3::Y]));
        translation.keys[0].out_tangent = vec3(0.0, 0.0, 90.0);
        let mut rotation = Track::new(interpolation, times.into_iter().zip([0.0, 2.8, -1.0].map(turn)));
        rotation.keys[1].in_tangent = Quat::from_rotation_x(1.0);
        let scale = Track::new(interpolation, times.into_iter().zip([Vec3::ONE, vec3(0.5, 1.2, 1.0), Vec3::ONE]));
        let parent = Node { translation: Some(translation), rotation: Some(rotation), ..node(1, None) };
        checked(&model([Node { scale: Some(scale), ..node(0, Some(1)) }, parent]));
    }
}

#[test]
fn a_parent_that_stretches_mirrors_or_vanishes_takes_its_child_along() {
    for end in [vec3(2.0, 0.5, 1.0), vec3(-1.0, 1.0, 1.0), Vec3::ZERO] {
        let parent = Node { scale: linear(Vec3::ONE, end), ..node(0, None) };
        checked(&model([parent, Node { rotation: linear(turn(0.5), turn(2.0)), ..node(1, Some(0)) }]));
    }
}

#[test]
fn dont_inherit_flags_hold_under_any_parent() {
    let scales = [(Vec3::ONE, vec3(2.0, 0.5, 1.0)), (Vec3::ZERO, Vec3::ONE), (Vec3::ONE, vec3(-1.1, 1.0, 1.0))];
    for (flags, (start, end)) in (1..8).flat_map(|flags| scales.map(|scale| (flags, scale))) {
        for end_angle in [0.7, 2.0] {
            checked(&model([
                Node { scale: linear(start, end), translation: linear(Vec3::ZERO, Vec3::X * 20.0), ..node(0, None) },
                Node { rotation: linear(turn(0.7), turn(end_angle)), ..node(1, Some(0)) },
                Node { flags, rotation: linear(turn(-1.5), turn(-1.5)), ..node(2, Some(1)) },
                node(3, Some(2)),
            ]));
        }
    }
}

#[test]
fn quaternions_that_are_not_of_unit_length_stretch_as_in_the_rig() {
    let rotation = linear(turn(1.0) * 0.8, turn(2.5) * 1.1);
    checked(&model([Node { rotation, scale: linear(Vec3::ONE, vec3(1.0, 1.5, 1.0)), ..node(0, None) }]));
}

#[test]
fn a_global_sequence_repeats_through_each_animation() {
    let mut translation = Track::new(Interpolation::Linear, [(0, Vec3::ZERO), (130, Vec3::Z * 30.0)]);
    translation.global_sequence = Some(0);
    let mut model = model([Node { translation: Some(translation), ..node(0, None) }]);
    model.global_sequences = vec![170];
    assert!(checked(&model).has_lost("Global sequences"));

    model.sequences.clear();
    assert!((Glb::of(&model, &[]).vertices(0, 130)[0].z - 35.0).abs() < 0.01);
}

#[test]
fn a_group_of_more_than_four_bones_is_averaged() {
    let moved = |id| Node { translation: linear(Vec3::ZERO, Vec3::X * (id * id) as f32), ..node(id, None) };
    let mut model = model((0..9).map(moved));
    model.geosets = vec![geoset(&[&[0, 1, 2, 3, 4, 5, 6, 7, 8], &[8, 8, 1]])];
    assert_eq!(checked(&model).attribute(0, "JOINTS_0").unwrap()[3], [9.0, 2.0, 0.0, 0.0]);
}

#[test]
fn skin_weights_replace_the_groups() {
    let mut model = model([node(0, None), Node { rotation: linear(turn(0.0), turn(2.0)), ..node(1, None) }]);
    model.geosets = vec![geoset(&[&[0]])];
    model.geosets[0].skin = vec![[0, 1, 0, 0, 55, 200, 0, 0], [1, 1, 9, 0, 100, 100, 55, 0], [1, 0, 0, 0, 0, 0, 0, 0]];
    checked(&model);
}

#[test]
fn keys_on_a_straight_line_are_dropped() {
    let translation =
        Track::new(Interpolation::Linear, (0..=100).map(|step| (1000 + step * 10, Vec3::X * step as f32)));
    let glb = checked(&model([Node { translation: Some(translation), ..node(0, None) }]));
    assert_eq!(key_counts(&glb), [2, 2]);
}

#[test]
fn animations_and_nodes_have_their_names_and_lengths() {
    let mut model = model([node(0, None)]);
    model.sequences.push(sequence("Walk", 5000, 5000));
    let glb = checked(&model);
    let animations = list(&glb.json["animations"]);
    let names: Vec<_> = animations.iter().map(|animation| &animation["name"]).collect();
    assert_eq!(names, ["Walk", "Stand", "Walk (2)"]);
    let times: Vec<_> = animations.iter().map(|it| glb.rows(&it["samplers"][0]["input"]).concat()).collect();
    assert_eq!(times, [&[0.0, 1.0][..], &[0.0, 0.5], &[0.0]]);
    assert_eq!(glb.json["nodes"][1]["name"], "node 0");
    assert_eq!(glb.lost, [""; 0]);
}
