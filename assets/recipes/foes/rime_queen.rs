//! A tall queen in a gown of midnight and a magenta train, with a ruff of icicles, a gold crown and a sceptre.

use std::f32::consts::TAU;

use cinderlock_mdx::{Image, Model};
use glam::{Vec2, Vec3, vec2, vec3};

use super::biped::{self, ARM, Anatomy};
use crate::materials::*;
use crate::tools::curves::{ramp, zigzag};
use crate::tools::paint::{Paint, Texel, inside, rgb};
use crate::tools::piece::{Piece, Shading, chain};
use crate::tools::shapes::{crystal, limb, lump};
use crate::tools::tube::Tube;

const MIDNIGHT: Paint = rgb(0x201878);
const MAGENTA: Paint = rgb(0xd81888);
const FROST: Paint = rgb(0xb8f0ff);

/// Frost climbs from the hem in points, and the front opens on a magenta petticoat.
fn gown(texel: &Texel) -> Paint {
    let opening = texel.off_centre() - 1.0 - 11.0 * texel.uv.y;
    let velvet = cloth(MIDNIGHT.lerp(MAGENTA, inside(opening, CRISP)), texel);
    let frost = texel.bottom() - 3.0 - 13.0 * zigzag(texel.uv.x * 16.0).powi(2);
    trim(velvet, opening, 1.4, texel)
        .lerp(rgb(0x38b8ff).lerp(FROST, ramp(12.0, 0.0, texel.bottom())), inside(frost, 0.5))
}

/// A snowflake is worked on the train, which has a border of fur.
fn train(texel: &Texel) -> Paint {
    let at = vec2(texel.off_centre(), texel.bottom() - 34.0);
    let arm = Vec2::from_angle((zigzag(at.x.atan2(at.y) / TAU * 6.0)) * TAU / 12.0) * at.length();
    let barb = ((arm.x - 8.0 - arm.y).abs() - 0.9).max(arm.y - 4.0);
    let flake = (arm.y - 0.9).max(arm.x - 16.0).min(barb);
    cloth(MAGENTA, texel)
        .lerp(FROST, inside(flake, CRISP))
        .lerp(fur(texel), inside(texel.side().min(texel.bottom()) - 3.0, 0.6))
}

fn pale(texel: &Texel) -> Paint {
    rgb(0x5888d0).lerp(rgb(0xd8f4ff), ramp(-0.9, 0.4, texel.normal.z)) * 1.15
}

fn face(texel: &Texel) -> Paint {
    let Vec3 { x, y, z } = texel.position;
    let eye = (vec2(y.abs() - 2.7, z - 104.2 - 0.35 * y.abs()) / vec2(2.3, 1.3)).length();
    let lips = (vec2(y, z - 100.2) / vec2(1.9, 0.7)).length();
    let hair = 1.5 - x + 1.6 * (z - 106.0).max(0.0);
    pale(texel)
        .lerp(MIDNIGHT, inside(eye - 1.0, 0.2))
        .lerp(rgb(0xff70d8) * 1.4, inside(eye - 0.55, 0.2))
        .lerp(MAGENTA * 0.7, inside(lips - 1.0, 0.2))
        .lerp(cloth(rgb(0x100c38), texel), inside(-hair, CRISP))
}

fn gem(texel: &Texel) -> Paint {
    rgb(0x900868).lerp(rgb(0xff58c8), (texel.uv.x * 3.0).fract()).lerp(SNOW, ramp(0.65, 1.1, texel.uv.y))
}

fn icicle(root: Vec3, tip: Vec3, radius: f32, bone: &'static str) -> Piece {
    crystal(root, tip, 0.55, radius, ice).on(bone).shading(Shading::Unlit).detail(0.7)
}

fn crown() -> [Piece; 3] {
    let wall = |uv: Vec2| {
        let height = uv.y * (19.0 - 13.0 * zigzag(uv.x * 6.0));
        vec3(1.0, 0.0, 108.0) + (Vec2::from_angle(uv.x * TAU) * (6.4 + 0.3 * height)).extend(height)
    };
    [
        Piece::new([12, 1], wall, |texel| gold(0.55 + 0.5 * texel.uv.y, texel)),
        Piece::new([12, 1], |uv| wall(uv.with_x(1.0 - uv.x)), |texel| gold(0.7 * texel.uv.y, texel)),
        crystal(vec3(1.0, 0.0, 108.0), vec3(1.0, 0.0, 134.0), 0.4, 3.6, gem),
    ]
    .map(|piece| piece.on("Head").shading(Shading::Unlit))
}

