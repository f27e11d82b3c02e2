//! A giant of boulders, held together by the fire between them.

use cinderlock_mdx::{Image, Model};

use super::biped::{self, ARM, Anatomy, LEG};
use crate::materials::*;
use crate::tools::paint::{Texel, rgb};
use crate::tools::piece::Shading;
use crate::tools::shapes::{limb, lump};

pub(crate) fn bake() -> (Model, Image) {
    let crust = |texel: &Texel| cinder(0.022, texel) * 1.2;
    let melt = |texel: &Texel| glowing(rgb(0xe03804), rgb(0xffc848), texel);
    let boulder = |at, radii, bone| lump([8, 5], at, radii, 0.11, crust).on(bone);
    let spire = |root: [f32; 4], [x, y, z]: [f32; 3], bone| {
        let tipped = |texel: &Texel| {
            rgb(0x241c24).lerp(rgb(0xff7820) * 1.3, texel.uv.y.powi(3)) * (0.7 + 0.5 * (texel.uv.x * 5.0).fract())
        };
        limb([5, 2], &[root, [x, y, z, 0.0]], tipped).on(bone).mirrored()
    };
    let pieces = [
        lump([8, 6], [2.0, 0.0, 62.0], [15.0, 17.0, 24.0], 0.0, melt)
            .along(&[(0.2, "Hips"), (0.5, "Chest")])
            .shading(Shading::Unlit),
        boulder([-8.0, 0.0, 77.0], [19.0, 24.0, 19.0], "Chest"),
        boulder([11.0, 13.0, 73.0], [12.0, 12.5, 12.0], "Chest").mirrored(),
        boulder([5.0, 11.0, 55.0], [11.0, 9.0, 7.0], "Chest").mirrored(),
        boulder([0.0, 0.0, 41.0], [15.0, 18.0, 9.0], "Hips"),
        boulder([14.0, 0.0, 91.0], [11.0, 10.0, 9.0], "Head").detail(1.5),
        boulder([18.0, 0.0, 82.0], [9.0, 9.0, 4.0], "Head"),
        lump([5, 3], [22.5, 4.5, 91.0], [3.0, 3.2, 2.0], 0.0, |_| rgb(0xfff8b0))
            .on("Head")
            .shading(Shading::Unlit)
            .mirrored(),
        boulder([0.0, 31.0, 84.0], [15.0, 15.0, 13.0], "Arm L").mirrored(),
        limb([5, 4], &[[0.0, 28.0, 80.0, 6.0], [-4.0, 38.0, 59.0, 6.0], [8.0, 41.0, 38.0, 6.0]], melt)
            .along(ARM)
            .shading(Shading::Unlit)
            .mirrored(),
        boulder([-3.0, 36.0, 67.0], [9.0, 9.0, 8.0], "Arm L").mirrored(),
        boulder([2.0, 41.0, 48.0], [12.0, 12.0, 11.0], "Forearm L").mirrored(),
        boulder([11.0, 41.0, 29.0], [15.0, 13.0, 13.0], "Hand L").mirrored(),
        limb([5, 4], &[[0.0, 11.0, 38.0, 6.0], [6.0, 16.0, 22.0, 6.0], [0.0, 17.0, 5.0, 6.0]], melt)
            .along(LEG)
            .shading(Shading::Unlit)
            .mirrored(),
        boulder([3.0, 15.0, 30.0], [10.0, 10.0, 8.0], "Thigh L").mirrored(),
        boulder([3.0, 17.0, 14.0], [10.0, 10.0, 8.0], "Shin L").mirrored(),
        boulder([5.0, 17.0, 4.0], [15.0, 11.0, 6.0], "Foot L").mirrored(),
        spire([-10.0, 9.0, 88.0, 8.0], [-20.0, 14.0, 122.0], "Chest"),
        spire([-20.0, 10.0, 78.0, 7.0], [-42.0, 17.0, 98.0], "Chest"),
        spire([0.0, 33.0, 91.0, 6.5], [-4.0, 43.0, 113.0], "Arm L"),
        spire([12.0, 5.0, 96.0, 3.5], [12.0, 10.0, 109.0], "Head"),
    ];
    let anatomy = Anatomy {
        hips: [0.0, 0.0, 41.0],
        chest: [0.0, 0.0, 52.0],
        head: [9.0, 0.0, 86.0],
        arm: [[0.0, 28.0, 80.0], [-4.0, 38.0, 59.0], [8.0, 41.0, 38.0]],
        leg: [[0.0, 11.0, 38.0], [6.0, 16.0, 22.0], [0.0, 17.0, 5.0]],
    };
    biped::bake("colossus", anatomy, &pieces, 512)
}
