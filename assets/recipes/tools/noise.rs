//! Noise that depends only on the place it is asked about.

use glam::{IVec2, IVec3, Vec2, Vec3};

use super::curves::ramp;

/// A random number from 0 to 1 that depends only on `cell`.
pub(crate) fn hash(cell: IVec3) -> f32 {
    let seed = cell.to_array().iter().fold(0, |seed: u64, &axis| seed << 21 ^ u64::from(axis as u32));
    fastrand::Rng::with_seed(seed).fork().f32()
}

fn value_noise(at: Vec3, corner_value: impl Fn(IVec3) -> f32) -> f32 {
    let cell = at.floor().as_ivec3();
    let within = (at - at.floor()).map(|part| ramp(0.0, 1.0, part));
    let share = |corner: IVec3| Vec3::select(corner.cmpeq(IVec3::ONE), within, 1.0 - within).element_product();
    let corners = (0..8).map(|bits| IVec3::new(bits & 1, bits >> 1 & 1, bits >> 2));
    corners.map(|corner| share(corner) * corner_value(cell + corner)).sum()
}

fn octaves(count: i32, octave: impl Fn(i32) -> f32) -> f32 {
    let mut sum = 0.0;
    let mut total = 0.0;
    for index in 0..count {
        let weight = 0.55_f32.powi(index);
        sum += octave(1 << index) * weight;
        total += weight;
    }
    sum / total
}

/// Fractal value noise in 3D, from 0 to 1, with features about one unit across.
pub(crate) fn clouds(at: Vec3) -> f32 {
    octaves(3, |scale| value_noise(at * scale as f32 + 17.3 * scale as f32, hash))
}

/// Fractal value noise that tiles the unit square, with `count` features each way.
pub(crate) fn tiled_clouds(at: Vec2, count: i32, seed: i32) -> f32 {
    octaves(5, |scale| {
        let period = count * scale;
        let corner_value =
            |corner: IVec3| hash(corner.truncate().rem_euclid(IVec2::splat(period)).extend(seed * 64 + scale));
        value_noise((at * period as f32 + 0.37 * scale as f32).extend(0.0), corner_value)
    })
}

/// Where a point lies in a Voronoi pattern.
pub(crate) struct VoronoiSample {
    /// The distance to the nearest border, in cells.
    pub inset: f32,
    /// A random number from 0 to 1 that is the same all over a cell.
    pub value: f32,
}

/// Voronoi cells that tile the unit square, `count` each way.
pub(crate) fn tiled_voronoi(at: Vec2, count: i32, seed: i32) -> VoronoiSample {
    let at = at * count as f32;
    let random = |cell: IVec2, channel: i32| hash(cell.rem_euclid(IVec2::splat(count)).extend(seed * 4 + channel));
    let mut sites: [_; 25] = std::array::from_fn(|index| {
        let cell = at.floor().as_ivec2() + IVec2::new(index as i32 % 5, index as i32 / 5) - 2;
        (cell.as_vec2() + Vec2::new(random(cell, 0), random(cell, 1)) - at, cell)
    });
    sites.sort_by(|a, b| a.0.length_squared().total_cmp(&b.0.length_squared()));
    let (nearest, cell) = sites[0];
    let to_border = |(other, _): &(Vec2, IVec2)| nearest.midpoint(*other).dot((other - nearest).normalize());
    VoronoiSample { inset: sites[1..].iter().map(to_border).fold(f32::MAX, f32::min), value: random(cell, 2) }
}
