//! A blue ogre with tusks, iron on its shoulders and fists like anvils.

use cinderlock_mdx::{Image, Model};
use glam::Vec3;

use super::biped::{self, ARM, Anatomy, LEG};
use crate::materials::*;
use crate::tools::curves::{bump, ramp, zigzag};
use crate::tools::paint::{Texel, rgb};
use crate::tools::piece::{Piece, Shading};
use crate::tools::shapes::{limb, lump};
use crate::tools::tube::Tube;

pub(crate) fn bake() -> (Model, Image) {
    let flesh = |texel: &Texel| hide(rgb(0x24385c), rgb(0x88b4d8), texel);
    let trunk = |texel: &Texel| {
        let Vec3 { x, y, z } = texel.position;
        let muscles = 1.0 - 0.45 * bump(0.0, 1.6, y).max(bump(66.0 + 0.012 * y * y, 1.8, z) * ramp(0.0, 8.0, x));
        let skin = hide(rgb(0x24385c), rgb(0x88b4d8), texel) * muscles;
        trim(skin.lerp(leather(texel), ramp(3.6, 3.0, (z - 62.0 - y).abs() * 0.7)), z - 44.0, 5.0, texel)
    };
    let plate = |texel: &Texel| edged(iron(texel), texel.top(), 2.2, texel);
    let rings = [
        [8.0, 0.0, 92.0, 0.0, 0.0],
        [1.0, 0.0, 86.0, 15.0, 20.0],
        [2.0, 0.0, 72.0, 19.0, 26.0],
        [4.0, 0.0, 56.0, 18.0, 20.0],
        [1.0, 0.0, 41.0, 14.0, 16.0],
    ];
    let kilt = Tube::new(Vec3::X, &[[1.0, 0.0, 43.0, 15.0, 17.0], [1.0, 0.0, 22.0, 18.0, 23.0]]);
    let dome = Tube::new(
        Vec3::X,
        &[[0.0, 30.0, 79.0, 15.0, 14.0], [0.0, 28.0, 90.0, 12.0, 11.0], [0.0, 26.0, 95.0, 0.0, 0.0]],
    );
    let pieces = [
        Piece::tube([10, 6], &Tube::new(Vec3::X, &rings), trunk).along(&[(0.6, "Chest"), (1.0, "Hips")]),
        Piece::new(
            [12, 1],
            |uv| kilt.at(uv.with_y(uv.y * (1.0 - 0.35 * zigzag(uv.x * 6.0)))),
            |texel| cloth(rgb(0x9c2820), texel),
        )
        .on("Hips"),
        lump([8, 5], [19.0, 0.0, 87.0], [10.0, 9.0, 10.0], 0.03, flesh).on("Head").detail(1.5),
        lump([6, 3], [24.0, 0.0, 80.0], [9.0, 10.0, 5.0], 0.0, flesh).on("Head"),
        lump([4, 2], [27.0, 4.0, 89.5], [2.0, 2.6, 1.6], 0.0, |_| rgb(0xffd840))
            .on("Head")
            .shading(Shading::Unlit)
            .mirrored(),
        limb([4, 2], &[[29.0, 6.0, 81.0, 2.4], [34.0, 9.0, 86.0, 1.8], [33.0, 9.0, 94.0, 0.0]], horn)
            .on("Head")
            .mirrored(),
        limb([4, 3], &[[17.0, 6.0, 93.0, 3.6], [17.0, 15.0, 99.0, 2.8], [25.0, 16.0, 108.0, 0.0]], horn)
            .on("Head")
            .mirrored(),
        Piece::tube([8, 3], &dome, plate).on("Chest").mirrored(),
        limb([4, 1], &[[0.0, 31.0, 90.0, 4.5], [-3.0, 40.0, 107.0, 0.0]], horn).on("Chest").mirrored(),
        limb(
            [6, 4],
            &[
                [0.0, 27.0, 82.0, 10.0],
                [-2.0, 33.0, 70.0, 10.5],
                [-4.0, 37.0, 59.0, 7.5],
                [2.0, 39.0, 49.0, 10.0],
                [8.0, 39.0, 39.0, 8.0],
            ],
            flesh,
        )
        .along(ARM)
        .mirrored(),
        lump([6, 4], [11.0, 39.0, 33.0], [13.0, 11.5, 13.0], 0.06, iron).on("Hand L").mirrored(),
        limb([6, 3], &[[0.0, 11.0, 40.0, 10.0], [6.0, 15.0, 23.0, 8.5], [0.0, 16.0, 5.0, 7.0]], flesh)
            .along(LEG)
            .mirrored(),
        lump([6, 3], [5.0, 16.0, 4.0], [14.0, 9.0, 6.0], 0.03, leather).on("Foot L").mirrored(),
    ];
    let anatomy = Anatomy {
        hips: [0.0, 0.0, 42.0],
        chest: [0.0, 0.0, 54.0],
        head: [13.0, 0.0, 84.0],
        arm: [[0.0, 28.0, 80.0], [-4.0, 37.0, 59.0], [8.0, 39.0, 39.0]],
        leg: [[0.0, 11.0, 40.0], [6.0, 15.0, 23.0], [0.0, 16.0, 5.0]],
    };
    biped::bake("brute", anatomy, &pieces, 256)
}
