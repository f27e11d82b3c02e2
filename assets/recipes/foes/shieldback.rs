//! A tusked, rust-red beast that pushes a wall of ice before it. Its back is bare.

use cinderlock_mdx::{Image, Model};
use glam::Vec2;

use super::biped::{self, Anatomy, LEG};
use crate::materials::*;
use crate::tools::curves::{ramp, zigzag};
use crate::tools::noise::clouds;
use crate::tools::paint::{Paint, Texel, inside, rgb};
use crate::tools::piece::{Piece, Shading};
use crate::tools::shapes::{crystal, limb, lump};

const PANELS: usize = 6;

fn pelt(texel: &Texel) -> Paint {
    let stripe = ramp(0.55, 0.75, zigzag(texel.position.x / 11.0 + clouds(texel.position * 0.2)));
    hide(rgb(0x501408), rgb(0xf07828), texel) * (1.1 - 0.45 * stripe)
}

/// Panels of blue ice in a dark border, which keeps the shield apart from a pale floor.
fn glazed(texel: &Texel) -> Paint {
    let panel = texel.uv.x * PANELS as f32;
    let depth = 0.7 * texel.uv.y + [0.25, 0.0][panel as usize % 2] + 0.5 * (clouds(texel.position * 0.1) - 0.5);
    let face =
        rgb(0x0c48e0).lerp(rgb(0x40d0ff), ramp(0.0, 0.8, depth)).lerp(rgb(0xe8fcff), ramp(0.12, 0.04, zigzag(panel)));
    face.lerp(rgb(0x081848), inside(texel.side().min(texel.top()) - 4.0, 1.0))
}

/// The band of the shield between two edges, each given by its radius and its share of the full height.
fn shield(from: [f32; 2], to: [f32; 2], paint: fn(&Texel) -> Paint) -> Piece {
    let shape = |uv: Vec2| {
        let Vec2 { x: radius, y: rise } = Vec2::from(from).lerp(to.into(), uv.y);
        let prow = zigzag(uv.x);
        // Both faces meet at the ends, so that the shield is closed.
        let radius = if prow == 0.0 { 47.0 - 12.0 * rise } else { radius };
        (Vec2::from_angle(2.5 * (uv.x - 0.5)) * (radius + 5.0 * prow)).extend(6.0 + rise * (50.0 + 26.0 * prow))
    };
    Piece::new([PANELS, 2], shape, paint)
}

pub(crate) fn bake() -> (Model, Image) {
    let bare = |texel: &Texel| hide(rgb(0x180c10), rgb(0x604038), texel);
    let wall = [
        shield([47.0, 0.0], [35.0, 1.0], glazed).detail(1.3),
        shield([35.0, 1.0], [23.0, 1.0], |texel| rgb(0xffffff).lerp(rgb(0x40d0ff), texel.uv.y)),
        shield([23.0, 1.0], [46.0, 0.0], |texel| rgb(0x1c78e8).lerp(rgb(0x081848), texel.uv.y)).detail(0.4),
        crystal([34.0, 0.0, 38.0].into(), [74.0, 0.0, 44.0].into(), 0.35, 9.0, ice),
    ];
    let mut pieces = Vec::from(wall.map(|piece| piece.on("Hips").shading(Shading::Unlit)));
    let arm = [[-2.0, 15.0, 52.0, 8.5], [4.0, 27.0, 42.0, 6.5], [22.0, 23.0, 42.0, 6.5]];
    let tusk = [[13.0, 6.0, 60.0, 2.8], [17.0, 12.0, 66.0, 2.4], [15.0, 14.0, 80.0, 0.0]];
    pieces.extend([
        lump([8, 6], [-11.0, 0.0, 43.0], [23.0, 20.0, 21.0], 0.05, pelt).on("Chest"),
        lump([6, 4], [4.0, 0.0, 64.0], [12.0, 11.0, 10.5], 0.04, bare).on("Head").detail(1.3),
        lump([4, 2], [12.0, 4.6, 69.0], [2.6, 2.8, 2.2], 0.0, |_| rgb(0xffe060))
            .on("Head")
            .shading(Shading::Unlit)
            .mirrored(),
        limb([4, 2], &tusk, horn).on("Head").mirrored(),
        // The hands keep hold of the shield, whatever the chest does.
        limb([5, 3], &arm, pelt).along(&[(0.0, "Chest"), (0.8, "Hips")]).mirrored(),
        limb([4, 2], &[[-26.0, 0.0, 34.0, 7.0], [-40.0, 0.0, 28.0, 5.0], [-52.0, 0.0, 34.0, 0.0]], pelt).on("Hips"),
        limb([5, 2], &[[-8.0, 12.0, 28.0, 9.0], [-2.0, 15.0, 16.0, 6.5], [-8.0, 15.0, 4.0, 5.5]], bare)
            .along(LEG)
            .mirrored(),
        lump([5, 3], [-4.0, 15.0, 4.0], [12.0, 7.5, 5.0], 0.05, bare).on("Foot L").mirrored(),
    ]);
    let anatomy = Anatomy {
        // The shield turns with the hips, so their pivot is near it.
        hips: [14.0, 0.0, 28.0],
        chest: [-8.0, 0.0, 40.0],
        head: [0.0, 0.0, 58.0],
        arm: [[-2.0, 15.0, 52.0], [4.0, 27.0, 42.0], [22.0, 23.0, 42.0]],
        leg: [[-8.0, 12.0, 28.0], [-2.0, 15.0, 16.0], [-8.0, 15.0, 4.0]],
    };
    biped::bake("shieldback", anatomy, &pieces, 128)
}
