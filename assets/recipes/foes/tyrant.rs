//! A horned king in armour as white as ash, with wings of fire and a burning sword.

use cinderlock_mdx::{Image, Model};
use glam::{Vec3, vec2};

use super::biped::{self, ARM, Anatomy, LEG};
use crate::materials::*;
use crate::tools::curves::{ramp, zigzag};
use crate::tools::noise::clouds;
use crate::tools::paint::{Texel, rgb};
use crate::tools::piece::{Piece, Shading};
use crate::tools::shapes::{limb, lump, membrane};
use crate::tools::tube::Tube;

pub(crate) fn bake() -> (Model, Image) {
    let plate = |texel: &Texel| edged(steel(texel), texel.top().min(texel.bottom()), 1.3, texel);
    let cuirass = |texel: &Texel| {
        let Vec3 { x, y, z } = texel.position;
        let ribbed = [57.0, 62.0, 67.0]
            .into_iter()
            .fold(steel(texel).lerp(NIGHT, ramp(67.5, 66.5, z - 0.45 * y.abs())), |under, rib| {
                trim(under, z - rib - 0.45 * y.abs(), 0.9, texel)
            });
        if x > 0.0 { jewel(ribbed, vec2(y, z - 75.0), 3.4, texel) } else { ribbed }
    };
    let wing = |texel: &Texel| {
        let heat = texel.uv.y + 0.5 * (clouds(texel.position * 0.12) - 0.5);
        let fire = rgb(0x380818).lerp(rgb(0xd81420), ramp(0.1, 0.6, heat)).lerp(rgb(0xffc840), ramp(0.65, 1.05, heat));
        fire.lerp(INK, ramp(0.24, 0.14, zigzag(texel.uv.x * 4.0)))
    };
    let flesh = |texel: &Texel| hide(rgb(0x100c14), rgb(0x40303c), texel);
    let blade = |texel: &Texel| rgb(0xfff4c0).lerp(rgb(0xff5008), ramp(0.1, 0.9, zigzag(texel.uv.x * 2.0)));
    let rings = [
        [0.0, 0.0, 87.0, 4.0, 5.0],
        [0.0, 0.0, 82.0, 9.0, 15.0],
        [1.5, 0.0, 73.0, 12.0, 16.5],
        [0.5, 0.0, 62.0, 8.5, 11.0],
        [0.0, 0.0, 52.0, 7.5, 9.5],
    ];
    let skirt = Tube::new(
        Vec3::X,
        &[[0.0, 0.0, 55.0, 8.5, 10.5], [-1.0, 0.0, 42.0, 13.0, 16.0], [-3.0, 0.0, 22.0, 17.0, 20.0]],
    );
    let dome =
        Tube::new(Vec3::X, &[[0.0, 22.0, 77.0, 11.0, 11.5], [0.0, 20.0, 86.0, 9.0, 9.0], [0.0, 18.0, 90.0, 0.0, 0.0]]);
    let sword = Tube::new(
        Vec3::Z,
        &[
            [18.0, -28.0, 48.0, 3.0, 2.0],
            [26.0, -28.0, 49.0, 7.5, 4.0],
            [50.0, -28.0, 53.0, 6.0, 3.4],
            [68.0, -28.0, 56.0, 7.5, 4.0],
            [84.0, -28.0, 59.0, 0.0, 0.0],
        ],
    );
    let rim =
        [[-14.0, 26.0, 116.0], [-22.0, 68.0, 112.0], [-34.0, 70.0, 82.0], [-36.0, 48.0, 60.0], [-22.0, 16.0, 52.0]];
    let mut pieces = vec![
        Piece::tube([12, 6], &Tube::new(Vec3::X, &rings), cuirass).along(&[(0.6, "Chest"), (1.0, "Hips")]).detail(1.3),
        Piece::new(
            [16, 3],
            |uv| skirt.at(uv.with_y(uv.y * (1.0 - 0.3 * zigzag(uv.x * 8.0)))),
            |texel| edged(cloth(rgb(0x80141c), texel), texel.bottom().min(texel.top()), 1.8, texel),
        )
        .on("Hips"),
        lump([10, 6], [3.0, 0.0, 92.0], [7.0, 6.0, 8.0], 0.0, |texel| trim(iron(texel), texel.position.y, 1.2, texel))
            .on("Head")
            .detail(2.0),
        lump([5, 3], [8.8, 2.8, 93.0], [1.4, 2.2, 1.1], 0.0, |_| rgb(0xfff090))
            .on("Head")
            .shading(Shading::Unlit)
            .mirrored(),
        limb(
            [6, 6],
            &[[3.0, 4.0, 96.0, 4.0], [3.0, 15.0, 99.0, 3.8], [8.0, 20.0, 110.0, 2.6], [15.0, 13.0, 123.0, 0.0]],
            gilded,
        )
        .on("Head")
        .mirrored(),
        limb([4, 1], &[[6.0, 2.0, 98.0, 1.8], [8.0, 3.0, 108.0, 0.0]], gilded).on("Head").mirrored(),
        Piece::tube([10, 4], &dome, plate).on("Chest").mirrored(),
        limb([4, 3], &[[0.0, 23.0, 86.0, 3.4], [-1.0, 30.0, 91.0, 2.2], [-3.0, 32.0, 101.0, 0.0]], gilded)
            .on("Chest")
            .mirrored(),
        limb([7, 4], &[[0.0, 19.0, 80.0, 6.0], [-3.0, 25.0, 63.0, 4.8], [9.0, 28.0, 49.0, 4.2]], flesh)
            .along(ARM)
            .mirrored(),
        limb([7, 2], &[[-2.0, 25.5, 61.0, 7.5], [9.0, 28.0, 49.0, 4.8]], plate).on("Forearm L").mirrored(),
        lump([6, 4], [12.0, 28.0, 47.0], [6.0, 5.0, 5.5], 0.05, iron).on("Hand L").mirrored(),
        limb([7, 4], &[[0.0, 7.0, 50.0, 6.5], [6.0, 10.0, 28.0, 6.0], [0.0, 11.0, 5.0, 4.5]], iron)
            .along(LEG)
            .mirrored(),
        lump([6, 3], [5.0, 11.0, 3.0], [11.0, 5.5, 4.5], 0.0, gilded).on("Foot L").mirrored(),
        Piece::tube([4, 6], &sword, blade).on("Hand R").shading(Shading::Unlit),
        limb([4, 4], &[[22.0, -28.0, 37.0, 0.0], [18.0, -28.0, 48.0, 3.0], [20.0, -28.0, 60.0, 0.0]], gilded)
            .on("Hand R"),
        limb([4, 4], &[[-10.0, 8.0, 80.0, 3.0], [-14.0, 26.0, 116.0, 2.4], [-22.0, 70.0, 112.0, 0.0]], iron)
            .on("Wing L")
            .mirrored(),
    ];
    pieces.extend(
        membrane([-11.0, 10.0, 82.0], &rim, wing)
            .map(|face| face.on("Wing L").shading(Shading::Unlit).detail(0.6).mirrored()),
    );
    let anatomy = Anatomy {
        hips: [0.0, 0.0, 52.0],
        chest: [0.0, 0.0, 62.0],
        head: [1.0, 0.0, 86.0],
        arm: [[0.0, 19.0, 80.0], [-3.0, 25.0, 63.0], [9.0, 28.0, 49.0]],
        leg: [[0.0, 7.0, 50.0], [6.0, 10.0, 28.0], [0.0, 11.0, 5.0]],
    };
    biped::bake("tyrant", anatomy, &pieces, 512)
}
