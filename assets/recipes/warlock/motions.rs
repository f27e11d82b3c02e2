//! The warlock's sequences, each a function from milliseconds to a stance.

use std::f32::consts::{PI, TAU};

use cinderlock_mdx::{Model, Sequence};

use super::posing::pose;
use crate::tools::animate::record;
use crate::tools::curves::ramp;
use crate::tools::skeleton::Skeleton;
use crate::tools::stance::Handle::*;
use crate::tools::stance::{Stance, sample_keys};

/// The game's 210 units a second, for a model that is drawn at 0.92.
const WALK_SPEED: f32 = 210.0 / 0.92;
const STRIDE_MS: f32 = 560.0;
/// The share of a stride for which a foot is on the ground.
const PLANTED: f32 = 0.34;
const BREATH_MS: f32 = 2000.0;
const ANKLE_HEIGHT: f32 = 6.0;

pub(super) fn record_all(model: &mut Model, skeleton: &Skeleton, posture: Stance) {
    let looping = |name: &str| Sequence { name: name.into(), ..Sequence::default() };
    let once = |name: &str| Sequence { flags: Sequence::NON_LOOPING, ..looping(name) };
    let mut add = |sequence, duration_ms: f32, ripple_ms: f32, motion: fn(f32) -> Stance| {
        let motion = |time| motion(time) + posture;
        record(model, skeleton, sequence, duration_ms as u32, |poser, time| pose(poser, motion, time, ripple_ms));
    };
    add(looping("Stand"), BREATH_MS, BREATH_MS, stand);
    add(Sequence { rarity: 3.0, ..looping("Stand 2") }, 2.0 * BREATH_MS, BREATH_MS, look_about);
    add(Sequence { move_speed: WALK_SPEED, ..looping("Walk") }, STRIDE_MS, STRIDE_MS / 2.0, walk);
    add(once("Spell"), 800.0, 400.0, spell);
    add(once("Spell Slam"), 1100.0, 400.0, slam);
    add(looping("Spell Channel"), 900.0, 300.0, channel);
    add(looping("Flail"), 560.0, 280.0, flail);
    add(looping("Stand Hit"), 600.0, 200.0, slide);
    add(looping("Stand Victory"), 1400.0, 700.0, victory);
}

pub(super) fn ready() -> Stance {
    Stance::default().with(&[
        (Hips, [0.0, 0.0, -1.8]),
        (HipsTurn, [0.0, 0.0, -8.0]),
        (ChestTurn, [0.0, -2.0, -4.0]),
        (HeadTurn, [0.0, -3.0, 0.0]),
        (LeftWrist, [12.0, 25.0, 60.0]),
        (LeftHandTurn, [-55.0, -10.0, 12.0]),
        (RightWrist, [10.0, -28.0, 61.0]),
        (RightHandTurn, [5.0, 2.0, -8.0]),
        (LeftAnkle, [6.0, 10.0, ANKLE_HEIGHT]),
        (LeftFootTurn, [0.0, 0.0, 10.0]),
        (RightAnkle, [-5.0, -11.0, ANKLE_HEIGHT]),
        (RightFootTurn, [0.0, 0.0, -30.0]),
        (Cape, [0.0, 4.0, 3.0]),
    ])
}

fn stand(time: f32) -> Stance {
    let wave = |lag: f32| (time / BREATH_MS * TAU - lag).sin();
    ready().nudged(&[
        (Hips, [0.0, 0.0, 0.7 * wave(0.0)]),
        (ChestTurn, [0.0, -2.0 * wave(0.4), 0.0]),
        (HeadTurn, [0.0, -1.5 * wave(0.9), 0.0]),
        (LeftWrist, [0.0, 0.0, 1.4 * wave(0.8)]),
    ])
}

