//! A walking furnace of black glass, with a crater on its back, ash on its shoulders and fists of molten metal.

use cinderlock_mdx::{Image, Model};
use glam::Vec3;

use super::biped::{self, ARM, Anatomy, LEG};
use crate::materials::*;
use crate::tools::curves::{ramp, zigzag};
use crate::tools::noise::clouds;
use crate::tools::paint::{Paint, Texel, rgb};
use crate::tools::piece::{Piece, Shading};
use crate::tools::shapes::{crystal, limb, lump};
use crate::tools::tube::Tube;

/// Black glass, with a few wide cracks that fire shows through.
fn slag(texel: &Texel) -> Paint {
    let crack = (clouds(texel.position * 0.055 + 3.0) - 0.5).abs();
    let glass = hide(rgb(0x0c0a14), rgb(0x3c3c58), texel) + rgb(0x601400) * ramp(0.05, 0.0, crack);
    glass.lerp(rgb(0xff7410) * 1.5, ramp(0.016, 0.008, crack))
}

fn ashen(texel: &Texel) -> Paint {
    slag(texel).lerp(fur(texel), ramp(0.6, 0.68, texel.normal.z + 0.9 * (clouds(texel.position * 0.17) - 0.5)))
}

fn melt(texel: &Texel) -> Paint {
    glowing(rgb(0xf04404), rgb(0xffd858), texel)
}

/// Molten metal, with plates of crust afloat on it.
fn crusted(texel: &Texel) -> Paint {
    let crust = clouds(texel.position * 0.16);
    rgb(0xffe880).lerp(rgb(0xff5808), ramp(0.3, 0.55, crust)).lerp(rgb(0x301014), ramp(0.56, 0.6, crust))
}

pub(crate) fn bake() -> (Model, Image) {
    let boulder = |at, radii, bone| lump([8, 5], at, radii, 0.1, slag).on(bone);
    let molten = |piece: Piece| piece.shading(Shading::Unlit);
    let spire = |root: [f32; 3], tip: [f32; 3], radius, bone| {
        let tipped = |texel: &Texel| {
            rgb(0x181420).lerp(rgb(0xff8420) * 1.5, texel.uv.y.powi(4)) * (0.7 + 0.6 * (texel.uv.x * 6.0).fract())
        };
        crystal(root.into(), tip.into(), 0.25, radius, tipped).on(bone).mirrored()
    };
    let cone = [
        [-6.0, 0.0, 70.0, 12.0, 14.0],
        [-8.0, 0.0, 92.0, 19.0, 24.0],
        [-13.0, 0.0, 110.0, 13.0, 15.0],
        [-15.0, 0.0, 125.0, 13.5, 15.0],
    ];
    let cone = Tube::new(Vec3::X, &cone);
    let grate = |texel: &Texel| {
        let Vec3 { y, z, .. } = texel.position;
        let fire = rgb(0xfff4b0).lerp(rgb(0xff5008), ramp(2.0, 16.0, y.hypot(z - 78.0)));
        fire.lerp(INK, ramp(0.62, 0.72, zigzag((z - 0.5 * y.abs()) / 7.0)))
    };
    let anatomy = Anatomy {
        hips: [0.0, 0.0, 55.0],
        chest: [0.0, 0.0, 66.0],
        head: [11.0, 0.0, 102.0],
        arm: [[0.0, 27.0, 96.0], [-5.0, 36.0, 72.0], [8.0, 38.0, 48.0]],
        leg: [[0.0, 10.0, 52.0], [7.0, 14.0, 29.0], [0.0, 15.0, 5.0]],
    };
    let pieces = [
        molten(lump([10, 6], [5.0, 0.0, 77.0], [16.0, 16.0, 22.0], 0.0, grate))
            .along(&[(0.1, "Hips"), (0.4, "Chest")])
            .detail(1.3),
        Piece::new([12, 4], |uv| cone.at(uv.with_y(uv.y * (1.0 - 0.13 * zigzag(uv.x * 6.0)))), slag).on("Chest"),
        molten(lump([8, 3], [-14.0, 0.0, 116.0], [12.0, 13.5, 3.5], 0.0, crusted)).on("Chest"),
        boulder([9.0, 14.0, 93.0], [11.0, 12.0, 8.5], "Chest").mirrored(),
        boulder([0.0, 0.0, 54.0], [13.0, 15.0, 8.0], "Hips"),
        lump([8, 5], [16.0, 0.0, 111.0], [10.0, 9.5, 8.5], 0.06, ashen).on("Head").detail(1.5),
        molten(lump([6, 3], [19.0, 0.0, 103.0], [7.5, 7.0, 3.5], 0.0, melt)).on("Head"),
        boulder([20.0, 0.0, 98.5], [9.0, 8.5, 3.5], "Head"),
        molten(lump([5, 3], [24.0, 4.4, 111.5], [2.6, 3.2, 2.0], 0.0, |_| rgb(0xffc830))).on("Head").mirrored(),
        lump([8, 5], [0.0, 30.0, 101.0], [15.0, 14.0, 12.0], 0.1, ashen).on("Arm L").mirrored(),
        molten(limb([5, 4], &[[0.0, 27.0, 96.0, 5.0], [-5.0, 36.0, 72.0, 5.0], [8.0, 38.0, 48.0, 5.0]], melt))
            .along(ARM)
            .mirrored(),
        boulder([-3.0, 33.0, 82.0], [8.0, 8.0, 8.5], "Arm L").mirrored(),
        boulder([1.0, 37.0, 60.0], [11.5, 11.0, 11.0], "Forearm L").mirrored(),
        molten(lump([8, 5], [12.0, 38.0, 40.0], [13.5, 12.0, 13.0], 0.1, crusted)).on("Hand L").mirrored(),
        molten(limb([5, 4], &[[0.0, 10.0, 52.0, 5.0], [7.0, 14.0, 29.0, 5.0], [0.0, 15.0, 5.0, 5.0]], melt))
            .along(LEG)
            .mirrored(),
        boulder([3.0, 13.0, 41.0], [9.0, 9.0, 10.5], "Thigh L").mirrored(),
        boulder([3.5, 15.0, 17.0], [9.5, 9.5, 11.0], "Shin L").mirrored(),
        boulder([5.0, 15.0, 4.0], [15.0, 10.5, 6.0], "Foot L").mirrored(),
        spire([-2.0, 33.0, 104.0], [-6.0, 52.0, 132.0], 6.5, "Arm L"),
        spire([-2.0, 42.0, 62.0], [-12.0, 58.0, 76.0], 4.5, "Forearm L"),
        spire([15.0, 6.0, 114.0], [24.0, 17.0, 130.0], 3.6, "Head"),
    ];
    biped::bake("colossus", anatomy, &pieces, 512)
}
