//! The pictures with hard edges, which give each school of spells its family of shapes.

use std::f32::consts::TAU;

use cinderlock_assets::Effect;
use glam::{Vec2, vec2};

use super::drawing::{circle, lit, on_ball, outlined, painted, polygon, sector, stroke};
use super::{SOFT, Sample, Shape, round_noise};
use crate::tools::curves::{bump, ramp, zigzag};
use crate::tools::noise::{clouds, tiled_voronoi};
use crate::tools::paint::inside;

pub(super) const SHAPES: &[(Effect, Shape)] = &[
    (Effect::Orb, orb),
    (Effect::Ring, ring),
    (Effect::Star, star),
    (Effect::Tongue, tongue),
    (Effect::Bolt, bolt),
    (Effect::Gale, gale),
    (Effect::Boomerang, boomerang),
    (Effect::Drop, droplet),
    (Effect::Splash, splash),
    (Effect::Vine, vine),
    (Effect::Lattice, lattice),
    (Effect::Link, link),
    (Effect::Gear, gear),
    (Effect::Rock, rock),
    (Effect::Cracks, cracks),
    (Effect::Skull, skull),
];

fn orb(at: Vec2) -> Sample {
    let lit = 0.4 + 0.6 * ramp(1.0, 0.1, at.distance(vec2(-0.25, -0.3)));
    let caustic = 0.6 * bump(0.68, 0.16, at.length()) * ramp(0.1, 0.7, at.dot(vec2(0.5, 0.8)));
    outlined(at.length() - 0.9, lit + caustic)
}

fn ring(at: Vec2) -> Sample {
    Sample::white(inside((at.length() - 0.86).abs() - 0.04, SOFT))
}

fn star(at: Vec2) -> Sample {
    let astroid = at.x.abs().powf(0.55) + at.y.abs().powf(0.55);
    Sample::white(ramp(1.0, 0.85, astroid) + 0.35 * ramp(0.6, 0.0, at.length()))
}

fn tongue(at: Vec2) -> Sample {
    let middle = stroke(at, &[[0.42, 0.0, 0.47], [-0.1, 0.03, 0.26], [-0.5, -0.06, 0.1], [-0.9, 0.04, 0.0]]);
    let upper = stroke(at, &[[0.38, -0.22, 0.24], [-0.05, -0.3, 0.1], [-0.35, -0.24, 0.05], [-0.7, -0.3, 0.0]]);
    let lower = stroke(at, &[[0.38, 0.22, 0.24], [0.0, 0.33, 0.09], [-0.25, 0.27, 0.04], [-0.55, 0.31, 0.0]]);
    let licks = clouds((at * vec2(2.5, 9.0)).extend(6.0)) - 0.5;
    let distance = middle.min(upper).min(lower) + 0.2 * licks * ramp(0.7, 0.0, at.x);
    Sample { brightness: 0.95 + 0.6 * licks, coverage: inside(distance, 0.12) * ramp(-1.1, 0.1, at.x) }
}

fn bolt(at: Vec2) -> Sample {
    let trunk = [
        [-0.9, 0.0, 0.06],
        [-0.55, -0.2, 0.06],
        [-0.35, 0.16, 0.055],
        [0.05, -0.14, 0.05],
        [0.25, 0.2, 0.04],
        [0.6, -0.06, 0.03],
        [0.9, 0.04, 0.0],
    ];
    let upper = [[0.05, -0.14, 0.035], [0.2, -0.46, 0.025], [0.4, -0.4, 0.02], [0.62, -0.66, 0.0]];
    let lower = [[-0.35, 0.16, 0.035], [-0.22, 0.48, 0.02], [0.0, 0.44, 0.015], [0.15, 0.7, 0.0]];
    let distance = stroke(at, &trunk).min(stroke(at, &upper)).min(stroke(at, &lower));
    Sample::white(inside(distance, SOFT) + 0.35 * ramp(0.16, 0.0, distance))
}

fn gale(at: Vec2) -> Sample {
    let along = (at.to_angle() / TAU * 3.0).rem_euclid(1.0);
    let arc = |radius: f32, width: f32, along: f32| {
        inside((at.length() - radius + 0.16 * along).abs() - width * along * ramp(1.0, 0.8, along), SOFT)
            * bump(0.6, 0.6, along).sqrt()
    };
    Sample::white(arc(0.9, 0.1, along).max(0.6 * arc(0.66, 0.05, (along + 0.45).fract())))
}

fn boomerang(at: Vec2) -> Sample {
    let at = vec2(at.x, at.y.abs());
    let arm = [[0.4, 0.0, 0.27], [0.12, 0.38, 0.19], [-0.26, 0.66, 0.17], [-0.52, 0.64, 0.06]];
    let band = inside((at.y - at.x - 0.45).abs() - 0.06, SOFT);
    outlined(stroke(at, &arm), 1.0 - 0.5 * band)
}

fn droplet(at: Vec2) -> Sample {
    let distance = stroke(at, &[[0.42, 0.0, 0.46], [-0.2, 0.0, 0.19], [-0.9, 0.0, 0.0]]);
    outlined(distance, 0.65 + 0.35 * ramp(0.5, 0.1, at.distance(vec2(0.5, -0.12))))
}

fn splash(at: Vec2) -> Sample {
    let (within, random) = sector(at, 13.0);
    let reach = 0.62 + 0.16 * random;
    let finger = stroke(within, &[[0.44, 0.0, 0.13], [0.6, 0.0, 0.04], [reach, 0.0, 0.05]]);
    let bead = within.distance(vec2(reach + 0.11, 0.0)) - 0.035;
    let distance = finger.min(bead).min(at.length() - 0.52);
    Sample::white(inside(distance, SOFT) * (0.35 + 0.65 * ramp(0.25, 0.5, at.length())))
}

