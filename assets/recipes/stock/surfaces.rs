//! Pictures that cover a mesh from edge to edge. Their `place` runs from 0 to 1, and all but the environment tile.

use glam::{IVec2, Vec2, Vec3, Vec4, vec2, vec3};

use super::canvas::{bell, grey};
use crate::tools::curves::{ramp, spline};
use crate::tools::noise::{hash, tiled_clouds, tiled_voronoi};

fn warped(place: Vec2, amount: f32) -> Vec2 {
    place + amount * (vec2(tiled_clouds(place, 4, 1), tiled_clouds(place, 4, 2)) - 0.5)
}

/// Slightly clear, but not so much that a cut-out mode drops it.
pub(super) fn water(place: Vec2) -> Vec4 {
    let glints = bell(tiled_voronoi(warped(place, 0.3), 5, 1).inset, 0.18) * ramp(0.3, 0.7, tiled_clouds(place, 5, 11));
    grey(0.2 + 0.3 * tiled_clouds(place, 3, 3) + 0.25 * glints, 0.8)
}

pub(super) fn lava(place: Vec2) -> Vec4 {
    const HEAT: [Vec3; 4] =
        [vec3(0.16, 0.04, 0.03), vec3(0.55, 0.1, 0.03), vec3(0.92, 0.35, 0.05), vec3(1.0, 0.72, 0.2)];
    let seams = bell(tiled_voronoi(warped(place, 0.12), 6, 2).inset, 0.14);
    spline(&HEAT, 0.6 * seams + 1.4 * (tiled_clouds(place, 4, 4) - 0.33)).extend(1.0)
}

pub(super) fn crystal(place: Vec2) -> Vec4 {
    let facet = tiled_voronoi(place, 4, 6);
    grey(0.35 + 0.3 * facet.value + 0.15 * tiled_clouds(place, 2, 5) + 0.2 * bell(facet.inset, 0.04), 1.0)
}

pub(super) fn marble(place: Vec2) -> Vec4 {
    let veins = bell(tiled_clouds(warped(place, 0.3), 3, 6) - 0.5, 0.025);
    grey(0.3 + 0.45 * tiled_clouds(place, 4, 7) + 0.35 * veins, 1.0)
}

/// The remains that a corpse decays to.
pub(super) fn flesh(place: Vec2) -> Vec4 {
    let folds = ramp(0.0, 0.3, tiled_voronoi(warped(place, 0.2), 7, 7).inset);
    let meat = vec3(0.22, 0.04, 0.04).lerp(vec3(0.52, 0.15, 0.13), folds);
    meat.lerp(vec3(0.72, 0.65, 0.52), 0.8 * ramp(0.54, 0.72, tiled_clouds(place, 6, 8))).extend(1.0)
}

pub(super) fn night_sky(place: Vec2) -> Vec4 {
    const CELLS: f32 = 20.0;
    let corner: IVec2 = (place * CELLS).as_ivec2();
    let random = |channel| hash(corner.extend(channel));
    let centre = corner.as_vec2() + 0.2 + 0.6 * vec2(random(0), random(1));
    let star = bell(centre.distance(place * CELLS), 0.06 + 0.05 * random(2)) * random(2).powi(2);
    (vec3(0.05, 0.05, 0.14) * ramp(0.3, 0.75, tiled_clouds(place, 3, 9)) + star).min(Vec3::ONE).extend(1.0)
}

/// What metal reflects: sky above, a bright horizon and earth below. Its left and right edges join.
pub(super) fn environment(place: Vec2) -> Vec4 {
    const HEIGHTS: [Vec3; 5] = [
        vec3(0.3, 0.38, 0.52),
        vec3(0.44, 0.52, 0.62),
        vec3(0.66, 0.65, 0.62),
        vec3(0.26, 0.23, 0.19),
        vec3(0.15, 0.13, 0.11),
    ];
    let lumps = tiled_clouds(place, 4, 10);
    let cloud = 0.6 * ramp(0.48, 0.7, lumps) * bell(place.y - 0.28, 0.15);
    spline(&HEIGHTS, place.y + 0.15 * (lumps - 0.5)).lerp(Vec3::splat(0.85), cloud).extend(1.0)
}
