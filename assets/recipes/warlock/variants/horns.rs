//! A raider as broad as he is tall, in white fur and a helm with great horns, who carries a hammer.

use glam::{Vec3, vec3};

use crate::materials::*;
use crate::tools::paint::{Texel, rgb};
use crate::tools::piece::Piece;
use crate::tools::shapes::limb;
use crate::tools::stance::Handle::*;
use crate::tools::tube::Tube;
use crate::warlock::robes::{self, Cape};
use crate::warlock::staff::EMBER;
use crate::warlock::{Character, body, head};

pub(crate) fn character() -> Character {
    let helm = [[0.5, 0.0, 97.5, 9.4, 8.6], [0.5, 0.0, 104.0, 8.0, 7.4], [0.5, 0.0, 109.0, 0.0, 0.0]];
    let horns = [[1.0, 5.0, 101.0, 5.0], [0.0, 20.0, 102.0, 5.2], [4.0, 33.0, 112.0, 3.8], [14.0, 31.0, 131.0, 0.0]];
    let beard = [[6.0, 0.0, 92.0, 2.5, 5.6], [11.5, 0.0, 85.0, 5.0, 7.5], [17.0, 0.0, 68.0, 0.0, 0.0]];
    let shoulder = [
        [0.0, 14.0, 77.0, 6.0, 10.0],
        [0.0, 22.0, 76.0, 12.0, 17.0],
        [0.0, 33.0, 73.0, 12.0, 17.0],
        [0.0, 42.0, 69.0, 7.0, 11.0],
        [0.0, 46.0, 66.0, 0.0, 0.0],
    ];
    let belly = [[1.0, 0.0, 78.0, 10.5, 15.0], [3.0, 0.0, 67.0, 14.5, 18.0], [1.5, 0.0, 55.0, 11.0, 14.0]];
    let breastplate = |texel: &Texel| {
        let plate = edged(enamel(texel), texel.bottom(), 2.5, texel);
        jewel(plate, glam::vec2(texel.off_centre(), texel.position.z - 62.0), 3.0, texel)
    };
    let mut pieces = vec![
        head::face(head::features),
        head::scalp(head::black_hair),
        Piece::tube([6, 3], &Tube::new(Vec3::X, &beard), |texel| head::hair(texel) * rgb(0xe06820))
            .along(&[(0.3, "Head"), (1.0, "Chest")]),
        Piece::tube([10, 3], &Tube::new(Vec3::X, &helm), |texel| edged(iron(texel) * 0.6, texel.top(), 2.2, texel))
            .on("Hat"),
        limb([6, 6], &horns, |texel| horn(texel) * 1.25).on("Hat").mirrored(),
        limb([4, 1], &[[0.0, 33.0, 82.0, 4.5], [0.0, 44.0, 96.0, 0.0]], iron).on("Pauldron L").mirrored(),
        robes::pauldron(&shoulder),
        robes::mantle(22.0, fur),
        Piece::tube([10, 3], &Tube::new(Vec3::X, &belly), breastplate).along(&[(0.4, "Chest"), (1.0, "Waist")]),
        robes::skirt(NIGHT, 27.0, 1.1),
        Cape { hem: 34.0, width: 27.0, tatters: 0.16, yoke: NIGHT, border: NIGHT }.piece(),
        hammer(),
    ];
    pieces.extend(body::clothed(NIGHT));
    let posture = &[
        (Hips, [0.0, 0.0, -4.5]),
        (ChestTurn, [0.0, 5.0, 0.0]),
        (LeftWrist, [0.0, 7.0, -3.0]),
        (RightWrist, [4.0, -8.0, -4.0]),
        (RightHandTurn, [14.0, 6.0, 0.0]),
        (LeftAnkle, [0.0, 4.0, 0.0]),
        (RightAnkle, [0.0, -4.0, 0.0]),
    ];
    Character { pieces, posture }
}

/// The ember floats over its head.
fn hammer() -> Piece {
    let rings = [(-17.0, 0.0), (-16.0, 10.5), (0.0, 7.0), (16.0, 10.5), (17.0, 0.0)]
        .map(|(x, radius)| [x, 0.0, 0.0, radius, radius]);
    let tube = Tube::new(Vec3::Z, &rings);
    let paint = |texel: &Texel| trim(iron(texel), (texel.position.x - EMBER.x).abs() - 11.0, 2.5, texel);
    Piece::new([6, 4], |uv| tube.at(uv) + EMBER - vec3(0.0, 0.0, 17.0), paint).on("Staff")
}
