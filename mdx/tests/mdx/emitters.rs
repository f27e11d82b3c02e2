//! Particles and ribbons.

use cinderlock_mdx::*;
use glam::{Affine3A, Mat3A, Vec2, Vec3, vec2, vec3, vec4};

use crate::build::{model_with_helpers, node, track_along_x};

const STEP_MS: u32 = 10;
const HEADS_AND_TAILS: u32 = 2;

/// A model that emits a hundred particles a second, which fly straight up at 100 for a second.
fn steady_emitter(change: impl FnOnce(&mut ParticleEmitter)) -> Model {
    let mut model = model_with_helpers([]);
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

/// A model that emits one particle, at the very start.
fn single_particle(change: impl FnOnce(&mut ParticleEmitter)) -> Model {
    steady_emitter(|emitter| {
        emitter.squirt = 1;
        emitter.rate.track = Some(Track::new(Interpolation::Step, [(1000, 1.0)]));
        change(emitter);
    })
}

/// The quads that are alive after `time_ms` of the first sequence, seen from +X.
fn quads_at(model: &Model, time_ms: u32) -> Vec<Quad> {
    let rig = Rig::new(model);
    let mut pose = Pose::default();
    let mut emissions = Emissions::new(1);
    for time in (0..=time_ms).step_by(STEP_MS as usize) {
        let moment = Moment::new(Some(0), time);
        rig.pose(&moment, &mut pose);
        rig.emit(&moment, &pose, &Affine3A::IDENTITY, time.min(STEP_MS) as f32 / 1000.0, &mut emissions);
    }
    let mut quads = Vec::new();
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
    assert!(
        quad.corners.iter().zip(expected).all(|(corner, position)| corner.distance(position.into()) < 0.01),
        "{quad:?}"
    );
}

#[test]
fn particles_come_at_their_rate_and_outlast_their_emitter() {
    let model = steady_emitter(|emitter| {
        emitter.visibility = Some(Track::new(Interpolation::Linear, [(1000, 1.0), (1305, 0.0)]))
    });
    assert_eq!([200, 900].map(|time| quads_at(&model, time).len()), [20, 30]);
    assert!((99..=101).contains(&quads_at(&steady_emitter(|_| {}), 3000).len()));
}

#[test]
fn a_squirt_comes_once_at_its_key_in_each_loop() {
    let model = single_particle(|emitter| {
        emitter.life = 9.0;
        emitter.rate.track = Some(Track::new(Interpolation::Step, [(1500, 7.0)]));
    });
    assert_eq!([490, 500, 1490, 1500].map(|time| quads_at(&model, time).len()), [0, 7, 7, 14]);
}

#[test]
fn a_head_faces_the_viewer_a_tail_trails_and_an_xy_quad_lies_flat() {
    let model = single_particle(|emitter| {
        emitter.head_or_tail = HEADS_AND_TAILS;
        emitter.tail_length = 0.25;
    });
    let [head, tail] = quads_at(&model, 500)[..] else { panic!("there should be a head and a tail") };
    assert_corners(&head, [[0.0, -2.0, 52.0], [0.0, 2.0, 52.0], [0.0, -2.0, 48.0], [0.0, 2.0, 48.0]]);
    assert_corners(&tail, [[0.0, -2.0, 50.0], [0.0, 2.0, 50.0], [0.0, -2.0, 25.0], [0.0, 2.0, 25.0]]);
    let flat = quads_at(&single_particle(|emitter| emitter.node.flags = ParticleEmitter::XY_QUAD), 500)[0];
    assert_corners(&flat, [[2.0, 2.0, 50.0], [2.0, -2.0, 50.0], [-2.0, 2.0, 50.0], [-2.0, -2.0, 50.0]]);
}

#[test]
fn colour_and_cell_run_through_life_and_then_decay() {
    let model = single_particle(|emitter| {
        emitter.colours = Vec3::AXES;
        emitter.alphas = [255, 255, 0];
        emitter.rows = 2;
        emitter.columns = 4;
        let [head_life, head_decay, ..] = &mut emitter.cells;
        *head_life = [0, 4, 1];
        *head_decay = [4, 8, 1];
    });
    let [young, old] = [300, 900].map(|time| quads_at(&model, time)[0]);
    assert!(young.colour.abs_diff_eq(vec4(0.4, 0.6, 0.0, 1.0), 1e-3));
    assert!(old.colour.abs_diff_eq(vec4(0.0, 0.2, 0.8, 0.2), 1e-3));
    assert_eq!(young.cell, [vec2(0.5, 0.0), vec2(0.75, 0.5)]);
    assert_eq!(old.cell, [vec2(0.75, 0.5), Vec2::ONE]);
}

#[test]
fn particles_are_left_behind_unless_they_are_in_model_space() {
    let x_with = |flags| {
        let model = single_particle(|emitter| {
            emitter.node.flags = flags;
            emitter.node.translation = track_along_x(&[(1000, 0.0), (2000, 80.0)]);
        });
        centre(&quads_at(&model, 500)[0]).x
    };
    assert_eq!([0, ParticleEmitter::MODEL_SPACE].map(x_with), [0.0, 40.0]);
}

#[test]
fn particles_keep_within_their_latitude_and_a_line_emitters_within_its_plane() {
    let positions = |flags| {
        let model = steady_emitter(|emitter| {
            emitter.latitude = 30.0.into();
            emitter.node.flags = flags;
        });
        quads_at(&model, 900).iter().map(centre).collect::<Vec<_>>()
    };
    let widest = positions(0).iter().map(|position| position.angle_between(Vec3::Z).to_degrees()).fold(0.0, f32::max);
    assert!((27.0..30.1).contains(&widest), "{widest}");
    assert!(positions(0).iter().any(|position| position.x > 5.0));
    assert!(positions(ParticleEmitter::LINE).iter().all(|position| position.x == 0.0));
}

#[test]
fn an_absurd_rate_fills_a_bounded_pool() {
    assert_eq!(quads_at(&steady_emitter(|emitter| emitter.rate = f32::INFINITY.into()), 50).len(), 16_384);
}

#[test]
fn a_ribbon_runs_from_its_node_back_along_its_path_and_keeps_its_fixed_alpha_without_keys() {
    let mut model = model_with_helpers([]);
    model.ribbons = vec![Ribbon {
        node: Node { translation: track_along_x(&[(1000, 0.0), (2000, 100.0)]), ..node(0, None) },
        height_above: 3.0.into(),
        height_below: 1.0.into(),
        alpha: Animated { fixed: 0.25, track: Some(Track::new(Interpolation::Step, [(3000, 1.0)])) },
        life: 0.5,
        rate: 20,
        ..Default::default()
    }];
    let quads = quads_at(&model, 900);
    let [newest, .., oldest] = quads[..] else { panic!("there should be several segments") };
    let [newest_top, _, newest_bottom, _] = newest.corners;
    let [_, oldest_top, ..] = oldest.corners;
    assert!(newest_top.distance(vec3(90.0, 3.0, 0.0)) < 0.01);
    assert!(newest_bottom.distance(vec3(90.0, -1.0, 0.0)) < 0.01);
    assert!((40.0..=46.0).contains(&oldest_top.x), "{oldest:?}");

    let [texture_start, _] = newest.part;
    let [_, texture_end] = oldest.part;
    assert_eq!(texture_start.x, 0.0);
    assert_eq!(texture_end.x, 1.0);
    assert_eq!(newest.colour.w, 0.25);
}

#[test]
fn a_fast_emitter_leaves_a_line_and_one_that_jumps_does_not() {
    let widest_gap = |distance: f32| {
        let model = steady_emitter(|emitter| {
            emitter.rate = 1000.0.into();
            emitter.node.translation = track_along_x(&[(1000, 0.0), (1100, distance)]);
        });
        let mut places = Vec::from_iter(quads_at(&model, 100).iter().map(|quad| centre(quad).x / distance));
        places.sort_by(f32::total_cmp);
        places.windows(2).map(|pair| pair[1] - pair[0]).fold(0.0, f32::max)
    };
    // A step is a tenth of the way.
    assert!(widest_gap(300.0) < 0.025 && widest_gap(3000.0) > 0.09);
}
