//! A prince with a crown, swept pauldrons and a wide cape that is bordered with ermine.

use glam::{Vec2, Vec3};

use crate::materials::*;
use crate::tools::curves::zigzag;
use crate::tools::piece::Piece;
use crate::tools::tube::Tube;
use crate::warlock::robes::{self, Cape};
use crate::warlock::{Character, body, head, staff};

pub(crate) fn character() -> Character {
    let upper = [
        [0.0, 7.5, 81.0, 4.0, 6.5],
        [0.0, 14.0, 81.0, 8.0, 11.5],
        [-0.5, 23.0, 81.5, 7.0, 11.5],
        [-1.5, 31.0, 85.0, 3.8, 6.5],
        [-4.0, 39.0, 95.0, 0.0, 0.0],
    ];
    let lower = [
        [0.0, 15.0, 78.0, 5.0, 8.6],
        [-0.5, 21.5, 75.0, 5.6, 9.0],
        [-1.0, 27.0, 73.0, 3.4, 6.0],
        [-1.5, 33.0, 73.5, 0.0, 0.0],
    ];
    let mut pieces = vec![
        head::scalp(head::hair),
        head::ponytail(head::hair),
        crown(),
        robes::collar(),
        robes::skirt(ROBE, 10.0, 1.0),
        robes::overskirt(),
        robes::tabard(),
        Cape { hem: 9.0, width: 34.0, tatters: 0.09, yoke: NIGHT, border: SNOW }.piece(),
        robes::pauldron(&upper),
        robes::pauldron(&lower).weighted(|_, _| vec![("Pauldron L", 3.0), ("Arm L", 1.0)]).detail(1.0),
        staff::horn(1.0, 133.0),
        staff::horn(-1.0, 128.0),
    ];
    pieces.extend(body::clothed(ROBE).into_iter().chain(head::elven()));
    Character { pieces, posture: &[] }
}

fn crown() -> Piece {
    let rings = [[1.0, 0.0, 116.0, 13.0, 12.5], [1.0, 0.0, 106.0, 9.0, 8.4], [1.0, 0.0, 99.5, 8.4, 7.4]];
    let tube = Tube::new(Vec3::X, &rings);
    let shape = |uv: Vec2| tube.at(uv.with_y(uv.y.max(0.45 * (1.0 - zigzag(uv.x * 5.0)))));
    Piece::new([10, 2], shape, |texel| {
        let at = Vec2::new(texel.off_centre(), texel.position.z - 103.5);
        jewel(gold(1.0 - 0.4 * texel.uv.y, texel) * 1.3, at, 1.8, texel)
    })
    .on("Hat")
    .detail(1.5)
}