fn look_about(time: f32) -> Stance {
    let left = ramp(100.0, 600.0, time) - ramp(1400.0, 2000.0, time);
    let right = ramp(1500.0, 2100.0, time) - ramp(3100.0, 3800.0, time);
    stand(time).nudged(&[
        (HeadTurn, [0.0, 14.0 * left, 42.0 * left - 45.0 * right]),
        (ChestTurn, [0.0, 0.0, 10.0 * left - 12.0 * right]),
        (LeftWrist, [5.0 * left, -2.0 * left, 12.0 * left]),
        (Hips, [0.0, 1.5 * (left - right), 0.0]),
    ])
}

struct FootPose {
    ankle: [f32; 3],
    turn: [f32; 3],
}

/// Where a foot is, `phase` strides after it came down.
fn footfall(phase: f32, y: f32) -> FootPose {
    let phase = phase.rem_euclid(1.0);
    let stride = WALK_SPEED * STRIDE_MS / 1000.0;
    let swing = ((phase - PLANTED) / (1.0 - PLANTED)).max(0.0);
    // The ground carries the foot back all the time, and the swing wins a whole stride back.
    let x = stride * (PLANTED / 2.0 - phase + ramp(0.0, 1.0, swing)) - 2.0;
    let lift = (swing.powf(0.75) * PI).sin().max(0.0);
    FootPose {
        ankle: [x, y, ANKLE_HEIGHT + 15.0 * lift],
        turn: [0.0, 65.0 * lift * ramp(0.95, 0.3, swing) - 12.0 * lift * swing, y],
    }
}

fn walk(time: f32) -> Stance {
    let phase = time / STRIDE_MS;
    // 1 as the left foot lands.
    let lead = |lag: f32| ((phase - lag) * TAU).cos();
    let bounce = |lag: f32| -((phase - PLANTED / 2.0 - lag) * 2.0 * TAU).cos();
    let (left, right) = (footfall(phase, 6.5), footfall(phase + 0.5, -6.5));
    Stance::default().with(&[
        (Hips, [0.0, 1.2 * lead(0.2), -6.2 + 1.7 * bounce(0.0)]),
        (HipsTurn, [0.0, 6.0, -9.0 * lead(-0.05)]),
        (ChestTurn, [-2.0 * lead(0.2), 13.0 - 1.5 * bounce(0.06), 11.0 * lead(-0.03)]),
        (HeadTurn, [0.0, -1.5 * bounce(0.1), 2.0 * lead(0.0)]),
        (LeftWrist, [8.0 - 15.0 * lead(-0.03), 24.0 + 2.0 * lead(0.0), 55.0 - 4.0 * lead(0.0) + 2.0 * bounce(0.05)]),
        (LeftHandTurn, [-10.0, 15.0 + 35.0 * lead(0.03), -8.0]),
        (RightWrist, [13.0 + 7.0 * lead(-0.03), -26.0, 58.0 + 2.0 * lead(0.0) + 1.5 * bounce(0.05)]),
        (RightHandTurn, [7.0, 24.0 - 7.0 * lead(0.05), 0.0]),
        (LeftAnkle, left.ankle),
        (LeftFootTurn, left.turn),
        (RightAnkle, right.ankle),
        (RightFootTurn, right.turn),
        (Cape, [6.0 * lead(0.1), 34.0, 9.0]),
    ])
}

