//! The column that a warlock stands on, on the podium and in the lobby. Its top is at height 0.

use std::f32::consts::TAU;

use cinderlock_mdx::{Image, Model};
use glam::{Vec2, vec2};

use crate::materials::{cloth, flame_sign, gilded, gold};
use crate::tools::assemble::assemble;
use crate::tools::curves::{ramp, zigzag};
use crate::tools::noise::clouds;
use crate::tools::paint::{Paint, Painter, TEAM, Texel, inside, rgb};
use crate::tools::piece::Piece;
use crate::tools::skeleton::Skeleton;

const SIDES: usize = 12;

fn marble(texel: &Texel) -> Paint {
    let vein = ramp(0.03, 0.0, (clouds(texel.position / 26.0) - 0.5).abs());
    rgb(0x8c8490) * (0.8 + 0.35 * clouds(texel.position / 9.0)) * (1.0 - 0.25 * vein)
}

fn shaft(texel: &Texel) -> Paint {
    let flutes = 0.6 + 0.4 * ramp(1.0, 0.3, zigzag(texel.uv.x * SIDES as f32));
    marble(texel) * flutes * (0.3 + 0.6 * ramp(-420.0, -20.0, texel.position.z))
}

fn floor(texel: &Texel) -> Paint {
    let ring = inside((texel.position.truncate().length() - 42.0).abs() - 2.5, 1.0);
    (marble(texel) * 0.7).lerp(gold(0.6, texel), ring)
}

fn banner(texel: &Texel) -> Paint {
    let hem = inside(texel.side().min(texel.top()) - 3.5, 1.0);
    let sign_at = vec2(texel.position.x, texel.position.z + 58.0);
    flame_sign(cloth(TEAM, texel), sign_at, 17.0, texel).lerp(gold(0.7, texel), hem)
}

/// A surface of revolution with sharp steps, from `[height, radius]` pairs that run upward.
fn turned(profile: &[[f32; 2]], paint: Painter) -> Piece {
    let steps = profile.len() - 1;
    let shape = |uv: Vec2| {
        let [height, radius] = profile[(uv.y * steps as f32).round() as usize];
        (Vec2::from_angle(uv.x * TAU) * radius).extend(height)
    };
    Piece::new([SIDES, steps], shape, paint)
}

fn capital() -> Vec<Piece> {
    vec![
        turned(&[[-26.0, 0.0], [-26.0, 46.0], [-14.0, 57.0]], marble),
        turned(&[[-14.0, 57.0], [-11.0, 61.0], [-3.0, 61.0], [0.0, 57.0]], gilded),
        turned(&[[0.0, 57.0], [0.0, 0.0]], floor),
    ]
}

/// The column's top alone.
pub(crate) fn turntable() -> (Model, Image) {
    assemble("turntable", &Skeleton::new(&[]), &capital(), 128)
}

/// A banner in the team's colour hangs on its south side.
pub(crate) fn column() -> (Model, Image) {
    let drape = |uv: Vec2| {
        let length = 84.0 + 22.0 * (1.0 - (2.0 * uv.x - 1.0).abs());
        (Vec2::from_angle((0.65 + 0.2 * uv.x) * TAU) * 54.0).extend(-16.0 - length * (1.0 - uv.y))
    };
    let mut pieces = capital();
    pieces.push(turned(&[[-900.0, 50.0], [-300.0, 48.0], [-24.0, 46.0]], shaft).detail(0.35));
    pieces.push(Piece::new([4, 2], drape, banner).detail(1.6));
    assemble("podium", &Skeleton::new(&[]), &pieces, 256)
}
