//! Pieces that many models share.

use glam::{Vec2, Vec3};

use super::curves::spline;
use super::noise::clouds;
use super::paint::Painter;
use super::piece::Piece;
use super::tube::Tube;

/// A round limb, horn or tail through points, each with its radius. It may bend by less than a half turn.
pub(crate) fn limb(quads: [usize; 2], points: &[[f32; 4]], paint: Painter) -> Piece {
    let leg = |from: usize, to: usize| Vec3::from_slice(&points[to]) - Vec3::from_slice(&points[from]);
    let (first, last) = (leg(0, 1), leg(points.len() - 2, points.len() - 1));
    let across = first.normalize().cross(last.normalize());
    let front = if across.length() > 0.1 { across } else { first.normalize().any_orthonormal_vector() };
    let rings: Vec<_> = points.iter().map(|&[x, y, z, radius]| [x, y, z, radius, radius]).collect();
    Piece::tube(quads, &Tube::new(front, &rings), paint)
}

/// A flat diamond that faces up, from `root` to `tip`, and is widest at `waist`. It passes for a limb from afar.
pub(crate) fn sliver([root, waist, tip]: [Vec3; 3], half_width: f32, paint: Painter) -> Piece {
    let across = (tip - root).cross(Vec3::Z).normalize() * half_width;
    let shape = |uv: Vec2| [root, waist + across * (2.0 * uv.x - 1.0), tip][(uv.y * 2.0).round() as usize];
    Piece::new([1, 2], shape, paint)
}

/// An ellipsoid with its poles up and down, displaced by noise by the share `rough` of its size.
pub(crate) fn lump(quads: [usize; 2], centre: [f32; 3], radii: [f32; 3], rough: f32, paint: Painter) -> Piece {
    let shape = |uv: Vec2| {
        let (sin, cos) = (uv.y * std::f32::consts::PI).sin_cos();
        let outward = (Vec2::from_angle(uv.x * std::f32::consts::TAU) * sin).extend(-cos);
        let swell = 1.0 + 4.0 * rough * (clouds(outward * 1.7 + Vec3::from(centre)) - 0.5);
        Vec3::from(centre) + outward * Vec3::from(radii) * swell
    };
    Piece::new(quads, shape, paint)
}

/// Both faces of a skin that is stretched from `root` to the curve through `rim`, and sags between its points.
pub(crate) fn membrane(root: [f32; 3], rim: &[[f32; 3]], paint: Painter) -> [Piece; 2] {
    let spans = rim.len() - 1;
    let rim: Vec<Vec3> = rim.iter().copied().map(Vec3::from).collect();
    let shape = |uv: Vec2| {
        let sag = super::curves::zigzag(uv.x * spans as f32);
        Vec3::from(root).lerp(spline(&rim, uv.x), uv.y * (1.0 - 0.22 * sag))
    };
    [Piece::new([2 * spans, 2], shape, paint), Piece::new([2 * spans, 2], |uv| shape(uv.with_x(1.0 - uv.x)), paint)]
}

/// A six-sided crystal from `root` to `tip`, which is widest at the share `waist` of the way.
pub(crate) fn crystal(root: Vec3, tip: Vec3, waist: f32, radius: f32, paint: Painter) -> Piece {
    let along = (tip - root).normalize();
    let front = along.any_orthonormal_vector();
    let shape = |uv: Vec2| {
        let (share, width) = [(0.0, 0.0), (waist, radius), (1.0, 0.0)][(uv.y * 2.0).round() as usize];
        let round = Vec2::from_angle(uv.x * std::f32::consts::TAU) * width;
        root.lerp(tip, share) + front * round.x + along.cross(front) * round.y
    };
    Piece::new([6, 2], shape, paint)
}