/// The missile leaves as the cast begins, so the wind-up is a flick and the follow-through carries the weight.
fn spell(time: f32) -> Stance {
    let gather = ready().with(&[
        (Hips, [-3.0, 0.0, -3.0]),
        (ChestTurn, [0.0, -8.0, -28.0]),
        (LeftWrist, [20.0, 12.0, 72.0]),
        (RightWrist, [-4.0, -27.0, 74.0]),
        (RightHandTurn, [8.0, -14.0, -10.0]),
        (LeftAnkle, [11.0, 10.0, 10.0]),
    ]);
    let thrust = ready().with(&[
        (Hips, [8.0, 0.0, -9.0]),
        (HipsTurn, [0.0, 8.0, 14.0]),
        (ChestTurn, [0.0, 20.0, 36.0]),
        (HeadTurn, [0.0, -4.0, 6.0]),
        (LeftWrist, [-14.0, 30.0, 64.0]),
        (LeftHandTurn, [-20.0, 10.0, 110.0]),
        (RightWrist, [44.0, -8.0, 66.0]),
        (RightHandTurn, [0.0, 66.0, 12.0]),
        (LeftAnkle, [21.0, 11.0, ANKLE_HEIGHT]),
        (RightAnkle, [-13.0, -11.0, ANKLE_HEIGHT]),
        (Cape, [-8.0, 52.0, 10.0]),
    ]);
    let hold =
        thrust.nudged(&[(Hips, [-1.5, 0.0, 0.5]), (RightHandTurn, [0.0, -8.0, 0.0]), (Cape, [6.0, -24.0, -3.0])]);
    let rise = (hold * 0.35 + ready() * 0.65).nudged(&[(LeftAnkle, [0.0, 0.0, 4.0])]);
    sample_keys(
        &[(0.0, ready()), (50.0, gather), (140.0, thrust), (380.0, hold), (580.0, rise), (800.0, ready())],
        time,
    )
}

/// The staff goes up in both hands for as long as Scourge winds up, and is driven into the ground.
fn slam(time: f32) -> Stance {
    let aloft = ready().with(&[
        (Hips, [-2.0, 0.0, 1.0]),
        (ChestTurn, [0.0, -14.0, 0.0]),
        (HeadTurn, [0.0, -28.0, 0.0]),
        (LeftWrist, [12.0, 6.0, 104.0]),
        (LeftHandTurn, [0.0, -20.0, -50.0]),
        (RightWrist, [10.0, -9.0, 107.0]),
        (RightHandTurn, [0.0, -8.0, 25.0]),
        (Cape, [0.0, 22.0, 12.0]),
    ]);
    let driven = ready().with(&[
        (Hips, [3.0, 0.0, -20.0]),
        (HipsTurn, [0.0, 16.0, 0.0]),
        (ChestTurn, [0.0, 34.0, 0.0]),
        (HeadTurn, [0.0, 22.0, 0.0]),
        (LeftWrist, [30.0, 5.0, 42.0]),
        (LeftHandTurn, [0.0, 0.0, -50.0]),
        (RightWrist, [28.0, -8.0, 49.0]),
        (RightHandTurn, [0.0, 2.0, 25.0]),
        (LeftAnkle, [16.0, 15.0, ANKLE_HEIGHT]),
        (RightAnkle, [-14.0, -15.0, ANKLE_HEIGHT]),
        (Cape, [0.0, 75.0, 14.0]),
    ]);
    let crouch = ready().nudged(&[(Hips, [0.0, 0.0, -7.0]), (ChestTurn, [0.0, 12.0, 0.0])]);
    let highest = aloft.nudged(&[(Hips, [0.0, 0.0, 2.0]), (ChestTurn, [0.0, -6.0, 0.0])]);
    sample_keys(
        &[
            (0.0, ready()),
            (120.0, crouch),
            (400.0, aloft),
            (600.0, highest),
            (700.0, driven),
            (880.0, driven.with(&[(Cape, [0.0, 30.0, 8.0])])),
            (1100.0, ready()),
        ],
        time,
    )
}

/// The warlock leans back against what he holds at the end of his staff.
fn channel(time: f32) -> Stance {
    let strain = |lag: f32| (time / 900.0 * TAU - lag).sin();
    ready().with(&[
        (Hips, [-5.0 + strain(0.0), 0.0, -7.0]),
        (ChestTurn, [0.0, -9.0 - 3.0 * strain(0.4), 14.0]),
        (HeadTurn, [0.0, 6.0, 0.0]),
        (LeftWrist, [14.0 + 4.0 * strain(0.0), 22.0, 76.0 + 4.0 * strain(1.57)]),
        (LeftHandTurn, [0.0, -60.0, -20.0]),
        (RightWrist, [24.0, -12.0, 68.0 + strain(0.8)]),
        (RightHandTurn, [0.0, 52.0 + 3.0 * strain(1.0), 8.0]),
        (LeftAnkle, [-16.0, 12.0, ANKLE_HEIGHT]),
        (RightAnkle, [15.0, -10.0, ANKLE_HEIGHT]),
        (Cape, [4.0 * strain(0.0), 30.0, 12.0]),
    ])
}

