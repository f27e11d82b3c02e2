//! Sampling tracks, posing nodes and skinning vertices.

use std::f32::consts::FRAC_PI_2;

use cinderlock_mdx::*;
use glam::{Mat3A, Quat, Vec3, vec3, vec4};

use crate::build::{geoset, model_with_helpers, node, track_along_x};

fn posed_pivot(model: &Model, id: u32, moment: Moment) -> Vec3 {
    let rig = Rig::new(model);
    let mut pose = Pose::default();
    rig.pose(&moment, &mut pose);
    let (_, position) = rig.pivots(&pose).find(|(found, _)| *found == id).unwrap();
    position
}

fn posed_vertices(model: &Model, moment: Moment, viewer: Mat3A) -> Vec<Vec3> {
    let rig = Rig::new(model);
    let mut pose = Pose::default();
    rig.pose_facing(&moment, &viewer, &mut pose);
    rig.skins()[0].vertices(&model.geosets[0], &pose)
}

fn one_moving_node(translation: Option<Track<Vec3>>) -> Model {
    model_with_helpers([Node { translation, ..node(0, None) }])
}

fn standing(time_ms: u32) -> Moment {
    Moment::new(Some(0), time_ms)
}

fn x_at(model: &Model, time_ms: u32) -> f32 {
    posed_pivot(model, 0, standing(time_ms)).x
}

fn fixed_rotation(rotation: Quat) -> Option<Track<Quat>> {
    Some(Track::new(Interpolation::Step, [(1000, rotation)]))
}

#[track_caller]
fn assert_near(actual: Vec3, expected: Vec3) {
    assert!(actual.distance(expected) < 1e-3, "{actual}, expected {expected}");
}

#[test]
fn only_the_keys_of_the_playing_sequence_exist() {
    let model = one_moving_node(track_along_x(&[(500, 99.0), (1400, 7.0), (2500, 99.0)]));
    assert_eq!([0, 400, 999].map(|time_ms| x_at(&model, time_ms)), [7.0; 3]);
    assert_eq!([Some(1), Some(2), None].map(|sequence| posed_pivot(&model, 0, Moment::new(sequence, 0)).x), [0.0; 3]);
}

#[test]
fn each_interpolation_follows_its_formula() {
    use Interpolation::*;
    for (interpolation, expected) in
        [(Step, 0.0), (Linear, 16.0), (Hermite, 10.0 + 9.0 - 6.0), (Bezier, 27.0 + 18.0 + 1.0)]
    {
        let mut track = Track { interpolation, ..track_along_x(&[(1000, 0.0), (2000, 64.0)]).unwrap() };
        track.keys[0].out_tangent.x = 64.0;
        track.keys[1].in_tangent.x = 128.0;
        let found = x_at(&one_moving_node(Some(track)), 250);
        assert!((found - expected).abs() < 1e-4, "{found} for {interpolation:?}");
    }
}

#[test]
fn rotations_slerp_and_curved_ones_squad() {
    let rotation = Quat::from_rotation_z;
    // At half time squad lies midway between the keys' slerp and the tangents'.
    for (interpolation, angle) in
        [(Interpolation::Linear, 0.5), (Interpolation::Hermite, 1.0), (Interpolation::Bezier, 1.0)]
    {
        let mut track = Track::new(interpolation, [(1000, rotation(0.0)), (2000, rotation(1.0))]);
        track.keys[0].out_tangent = rotation(1.0);
        track.keys[1].in_tangent = rotation(2.0);
        let mut model = model_with_helpers([Node { rotation: Some(track), ..node(0, None) }, node(1, Some(0))]);
        model.pivots = vec![Vec3::ZERO, Vec3::X];
        assert_near(posed_pivot(&model, 1, standing(500)), rotation(angle) * Vec3::X);
    }
}

#[test]
fn keys_may_be_unsorted_and_share_a_time() {
    let model = one_moving_node(track_along_x(&[(2000, 30.0), (1500, 10.0), (1500, 20.0), (1000, 0.0)]));
    assert_eq!([250, 500, 750].map(|time_ms| x_at(&model, time_ms)), [5.0, 20.0, 25.0]);
}

