//! Lights, cameras, events, emitters of models, skies and cross-fades.

use cinderlock_mdx::*;
use glam::{Affine3A, Vec3, vec3};

use crate::build::{model_with_helpers, node, track_along_x};

fn standing(time_ms: u32) -> Moment {
    Moment::new(Some(0), time_ms)
}

fn pivot_at(rig: &Rig, moment: &Moment) -> Vec3 {
    let mut pose = Pose::default();
    rig.pose(moment, &mut pose);
    rig.pivots(&pose).next().unwrap().1
}

/// All that is born in the first `time_ms` of the first sequence, to an actor at twice the size, with its time.
fn births(model: &Model, time_ms: u32) -> Vec<(u32, Birth)> {
    let (rig, mut pose, mut emissions) = (Rig::new(model), Pose::default(), Emissions::new(1));
    let mut born = Vec::new();
    for time in (0..time_ms).step_by(10) {
        rig.pose(&standing(time), &mut pose);
        rig.emit(&standing(time), &pose, &Affine3A::from_scale(Vec3::splat(2.0)), 0.01, &mut emissions);
        born.extend(emissions.births().iter().map(|&birth| (time, birth)));
    }
    born
}

#[test]
fn an_event_fires_once_in_each_loop_where_its_node_is() {
    let mut model = model_with_helpers([]);
    let node = Node { translation: track_along_x(&[(1000, 0.0), (2000, 100.0)]), ..node(0, None) };
    model.events.push(EventObject { node, global_sequence: None, times: vec![1000, 1500, 3200] });
    let fired = Vec::from_iter(births(&model, 1900).iter().map(|(time, birth)| (*time, birth.transform.translation.x)));
    assert_eq!(fired, [(0, 0.0), (500, 100.0), (1000, 0.0), (1500, 100.0)]);

    let rig = Rig::new(&model);
    let passed = |from, to| rig.events_passed(Some(&standing(from)), &standing(to)).count();
    assert_eq!([passed(400, 499), passed(499, 500), passed(500, 500)], [0, 1, 0]);
}

#[test]
fn an_emitter_of_models_throws_at_its_rate_and_speed() {
    let mut model = model_with_helpers([]);
    let [rate, speed, life] = [50.0, 300.0, 2.0].map(Animated::from);
    model.model_emitters.push(ModelEmitter { node: node(0, None), rate, speed, life, ..Default::default() });
    let born = births(&model, 4000);
    assert!((170..230).contains(&born.len()), "{}", born.len());
    let (_, Birth { spawner, velocity, life, .. }) = born[0];
    assert_eq!((spawner, velocity, life), (Spawner::Emitter(0), Vec3::Z * 600.0, Some(2.0)));
}

#[test]
fn a_light_follows_its_node_and_its_tracks_and_goes_out() {
    let mut model = model_with_helpers([]);
    let light = model.lights.push_mut(Light::default());
    light.node = Node { translation: track_along_x(&[(1000, 0.0), (2000, 100.0)]), ..node(0, None) };
    light.attenuation_end = 200.0.into();
    light.intensity = 3.0.into();
    light.colour.track = Some(Track::new(Interpolation::Step, [(1000, Vec3::X)]));
    light.visibility = Some(Track::new(Interpolation::Step, [(1000, 1.0), (1800, 0.0)]));
    let (rig, mut pose) = (Rig::new(&model), Pose::default());
    rig.pose(&standing(500), &mut pose);
    let state = rig.lights(&standing(500), &pose).next().unwrap();
    assert_eq!(state.source, LightSource::Point { position: Vec3::X * 50.0, reach: 200.0 });
    assert_eq!(state.colour, Vec3::Z * 3.0, "a colour's keys have blue first");
    assert_eq!(rig.lights(&standing(900), &pose).count(), 0);
}

#[test]
fn a_camera_moves_by_its_offsets() {
    let mut model = model_with_helpers([]);
    let position_offset = track_along_x(&[(1000, 0.0), (2000, 10.0)]);
    model.cameras.push(Camera { position: Vec3::Z, field_of_view: 1.0, position_offset, ..Default::default() });
    let rig = Rig::new(&model);
    let state = rig.camera(0, &standing(500)).unwrap();
    assert_eq!((state.eye, state.target, state.vertical_fov), (vec3(5.0, 0.0, 1.0), Vec3::ZERO, 0.75));
    assert_eq!(rig.camera(1, &standing(0)), None);
}

#[test]
fn a_chain_of_camera_anchored_nodes_follows_the_viewer_once() {
    let anchored = |id, parent| Node { flags: Node::CAMERA_ANCHORED, ..node(id, parent) };
    let rig = Rig::new(&model_with_helpers([anchored(0, None), anchored(1, Some(0)), node(2, None)]));
    let mut pose = Pose::default();
    rig.pose_seen_from(&standing(0), &Affine3A::from_translation(Vec3::Y), &mut pose);
    assert_eq!(Vec::from_iter(rig.pivots(&pose)), [(0, Vec3::Y), (1, Vec3::Y), (2, Vec3::ZERO)]);
}

#[test]
fn a_cross_fade_that_is_interrupted_does_not_jump() {
    let translation = track_along_x(&[(1000, 100.0), (3000, -100.0)]);
    let rig = Rig::new(&model_with_helpers([Node { translation, ..node(0, None) }]));
    let mut moment = standing(0);
    moment.cross_fade_to(Some(1));
    moment.fade(0.4);
    let before = pivot_at(&rig, &moment);
    assert!((before.x - 20.0).abs() < 1e-3);
    moment.cross_fade_to(None);
    assert!(pivot_at(&rig, &moment).distance(before) < 1e-3);
    moment.fade(0.5);
    assert!(pivot_at(&rig, &moment).distance(before / 2.0) < 1e-3);
    moment.fade(0.5);
    assert_eq!(moment, Moment::default());
}