/// In the air, the warlock's arms wheel and his legs kick.
pub(super) fn flail(time: f32) -> Stance {
    let (sin, cos) = (time / 560.0 * TAU).sin_cos();
    ready().with(&[
        (Hips, [0.0, 0.0, 2.0]),
        (HipsTurn, [5.0 * sin, -22.0, 0.0]),
        (ChestTurn, [-6.0 * sin, -26.0, 10.0 * cos]),
        (HeadTurn, [0.0, -12.0, 14.0 * sin]),
        (LeftWrist, [-8.0 + 14.0 * cos, 36.0, 84.0 + 14.0 * sin]),
        (LeftHandTurn, [-40.0, -30.0 * sin, 60.0]),
        (RightWrist, [-8.0 - 11.0 * cos, -36.0, 82.0 - 11.0 * sin]),
        (RightHandTurn, [35.0, 25.0 * cos - 15.0, -20.0]),
        (LeftAnkle, [20.0 + 12.0 * sin, 12.0, 24.0 + 9.0 * cos]),
        (LeftFootTurn, [0.0, 20.0, 10.0]),
        (RightAnkle, [20.0 - 12.0 * sin, -12.0, 24.0 - 9.0 * cos]),
        (RightFootTurn, [0.0, 20.0, -10.0]),
        (Cape, [8.0 * sin, 62.0, 18.0]),
    ])
}

/// The warlock crouches with an arm before his face, while knockback carries him.
fn slide(time: f32) -> Stance {
    let shudder = |beats: f32| (time / 600.0 * beats * TAU).sin();
    ready().with(&[
        (Hips, [-4.0, 0.0, -13.0 + 0.6 * shudder(4.0)]),
        (HipsTurn, [0.0, 12.0, -18.0]),
        (ChestTurn, [3.0 * shudder(1.0), 26.0, -20.0]),
        (HeadTurn, [0.0, 12.0, -8.0]),
        (LeftWrist, [26.0, 6.0, 72.0 + shudder(2.0)]),
        (LeftHandTurn, [0.0, -50.0, -60.0]),
        (RightWrist, [-2.0, -35.0, 52.0]),
        (RightHandTurn, [26.0 + 4.0 * shudder(2.0), 22.0, -20.0]),
        (LeftAnkle, [17.0, 15.0, ANKLE_HEIGHT]),
        (RightAnkle, [-21.0, -15.0, ANKLE_HEIGHT]),
        (Cape, [5.0 * shudder(1.0), 36.0, 16.0]),
    ])
}

fn victory(time: f32) -> Stance {
    let pump = |lag: f32| (time / 700.0 * TAU - lag).sin();
    let sway = (time / 1400.0 * TAU).sin();
    ready().with(&[
        (Hips, [1.0, 1.5 * sway, -2.6 + 1.6 * pump(0.0)]),
        (ChestTurn, [-7.0, -11.0 - 3.0 * pump(0.3), 6.0 * sway]),
        (HeadTurn, [0.0, -24.0 - 4.0 * pump(0.8), -8.0]),
        (LeftWrist, [8.0, 38.0, 80.0 + 4.0 * pump(0.9)]),
        (LeftHandTurn, [-70.0, -30.0, 60.0]),
        (RightWrist, [8.0, -25.0, 101.0 + 6.0 * pump(0.5)]),
        (RightHandTurn, [6.0 + 4.0 * sway, -4.0, 0.0]),
        (Cape, [4.0 * sway, 20.0, 9.0]),
    ])
}
