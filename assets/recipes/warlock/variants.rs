//! Six heads and six staves, so that warlocks differ in outline as well as in colour.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

use super::head::{self, hair};
use super::staff::{self, EMBER};
use crate::materials::*;
use crate::tools::curves::{ramp, zigzag};
use crate::tools::paint::{Painter, TEAM, Texel};
use crate::tools::piece::Piece;
use crate::tools::shapes::{limb, membrane};
use crate::tools::tube::Tube;

/// A limb about the staff's ember.
fn prong(points: &[[f32; 4]], paint: Painter) -> Piece {
    let placed: Vec<_> =
        points.iter().map(|&[x, y, z, radius]| (EMBER + Vec3::new(x, y, z)).extend(radius).to_array()).collect();
    limb([4, points.len() + 1], &placed, paint).on("Staff")
}

/// A ponytail, and two horns of gold.
pub(crate) fn prince() -> Vec<Piece> {
    vec![head::scalp(), head::circlet(), head::ponytail(), staff::horn(1.0, 133.0), staff::horn(-1.0, 128.0)]
}

/// A wide hat with a bent point, and a crook.
pub(crate) fn hat() -> Vec<Piece> {
    let brim =
        Tube::new(Vec3::X, &[[0.0, 0.0, 98.5, 21.0, 20.0], [0.0, 0.0, 101.5, 14.0, 13.5], [0.0, 0.0, 103.0, 7.5, 7.0]]);
    let felt = |texel: &Texel| edged(cloth(TEAM, texel), texel.top(), 1.5, texel);
    let crown = |texel: &Texel| trim(cloth(ROBE, texel) * 1.3, texel.top() - 3.0, 3.0, texel);
    vec![
        head::scalp(),
        Piece::tube([12, 2], &brim, felt).on("Head"),
        limb(
            [8, 6],
            &[[0.0, 0.0, 102.0, 8.2], [-2.0, 0.0, 114.0, 5.2], [-7.0, 0.0, 125.0, 2.8], [-18.0, 0.0, 129.0, 0.0]],
            crown,
        )
        .on("Head"),
        prong(
            &[
                [0.0, 0.0, -16.0, 2.0],
                [0.0, 11.0, -6.0, 2.4],
                [0.0, 11.0, 10.0, 2.2],
                [0.0, -2.0, 16.0, 1.8],
                [0.0, -12.0, 7.0, 0.0],
            ],
            leather,
        ),
    ]
}

/// Great horns, and a trident.
pub(crate) fn horns() -> Vec<Piece> {
    let tine = |y: f32| {
        prong(
            &[[0.0, 0.0, -15.0, 2.0], [0.0, y, -8.0, 2.0], [0.0, 1.15 * y, 8.0, 1.5], [0.0, 1.1 * y, 26.0, 0.0]],
            iron,
        )
    };
    vec![
        head::scalp(),
        head::circlet(),
        limb(
            [6, 5],
            &[[2.0, 4.0, 101.0, 3.4], [0.0, 15.0, 105.0, 3.2], [3.0, 22.0, 115.0, 2.2], [10.0, 18.0, 127.0, 0.0]],
            horn,
        )
        .on("Head")
        .mirrored(),
        tine(10.0),
        tine(-10.0),
        prong(&[[0.0, 0.0, 10.0, 0.0], [0.0, 0.0, 16.0, 2.4], [0.0, 0.0, 33.0, 0.0]], iron),
    ]
}

/// A deep hood, and a scythe.
pub(crate) fn hood() -> Vec<Piece> {
    let rings = [
        [-14.0, 0.0, 116.0, 0.0, 0.0],
        [-2.0, 0.0, 108.0, 8.0, 6.0],
        [1.5, 0.0, 100.0, 10.5, 9.0],
        [0.0, 0.0, 90.0, 9.5, 9.5],
        [-1.0, 0.0, 83.0, 9.0, 11.0],
    ];
    let cowl = Tube::new(Vec3::X, &rings);
    let shape = |uv: Vec2| {
        let opening = 0.14 * ramp(0.3, 0.6, uv.y);
        cowl.at(uv.with_x(0.5 + opening + uv.x * (1.0 - 2.0 * opening)))
    };
    let blade = Tube::new(
        Vec3::Z,
        &[
            [-5.0, 0.0, 12.0, 4.0, 1.2],
            [10.0, 0.0, 16.0, 5.5, 2.2],
            [27.0, 0.0, 12.0, 3.8, 1.6],
            [40.0, 0.0, 0.0, 0.0, 0.0],
        ],
    );
    vec![
        Piece::new([10, 6], shape, |texel| edged(cloth(TEAM, texel), texel.side(), 1.4, texel)).on("Head"),
        prong(&[[0.0, 0.0, -15.0, 1.8], [-9.0, 0.0, -2.0, 1.8], [-3.0, 0.0, 15.0, 1.8]], gilded),
        Piece::new([4, 5], |uv| blade.at(uv) + EMBER, |texel| iron(texel) * 1.6).on("Staff"),
    ]
}

/// A halo of rays, and a ring.
pub(crate) fn sun() -> Vec<Piece> {
    let rays = |uv: Vec2| {
        let reach = 8.0 + uv.y * (7.0 + 11.0 * zigzag(uv.x * 7.0));
        let Vec2 { x, y } = Vec2::from_angle((uv.x * 220.0 - 20.0).to_radians()) * reach;
        Vec3::new(-6.0 - 0.55 * y, x, 99.0 + 0.85 * y)
    };
    let ring = |uv: Vec2| {
        let [round, across] = [uv.y, uv.x].map(|share| Vec2::from_angle(share * std::f32::consts::TAU));
        EMBER + (round * (13.0 + 2.0 * across.y)).extend(2.0 * across.x).zxy()
    };
    vec![
        head::scalp(),
        head::circlet(),
        Piece::new([14, 1], rays, |texel| gold(0.55 + 0.5 * texel.uv.y, texel) * 1.3).on("Head"),
        Piece::new([4, 10], ring, gilded).on("Staff"),
    ]
}

/// A winged helm with a crest, and a staff with wings.
pub(crate) fn wings() -> Vec<Piece> {
    let helm =
        Tube::new(Vec3::X, &[[0.5, 0.0, 98.0, 8.4, 7.2], [0.5, 0.0, 104.0, 6.2, 5.4], [0.5, 0.0, 107.0, 0.0, 0.0]]);
    let [feathers, _] = membrane(
        [2.0, 6.5, 99.0],
        &[[0.0, 14.0, 122.0], [-9.0, 22.0, 118.0], [-14.0, 21.0, 107.0], [-12.0, 13.0, 98.0]],
        hair,
    );
    let pinion = |side: f32| {
        let rim = [vec2(7.0, 22.0), vec2(19.0, 15.0), vec2(21.0, 2.0), vec2(12.0, -9.0)]
            .map(|at| (EMBER + Vec3::new(0.0, side * at.x, at.y)).to_array());
        let [front, _] = membrane((EMBER + Vec3::new(0.0, side * 3.0, -13.0)).to_array(), &rim, |texel| {
            gold(0.45 + 0.6 * zigzag(texel.uv.x * 3.0), texel) * 1.2
        });
        front.on("Staff")
    };
    vec![
        head::scalp(),
        Piece::tube([10, 3], &helm, gilded).on("Head"),
        feathers.on("Head").mirrored(),
        pinion(1.0),
        pinion(-1.0),
    ]
}
