//! The example pack's foe: a shaggy white ape with ram's horns, and ice growing from its back and its fists.

use cinderlock_mdx::{Image, Model};
use glam::{Vec3, vec3};

use super::biped::{self, ARM, Anatomy, LEG};
use crate::materials::*;
use crate::tools::curves::{ramp, zigzag};
use crate::tools::noise::clouds;
use crate::tools::paint::{Paint, Texel, rgb};
use crate::tools::piece::{Piece, Shading};
use crate::tools::shapes::{crystal, limb, lump};
use crate::tools::tube::Tube;

/// Hanging locks, with blue shadows between them.
fn fur(texel: &Texel) -> Paint {
    let locks = clouds(texel.position * vec3(0.36, 0.36, 0.07));
    let light = 0.55 + 0.3 * texel.normal.z + 1.3 * (locks - 0.5);
    rgb(0x54709c).lerp(rgb(0xc8dcf0), ramp(-0.1, 0.5, light)).lerp(rgb(0xffffff), ramp(0.45, 0.95, light)) * 1.1
}

fn bare(texel: &Texel) -> Paint {
    hide(rgb(0x14203c), rgb(0x4c70a8), texel)
}

/// A skirt of fur whose hem hangs in `points` points.
fn fringe(points: usize, rings: &[[f32; 5]]) -> Piece {
    let tube = Tube::new(Vec3::X, rings);
    Piece::new([2 * points, 2], |uv| tube.at(uv.with_y(uv.y * (1.0 - 0.4 * zigzag(uv.x * points as f32)))), fur)
}

fn spike(root: [f32; 3], tip: [f32; 3], radius: f32, bone: &'static str) -> Piece {
    crystal(root.into(), tip.into(), 0.45, radius, ice).on(bone).shading(Shading::Unlit)
}

fn head() -> [Piece; 6] {
    let curl = [[19.0, 7.0, 90.0, 4.6], [15.0, 17.0, 97.0, 4.4], [22.0, 24.0, 93.0, 3.4], [35.0, 22.0, 95.0, 0.0]];
    let dark_horn = |texel: &Texel| horn(texel) * rgb(0x98a4c8);
    [
        lump([8, 5], [19.0, 0.0, 84.0], [12.0, 12.0, 12.0], 0.05, fur),
        lump([6, 4], [26.0, 0.0, 81.5], [8.0, 8.5, 8.0], 0.0, bare).detail(1.5),
        limb([5, 2], &[[25.0, 0.0, 77.0, 7.5], [28.0, 0.0, 69.0, 6.0], [27.0, 0.0, 58.0, 0.0]], fur),
        lump([4, 2], [31.5, 3.8, 85.0], [2.0, 2.4, 1.5], 0.0, |_| rgb(0x90f8ff)).shading(Shading::Unlit).mirrored(),
        limb([3, 1], &[[32.0, 4.5, 76.0, 1.8], [36.0, 5.5, 83.0, 0.0]], |_| rgb(0xffffff)).mirrored(),
        limb([5, 5], &curl, dark_horn).mirrored(),
    ]
    .map(|piece| piece.on("Head"))
}

pub(crate) fn bake() -> (Model, Image) {
    let trunk = [
        [4.0, 0.0, 95.0, 0.0, 0.0],
        [-1.0, 0.0, 87.0, 18.0, 22.0],
        [1.0, 0.0, 71.0, 21.0, 26.0],
        [3.0, 0.0, 54.0, 17.0, 19.0],
        [0.0, 0.0, 38.0, 14.0, 16.0],
    ];
    let belly = |texel: &Texel| {
        let patch = ((texel.position - vec3(22.0, 0.0, 58.0)) / vec3(14.0, 12.0, 16.0)).length();
        fur(texel).lerp(bare(texel), ramp(1.05, 0.9, patch + 0.5 * (clouds(texel.position * 0.4) - 0.5)))
    };
    let arm = [
        [0.0, 25.0, 84.0, 11.0],
        [-2.0, 32.0, 70.0, 11.0],
        [-4.0, 37.0, 57.0, 8.5],
        [2.0, 39.0, 45.0, 10.5],
        [8.0, 39.0, 34.0, 9.0],
    ];
    let mantle = [[0.0, 23.0, 94.0, 0.0, 0.0], [0.0, 28.0, 85.0, 15.0, 14.0], [-1.0, 33.0, 62.0, 15.0, 15.0]];
    let mut pieces = vec![
        Piece::tube([10, 6], &Tube::new(Vec3::X, &trunk), belly).along(&[(0.6, "Chest"), (1.0, "Hips")]),
        fringe(7, &[[1.0, 0.0, 46.0, 15.5, 17.5], [0.0, 0.0, 21.0, 19.0, 24.0]]).on("Hips"),
        fringe(5, &mantle).on("Arm L").mirrored(),
        limb([6, 4], &arm, fur).along(ARM).mirrored(),
        fringe(5, &[[1.0, 39.0, 48.0, 10.0, 10.0], [9.0, 39.0, 27.0, 14.0, 14.0]]).on("Forearm L").mirrored(),
        lump([6, 4], [11.0, 39.0, 27.0], [11.0, 10.0, 11.0], 0.05, bare).on("Hand L").mirrored(),
        limb([6, 3], &[[0.0, 11.0, 38.0, 10.5], [6.0, 15.0, 22.0, 9.5], [0.0, 16.0, 5.0, 8.0]], fur)
            .along(LEG)
            .mirrored(),
        lump([6, 3], [6.0, 16.0, 4.0], [15.0, 9.5, 5.5], 0.03, bare).on("Foot L").mirrored(),
        spike([-6.0, 0.0, 80.0], [-22.0, 0.0, 122.0], 8.0, "Chest"),
        spike([-10.0, 0.0, 64.0], [-44.0, 0.0, 84.0], 6.5, "Chest"),
        spike([-6.0, 10.0, 78.0], [-24.0, 26.0, 110.0], 6.5, "Chest").mirrored(),
        spike([0.0, 26.0, 82.0], [-4.0, 45.0, 106.0], 5.0, "Arm L").mirrored(),
        spike([3.0, 41.0, 40.0], [-9.0, 60.0, 54.0], 4.5, "Forearm L").mirrored(),
    ];
    pieces.extend(head());
    let anatomy = Anatomy {
        hips: [0.0, 0.0, 40.0],
        chest: [0.0, 0.0, 53.0],
        head: [13.0, 0.0, 82.0],
        arm: [[0.0, 27.0, 80.0], [-4.0, 37.0, 57.0], [8.0, 39.0, 34.0]],
        leg: [[0.0, 11.0, 38.0], [6.0, 15.0, 22.0], [0.0, 16.0, 5.0]],
    };
    biped::bake("yeti", anatomy, &pieces, 256)
}
