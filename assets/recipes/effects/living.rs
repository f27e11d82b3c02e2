//! Pictures of what grows on birds, beasts and plants.

use cinderlock_assets::Effect;
use glam::{Vec2, vec2};

use super::drawing::{circle, lit, mirrored, on_ball, outlined, painted, sector, stroke};
use super::{Sample, Shape};
use crate::tools::curves::{ramp, zigzag};

pub(super) const SHAPES: &[(Effect, Shape)] = &[
    (Effect::Feather, feather),
    (Effect::Wing, wing),
    (Effect::Wings, wings),
    (Effect::Thorn, thorn),
    (Effect::Seed, seed),
    (Effect::Eye, eye),
    (Effect::Egg, egg),
];

fn feather(at: Vec2) -> Sample {
    let at = vec2(at.x, at.y - 0.2 * at.x * at.x + 0.06);
    let vane = stroke(at, &[[-0.4, 0.0, 0.16], [-0.1, 0.0, 0.31], [0.35, 0.0, 0.29], [0.9, 0.0, 0.02]]);
    let barb = at.x - 1.1 * at.y.abs();
    let split = (barb - if at.y < 0.0 { 0.02 } else { -0.26 }).abs() - 0.3 * (at.y.abs() - 0.17);
    let quill = stroke(at, &[[-0.88, 0.0, 0.06], [0.6, 0.0, 0.0]]);
    let side = if at.y < 0.0 { 1.0 } else { 0.8 } - 0.14 * zigzag(barb * 7.0);
    outlined(vane.max(-split).min(quill) - 0.02, painted(side, quill.max(-0.5 - at.x) + 0.01, 0.5))
}

fn wing(at: Vec2) -> Sample {
    // The root and the tip of each long feather, from the lowest up.
    let feathers = [
        [-0.66, 0.0, -0.5, 0.56],
        [-0.55, -0.1, -0.12, 0.62],
        [-0.45, -0.2, 0.28, 0.5],
        [-0.35, -0.3, 0.6, 0.2],
        [-0.25, -0.4, 0.82, -0.22],
        [-0.2, -0.48, 0.88, -0.74],
    ];
    let (mut distance, mut brightness) = (f32::MAX, 0.4);
    let mut lay = |piece: f32, shade: f32| {
        distance = distance.min(piece);
        brightness = painted(brightness, piece, shade * (0.5 + 0.5 * ramp(-0.01, -0.06, piece)));
    };
    for [x, y, tip_x, tip_y] in feathers {
        let widest = vec2(x, y).lerp(vec2(tip_x, tip_y), 0.68);
        lay(stroke(at, &[[x, y, 0.12], [widest.x, widest.y, 0.18], [tip_x, tip_y, 0.03]]), 0.9);
    }
    lay(stroke(at, &[[-0.76, 0.0, 0.14], [-0.42, -0.36, 0.27], [0.2, -0.56, 0.08]]), 1.0);
    outlined(distance - 0.015, brightness)
}

fn wings(at: Vec2) -> Sample {
    wing(vec2(at.x.abs() * 1.9 - 0.86, at.y * 1.6))
}

fn thorn(at: Vec2) -> Sample {
    let at = vec2(at.x, at.y - 0.22 * (at.x + 0.5).powi(2) + 0.14);
    let spine = stroke(at, &[[-0.56, 0.0, 0.34], [-0.15, 0.0, 0.21], [0.35, 0.0, 0.125], [0.9, 0.0, 0.03]]);
    let foot = stroke(mirrored(at), &[[-0.62, 0.0, 0.27], [-0.78, 0.5, 0.07]]);
    let side = 0.68 + 0.32 * ramp(0.08, -0.04, at.y);
    outlined(spine.min(foot), side * (0.62 + 0.38 * ramp(-0.6, -0.1, at.x)))
}

fn seed(at: Vec2) -> Sample {
    let within = vec2(at.x / (0.62 + 0.16 * at.y), (at.y - 0.06) / 0.72);
    let (turned, random) = sector(at.perp(), 11.0);
    let spike = stroke(turned, &[[0.5, 0.0, 0.15], [0.72, 0.04, 0.075], [0.84 + 0.06 * random, 0.16, 0.02]]);
    let pod = (within.length() - 1.0) * 0.65;
    let normal = on_ball(within);
    let ribs = 0.45 + 0.55 * ramp(0.0, 0.5, zigzag(normal.x.atan2(normal.z) * 1.3 + 0.5));
    let split = circle(within.abs(), [-1.3, 0.0], 1.52) * 0.6;
    let husk = painted(0.8, pod, 0.85 * lit(normal) * ribs);
    outlined(pod.min(spike), painted(painted(husk, split - 0.05, 0.2), split, 1.0))
}

fn eye(at: Vec2) -> Sample {
    let lids = circle(mirrored(at), [0.0, -0.5], 1.06);
    let white = 0.7 + 0.3 * ramp(-0.08, -0.3, lids);
    let iris = painted(0.15, at.length() - 0.36, 0.55 + 0.6 * at.y);
    let pupil = circle(at.abs(), [-0.42, 0.0], 0.54);
    let ball = painted(painted(white, at.length() - 0.42, iris), pupil, 0.03);
    outlined(lids, painted(painted(0.25, lids + 0.08, ball), circle(at, [-0.17, -0.17], 0.08), 1.0))
}

fn egg(at: Vec2) -> Sample {
    let within = vec2(at.x / (0.67 + 0.12 * at.y), at.y / 0.9);
    let crack = stroke(
        at,
        &[
            [-0.66, 0.0, 0.03],
            [-0.36, 0.2, 0.035],
            [-0.14, -0.06, 0.04],
            [0.14, 0.24, 0.035],
            [0.36, 0.02, 0.03],
            [0.7, 0.16, 0.02],
        ],
    );
    outlined((within.length() - 1.0) * 0.75, painted(lit(on_ball(within)), crack, 0.25))
}
