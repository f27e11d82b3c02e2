//! A shield-maiden in dark armour, with wide wings in place of a cape, a crested helm and a spear.

use glam::{Vec2, Vec3};

use crate::materials::*;
use crate::tools::curves::{ramp, spline, zigzag};
use crate::tools::paint::{TEAM, Texel, inside, rgb};
use crate::tools::piece::Piece;
use crate::tools::shapes::membrane;
use crate::tools::stance::Handle::*;
use crate::tools::tube::Tube;
use crate::warlock::staff::EMBER;
use crate::warlock::{Character, body, head, robes};

const FEATHERS: usize = 6;

pub(crate) fn character() -> Character {
    let helm = [[0.5, 0.0, 98.0, 8.8, 7.6], [0.5, 0.0, 104.0, 6.8, 6.0], [0.5, 0.0, 108.0, 0.0, 0.0]];
    let crest = [
        [8.0, 0.0, 104.0, 0.0, 0.0],
        [3.0, 0.0, 113.0, 3.0, 6.0],
        [-9.0, 0.0, 113.0, 3.4, 6.5],
        [-20.0, 0.0, 101.0, 0.0, 0.0],
    ];
    let fin = [[3.0, 11.0, 115.0], [-5.0, 16.0, 113.0], [-9.0, 14.0, 104.0]];
    let [fin, _] = membrane([2.0, 7.0, 99.0], &fin, |_| SNOW);
    let shoulder = [
        [0.0, 8.0, 81.0, 4.0, 6.5],
        [0.0, 15.0, 80.0, 7.5, 10.0],
        [0.0, 22.0, 78.0, 5.5, 8.0],
        [0.0, 27.0, 75.0, 0.0, 0.0],
    ];
    let point =
        Tube::new(Vec3::Y, &[[0.0, 0.0, 8.0, 0.0, 0.0], [0.0, 0.0, 17.0, 6.0, 2.5], [0.0, 0.0, 44.0, 0.0, 0.0]]);
    let golden = |texel: &Texel| head::hair(texel) * rgb(0xffd060);
    let mut pieces = vec![
        head::face(head::features),
        head::scalp(golden),
        head::ponytail(golden),
        Piece::tube([10, 3], &Tube::new(Vec3::X, &helm), |texel| edged(iron(texel), texel.top(), 1.8, texel)).on("Hat"),
        Piece::tube([4, 5], &Tube::new(Vec3::Y, &crest), |texel| cloth(TEAM, texel) * 1.1).on("Hat"),
        fin.on("Hat").mirrored(),
        robes::pauldron(&shoulder),
        robes::skirt(NIGHT, 26.0, 0.9),
        robes::tabard(),
        wing(),
        Piece::new([4, 2], |uv| point.at(uv) + EMBER, steel).on("Staff"),
    ];
    pieces.extend(body::clothed(NIGHT));
    Character { pieces, posture: &[(ChestTurn, [0.0, -2.0, 0.0]), (RightHandTurn, [0.0, 8.0, 0.0])] }
}

/// Feathers hang from the leading edge: a dark bone, coverts of the team's colour, and white tips.
fn wing() -> Piece {
    let edge = [[-8.0, 3.0, 80.0], [-5.0, 20.0, 92.0], [-1.0, 39.0, 101.0], [-7.0, 58.0, 106.0]].map(Vec3::from);
    let tips = [[-38.0, 4.0, 68.0], [-48.0, 26.0, 80.0], [-46.0, 54.0, 94.0], [-24.0, 76.0, 110.0]].map(Vec3::from);
    let shape = |uv: Vec2| {
        let length = 1.0 - 0.24 * zigzag(uv.x * FEATHERS as f32) * ramp(0.6, 1.0, uv.y);
        let camber = Vec3::Z * 9.0 * uv.y * (1.0 - uv.y);
        spline(&edge, uv.x).lerp(spline(&tips, uv.x), uv.y * length) + camber
    };
    let paint = |texel: &Texel| {
        let parting = zigzag(texel.uv.x * FEATHERS as f32);
        let coverts = inside(texel.uv.y - 0.66 + 0.12 * parting, 0.02);
        let feather = SNOW.lerp(TEAM * (0.8 + 0.5 * texel.uv.y), coverts) * (1.0 - 0.4 * ramp(0.75, 1.0, parting));
        feather.lerp(NIGHT, inside(texel.uv.y - 0.14, 0.02))
    };
    Piece::new([2 * FEATHERS, 3], shape, paint).on("Wing L").mirrored()
}
