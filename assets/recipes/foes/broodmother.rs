//! A violet spider with a crown of horns, and glowing eggs on her back.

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
        let Vec3 { x, y, z } = texel.position;
        let chevrons =
            ramp(0.35, 0.2, zigzag((x + 0.8 * y.abs()) / 13.0)) * ramp(11.0, 7.0, y.abs()) * ramp(36.0, 44.0, z);
        chitin(rgb(0x180c2c), rgb(0x8c48c8), 6.0, texel).lerp(rgb(0xf4e8c0), chevrons)
    };
    let armour = |texel: &Texel| chitin(rgb(0x140c20), rgb(0x6c4498), 3.0, texel);
    let swollen = [
        [0.0, 0.0, 26.0, 7.0, 8.0],
        [-11.0, 0.0, 33.0, 19.0, 21.0],
        [-30.0, 0.0, 38.0, 24.0, 27.0],
        [-50.0, 0.0, 35.0, 16.0, 18.0],
        [-64.0, 0.0, 27.0, 0.0, 0.0],
    ];
    let thorax = [
        [27.0, 0.0, 26.0, 6.0, 8.0],
        [17.0, 0.0, 27.0, 11.0, 15.0],
        [5.0, 0.0, 26.0, 11.0, 16.0],
        [-4.0, 0.0, 26.0, 6.0, 8.0],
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
        Piece::tube([14, 9], &Tube::new(Vec3::Z, &swollen), abdomen).on("Tail"),
        Piece::tube([10, 5], &Tube::new(Vec3::Z, &thorax), armour).on("Body"),
        lump([10, 6], [30.0, 0.0, 27.0], [10.0, 10.0, 8.0], 0.03, armour).on("Head").detail(1.5),
        egg([-20.0, 18.0, 50.0], 6.5),
        egg([-33.0, 20.0, 51.0], 7.5),
        egg([-45.0, 14.0, 48.0], 6.0),
        egg([-27.0, 26.0, 40.0], 5.5),
        eye([38.0, 3.2, 30.0], 2.6),
        eye([35.0, 7.0, 31.0], 1.9),
        eye([34.0, 3.0, 34.0], 1.6),
        spine(&[[35.0, 5.0, 23.0, 3.6], [46.0, 9.0, 20.0, 3.0], [52.0, 3.0, 11.0, 0.0]], "Jaw L"),
        spine(&[[28.0, 5.0, 32.0, 2.8], [24.0, 11.0, 43.0, 2.0], [28.0, 13.0, 54.0, 0.0]], "Head"),
        spine(&[[14.0, 7.0, 34.0, 3.2], [9.0, 11.0, 43.0, 2.0], [2.0, 13.0, 48.0, 0.0]], "Body"),
        spine(&[[-54.0, 6.0, 38.0, 3.5], [-65.0, 10.0, 43.0, 2.4], [-72.0, 8.0, 53.0, 0.0]], "Tail"),
    ];
    let anatomy = Anatomy {
        body: [8.0, 0.0, 26.0],
        head: [23.0, 0.0, 27.0],
        jaw: [35.0, 5.0, 23.0],
        tail: [-1.0, 0.0, 27.0],
        legs: &[
            [[20.0, 10.0, 24.0], [38.0, 24.0, 47.0], [58.0, 30.0, 0.0]],
            [[14.0, 13.0, 23.0], [22.0, 37.0, 48.0], [29.0, 54.0, 0.0]],
            [[8.0, 13.0, 23.0], [1.0, 39.0, 48.0], [-5.0, 57.0, 0.0]],
            [[2.0, 11.0, 23.0], [-17.0, 37.0, 44.0], [-38.0, 50.0, 0.0]],
        ],
        leg_quads: [6, 5],
        leg_radius: 3.8,
        leg_paint: |texel| {
            chitin(rgb(0x140c20), rgb(0x9058c0), 3.0, texel).lerp(rgb(0xf4e8c0), ramp(14.0, 6.0, texel.position.z))
        },
        stride: 56.0,
    };
    crawler::bake("broodmother", anatomy, pieces, 512)
}
