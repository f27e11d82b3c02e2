//! Pictures of weapons and instruments.

use std::f32::consts::TAU;

use cinderlock_assets::Effect;
use glam::{Vec2, Vec3, vec2, vec3};

use super::drawing::{circle, lit, mirrored, on_ball, outlined, painted, polygon, sector, stroke};
use super::{SOFT, Sample, Shape};
use crate::tools::curves::{ramp, zigzag};
use crate::tools::paint::inside;

pub(super) const SHAPES: &[(Effect, Shape)] = &[
    (Effect::Hook, hook),
    (Effect::Dagger, dagger),
    (Effect::Saw, saw),
    (Effect::Mace, mace),
    (Effect::Clock, clock),
    (Effect::Hand, hand),
    (Effect::Magnet, magnet),
    (Effect::Dome, dome),
    (Effect::Anchor, anchor),
];

/// A solid with bevelled edges, from its signed distance.
fn forged(at: Vec2, distance: impl Fn(Vec2) -> f32) -> Sample {
    let slope = Vec2::AXES.map(|axis| distance(at + axis * 0.02) - distance(at - axis * 0.02));
    outlined(distance(at), lit((Vec2::from(slope) * 25.0).extend(0.9)))
}

fn hook(at: Vec2) -> Sample {
    forged(at, |at| {
        let eye = circle(at, [-0.64, 0.0], 0.18).abs() - 0.095;
        let shank = stroke(at, &[[-0.4, 0.0, 0.12], [-0.16, -0.04, 0.13], [0.05, -0.36, 0.14], [0.28, -0.46, 0.15]]);
        let bend = (circle(at, [0.28, 0.0], 0.46).abs() - 0.15).max(0.26 - at.x);
        let barb = polygon(at, &[[0.4, 0.58], [0.1, 0.64], [-0.44, 0.42], [0.26, 0.08], [0.2, 0.3], [0.4, 0.3]]);
        eye.min(shank).min(bend).min(barb)
    })
}

fn dagger(at: Vec2) -> Sample {
    let half = mirrored(at);
    let blade = polygon(half, &[[0.97, 0.0], [0.4, 0.21], [-0.3, 0.17], [-0.3, -1.0]]) - 0.01;
    let guard = stroke(half, &[[-0.33, 0.0, 0.11], [-0.31, 0.26, 0.09], [-0.2, 0.42, 0.06]]);
    let hilt = guard.min(circle(at, [-0.77, 0.0], 0.15));
    let grip = stroke(at, &[[-0.75, 0.0, 0.11], [-0.35, 0.0, 0.11]]);
    let steel = 0.66 + 0.34 * ramp(0.015, -0.015, at.y);
    let bound = painted(steel, grip, 0.3 + 0.25 * zigzag((at.x + 0.4 * at.y) * 9.0));
    outlined(blade.min(hilt).min(grip), painted(bound, hilt, 0.8 - 0.3 * at.y))
}

fn saw(at: Vec2) -> Sample {
    let (within, _) = sector(at, 12.0);
    let tooth = polygon(within, &[[0.5, -0.3], [0.68, -0.2], [0.83, 0.0], [0.9, 0.21], [0.66, 0.14], [0.5, 0.2]]);
    let radius = at.length();
    let sheen = 0.72 + 0.2 * (2.0 * at.to_angle()).sin();
    let plate = painted(painted(1.0, radius - 0.56, sheen), (radius - 0.56).abs() - 0.015, 0.45);
    let slot = circle(sector(at, 4.0).0, [0.38, 0.0], 0.075);
    let hub = painted(painted(plate, slot.min(radius - 0.22), 0.25), (radius - 0.13).abs() - 0.05, 0.95);
    outlined(tooth.min(radius - 0.7), hub)
}

