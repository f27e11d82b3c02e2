use cinderlock_mdx::*;
use glam::{Affine3A, Mat3A, Vec2, Vec3, vec2, vec3, vec4};

use crate::build::{node, skeleton, slide};

const STEP_MS: u32 = 10;

/// A hundred particles a second, which fly straight up at 100 for a second.
fn fountain(change: impl FnOnce(&mut ParticleEmitter)) -> Model {
    let mut model = skeleton([]);
    change(model.particle_emitters.push_mut(ParticleEmitter {
        node: node(0, None),
        speed: 100.0.into(),
        rate: 100.0.into(),
        life: 1.0,
        middle_time: 0.5,
        scales: [2.0; 3],
        ..Default::default()
    }));
    model
}

/// One particle, at the very start.
fn squirt(change: impl FnOnce(&mut ParticleEmitter)) -> Model {
    fountain(|emitter| {
        (emitter.squirt, emitter.rate.track) = (1, Some(Track::new(Interpolation::Step, [(1000, 1.0)])));
        change(emitter);
    })
}

/// What is alive after `time_ms` of the first sequence, seen from +X.
fn quads_at(model: &Model, time_ms: u32) -> Vec<Quad> {
    let (rig, mut pose, mut emissions, mut quads) = (Rig::new(model), Pose::default(), Emissions::new(1), Vec::new());
    for time in (0..=time_ms).step_by(STEP_MS as usize) {
        let moment = Moment::new(Some(0), time);
        rig.pose(&moment, &mut pose);
        rig.emit(&moment, &pose, &Affine3A::IDENTITY, time.min(STEP_MS) as f32 / 1000.0, &mut emissions);
    }
    for emitter in [Emitter::Particles(0), Emitter::Ribbon(0)] {
        rig.quads(&emissions, emitter, &Mat3A::IDENTITY, |quad| quads.push(quad));
    }
    quads
}

fn centre(quad: &Quad) -> Vec3 {
    quad.corners.iter().sum::<Vec3>() / 4.0
}

#[track_caller]
fn assert_corners(quad: &Quad, expected: [[f32; 3]; 4]) {
    assert!(quad.corners.iter().zip(expected).all(|(corner, at)| corner.distance(at.into()) < 0.01), "{quad:?}");
}

#[test]
fn particles_come_at_their_rate_and_outlast_their_emitter() {
    let model =
        fountain(|emitter| emitter.visibility = Some(Track::new(Interpolation::Linear, [(1000, 1.0), (1305, 0.0)])));
    assert_eq!([200, 900].map(|time| quads_at(&model, time).len()), [20, 30]);
    assert!((99..=101).contains(&quads_at(&fountain(|_| {}), 3000).len()));
}

#[test]
fn a_squirt_comes_once_at_its_key_in_each_loop() {
    let model = squirt(|emitter| {
        (emitter.life, emitter.rate.track) = (9.0, Some(Track::new(Interpolation::Step, [(1500, 7.0)])))
    });
    assert_eq!([490, 500, 1490, 1500].map(|time| quads_at(&model, time).len()), [0, 7, 7, 14]);
}

#[test]
fn a_head_faces_the_viewer_a_tail_trails_and_an_xy_quad_lies_flat() {
    let [head, tail] = quads_at(&squirt(|emitter| (emitter.head_or_tail, emitter.tail_length) = (2, 0.25)), 500)[..]
    else {
        panic!("not two")
    };
    assert_corners(&head, [[0.0, -2.0, 52.0], [0.0, 2.0, 52.0], [0.0, -2.0, 48.0], [0.0, 2.0, 48.0]]);
    assert_corners(&tail, [[0.0, -2.0, 50.0], [0.0, 2.0, 50.0], [0.0, -2.0, 25.0], [0.0, 2.0, 25.0]]);
    let flat = quads_at(&squirt(|emitter| emitter.node.flags = ParticleEmitter::XY_QUAD), 500)[0];
    assert_corners(&flat, [[2.0, 2.0, 50.0], [2.0, -2.0, 50.0], [-2.0, 2.0, 50.0], [-2.0, -2.0, 50.0]]);
}

#[test]
fn colour_and_cell_run_through_life_and_then_decay() {
    let model = squirt(|emitter| {
        (emitter.colours, emitter.alphas) = (Vec3::AXES, [255, 255, 0]);
        (emitter.rows, emitter.columns, emitter.cells[0], emitter.cells[1]) = (2, 4, [0, 4, 1], [4, 8, 1]);
    });
    let [young, old] = [300, 900].map(|time| quads_at(&model, time)[0]);
    assert!(
        young.colour.abs_diff_eq(vec4(0.4, 0.6, 0.0, 1.0), 1e-3)
            && old.colour.abs_diff_eq(vec4(0.0, 0.2, 0.8, 0.2), 1e-3)
    );
    assert_eq!([young.cell, old.cell], [[vec2(0.5, 0.0), vec2(0.75, 0.5)], [vec2(0.75, 0.5), Vec2::ONE]]);
}

#[test]
fn particles_are_left_behind_unless_they_are_in_model_space() {
    let x_with = |flags| {
        let model = squirt(|emitter| {
            (emitter.node.flags, emitter.node.translation) = (flags, slide(&[(1000, 0.0), (2000, 80.0)]))
        });
        centre(&quads_at(&model, 500)[0]).x
    };
    assert_eq!([0, ParticleEmitter::MODEL_SPACE].map(x_with), [0.0, 40.0]);
}

#[test]
fn a_spray_keeps_within_its_latitude_and_a_line_within_its_plane() {
    let places = |flags| {
        let model = fountain(|emitter| (emitter.latitude, emitter.node.flags) = (30.0.into(), flags));
        quads_at(&model, 900).iter().map(centre).collect::<Vec<_>>()
    };
    let widest = places(0).iter().map(|at| at.angle_between(Vec3::Z).to_degrees()).fold(0.0, f32::max);
    assert!((27.0..30.1).contains(&widest), "{widest}");
    assert!(places(0).iter().any(|at| at.x > 5.0) && places(ParticleEmitter::LINE).iter().all(|at| at.x == 0.0));
}

#[test]
fn an_absurd_rate_fills_a_bounded_pool() {
    assert_eq!(quads_at(&fountain(|emitter| emitter.rate = f32::INFINITY.into()), 50).len(), 16_384);
}

#[test]
fn a_ribbon_runs_from_its_node_back_along_its_path_and_keeps_its_fixed_alpha_without_keys() {
    let mut model = skeleton([]);
    model.ribbons = vec![Ribbon {
        node: Node { translation: slide(&[(1000, 0.0), (2000, 100.0)]), ..node(0, None) },
        height_above: 3.0.into(),
        height_below: 1.0.into(),
        alpha: Animated { fixed: 0.25, track: Some(Track::new(Interpolation::Step, [(3000, 1.0)])) },
        life: 0.5,
        rate: 20,
        ..Default::default()
    }];
    let quads = quads_at(&model, 900);
    let (newest, oldest) = (quads[0], quads[quads.len() - 1]);
    assert!(
        newest.corners[0].distance(vec3(90.0, 3.0, 0.0)) < 0.01
            && newest.corners[2].distance(vec3(90.0, -1.0, 0.0)) < 0.01
    );
    assert!((40.0..=46.0).contains(&oldest.corners[1].x), "{oldest:?}");
    assert_eq!((newest.part[0].x, oldest.part[1].x, newest.colour.w), (0.0, 1.0, 0.25));
}
