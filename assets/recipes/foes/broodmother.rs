//! A violet spider on stilts of bone, with a crown of horns, who carries her eggs high over her back.

use cinderlock_mdx::{Image, Model};
use glam::Vec3;

use super::crawler::{self, Anatomy};
use crate::materials::*;
use crate::tools::curves::{ramp, zigzag};
use crate::tools::paint::{Texel, rgb};
use crate::tools::piece::{Piece, Shading};
use crate::tools::shapes::{limb, lump};
use crate::tools::tube::Tube;

pub(crate) fn bake() -> (Model, Image) {
    let abdomen = |texel: &Texel| {
        let y = texel.position.y.abs();
        let chevrons = ramp(0.42, 0.3, zigzag((texel.top() - 0.9 * y) / 17.0)) * ramp(13.0, 10.0, y);
        chitin(rgb(0x200c38), rgb(0xd040e0), 6.0, texel).lerp(SNOW, chevrons)
    };
    let armour = |texel: &Texel| chitin(rgb(0x100818), rgb(0x502878), 3.0, texel);
    let swollen = [
        [0.0, 0.0, 42.0, 7.0, 8.0],
        [-14.0, 0.0, 53.0, 16.0, 19.0],
        [-24.0, 0.0, 74.0, 21.0, 25.0],
        [-21.0, 0.0, 96.0, 13.0, 16.0],
        [-10.0, 0.0, 108.0, 3.0, 3.5],
    ];
    let thorax = [
        [27.0, 0.0, 42.0, 6.0, 8.0],
        [17.0, 0.0, 43.0, 11.0, 15.0],
        [5.0, 0.0, 42.0, 11.0, 16.0],
        [-4.0, 0.0, 42.0, 6.0, 8.0],
    ];
    let egg = |at, size: f32| {
        lump([7, 4], at, [size; 3], 0.0, |texel| glowing(rgb(0x289030), rgb(0xe0ff80), texel))
            .on("Tail")
            .shading(Shading::Unlit)
            .mirrored()
    };
    let eye = |at, size: f32| {
        lump([5, 3], at, [size; 3], 0.0, |_| rgb(0xc8ff50)).on("Head").shading(Shading::Unlit).mirrored()
    };
    let spine = |points: &[[f32; 4]], bone| limb([5, 3], points, horn).on(bone).mirrored();
    let pieces = vec![
        Piece::tube([14, 9], &Tube::new(Vec3::Y, &swollen), abdomen).on("Tail"),
        Piece::tube([10, 5], &Tube::new(Vec3::Z, &thorax), armour).on("Body"),
        lump([10, 6], [30.0, 0.0, 44.0], [11.0, 11.0, 9.0], 0.03, armour).on("Head").detail(1.5),
        egg([-13.0, 19.0, 66.0], 7.0),
        egg([-22.0, 23.0, 80.0], 8.5),
        egg([-17.0, 14.0, 94.0], 6.5),
        egg([-36.0, 19.0, 70.0], 7.0),
        eye([39.0, 3.6, 47.5], 3.2),
        eye([35.0, 8.2, 48.5], 2.3),
        eye([34.0, 3.2, 52.0], 2.0),
        spine(&[[35.0, 5.0, 39.0, 4.2], [48.0, 11.0, 36.0, 3.6], [55.0, 3.0, 24.0, 0.0]], "Jaw L"),
        spine(&[[28.0, 6.0, 49.0, 3.4], [24.0, 15.0, 61.0, 2.6], [31.0, 17.0, 76.0, 0.0]], "Head"),
        spine(&[[14.0, 7.0, 50.0, 3.2], [9.0, 11.0, 59.0, 2.0], [4.0, 13.0, 64.0, 0.0]], "Body"),
        spine(&[[-16.0, 2.0, 103.0, 4.5], [-4.0, 7.0, 116.0, 3.2], [14.0, 4.0, 116.0, 0.0]], "Tail"),
    ];
    let anatomy = Anatomy {
        body: [8.0, 0.0, 42.0],
        head: [23.0, 0.0, 43.0],
        jaw: [35.0, 5.0, 39.0],
        tail: [-1.0, 0.0, 43.0],
        legs: &[
            [[20.0, 10.0, 40.0], [38.0, 25.0, 62.0], [54.0, 30.0, 0.0]],
            [[14.0, 13.0, 39.0], [22.0, 38.0, 63.0], [28.0, 50.0, 0.0]],
            [[8.0, 13.0, 39.0], [0.0, 41.0, 61.0], [-5.0, 53.0, 0.0]],
            [[2.0, 11.0, 39.0], [-20.0, 38.0, 52.0], [-38.0, 46.0, 0.0]],
        ],
        leg_quads: [6, 5],
        leg_radius: 3.8,
        leg_paint: |texel| {
            let bone = ramp(0.5, 0.6, zigzag(texel.position.z / 40.0 + 0.35));
            chitin(rgb(0x100818), rgb(0x602c90), 3.0, texel).lerp(SNOW, bone)
        },
        stride: 56.0,
    };
    crawler::bake("broodmother", anatomy, pieces, 512)
}