fn vine(at: Vec2) -> Sample {
    let stem = [[-0.88, 0.0, 0.15], [-0.45, 0.14, 0.17], [0.05, -0.12, 0.15], [0.5, 0.1, 0.11], [0.9, -0.1, 0.0]];
    let thorn = |x: f32, y: f32, side: f32| stroke(at, &[[x, y, 0.14], [x + 0.2, y + 0.52 * side, 0.0]]);
    let thorns = thorn(-0.5, 0.14, 1.0).min(thorn(-0.1, -0.08, -1.0)).min(thorn(0.36, 0.05, 0.8));
    outlined(stroke(at, &stem).min(thorns), 0.7 + 0.3 * ramp(0.1, 0.3, at.y.abs()))
}

fn lattice(at: Vec2) -> Sample {
    let radius = (at.length() / 0.9).min(1.0);
    let on_ball = at.normalize_or_zero() * radius.asin() * 2.3;
    let period = vec2(1.0, 3.0_f32.sqrt());
    let from_centre = |offset: f32| {
        let within = ((on_ball + period * offset).rem_euclid(period) - period / 2.0).abs();
        within.x.max(within.dot(period / 2.0))
    };
    let line = ramp(0.42, 0.49, from_centre(0.0).min(from_centre(0.5)));
    let coverage = line * (0.1 + 0.7 * radius.powi(3)) + 0.04 + ramp(0.7, 1.0, radius).powi(4);
    Sample::white(coverage * inside(at.length() - 0.9, SOFT))
}

fn link(at: Vec2) -> Sample {
    let distance = stroke(at, &[[-0.32, 0.0, 0.38], [0.32, 0.0, 0.38]]).abs() - 0.19;
    outlined(distance, 0.85 - 0.3 * at.y)
}

fn gear(at: Vec2) -> Sample {
    let (within, _) = sector(at, 12.0);
    let tooth = (within.y.abs() - 0.11 + 0.25 * (within.x - 0.8)).max(within.x - 0.9);
    let spokes = (sector(at, 4.0).0.y.abs() - 0.1).min(at.length() - 0.24);
    outlined(tooth.min(at.length() - 0.74).max((0.5 - at.length()).min(spokes)), 1.0)
}

fn rock(at: Vec2) -> Sample {
    let faces = [[1.0, 0.2], [0.5, 1.1], [-0.55, 1.0], [-1.15, 0.1], [-0.6, -0.95], [0.6, -1.05]].map(Vec2::from);
    let face = faces.into_iter().max_by(|a, b| a.dot(at).total_cmp(&b.dot(at))).unwrap_or_default();
    let facet = if face.dot(at - 0.1) < 0.45 { 0.9 } else { 0.62 - 0.3 * face.y };
    outlined(face.dot(at) - 0.82, facet * (0.8 + 0.35 * clouds((at * 5.0).extend(4.0))))
}

/// The borders of slabs, which are widest in the middle and run out toward the edge.
fn cracks(at: Vec2) -> Sample {
    let border = tiled_voronoi(at / 2.0 + 0.5, 7, 3).inset;
    let reach = 0.35 + 1.05 * round_noise(at, 2.2);
    let width = 0.11 * (1.0 - at.length() / reach.min(0.92));
    Sample::white(inside(border - width, 0.05) * ramp(0.0, 0.02, width) + 0.25 * ramp(0.55, 0.0, at.length()))
}

fn skull(at: Vec2) -> Sample {
    let half = vec2(at.x.abs(), at.y);
    let temple = circle(half, [0.86, 0.1], 0.27);
    let cranium = ((half - vec2(0.0, -0.28)) * vec2(0.94, 1.0)).length() - 0.62;
    let cheek = stroke(half, &[[0.5, 0.2, 0.13], [0.25, 0.3, 0.2], [0.16, 0.5, 0.17]]);
    let jaw = stroke(half, &[[0.37, 0.42, 0.06], [0.3, 0.72, 0.09], [0.06, 0.83, 0.11]]);
    let head = cranium.max(-temple).min(cheek).min(jaw).min(circle(half, [0.0, 0.56], 0.3));

    let socket = polygon(half, &[[0.14, 0.0], [0.44, -0.16], [0.46, 0.03], [0.3, 0.13], [0.17, 0.1]]) - 0.04;
    let nose = polygon(half, &[[0.0, 0.15], [0.08, 0.35], [0.0, 0.32]]) - 0.015;
    let bite = (half.y - 0.6 + 0.5 * half.x * half.x).abs();
    let mouth = (bite - 0.018).min((zigzag(half.x / 0.13) * 0.065 - 0.012).max(bite - 0.11)).max(half.x - 0.29);
    let hollow = stroke(half, &[[0.42, 0.36, 0.03], [0.31, 0.45, 0.05]]);
    let crack = stroke(at, &[[0.24, -0.86, 0.025], [0.13, -0.64, 0.018], [0.24, -0.52, 0.012], [0.17, -0.36, 0.002]]);

    let mottle = 0.88 + 0.24 * clouds((at * 5.0).extend(0.0));
    let bone = lit(on_ball((at + vec2(0.0, 0.15)) * vec2(1.3, 0.9))) * mottle * (0.6 + 0.4 * ramp(0.0, 0.12, socket));
    let carved = painted(bone, socket.min(nose).min(mouth).min(hollow).min(crack), 0.06);
    outlined(head, carved + ramp(0.1, 0.02, half.distance(vec2(0.3, 0.02))))
}
