//! A gaunt reaper with a skull under a tall hood, a cloak in tatters and a long scythe.

use glam::{Vec2, Vec3, vec2};

use crate::materials::*;
use crate::tools::curves::{ramp, zigzag};
use crate::tools::paint::{Paint, TEAM, Texel, inside, rgb};
use crate::tools::piece::Piece;
use crate::tools::stance::Handle::*;
use crate::tools::tube::Tube;
use crate::warlock::robes::{self, Cape};
use crate::warlock::staff::{self, EMBER};
use crate::warlock::{Character, body, head};

pub(crate) fn character() -> Character {
    let shawl =
        |texel: &Texel| (cloth(TEAM, texel) * 1.1).lerp(cloth(SNOW, texel), inside(texel.bottom() - 3.5, CRISP));
    let mut pieces = vec![
        head::face(skull),
        head::scalp(|_| SNOW * 0.9),
        hood(),
        robes::mantle(21.0, shawl),
        robes::skirt(NIGHT, 7.0, 0.85),
        robes::tabard(),
        Cape { hem: 2.0, width: 19.0, tatters: 0.3, yoke: NIGHT, border: SNOW }.piece(),
        staff::prong(&[[0.0, 0.0, -15.0, 2.0], [0.0, -9.0, -2.0, 2.2], [0.0, -4.0, 17.0, 2.2]], iron),
        blade(),
    ];
    pieces.extend(body::clothed(NIGHT));
    let posture = &[(ChestTurn, [0.0, 9.0, 0.0]), (HeadTurn, [0.0, -10.0, 0.0]), (LeftWrist, [3.0, -6.0, 0.0])];
    Character { pieces, posture }
}

fn skull(texel: &Texel) -> Paint {
    let (y, z) = (texel.position.y.abs(), texel.position.z);
    let eye = vec2(y - 2.8, z - head::EYE_HEIGHT).length();
    let nose = y + 0.45 * (z - 94.0).abs() + 0.4 * (z - 93.0) - 0.7;
    let teeth = ((z - 89.8).abs() - 1.3).max(zigzag(y / 1.3) - 0.25).min((z - 89.8).abs() - 0.2);
    let face = SNOW.lerp(INK, inside((eye - 2.1).min(nose).min(teeth), 0.2)).lerp(rgb(0xffd060), ramp(1.0, 0.5, eye));
    SNOW.lerp(face, ramp(1.0, 3.5, texel.position.x))
}

fn hood() -> Piece {
    let rings = [
        [-24.0, 0.0, 132.0, 0.0, 0.0],
        [-7.0, 0.0, 118.0, 7.5, 6.0],
        [0.0, 0.0, 105.0, 12.5, 11.5],
        [0.0, 0.0, 94.0, 12.0, 12.5],
        [-1.0, 0.0, 85.0, 10.0, 11.0],
    ];
    let cowl = Tube::new(Vec3::X, &rings);
    let shape = |uv: Vec2| {
        let opening = 0.15 * ramp(0.3, 0.55, uv.y);
        cowl.at(uv.with_x(0.5 + opening + uv.x * (1.0 - 2.0 * opening)))
    };
    let paint = |texel: &Texel| {
        let lining = inside(texel.side() - 3.0 * ramp(0.25, 0.45, texel.uv.y) + CRISP, CRISP);
        (cloth(TEAM, texel) * 1.1).lerp(INK, lining)
    };
    Piece::new([10, 8], shape, paint).on("Hat")
}

/// It lies flat enough to show its face to the camera.
fn blade() -> Piece {
    let rings = [
        [-9.0, 0.0, 15.0, 5.0, 1.2],
        [10.0, -7.0, 21.0, 9.5, 1.8],
        [34.0, -7.0, 19.0, 8.0, 1.6],
        [53.0, 3.0, 9.0, 4.5, 1.2],
        [64.0, 19.0, -6.0, 0.0, 0.0],
    ];
    let tube = Tube::new(Vec3::new(0.0, -0.75, 0.66), &rings);
    let paint = |texel: &Texel| steel(texel).lerp(INK, inside(0.72 - zigzag(texel.uv.x), 0.05));
    Piece::new([4, 8], |uv| tube.at(uv) + EMBER, paint).on("Staff")
}
