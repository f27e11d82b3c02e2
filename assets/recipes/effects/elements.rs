//! Pictures of ice, water, wind and earth.

use std::f32::consts::TAU;

use cinderlock_assets::Effect;
use glam::{Vec2, vec2};

use super::drawing::{lit, mirrored, on_ball, outlined, painted, polygon, sector, stroke};
use super::{SOFT, Sample, Shape, round_noise};
use crate::tools::curves::ramp;
use crate::tools::noise::clouds;
use crate::tools::paint::inside;

pub(super) const SHAPES: &[(Effect, Shape)] = &[
    (Effect::Snowflake, snowflake),
    (Effect::Lance, lance),
    (Effect::Floe, floe),
    (Effect::Crystal, crystal),
    (Effect::Ball, ball),
    (Effect::Crest, crest),
    (Effect::Crescent, crescent),
    (Effect::Funnel, funnel),
    (Effect::Hole, hole),
];

fn snowflake(at: Vec2) -> Sample {
    let arm = mirrored(sector(at.perp(), 6.0).0);
    let stem = stroke(arm, &[[0.0, 0.0, 0.09], [0.72, 0.0, 0.08], [0.9, 0.0, 0.015]]);
    let branch = stroke(arm, &[[0.48, 0.0, 0.075], [0.7, 0.23, 0.045]]);
    let distance = stem.min(branch).min((arm.x + 0.58 * arm.y - 0.34).max(0.13 - arm.x));
    Sample { brightness: 0.45 + 0.55 * ramp(0.0, -0.04, distance), coverage: inside(distance, SOFT) }
}

fn lance(at: Vec2) -> Sample {
    // The base and the point of each crystal, and half its width.
    let crystals = [[-0.8, -0.04, 0.0, -0.46, 0.15], [-0.8, 0.04, -0.18, 0.5, 0.14], [-0.96, 0.0, 1.0, 0.0, 0.26]];
    crystals.into_iter().fold(Sample::white(0.0), |under, [x, y, tip_x, tip_y, width]| {
        let (way, length) = vec2(tip_x - x, tip_y - y).normalize_and_length();
        let at = vec2(way.x, -way.y).rotate(at - vec2(x, y));
        let widest = 0.3 * length;
        let distance = polygon(at, &[[0.0, 0.0], [widest, -width], [length, 0.0], [widest, width]]) - 0.015;
        let side = 0.7 + 0.3 * ramp(0.015, -0.015, at.y);
        let facet = painted(side, at.x - widest - 0.8 * (width - at.y.abs()), 0.75 * side);
        under.beneath(Sample {
            brightness: facet * (0.45 + 0.55 * ramp(-0.01, -0.045, distance)),
            coverage: inside(distance, SOFT),
        })
    })
}

fn floe(at: Vec2) -> Sample {
    let edge = [
        [0.9, -0.12],
        [0.7, 0.24],
        [0.72, 0.52],
        [0.2, 0.88],
        [-0.1, 0.72],
        [-0.56, 0.72],
        [-0.9, 0.14],
        [-0.72, -0.16],
        [-0.7, -0.56],
        [-0.12, -0.88],
        [0.5, -0.72],
    ];
    let distance = polygon(at, &edge);
    let top = distance.max(polygon(at + vec2(0.04, 0.15), &edge));
    let crack = stroke(at, &[[-0.72, -0.16, 0.025], [-0.3, -0.02, 0.018], [-0.05, -0.25, 0.012], [0.25, -0.2, 0.0]])
        .min(stroke(at, &[[-0.1, 0.7, 0.025], [0.08, 0.3, 0.015], [0.4, 0.14, 0.0]]));
    let frost = 0.68 + 0.25 * clouds((at * vec2(2.0, 4.0)).extend(8.0)) + 0.25 * ramp(-0.22, -0.06, top);
    let brightness = painted(0.5, top, painted(frost.min(1.0), crack, 0.55));
    Sample { brightness: brightness * (0.6 + 0.4 * ramp(-0.01, -0.05, distance)), coverage: inside(distance, SOFT) }
}

fn crystal(at: Vec2) -> Sample {
    let edge = [[0.0, -0.93], [0.62, -0.46], [0.58, 0.56], [0.0, 0.93], [-0.58, 0.56], [-0.62, -0.46]];
    let facets: [(&[[f32; 2]], f32); 6] = [
        (&[[0.0, -0.93], [-0.28, -0.3], [-0.62, -0.46]], 0.9),
        (&[[0.0, -0.93], [0.28, -0.3], [-0.28, -0.3]], 1.0),
        (&[[0.0, -0.93], [0.62, -0.46], [0.28, -0.3]], 0.66),
        (&[[-0.62, -0.46], [-0.28, -0.3], [-0.26, 0.6], [-0.58, 0.56]], 0.66),
        (&[[-0.28, -0.3], [0.28, -0.3], [0.26, 0.6], [-0.26, 0.6]], 0.78 - 0.14 * at.y),
        (&[[-0.26, 0.6], [0.26, 0.6], [0.0, 0.93]], 0.56),
    ];
    let brightness = facets.into_iter().fold(0.44, |under, (corners, facet)| {
        let distance = polygon(at, corners);
        painted(painted(under, distance, facet), distance.abs() - 0.01, 1.0)
    });
    let glint = (at.y + 1.3 * at.x - 0.08).abs() - 0.08;
    outlined(polygon(at, &edge), painted(brightness, glint.max(at.x.abs() - 0.22), 0.97))
}