fn mace(at: Vec2) -> Sample {
    let (within, _) = sector(at, 8.0);
    let spike = polygon(within, &[[0.4, -0.21], [0.95, 0.0], [0.4, 0.21]]);
    let ball = at.length() - 0.58;
    let glint = 0.4 * ramp(0.25, 0.05, circle(at, [-0.24, -0.28], 0.0));
    let iron = painted(0.82 - 0.18 * within.y.signum(), ball, 0.62 * lit(on_ball(at / 0.58)) + glint);
    let stud = [[0.02, 0.02], [0.35, -0.14], [0.14, 0.36], [-0.33, 0.16], [-0.02, -0.38]]
        .map(|centre| at - Vec2::from(centre))
        .into_iter()
        .fold(iron, |under, off| {
            painted(
                painted(under, off.length() - 0.135, 0.2),
                off.length() - 0.1,
                lit(off.normalize_or_zero().extend(0.6)),
            )
        });
    outlined(ball.min(spike), stud)
}

fn clock(at: Vec2) -> Sample {
    let radius = at.length();
    let rim = (radius - 0.85).abs() - 0.05;
    let hour = stroke(sector(at, 12.0).0, &[[0.64, 0.0, 0.028], [0.74, 0.0, 0.028]]);
    let quarter = polygon(sector(at, 4.0).0, &[[0.46, 0.0], [0.78, -0.11], [0.78, 0.11]]);
    let marks = rim.min(hour).min(quarter).min(radius - 0.06);
    Sample::white(inside(marks, SOFT * 0.75).max(0.16 * inside(radius - 0.85, SOFT)))
}

fn hand(at: Vec2) -> Sample {
    let head = polygon(at, &[[0.93, 0.0], [0.52, 0.18], [0.42, 0.0], [0.52, -0.18]]);
    let distance = stroke(at, &[[-0.26, 0.0, 0.07], [0.5, 0.0, 0.045]]).min(head).min(at.length() - 0.13);
    Sample { brightness: 0.45 + 0.55 * ramp(0.0, -0.035, distance), coverage: inside(distance, SOFT) }
}

fn magnet(at: Vec2) -> Sample {
    let off_middle = vec2((at.x + 0.04).min(0.0), at.y).length() - 0.54;
    let distance = (off_middle.abs() - 0.26).max(at.x - 0.82);
    let body = 0.5 + 0.22 * ramp(0.12, 0.0, (off_middle - 0.05).abs()) - 0.1 * at.y;
    outlined(distance, painted(painted(body, 0.34 - at.x, 0.2), 0.39 - at.x, 1.0))
}

fn dome(at: Vec2) -> Sample {
    const UP: Vec3 = vec3(0.0, -0.6, 0.8);
    let normal = on_ball(at / 0.9);
    let height = normal.dot(UP);
    let level = vec2(normal.x, normal.dot(UP.cross(Vec3::X)));
    let rib = zigzag(level.to_angle() / TAU * 10.0) * level.length() * TAU / 20.0 - 0.03;
    let bands = ((height - 0.62).abs() - 0.018).min(height - 0.1).min(0.985 - height);
    let glass = 0.12 + 0.5 * ramp(0.6, 0.0, normal.z) + 0.4 * ramp(0.3, 0.0, circle(at, [-0.42, -0.36], 0.0));
    let frame = inside(rib.min(bands).min(0.86 - at.length()), SOFT * 0.75);
    Sample {
        brightness: 0.25 + 0.8 * lit(normal),
        coverage: frame.max(glass) * inside((at.length() - 0.9).max(-height), SOFT),
    }
}

fn anchor(at: Vec2) -> Sample {
    forged(at, |at| {
        let at = at.with_x(at.x.abs());
        let eye = circle(at, [0.0, -0.66], 0.16).abs() - 0.085;
        let shank = stroke(at, &[[0.0, -0.44, 0.11], [0.0, 0.68, 0.14], [0.0, 0.9, 0.02]]);
        let stock = stroke(at, &[[0.0, -0.3, 0.1], [0.38, -0.3, 0.11]]);
        let arm = (circle(at, [0.0, 0.02], 0.66).abs() - 0.12).max(0.3 - at.y);
        let fluke = polygon(at, &[[0.76, -0.06], [0.86, 0.48], [0.34, 0.3]]);
        eye.min(shank).min(stock).min(arm).min(fluke)
    })
}
