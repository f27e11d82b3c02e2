//! The hazards' patterns. They hold no colour: a biome's ramp gives that.

use std::f32::consts::TAU;

use cinderlock_mdx::Image;
use glam::{FloatExt, IVec2, Vec2, Vec4, vec2};

use super::pavings::warped;
use crate::tools::curves::{bump, ramp};
use crate::tools::noise::{hash, tiled_clouds, tiled_voronoi};
use crate::tools::paint::picture;

const SIDE: u32 = 384;

/// Packs a pattern and its detail, both from 0 to 1, with the clouds that bend them.
fn hazard(pattern: fn(Vec2) -> f32, detail: fn(Vec2) -> f32) -> Image {
    picture(SIDE, |place| {
        // The clouds are stretched over a whole stage, where anything but waves would show their texels.
        let wave = |x: f32, y: f32, phase: f32| (TAU * (place.dot(vec2(x, y)) + phase)).sin();
        let first = 0.22 * wave(2.0, 1.0, 0.15 * wave(1.0, -3.0, 0.2)) + 0.16 * wave(-1.0, 3.0, 0.4);
        let second = 0.22 * wave(1.0, -2.0, 0.15 * wave(3.0, 1.0, 0.7)) + 0.16 * wave(3.0, 2.0, 0.1);
        let clouds = 0.5 + vec2(first, second) + 0.09 * vec2(wave(5.0, -3.0, 0.3), wave(-2.0, 6.0, 0.6));
        Vec4::new(1.0 - pattern(place), clouds.x, clouds.y, detail(place))
    })
}

fn billows(place: Vec2) -> f32 {
    ramp(0.2, 0.8, tiled_clouds(warped(place, 4, 0.12, 20), 6, 22))
}

/// The distance from the nearest of some scattered points and that point's random number, with `count` cells each way.
fn speck(place: Vec2, count: i32, seed: i32) -> (f32, f32) {
    let at = place * count as f32;
    let random = |channel: i32| hash(at.as_ivec2().rem_euclid(IVec2::splat(count)).extend(seed * 4 + channel));
    (at.fract_gl().distance(0.3 + 0.4 * vec2(random(0), random(1))), random(2))
}

/// Plates of rock, lit from one side, with veins between them that swell and close.
pub(crate) fn crust() -> Image {
    let pattern = |place| {
        let bent = warped(place, 8, 0.08, 10);
        let (plate, chip) = (tiled_voronoi(bent, 6, 2), tiled_voronoi(bent, 17, 4));
        let open = ramp(0.32, 0.68, tiled_clouds(place, 4, 11));
        let vein = ramp(0.035 + 0.12 * open, 0.0, plate.inset) * (0.35 + 0.45 * open);
        let halo = ramp(0.32, 0.0, plate.inset) * (0.08 + 0.14 * open);
        vein + halo + 0.16 * open * ramp(0.12, 0.0, chip.inset) + 0.06 * chip.value + 0.05 * plate.value
    };
    hazard(pattern, billows)
}

/// Skin on molten metal, drawn out into ropes as it flows.
pub(crate) fn slag() -> Image {
    let pattern = |place: Vec2| {
        let bent = warped(place, 3, 0.2, 30);
        let melt = tiled_clouds(bent * vec2(2.0, 1.0), 3, 32);
        let ropes = (0.5 + 0.5 * (melt * 90.0).sin()).powi(3);
        let tears = ramp(0.1, 0.0, tiled_voronoi(bent * vec2(2.0, 1.0), 9, 5).inset) * ramp(0.3, 0.5, melt);
        let open = ramp(0.53, 0.555, melt);
        (0.12 * ramp(0.3, 0.55, melt) + 0.16 * ropes + 0.42 * tears)
            .lerp(0.72 + 0.28 * ramp(0.55, 0.68, melt) - 0.1 * ropes, open)
    };
    hazard(pattern, billows)
}

