//! An old wizard who stoops under a vast hat, with a white beard, a round robe and a crook.

use glam::{Vec2, Vec3};

use crate::materials::*;
use crate::tools::curves::ramp;
use crate::tools::paint::{TEAM, Texel, inside};
use crate::tools::piece::Piece;
use crate::tools::shapes::limb;
use crate::tools::stance::Handle::*;
use crate::tools::tube::Tube;
use crate::warlock::robes::{self, Cape};
use crate::warlock::{Character, body, head, staff};

pub(crate) fn character() -> Character {
    let beard = [
        [6.0, 0.0, 92.5, 2.5, 5.6],
        [10.5, 0.0, 84.0, 5.5, 9.5],
        [15.0, 0.0, 72.0, 5.0, 8.5],
        [17.5, 0.0, 59.0, 3.0, 5.0],
        [23.0, 0.0, 46.0, 0.0, 0.0],
    ];
    let whisker = [[8.6, 0.3, 92.2, 1.2], [10.0, 6.0, 90.5, 2.0], [10.0, 13.0, 92.0, 0.0]];
    let crook = [
        [0.0, 0.0, -16.0, 2.2],
        [0.0, -13.0, -6.0, 3.0],
        [0.0, -13.0, 12.0, 2.8],
        [0.0, 2.0, 19.0, 2.2],
        [0.0, 13.0, 8.0, 0.0],
    ];
    let mut pieces = vec![
        head::face(head::features),
        head::scalp(head::hair),
        Piece::tube([8, 6], &Tube::new(Vec3::X, &beard), head::hair).along(&[(0.15, "Head"), (0.5, "Chest")]),
        limb([4, 3], &whisker, head::hair).on("Head").mirrored(),
        brim(),
        cone(),
        robes::mantle(23.0, |texel| edged(cloth(TEAM, texel), texel.bottom(), 1.5, texel)),
        robes::skirt(NIGHT, 7.0, 1.4),
        robes::tabard(),
        Cape { hem: 16.0, width: 27.0, tatters: 0.03, yoke: NIGHT, border: SNOW }.piece(),
        staff::prong(&crook, horn),
    ];
    pieces.extend(body::clothed(NIGHT));
    Character {
        pieces,
        posture: &[
            (Hips, [0.0, 0.0, -2.0]),
            (ChestTurn, [0.0, 7.0, 0.0]),
            (HeadTurn, [0.0, -14.0, 0.0]),
            (RightWrist, [3.0, -6.0, 0.0]),
        ],
    }
}

/// It is turned up in front, to show the face from above.
fn brim() -> Piece {
    let rings = [[-4.0, 0.0, 99.0, 31.0, 32.0], [-2.0, 0.0, 101.0, 20.0, 20.5], [0.0, 0.0, 103.0, 9.0, 9.0]];
    let tube = Tube::lathe(&[[0.0, 1.0], [1.0, 1.0]]);
    let shape = |uv: Vec2| {
        let [x, _, z, depth, width] = rings[(uv.y * 2.0).round() as usize];
        let outward = tube.at(uv).with_z(0.0);
        let curl = 7.0 * ramp(0.2, 1.0, outward.x) + 2.0 * (uv.x * 3.0 * std::f32::consts::TAU).cos();
        Vec3::new(x, 0.0, z + curl * (1.0 - uv.y).powi(2)) + outward * Vec3::new(depth, width, 0.0)
    };
    let felt = |texel: &Texel| {
        let rim = texel.top() - 3.2;
        trim((cloth(TEAM, texel) * 1.12).lerp(cloth(NIGHT, texel), inside(rim, CRISP)), rim, 0.9, texel)
    };
    Piece::new([18, 2], shape, felt).on("Hat")
}

fn cone() -> Piece {
    let spine = [[0.0, 0.0, 101.5, 13.0], [-2.0, 0.0, 116.0, 8.5], [-8.0, 0.0, 132.0, 4.6], [-26.0, 0.0, 137.0, 0.0]];
    let banded = |texel: &Texel| {
        let band = texel.top() - 10.0;
        trim(cloth(NIGHT * 1.4, texel).lerp(cloth(SNOW, texel), inside(band, CRISP)), band, 1.2, texel)
    };
    limb([10, 7], &spine, banded).on("Hat")
}
