//! A priestess in white, with black hair and a great sun behind her head.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use crate::materials::*;
use crate::tools::curves::zigzag;
use crate::tools::paint::{TEAM, Texel, inside};
use crate::tools::piece::Piece;
use crate::tools::stance::Handle::*;
use crate::tools::tube::Tube;
use crate::warlock::robes::{self, Cape};
use crate::warlock::staff::EMBER;
use crate::warlock::{Character, body, head};

const RAYS: usize = 9;
const SUN_CENTRE: Vec3 = vec3(-24.0, 0.0, 113.0);
/// The sun leans back this way, so that it shows from above whichever way she faces.
const SUN_UP: Vec3 = vec3(-0.92, 0.0, 0.39);

pub(crate) fn character() -> Character {
    let ring = |uv: Vec2| {
        let [round, across] = [uv.y, uv.x].map(|share| Vec2::from_angle(share * TAU));
        EMBER + (round * (13.0 + 2.0 * across.y)).extend(2.0 * across.x).zxy()
    };
    let mut pieces = vec![
        head::face(head::features),
        head::scalp(head::black_hair),
        head::ponytail(head::black_hair),
        sun(),
        Piece::tube([10, 1], &Tube::lathe(&[[99.0, 8.4], [102.5, 8.2]]), |texel| gilded(texel) * 1.3).on("Head"),
        robes::mantle(21.0, |texel| edged(cloth(TEAM, texel) * 1.1, texel.bottom(), 2.0, texel)),
        robes::skirt(SNOW, 6.0, 1.2),
        robes::tabard(),
        Cape { hem: 8.0, width: 15.0, tatters: 0.05, yoke: NIGHT, border: NIGHT }.piece(),
        Piece::new([4, 10], ring, gilded).on("Staff"),
    ];
    pieces.extend(body::clothed(SNOW));
    Character { pieces, posture: &[(ChestTurn, [0.0, -3.0, 0.0]), (LeftWrist, [2.0, 2.0, 7.0])] }
}

fn sun() -> Piece {
    let shape = |uv: Vec2| {
        let reach = [0.0, 18.0, 21.0 + 16.0 * zigzag(uv.x * RAYS as f32)][(uv.y * 2.0).round() as usize];
        let Vec2 { x: up, y: across } = Vec2::from_angle((uv.x - 0.5) * TAU) * reach;
        SUN_CENTRE + SUN_UP * up + Vec3::Y * across
    };
    let paint = |texel: &Texel| {
        let radius = texel.position.distance(SUN_CENTRE);
        let disc = (gold(1.1 - radius / 30.0, texel) * 1.3).lerp(INK, inside(11.5 - radius, CRISP));
        let facet = if (texel.uv.x * RAYS as f32).fract() < 0.5 { 1.0 } else { 0.68 };
        let ray = edged(TEAM * facet, texel.bottom(), 2.6, texel);
        trim(disc.lerp(ray, inside(16.0 - radius, CRISP)), radius - 16.0, 1.6, texel)
    };
    Piece::new([2 * RAYS, 2], shape, paint).on("Hat").detail(0.7)
}
