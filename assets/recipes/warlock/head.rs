//! Faces, ears and hair.

use glam::{Vec2, Vec3, vec2, vec3};

use crate::materials::*;
use crate::tools::curves::{bump, ramp, zigzag};
use crate::tools::noise::clouds;
use crate::tools::paint::{Paint, Painter, Texel, inside, rgb};
use crate::tools::piece::Piece;
use crate::tools::tube::Tube;

pub(super) const EYE_HEIGHT: f32 = 96.0;

/// The face, with long ears and a white lock before each.
pub(super) fn elven() -> Vec<Piece> {
    let ear = [
        [1.5, 5.2, 94.5, 1.4, 0.7],
        [-0.5, 8.4, 96.6, 2.2, 0.8],
        [-3.0, 12.0, 100.2, 1.3, 0.55],
        [-6.0, 16.0, 105.5, 0.0, 0.0],
    ];
    let lock = [
        [5.0, 4.6, 101.0, 1.8, 1.0],
        [5.0, 6.6, 94.5, 2.0, 1.1],
        [6.4, 6.4, 87.0, 1.8, 1.1],
        [10.0, 6.0, 78.0, 0.0, 0.0],
    ];
    vec![
        face(features),
        Piece::tube([4, 3], &Tube::new(vec3(0.5, 0.0, 1.0), &ear), skin).on("Head").detail(1.3).mirrored(),
        Piece::tube([4, 3], &Tube::new(Vec3::X, &lock), hair)
            .along(&[(0.4, "Head"), (1.1, "Chest")])
            .detail(1.3)
            .mirrored(),
    ]
}

pub(super) fn face(paint: Painter) -> Piece {
    let rings = [
        [1.5, 0.0, 102.0, 5.6, 4.8],
        [1.8, 0.0, 98.0, 6.6, 5.7],
        [2.0, 0.0, 94.0, 6.2, 5.6],
        [2.8, 0.0, 90.0, 4.9, 4.1],
        [4.6, 0.0, 86.6, 2.4, 1.4],
    ];
    let tube = Tube::new(Vec3::X, &rings);
    let shape = |uv: Vec2| {
        // Most of the vertices and texels go to the front.
        let across = uv.x * 2.0 - 1.0;
        let at = tube.at(uv.with_x(0.5 + 0.5 * across * (0.4 + 0.6 * across * across)));
        let nose = 1.9 * bump(0.0, 1.3, at.y) * bump(93.6, 3.6, at.z) * ramp(91.5, 93.5, at.z);
        let socket = 0.7 * bump(2.8, 2.2, at.y.abs()) * bump(EYE_HEIGHT, 2.0, at.z);
        at + Vec3::X * (nose - socket) * ramp(2.0, 5.0, at.x)
    };
    Piece::new([14, 8], shape, paint).on("Head").detail(2.6)
}

pub(super) fn features(texel: &Texel) -> Paint {
    const FINE: f32 = 0.15;
    let (y, z) = (texel.position.y.abs(), texel.position.z);
    let eye = Vec2::from_angle(-0.28).rotate(vec2(y - 2.8, z - EYE_HEIGHT));
    let almond = eye.y.abs() - 0.62 * (1.0 - (eye.x / 1.55).powi(2));
    let brow = (z - 97.0 - 0.42 * (y - 1.0)).abs() - 0.42 * ramp(6.5, 2.0, y) * ramp(0.5, 1.3, y) + 0.05;
    let mouth = (z - 90.4 + 0.08 * y * y).abs() - 0.18 * ramp(2.4, 0.8, y) + 0.04;

    let shadows = 0.55 * ramp(2.3, 0.6, (eye * vec2(0.8, 1.3)).length())
        + 0.35 * bump(3.9, 1.6, y) * bump(91.8, 2.0, z)
        + 0.45 * bump(0.0, 1.4, y) * bump(92.2, 0.7, z);
    let face = SKIN
        .lerp(rgb(0x8c4a48), shadows)
        .lerp(rgb(0xffe2c4), 0.7 * bump(0.0, 0.7, y) * bump(95.0, 2.6, z))
        .lerp(INK, inside(almond - 0.24, FINE))
        .lerp(rgb(0xfff8c0).lerp(rgb(0xff9a20), ramp(0.3, 1.3, eye.x.abs())), inside(almond, FINE))
        .lerp(rgb(0x5a4a48), inside(brow, FINE))
        .lerp(rgb(0x6e3234), inside(mouth, FINE));
    skin(texel).lerp(face, ramp(1.0, 3.5, texel.position.x))
}

/// Strands run down the piece.
pub(super) fn hair(texel: &Texel) -> Paint {
    let round = Vec2::from_angle(texel.uv.x * std::f32::consts::TAU) * 3.5;
    let strands = clouds(round.extend(texel.top() * 0.09));
    rgb(0xb8aca8).lerp(SNOW, ramp(0.25, 0.6, strands))
}

pub(super) fn black_hair(texel: &Texel) -> Paint {
    hair(texel).powf(3.0) * rgb(0x241c30)
}

/// Hair that is swept back from the brow to the nape.
pub(super) fn scalp(paint: Painter) -> Piece {
    let rings = [
        [1.0, 0.0, 105.4, 0.0, 0.0],
        [1.0, 0.0, 104.0, 5.0, 4.4],
        [0.6, 0.0, 100.2, 7.9, 6.6],
        [-0.8, 0.0, 94.5, 7.4, 6.6],
        [-2.0, 0.0, 87.0, 5.4, 5.6],
    ];
    let tube = Tube::new(Vec3::X, &rings);
    let length = |u: f32| 0.5 + 0.5 * ramp(0.14, 0.32, (u - 0.5).abs());
    Piece::new([14, 4], |uv| tube.displaced(uv.with_y(uv.y * length(uv.x)), 0.5 * uv.y * zigzag(uv.x * 7.0)), paint)
        .on("Head")
        .detail(1.4)
}

pub(super) fn ponytail(paint: Painter) -> Piece {
    let tail = [
        [-3.0, 0.0, 103.0, 2.6, 2.6],
        [-7.5, 0.0, 106.5, 2.0, 2.0],
        [-15.0, 0.0, 104.0, 5.5, 4.0],
        [-20.0, 0.0, 94.0, 6.5, 4.0],
        [-22.0, 0.0, 82.0, 4.5, 2.8],
        [-28.0, 0.0, 68.0, 0.0, 0.0],
    ];
    let tied = move |texel: &Texel| trim(paint(texel), texel.top() - 5.0, 2.6, texel);
    Piece::tube([6, 7], &Tube::new(Vec3::Y, &tail), tied)
        .along(&[(0.2, "Head"), (0.45, "Hair 1"), (0.85, "Hair 2")])
        .detail(1.3)
}