#[test]
fn outside_its_keys_a_track_wraps_from_the_last_to_the_first() {
    let model = one_moving_node(track_along_x(&[(1100, 0.0), (1700, 40.0)]));
    assert_eq!([800, 0].map(|time_ms| x_at(&model, time_ms)), [30.0, 10.0]);
}

#[test]
fn past_its_end_a_sequence_loops_or_holds() {
    let mut model = one_moving_node(track_along_x(&[(1000, 0.0), (2000, 100.0)]));
    assert_eq!(x_at(&model, 1250), 25.0);
    model.sequences[0].flags = Sequence::NON_LOOPING;
    assert_eq!(x_at(&model, 1250), 100.0);
}

#[test]
fn a_global_sequence_runs_on_its_own_clock() {
    let x_with_global_sequence = |duration, keys| {
        let mut model = one_moving_node(track_along_x(keys).map(|track| Track { global_sequence: Some(0), ..track }));
        model.global_sequences = vec![duration];
        let mut moment = Moment::new(None, 0);
        moment.global_ms = 900;
        posed_pivot(&model, 0, moment).x
    };
    assert_eq!(x_with_global_sequence(400, &[(0, 0.0), (400, 40.0)]), 10.0);
    assert_eq!(x_with_global_sequence(0, &[(0, 3.0), (400, 40.0)]), 3.0);
    assert_eq!(x_with_global_sequence(400, &[(700, 5.0), (800, 6.0)]), 5.0);
}

#[test]
fn a_cross_fade_mixes_two_sequences() {
    let mut moment = Moment::new(Some(1), 0);
    moment.fading = Some((Playhead { sequence: Some(0), elapsed_ms: 0 }, 0.25));
    assert_eq!(posed_pivot(&one_moving_node(track_along_x(&[(1000, 100.0), (3000, 20.0)])), 0, moment).x, 40.0);
}

#[test]
fn a_node_turns_and_scales_about_its_pivot_even_when_listed_after_its_child() {
    let scale = Some(Track::new(Interpolation::Step, [(1000, vec3(2.0, 1.0, 1.0))]));
    let parent = Node { rotation: fixed_rotation(Quat::from_rotation_z(FRAC_PI_2)), scale, ..node(1, None) };
    let mut model = model_with_helpers([node(0, Some(1)), parent]);
    model.pivots = vec![vec3(15.0, 0.0, 0.0), vec3(10.0, 0.0, 0.0)];
    assert_near(posed_pivot(&model, 0, standing(0)), vec3(10.0, 10.0, 0.0));
}

#[test]
fn cycles_and_missing_parents_make_roots() {
    let moving = |id, parent| Node { translation: track_along_x(&[(1000, 1.0)]), ..node(id, Some(parent)) };
    let model = model_with_helpers([moving(0, 1), moving(1, 0), moving(2, 2), moving(3, 77)]);
    assert_eq!([0, 1, 2, 3].map(|id| posed_pivot(&model, id, standing(0)).x), [2.0, 1.0, 1.0, 1.0]);
    assert_eq!(model.faults().iter().filter(|fault| fault.ends_with("it is a root")).count(), 2);
}

#[test]
fn a_vertex_moves_by_the_average_of_its_group_however_long() {
    let mut model = model_with_helpers(
        (0..8).map(|id| Node { translation: track_along_x(&[(1000, id as f32)]), ..node(id, None) }),
    );
    model.geosets = vec![geoset(Vec3::ZERO, &[&[0, 1, 2, 3, 4, 5, 6, 7], &[6, 99], &[], &[7]])];
    model.geosets[0].vertex_groups[3] = 200;
    let moved: Vec<f32> = posed_vertices(&model, standing(0), Mat3A::IDENTITY).iter().map(|vertex| vertex.x).collect();
    assert_eq!(moved, [3.5, 3.0, 0.0, 0.0]);
}