/// Splinters of ice on black water, too small to stand on.
pub(crate) fn floes() -> Image {
    let pattern = |place| {
        let floe = tiled_voronoi(warped(place, 10, 0.02, 40), 15, 6);
        let gap = 0.06 + 0.5 * ramp(0.62, 0.36, tiled_clouds(place, 3, 42)) + 0.12 * floe.value;
        let edge = floe.inset - gap;
        ramp(0.0, 0.04, edge) * (0.55 + 0.25 * floe.value + 0.2 * ramp(0.12, 0.04, edge)) + 0.16 * ramp(-0.2, 0.0, edge)
    };
    hazard(pattern, |place| {
        0.4 * billows(place) + 0.6 * ramp(0.25, 0.0, tiled_voronoi(warped(place, 6, 0.1, 44), 7, 7).inset)
    })
}

/// Marbled scum, with bubbles in it.
pub(crate) fn scum() -> Image {
    let pattern = |place| {
        let slick = tiled_clouds(warped(warped(place, 3, 0.3, 50), 6, 0.08, 52), 3, 54);
        0.5 * ramp(0.35, 0.7, slick) + 0.5 * bump(0.56, 0.035, slick) + 0.25 * bump(0.44, 0.02, slick)
    };
    let detail = |place| {
        let (distance, size) = speck(place, 9, 8);
        0.6 * billows(place) + 0.6 * bump(0.24 * size, 0.06, distance) * ramp(0.5, 0.6, size)
    };
    hazard(pattern, detail)
}

/// Sand that winds down into pits.
pub(crate) fn dunes() -> Image {
    let pattern = |place| {
        let bent = warped(place, 5, 0.05, 60);
        let ripple = |phase: f32| ramp(0.0, 0.75, phase.rem_euclid(1.0)) * ramp(1.0, 0.75, phase.rem_euclid(1.0));
        let mut sand = 0.62 + 0.25 * ripple(bent.dot(vec2(7.0, 15.0)) + 4.0 * tiled_clouds(place, 2, 62));
        for (centre, reach) in [(vec2(0.25, 0.3), 0.27), (vec2(0.75, 0.62), 0.3), (vec2(0.3, 0.8), 0.18)] {
            let offset = (bent - centre + 0.5).fract_gl() - 0.5;
            let out = offset.length() / reach;
            let arms = ripple(3.0 * offset.to_angle() / TAU + 7.0 * out.sqrt());
            sand += (ramp(-0.05, 0.85, out) * (0.52 + 0.35 * arms) - sand) * ramp(1.0, 0.7, out);
        }
        sand
    };
    hazard(pattern, |place| 0.7 * billows(place) + 0.3 * tiled_clouds(place, 48, 64))
}

/// Swells with breaking crests, and a lace of foam behind them.
pub(crate) fn waves() -> Image {
    let pattern = |place: Vec2| {
        let phase = (place.dot(vec2(1.0, -4.0)) + 1.7 * tiled_clouds(place, 3, 70)).rem_euclid(1.0);
        let swell = phase * phase * ramp(1.0, 0.93, phase);
        let breaking = ramp(0.42, 0.62, tiled_clouds(place, 4, 72));
        let lace = ramp(0.08 + 0.4 * swell * swell, 0.0, tiled_voronoi(warped(place, 12, 0.05, 74), 22, 9).inset);
        0.36 * swell + breaking * swell * (0.55 * lace + 0.4 * ramp(0.8, 0.93, phase))
    };
    hazard(pattern, |place| {
        0.5 * billows(place) + 0.5 * ramp(0.3, 0.0, tiled_voronoi(warped(place, 8, 0.1, 76), 9, 10).inset)
    })
}

/// Nebulae, and stars before them.
pub(crate) fn stars() -> Image {
    let pattern = |place| {
        let gas = tiled_clouds(warped(place, 3, 0.25, 80), 3, 82);
        0.8 * ramp(0.35, 0.8, gas) + 0.2 * bump(0.58, 0.06, gas)
    };
    let detail = |place| {
        let star = |count, seed, radius: f32| {
            let (distance, size) = speck(place, count, seed);
            ramp(radius, 0.0, distance).powi(2) * size.powi(3)
        };
        star(7, 11, 0.09) * 1.5 + star(24, 12, 0.17) * 0.7
    };
    hazard(pattern, detail)
}
