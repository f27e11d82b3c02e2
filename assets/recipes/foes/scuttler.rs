//! A copper beetle with long jaws. Hundreds are drawn at once, so it has few triangles, and fewer from afar.

use cinderlock_mdx::{Image, Model};
use glam::Vec3;

use super::crawler::{self, Anatomy};
use crate::materials::*;
use crate::tools::paint::{Texel, rgb};
use crate::tools::piece::{Piece, Shading};
use crate::tools::shapes::{limb, lump, sliver};
use crate::tools::tube::Tube;

pub(crate) fn bake() -> (Model, Image) {
    let shell = |texel: &Texel| chitin(rgb(0x4a1408), rgb(0xf08a30), 4.0, texel);
    let abdomen = [
        [6.0, 0.0, 24.0, 9.0, 12.0],
        [-8.0, 0.0, 28.0, 16.0, 22.0],
        [-26.0, 0.0, 27.0, 14.0, 19.0],
        [-47.0, 0.0, 20.0, 0.0, 0.0],
    ];
    let thorax = [
        [36.0, 0.0, 20.0, 0.0, 0.0],
        [25.0, 0.0, 23.0, 9.0, 13.0],
        [12.0, 0.0, 25.0, 12.0, 18.0],
        [2.0, 0.0, 24.0, 8.0, 11.0],
    ];
    let hood = |texel: &Texel| chitin(rgb(0x28100c), rgb(0xa03c18), 2.0, texel);
    let [abdomen, thorax] = [abdomen, thorax].map(|rings| Tube::new(Vec3::Z, &rings));

    let neck = &[(0.3, "Head"), (0.7, "Body")];
    let jaw = [[27.0, 8.0, 20.0, 4.5], [43.0, 15.0, 20.0, 3.5], [57.0, 4.0, 20.0, 0.0]];
    let pieces = vec![
        Piece::tube([6, 4], &abdomen, shell).on("Tail").seen_from_afar(Piece::tube([4, 3], &abdomen, shell).on("Tail")),
        Piece::tube([6, 3], &thorax, hood).along(neck).seen_from_afar(Piece::tube([4, 2], &thorax, hood).along(neck)),
        limb([3, 2], &jaw, horn)
            .on("Jaw L")
            .mirrored()
            .seen_from_afar(sliver(jaw.map(|ring| Vec3::from_slice(&ring)), 4.0, horn).on("Jaw L")),
        limb([3, 1], &[[-10.0, 9.0, 38.0, 5.0], [-24.0, 14.0, 56.0, 0.0]], horn).on("Tail").mirrored(),
        lump([4, 2], [27.0, 7.5, 29.0], [5.0, 3.5, 3.5], 0.0, |_| rgb(0xffec70))
            .on("Head")
            .shading(Shading::Unlit)
            .mirrored(),
    ];
    let anatomy = Anatomy {
        body: [6.0, 0.0, 24.0],
        head: [18.0, 0.0, 23.0],
        jaw: [27.0, 8.0, 20.0],
        tail: [2.0, 0.0, 25.0],
        legs: &[
            [[16.0, 10.0, 20.0], [26.0, 28.0, 32.0], [34.0, 36.0, 0.0]],
            [[7.0, 12.0, 20.0], [5.0, 33.0, 33.0], [2.0, 44.0, 0.0]],
            [[0.0, 10.0, 20.0], [-18.0, 31.0, 32.0], [-30.0, 39.0, 0.0]],
        ],
        leg_quads: [3, 2],
        leg_radius: 3.8,
        leg_paint: |texel| hide(rgb(0x1c0c0c), rgb(0x7a3018), texel),
        stride: 80.0,
    };
    crawler::bake("scuttler", anatomy, pieces, 128)
}
