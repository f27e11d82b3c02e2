//! A staff of dark wood, with an ember that floats over it.

use glam::{Vec2, Vec3, vec3};

use crate::materials::*;
use crate::tools::curves::{ramp, zigzag};
use crate::tools::noise::clouds;
use crate::tools::paint::{Painter, TEAM, Texel, inside, rgb};
use crate::tools::piece::{Piece, Shading};
use crate::tools::shapes::limb;
use crate::tools::tube::Tube;

pub(super) const GRIP: Vec3 = vec3(18.5, -22.0, 60.0);
pub(super) const EMBER: Vec3 = vec3(GRIP.x, GRIP.y, 116.0);

const GLOW_RADIUS: f32 = 24.0;

pub(super) fn pieces() -> Vec<Piece> {
    let shaft = Tube::lathe(&[[1.0, 0.0], [10.0, 1.7], [40.0, 1.3], [70.0, 1.5], [98.0, 1.6]]);
    let wood = |texel: &Texel| {
        let z = texel.position.z;
        let grain = rgb(0x2a1816).lerp(rgb(0x5c3626), clouds(texel.position * vec3(1.0, 1.0, 0.1)));
        let ribbon = TEAM * (0.55 + 0.45 * ramp(0.0, 0.5, zigzag(z / 3.5 + texel.uv.x)));
        let wrapped = trim(grain.lerp(ribbon, inside(78.0 - z, CRISP)), z - 78.0, 2.0, texel);
        wrapped.lerp(gilded(texel), inside(z - 13.0, CRISP))
    };
    let boss = Tube::lathe(&[[94.0, 1.5], [98.0, 2.4], [101.5, 4.0], [104.0, 2.0], [107.0, 0.0]]);
    let crystal = Tube::lathe(&[[-8.0, 0.0], [-1.5, 4.8], [9.0, 0.0]]);
    let fire = |texel: &Texel| {
        let facet = zigzag(texel.uv.x * 5.0) * 0.5 + zigzag(texel.uv.y) * 0.6;
        rgb(0xff5a10).lerp(rgb(0xfff4b0), ramp(0.15, 1.0, facet))
    };
    let card = |uv: Vec2| EMBER + vec3(0.0, uv.x - 0.5, uv.y - 0.5) * 2.0 * GLOW_RADIUS;
    vec![
        upright([5, 4], shaft, wood),
        upright([6, 4], boss, gilded),
        Piece::new([5, 2], |uv| crystal.at(uv) + EMBER, fire).on("Ember").shading(Shading::Unlit),
        Piece::new([1, 1], card, |_| TEAM).on("Glow").shading(Shading::TeamGlow),
    ]
}

fn upright(quads: [usize; 2], tube: Tube, paint: Painter) -> Piece {
    Piece::new(quads, |uv| tube.at(uv) + GRIP.with_z(0.0), paint).on("Staff")
}

pub(super) fn horn(side: f32, tip: f32) -> Piece {
    let rings = [
        [0.0, side * 1.0, 100.0, 1.5, 2.0],
        [0.0, side * 8.0, 106.0, 1.5, 2.6],
        [0.0, side * 10.5, 115.0, 1.3, 2.3],
        [0.0, side * 7.5, 124.0, 0.9, 1.4],
        [0.0, side * 2.5, tip, 0.0, 0.0],
    ];
    upright([4, 6], Tube::new(Vec3::X, &rings), gilded)
}

/// A limb through points that are measured from the ember.
pub(super) fn prong(points: &[[f32; 4]], paint: Painter) -> Piece {
    let placed: Vec<_> =
        points.iter().map(|&[x, y, z, radius]| (EMBER + vec3(x, y, z)).extend(radius).to_array()).collect();
    limb([4, points.len() + 1], &placed, paint).on("Staff")
}