fn ball(at: Vec2) -> Sample {
    let radius = 0.8 + 0.17 * round_noise(at, 1.8);
    let normal = on_ball(at / radius);
    let lump = |nudge: Vec2| clouds(normal * 2.6 + nudge.extend(7.0));
    let slope = Vec2::AXES.map(|axis| lump(axis * -0.14) - lump(axis * 0.14));
    outlined(at.length() - radius, lit(normal + Vec2::from(slope).extend(0.0) * 1.9))
}

fn crest(at: Vec2) -> Sample {
    let wave = |count: f32, phase: f32| (at.y / 1.6 * TAU * count + phase).sin();
    let round = Vec2::from_angle(at.y / 1.6 * TAU);
    let behind = 0.7 + 0.1 * wave(2.5, 0.0).abs() + 0.04 * wave(2.0, 1.0) - at.x;
    let streaks = clouds((round * 2.4).extend(at.x * 1.3));
    let foam = ramp(0.5, 0.42, behind + 0.6 * (streaks - 0.5));
    let froth = 0.82 + 0.36 * clouds((round * 2.6).extend(at.x * 10.0));
    let water = 0.34 + 0.4 * ramp(0.4, 0.75, streaks) + 0.12 * ramp(0.5, 1.2, behind);
    Sample {
        brightness: (water + (froth - water) * foam) * (0.55 + 0.45 * ramp(0.01, 0.07, behind)),
        coverage: inside(-behind, SOFT)
            * ramp(-0.95, 0.15, at.x + 0.6 * (streaks - 0.5))
            * ramp(0.95, 0.72, at.y.abs()),
    }
}

fn crescent(at: Vec2) -> Sample {
    let span = 1.0 - (at.y / 0.92).powi(2);
    let (behind, width) = (0.6 * span - 0.22 - at.x, 0.3 * span);
    let blade = inside((-behind).max(behind - width), SOFT);
    let streaks = ramp(0.35, 0.7, clouds(vec2(at.x * 0.6, at.y * 9.0).extend(2.0)));
    let wake = 0.5 * streaks * ramp(0.0, 0.05, behind) * ramp(span.max(0.01), 0.0, behind);
    Sample { brightness: 1.0 - 0.35 * blade * ramp(0.08, 0.2, behind), coverage: blade.max(wake) }
}

/// Rings of wind, each lying over the one below it.
fn funnel(at: Vec2) -> Sample {
    const RINGS: u8 = 10;
    (0..RINGS).fold(Sample::white(0.0), |under, nth| {
        let up = f32::from(nth) / f32::from(RINGS - 1);
        let centre = vec2(0.13 * (5.5 * up - 0.6).sin() * (1.0 - 0.6 * up), 0.78 - 1.36 * up);
        let size = vec2(0.14 + 0.66 * up.powf(1.4), 0.12 + 0.17 * up);
        let within = Vec2::from_angle(0.1).rotate(at - centre) / size;
        let coverage = inside((within.length() - 1.0) * size.y, SOFT);
        let hollow = ramp(0.85, 0.5, (within + vec2(0.0, 0.18)).length());
        let brightness =
            (0.92 - 0.2 * within.x) * (1.0 - 0.55 * hollow) * (0.5 + 0.5 * ramp(1.0, 0.86, within.length()));
        under.beneath(Sample { brightness, coverage })
    })
}

fn hole(at: Vec2) -> Sample {
    const REACHES: [f32; 18] =
        [0.9, 0.76, 0.88, 0.84, 0.72, 0.9, 0.78, 0.8, 0.92, 0.74, 0.86, 0.76, 0.9, 0.82, 0.73, 0.89, 0.85, 0.75];
    let edge: [[f32; 2]; 18] = std::array::from_fn(|nth| {
        (Vec2::from_angle((nth as f32 + 0.3 * (nth as f32 * 2.4).sin()) * TAU / 18.0) * REACHES[nth]).into()
    });
    let distance = polygon(at, &edge);
    // The far wall shows and the near one does not.
    let depth = -polygon(at - vec2(0.0, 0.2), &edge);
    let strata = 0.45 + 0.9 * clouds(vec2(at.x * 9.0, at.y * 1.5).extend(3.0));
    let wall = 0.6 * strata * ramp(0.28, -0.15, depth);
    Sample { brightness: painted(1.0, distance + 0.055, wall), coverage: inside(distance, SOFT) }
}
