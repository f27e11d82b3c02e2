//! A ball of cracked cinder on stubby legs, with a fuse.

use cinderlock_mdx::{Image, Model};

use super::biped::{self, ARM, Anatomy, LEG};
use crate::materials::*;
use crate::tools::paint::{Texel, rgb};
use crate::tools::piece::{Piece, Shading};
use crate::tools::shapes::{limb, lump};
use crate::tools::tube::Tube;

pub(crate) fn bake() -> (Model, Image) {
    let limbs = |texel: &Texel| hide(rgb(0x201418), rgb(0x705048), texel);
    let fire = |texel: &Texel| rgb(0xfff4b0).lerp(rgb(0xff6010), texel.uv.y);
    let hoop = Tube::lathe(&[[70.0, 17.0], [76.0, 15.0], [81.0, 9.0], [82.0, 0.0]]);
    let pieces = [
        lump([10, 7], [0.0, 0.0, 48.0], [29.0, 30.0, 28.0], 0.03, |texel| cinder(0.06, texel))
            .on("Chest")
            .shading(Shading::Unlit),
        Piece::tube([8, 3], &hoop, gilded).on("Chest"),
        limb([4, 3], &[[0.0, 0.0, 80.0, 3.0], [-3.0, 0.0, 90.0, 2.4], [-11.0, 0.0, 95.0, 2.0]], leather).on("Head"),
        limb(
            [5, 3],
            &[[-11.0, 0.0, 91.0, 1.0], [-13.0, 0.0, 98.0, 7.0], [-15.0, 0.0, 106.0, 4.0], [-20.0, 0.0, 118.0, 0.0]],
            fire,
        )
        .on("Head")
        .shading(Shading::Unlit),
        lump([6, 3], [23.0, 10.0, 60.0], [5.0, 6.5, 5.5], 0.0, |_| rgb(0xffffe0))
            .on("Chest")
            .shading(Shading::Unlit)
            .mirrored(),
        limb([4, 1], &[[25.0, 2.0, 64.0, 3.0], [16.0, 21.0, 74.0, 2.0]], iron).on("Chest").mirrored(),
        limb([4, 2], &[[0.0, 27.0, 50.0, 4.5], [-3.0, 36.0, 42.0, 3.5], [5.0, 39.0, 32.0, 3.5]], limbs)
            .along(ARM)
            .mirrored(),
        lump([5, 3], [6.0, 39.0, 29.0], [6.0; 3], 0.1, limbs).on("Hand L").mirrored(),
        limb([4, 2], &[[0.0, 12.0, 28.0, 6.0], [5.0, 14.0, 16.0, 4.5], [0.0, 14.0, 4.0, 4.0]], limbs)
            .along(LEG)
            .mirrored(),
        lump([5, 3], [5.0, 14.0, 4.0], [12.0, 7.0, 5.0], 0.05, limbs).on("Foot L").mirrored(),
    ];
    let anatomy = Anatomy {
        hips: [0.0, 0.0, 28.0],
        chest: [0.0, 0.0, 38.0],
        head: [0.0, 0.0, 80.0],
        arm: [[0.0, 27.0, 50.0], [-3.0, 36.0, 42.0], [5.0, 39.0, 32.0]],
        leg: [[0.0, 12.0, 28.0], [5.0, 14.0, 16.0], [0.0, 14.0, 4.0]],
    };
    biped::bake("bomber", anatomy, &pieces, 256)
}