pub(crate) fn bake() -> (Model, Image) {
    let skirt = Tube::new(
        Vec3::X,
        &[
            [0.0, 0.0, 70.0, 5.0, 6.0],
            [0.0, 0.0, 56.0, 13.0, 15.5],
            [0.0, 0.0, 30.0, 19.0, 22.0],
            [0.0, 0.0, 1.0, 28.0, 31.0],
        ],
    );
    let bodice = Tube::new(
        Vec3::X,
        &[
            [0.5, 0.0, 99.0, 2.4, 2.4],
            [0.0, 0.0, 92.0, 4.5, 9.5],
            [1.5, 0.0, 84.0, 8.0, 10.0],
            [0.5, 0.0, 75.0, 5.5, 7.0],
            [0.0, 0.0, 67.0, 5.0, 6.0],
        ],
    );
    let laced = |texel: &Texel| {
        let neckline = texel.position.z - 84.0 - 0.7 * texel.position.y.abs();
        trim(cloth(MIDNIGHT, texel).lerp(pale(texel), inside(-neckline, CRISP)), neckline, 1.4, texel)
    };
    let drape = Tube::new(
        Vec3::X,
        &[
            [-1.0, 0.0, 92.0, 6.0, 12.0],
            [-5.0, 0.0, 62.0, 13.0, 19.0],
            [-9.0, 0.0, 28.0, 23.0, 28.0],
            [-14.0, 0.0, 6.0, 38.0, 37.0],
        ],
    )
    .arc(108.0, 252.0);
    let cape = |uv: Vec2| drape.at(uv).with_z(92.0 - 90.0 * uv.y);
    // The hem stays on the floor while she stoops.
    let hanging = |_, at: Vec3| chain(&[(0.0, "Root"), (50.0, "Hips"), (80.0, "Chest")], at.z);
    let sleeve = [[0.0, 11.0, 90.0, 3.6], [-3.0, 18.0, 75.0, 2.8], [7.0, 22.0, 63.0, 6.0]];
    let mut pieces = vec![
        Piece::new([16, 4], |uv| skirt.displaced(uv, 3.0 * uv.y * zigzag(uv.x * 8.0)), gown).weighted(hanging),
        Piece::new([8, 5], cape, train).weighted(hanging),
        Piece::new([8, 5], |uv| cape(uv.with_x(1.0 - uv.x)), |_| MAGENTA * 0.6).weighted(hanging).detail(0.2),
        Piece::tube([10, 5], &bodice, laced).along(&[(0.6, "Chest"), (1.0, "Hips")]).detail(1.5),
        lump([10, 6], [1.5, 0.0, 104.0], [6.2, 5.8, 7.6], 0.0, face).on("Head").detail(3.0),
        lump([6, 4], [0.0, 12.0, 91.0], [6.5, 6.5, 4.5], 0.08, fur).on("Chest").mirrored(),
        limb([6, 4], &sleeve, |texel| edged(cloth(MIDNIGHT, texel), texel.bottom(), 2.0, texel)).along(ARM).mirrored(),
        lump([5, 3], [9.0, 22.5, 61.0], [4.6, 3.2, 3.6], 0.0, pale).on("Hand L").mirrored(),
        limb([4, 1], &[[0.0, -16.0, 44.0, 1.2], [29.0, -37.0, 97.0, 1.8]], gilded).on("Hand R"),
        crystal(vec3(27.5, -36.0, 94.0), vec3(40.0, -45.0, 117.0), 0.4, 6.0, gem).on("Hand R").shading(Shading::Unlit),
        icicle(vec3(-6.0, 0.0, 90.0), vec3(-24.0, 0.0, 132.0), 4.5, "Chest"),
    ];
    for tip in [vec3(-22.0, 19.0, 128.0), vec3(-18.0, 34.0, 116.0), vec3(-13.0, 42.0, 98.0)] {
        pieces.push(icicle(vec3(-6.0, 3.0, 89.0), tip, 4.5, "Chest").mirrored());
    }
    pieces.extend(crown());
    let anatomy = Anatomy {
        hips: [0.0, 0.0, 58.0],
        chest: [0.0, 0.0, 72.0],
        head: [1.0, 0.0, 97.0],
        arm: [[0.0, 11.0, 90.0], [-3.0, 18.0, 75.0], [7.0, 22.0, 63.0]],
        leg: [[0.0, 6.0, 44.0], [5.0, 7.0, 24.0], [0.0, 7.0, 4.0]],
    };
    biped::bake("rime_queen", anatomy, &pieces, 512)
}
