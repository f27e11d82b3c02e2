//! A green, hooded serpent on four legs, with a sac of glowing venom.

use cinderlock_mdx::{Image, Model};
use glam::Vec3;

use super::crawler::{self, Anatomy};
use crate::materials::*;
use crate::tools::curves::{ramp, zigzag};
use crate::tools::paint::{Texel, rgb};
use crate::tools::piece::{Piece, Shading};
use crate::tools::shapes::{limb, lump, membrane};
use crate::tools::tube::Tube;

pub(crate) fn bake() -> (Model, Image) {
    let scales = |texel: &Texel| {
        let belly = ramp(0.22, 0.1, (texel.uv.x - 0.5).abs());
        chitin(rgb(0x0c3020), rgb(0x58b838), 9.0, texel).lerp(chitin(rgb(0xb0a850), rgb(0xf8f4b0), 14.0, texel), belly)
    };
    let frill = |texel: &Texel| {
        let rib = ramp(0.3, 0.05, zigzag(texel.uv.x * 4.0));
        rgb(0x184828).lerp(rgb(0xd8f040), ramp(0.3, 1.0, texel.uv.y)).lerp(rgb(0x0c2018), rib)
    };
    let neck = [
        [-6.0, 0.0, 18.0, 13.0, 14.0],
        [10.0, 0.0, 32.0, 11.0, 12.0],
        [8.0, 0.0, 52.0, 7.5, 8.5],
        [7.0, 0.0, 68.0, 7.0, 9.0],
        [13.0, 0.0, 79.0, 5.0, 6.0],
    ];
    let skull = [
        [4.0, 0.0, 78.0, 0.0, 0.0],
        [13.0, 0.0, 80.0, 8.0, 11.0],
        [27.0, 0.0, 78.0, 5.5, 8.0],
        [40.0, 0.0, 74.0, 0.0, 0.0],
    ];
    let rim = [[8.0, 6.0, 46.0], [2.0, 26.0, 58.0], [-2.0, 32.0, 78.0], [-3.0, 20.0, 96.0], [-2.0, 0.0, 101.0]];
    let mut pieces = vec![
        Piece::tube([8, 6], &Tube::new(Vec3::new(1.0, 0.0, -0.4), &neck), scales)
            .along(&[(0.3, "Body"), (0.7, "Head")]),
        Piece::tube([6, 4], &Tube::new(Vec3::NEG_Z, &skull), scales).on("Head").detail(1.5),
        limb([3, 2], &[[27.0, 5.0, 76.0, 2.4], [31.0, 5.5, 69.0, 1.8], [29.0, 5.0, 61.0, 0.0]], horn)
            .on("Jaw L")
            .mirrored(),
        lump([4, 2], [22.0, 7.0, 83.0], [4.5, 2.5, 2.5], 0.0, |_| rgb(0xfff890))
            .on("Head")
            .shading(Shading::Unlit)
            .mirrored(),
        lump([8, 5], [-18.0, 0.0, 29.0], [22.0, 17.0, 16.0], 0.05, |texel| {
            glowing(rgb(0x2c9018), rgb(0xd8ff60), texel)
                * (0.55 + 0.45 * ramp(0.0, 0.3, zigzag(texel.position.x / 9.0)))
        })
        .on("Tail")
        .shading(Shading::Unlit),
        limb(
            [5, 4],
            &[[-4.0, 0.0, 16.0, 11.0], [-32.0, 0.0, 15.0, 8.0], [-52.0, 0.0, 22.0, 4.0], [-58.0, 0.0, 42.0, 0.0]],
            |texel| chitin(rgb(0x0c3020), rgb(0x58b838), 7.0, texel),
        )
        .on("Tail"),
    ];
    pieces.extend(membrane([9.0, 0.0, 72.0], &rim, frill).map(|face| face.on("Head").mirrored()));
    let anatomy = Anatomy {
        body: [0.0, 0.0, 22.0],
        head: [9.0, 0.0, 42.0],
        jaw: [27.0, 5.0, 76.0],
        tail: [-2.0, 0.0, 22.0],
        legs: &[
            [[8.0, 9.0, 22.0], [19.0, 27.0, 32.0], [27.0, 32.0, 0.0]],
            [[-6.0, 10.0, 18.0], [-16.0, 30.0, 30.0], [-22.0, 36.0, 0.0]],
        ],
        leg_quads: [4, 2],
        leg_radius: 4.5,
        leg_paint: |texel| hide(rgb(0x0c2818), rgb(0x489030), texel),
        stride: 72.0,
    };
    crawler::bake("spitter", anatomy, pieces, 256)
}