#[test]
fn billboards_face_the_viewer_as_far_as_their_locks_allow() {
    let viewer = Mat3A::from_rotation_z(-FRAC_PI_2) * Mat3A::from_rotation_y(-0.9);
    for (flags, vertex, expected) in [
        (Node::BILLBOARD, Vec3::X, viewer.x_axis.into()),
        (Node::BILLBOARD, Vec3::Z, viewer.z_axis.into()),
        (Node::BILLBOARD_LOCK_Z, Vec3::X, Vec3::NEG_Y),
        (Node::BILLBOARD_LOCK_Z, Vec3::Z, Vec3::Z),
        // The parent's rotation has taken Y to -X and X to Y.
        (Node::BILLBOARD_LOCK_Y, Vec3::X, viewer.x_axis.into()),
        (Node::BILLBOARD_LOCK_X, Vec3::Y, Vec3::Z),
    ] {
        let parent = Node { rotation: fixed_rotation(Quat::from_rotation_z(FRAC_PI_2)), ..node(0, None) };
        let mut model = model_with_helpers([parent, Node { flags, ..node(1, Some(0)) }]);
        model.geosets = vec![geoset(vertex, &[&[1]])];
        assert_near(posed_vertices(&model, standing(0), viewer)[0], expected);
    }
}

#[test]
fn a_geoset_shows_wherever_its_alpha_has_no_keys_and_its_colour_keys_are_blue_first() {
    let mut model = model_with_helpers([]);
    model.geosets = vec![Geoset::default()];
    model.geoset_animations = vec![GeosetAnimation {
        alpha: Animated { fixed: 0.0, track: Some(Track::new(Interpolation::Step, [(1000, 0.0)])) },
        flags: GeosetAnimation::USES_COLOUR,
        colour: Animated { fixed: Vec3::X, track: track_along_x(&[(1000, 1.0)]) },
        geoset: Some(0),
    }];
    let rig = Rig::new(&model);
    assert_eq!(rig.tint(0, &standing(0)), vec4(0.0, 0.0, 1.0, 0.0));
    assert_eq!(rig.tint(0, &Moment::new(Some(1), 0)), vec4(1.0, 0.0, 0.0, 1.0));
}

#[test]
fn skin_weights_replace_the_groups() {
    let mut model = model_with_helpers(
        (0..3).map(|id| Node { translation: track_along_x(&[(1000, id as f32 * 255.0)]), ..node(id, None) }),
    );
    model.geosets = vec![geoset(Vec3::ZERO, &[&[0]])];
    model.geosets[0].skin = vec![[1, 2, 200, 0, 155, 100, 0, 0]];
    assert_near(posed_vertices(&model, standing(0), Mat3A::IDENTITY)[0], Vec3::X * 355.0);
}

#[test]
fn each_dont_inherit_flag_cancels_its_own_part() {
    let scale = Some(Track::new(Interpolation::Step, [(1000, Vec3::splat(2.0))]));
    let parent = Node {
        translation: track_along_x(&[(1000, 10.0)]),
        rotation: fixed_rotation(Quat::from_rotation_z(FRAC_PI_2)),
        scale,
        ..node(0, None)
    };
    for (flags, expected) in [
        (0, vec3(10.0, 2.0, 0.0)),
        (Node::DONT_INHERIT_TRANSLATION, vec3(0.0, 2.0, 0.0)),
        (Node::DONT_INHERIT_ROTATION, vec3(12.0, 0.0, 0.0)),
        (Node::DONT_INHERIT_SCALE, vec3(10.0, 1.0, 0.0)),
    ] {
        let mut model = model_with_helpers([parent.clone(), Node { flags, ..node(1, Some(0)) }]);
        model.geosets = vec![geoset(Vec3::X, &[&[1]])];
        assert_near(posed_vertices(&model, standing(0), Mat3A::IDENTITY)[0], expected);
    }
}

#[test]
fn a_texture_slides_and_then_turns_about_its_middle() {
    let mut model = model_with_helpers([]);
    model.materials = vec![Material::new(vec![Layer::default()])];
    model.materials[0].layers[0].texture_animation = Some(0);
    let translation = track_along_x(&[(1000, 0.25)]);
    let rotation = fixed_rotation(Quat::from_rotation_z(FRAC_PI_2));
    model.texture_animations = vec![TextureAnimation { translation, rotation, scale: None }];
    let uv = Rig::new(&model).layer(0, 0, &standing(0)).unwrap().uv;
    assert_near(uv.transform_point2(glam::Vec2::splat(0.5)).extend(0.0), vec3(0.5, 0.75, 0.0));
}
