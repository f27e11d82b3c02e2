//! The props that stand in the lava round the arena. Each has its foot at the lava's surface.

use std::f32::consts::TAU;

use cinderlock_mdx::{Image, Model};
use glam::{Vec2, Vec3, vec3};

use crate::tools::assemble::assemble;
use crate::tools::curves::{bump, ramp, zigzag};
use crate::tools::noise::clouds;
use crate::tools::paint::{Paint, Texel, inside, rgb};
use crate::tools::piece::{Piece, Shading};
use crate::tools::shapes::{limb, lump};
use crate::tools::skeleton::Skeleton;
use crate::tools::tube::Tube;

/// Lava lights whatever stands in it, and eats into its foot.
fn lava_lit(paint: Paint, at: Vec3) -> Paint {
    let height = at.z + 26.0 * (clouds(at / 16.0) - 0.5);
    (paint + rgb(0x8a2808) * ramp(75.0, -10.0, height)).lerp(rgb(0xff7818), ramp(16.0, -8.0, height))
}

fn rock(texel: &Texel) -> Paint {
    let at = texel.position;
    let strata = clouds(at * vec3(0.02, 0.02, 0.11));
    let ash = ramp(0.35, 0.85, texel.normal.z + (clouds(at / 14.0) - 0.5) * 0.8);
    let paint = rgb(0x241d24).lerp(rgb(0x4a3f47), ramp(0.3, 0.7, strata)).lerp(rgb(0x5f5760), ash * 0.7);
    lava_lit(paint * (0.75 + 0.5 * clouds(at / 7.0)) * (1.0 - 0.5 * bump(0.5, 0.03, strata)), at)
}

fn masonry(texel: &Texel) -> Paint {
    lava_lit(courses(texel.position), texel.position)
}

fn courses(at: Vec3) -> Paint {
    let course = 0.55 + 0.45 * ramp(0.0, 0.12, zigzag(at.z / 42.0));
    let soot = ramp(0.4, 0.7, clouds(at * vec3(0.06, 0.06, 0.015)));
    rgb(0x66606a).lerp(rgb(0x332c35), soot * 0.8) * course * (0.8 + 0.4 * clouds(at / 9.0))
}

fn fluted(texel: &Texel) -> Paint {
    masonry(texel) * flutes(texel)
}

fn flutes(texel: &Texel) -> f32 {
    0.68 + 0.42 * ramp(1.0, 0.3, zigzag(texel.uv.x * 10.0))
}

fn brass(texel: &Texel) -> Paint {
    let band = inside(texel.bottom() - 9.0, 2.0);
    let metal = rgb(0x3b2f2c).lerp(rgb(0xd0a050), band.max(bump(0.0, 0.25, zigzag(texel.uv.x * 10.0)) * 0.7));
    metal * (0.75 + 0.5 * clouds(texel.position / 8.0))
}

fn coals(texel: &Texel) -> Paint {
    rgb(0xffc850).lerp(rgb(0x801804), ramp(0.35, 0.65, clouds(texel.position / 9.0)))
}

fn plinth() -> Piece {
    let profile = [[-12.0, 74.0], [26.0, 72.0], [30.0, 60.0], [46.0, 58.0], [52.0, 40.0]];
    Piece::tube([8, 4], &Tube::lathe(&profile), masonry)
}

fn static_model(name: &str, pieces: &[Piece]) -> (Model, Image) {
    assemble(name, &Skeleton::new(&[]), pieces, 256)
}

/// A bowl of coals on a pillar. The game lights its fire, 200 units up.
pub(crate) fn brazier() -> (Model, Image) {
    let bowl = Tube::lathe(&[[138.0, 40.0], [150.0, 26.0], [164.0, 46.0], [184.0, 62.0], [198.0, 66.0]]);
    let pieces = [
        plinth(),
        Piece::tube([10, 2], &Tube::lathe(&[[48.0, 42.0], [95.0, 35.0], [140.0, 34.0]]), fluted),
        Piece::new([20, 4], |uv| bowl.at(uv) + Vec3::Z * 14.0 * zigzag(uv.x * 10.0) * uv.y.powi(8), brass),
        Piece::tube([10, 2], &Tube::lathe(&[[194.0, 64.0], [200.0, 40.0], [204.0, 0.0]]), coals)
            .shading(Shading::Unlit),
    ];
    static_model("brazier", &pieces)
}

/// A column that has lost its top.
pub(crate) fn column() -> (Model, Image) {
    let shaft = Tube::lathe(&[[48.0, 46.0], [130.0, 42.0], [215.0, 40.0]]);
    let fracture = |at: Vec3| at + Vec3::Z * (at.x * 0.7 + 70.0 * (clouds(at / 24.0) - 0.5)) * ramp(130.0, 215.0, at.z);
    let cap = |uv: Vec2| fracture(shaft.at(uv.with_y(1.0)) * vec3(1.0 - uv.y, 1.0 - uv.y, 1.0));
    static_model(
        "column",
        &[plinth(), Piece::new([12, 2], |uv| fracture(shaft.at(uv)), fluted), Piece::new([12, 2], cap, masonry)],
    )
}

/// A cluster of leaning spires.
pub(crate) fn crag() -> (Model, Image) {
    let spire = |[x, y, radius, height]: [f32; 4]| {
        let shape = move |uv: Vec2| {
            let round = Vec2::from_angle(uv.x * TAU);
            let ragged = 0.35 + 1.3 * clouds((round * 1.5).extend(uv.y * 3.0 + radius));
            let width = radius * (1.0 - uv.y.powf(2.2)) * (1.0 - 0.35 * uv.y) * ragged;
            (Vec2::new(x, y) * (1.0 + 0.4 * uv.y) + round * width).extend(height * uv.y - 12.0)
        };
        Piece::new([9, 6], shape, rock)
    };
    let spires =
        [[8.0, 5.0, 95.0, 250.0], [88.0, -30.0, 66.0, 140.0], [-70.0, -52.0, 58.0, 105.0], [-40.0, 80.0, 70.0, 165.0]];
    static_model("crag", &spires.map(spire))
}

/// A pillar on a stage. It is 50 units in radius, and low enough not to hide a warlock. Fire shows through its waist.
pub(crate) fn pillar() -> (Model, Image) {
    fn dressed(texel: &Texel) -> Paint {
        let worn_edge = 1.0 + 0.45 * ramp(3.5, 0.0, texel.top().min(texel.bottom()));
        let corner = 1.0 + 0.3 * ramp(0.14, 0.0, zigzag(texel.uv.x * 6.0));
        rgb(0x6c6872) * (0.8 + 0.4 * clouds(texel.position / 11.0)) * worn_edge * corner
    }
    fn shaft(texel: &Texel) -> Paint {
        dressed(texel) * (0.9 - 0.45 * ramp(0.55, 0.7, zigzag(texel.uv.x * 6.0)))
    }
    fn carved(texel: &Texel) -> Paint {
        let at = texel.position.truncate();
        let star = at.length() - 10.0 - 9.0 * zigzag(at.to_angle() * 6.0 / TAU);
        let groove = bump(28.0, 3.5, at.length()).max(inside(star, 2.0));
        (dressed(texel) * 1.15).lerp(rgb(0x28222a), 0.85 * groove).lerp(rgb(0xc8923c), inside(star + 4.0, 2.0))
    }
    // Each course is a piece of its own, so that its edges stay sharp.
    let course = |[bottom, top]: [[f32; 2]; 2], paint: fn(&Texel) -> Paint| {
        let shape = move |uv: Vec2| {
            let Vec2 { x: height, y: radius } = Vec2::from(bottom).lerp(top.into(), uv.y);
            (Vec2::from_angle(uv.x * TAU) * radius).extend(height)
        };
        Piece::new([6, 1], shape, paint)
    };
    let pieces = [
        course([[-30.0, 60.0], [16.0, 60.0]], dressed),
        course([[16.0, 60.0], [30.0, 44.0]], dressed),
        course([[30.0, 44.0], [76.0, 41.0]], shaft),
        course([[76.0, 39.0], [86.0, 39.0]], coals).shading(Shading::Unlit),
        course([[86.0, 41.0], [122.0, 39.0]], shaft),
        course([[122.0, 39.0], [128.0, 48.0]], dressed),
        course([[128.0, 48.0], [144.0, 48.0]], dressed),
        course([[144.0, 48.0], [146.0, 0.0]], carved).detail(1.6),
    ];
    static_model("pillar", &pieces)
}

/// The pillar that a spell raises: raw sandstone with veins of amber, as wide and as low as a stage's [`pillar`].
pub(crate) fn menhir() -> (Model, Image) {
    const SIDES: usize = 5;
    fn veined(light: f32, texel: &Texel) -> Paint {
        let at = texel.position;
        let strata = clouds(at * vec3(0.015, 0.015, 0.16));
        let stone = rgb(0x6c4c30).lerp(rgb(0xc8a070), ramp(0.3, 0.7, strata)) * (0.8 + 0.4 * clouds(at / 8.0)) * light;
        let vein = (clouds(at / 34.0 + 5.0) - 0.5).abs();
        (stone * (1.0 - 0.5 * ramp(0.05, 0.02, vein))).lerp(rgb(0xffb030) * 1.4, ramp(0.02, 0.008, vein))
    }
    let slab = |[x, y, radius, height]: [f32; 4]| {
        let middle = Vec2::new(x, y);
        // Each leans outward, and is broken off aslant.
        let corner = move |turn: f32, up: f32, width: f32| {
            let round = Vec2::from_angle(turn * TAU + height) * width;
            let top = height + 0.55 * radius * round.dot(-middle.normalize());
            (middle * (1.0 + 0.2 * up) + round * radius * (1.0 - 0.3 * up)).extend(-20.0 + up * (top + 20.0))
        };
        let flank = |texel: &Texel| {
            let edge = ramp(0.16, 0.0, zigzag(texel.uv.x * SIDES as f32)).max(ramp(4.0, 0.0, texel.bottom()));
            veined(0.55 + 0.4 * texel.uv.y + 0.35 * edge, texel)
        };
        let fracture = |texel: &Texel| veined(1.1 + 0.3 * ramp(4.0, 0.0, texel.top()), texel);
        [
            Piece::new([SIDES, 1], |uv| corner(uv.x, uv.y, 1.0), flank),
            Piece::new([SIDES, 1], |uv| corner(uv.x, 1.0, 1.0 - uv.y), fracture).detail(1.4),
        ]
    };
    let slabs = [
        [2.0, 5.0, 36.0, 140.0],
        [29.0, -10.0, 24.0, 92.0],
        [-2.0, -31.0, 22.0, 58.0],
        [-29.0, -6.0, 25.0, 104.0],
        [-14.0, 29.0, 21.0, 66.0],
        [22.0, 25.0, 20.0, 48.0],
    ];
    static_model("menhir", slabs.map(slab).as_flattened())
}

/// One square of a hall's wall, with a capstone.
pub(crate) fn wall() -> (Model, Image) {
    let profile = [
        [-60.0, 33.0],
        [14.0, 33.0],
        [16.0, 30.0],
        [66.0, 30.0],
        [68.0, 33.5],
        [82.0, 33.5],
        [87.0, 28.0],
        [87.0, 0.0],
    ];
    let block = |uv: Vec2| {
        let [height, half] = profile[(uv.y * 7.0).round() as usize];
        (Vec2::from_angle((uv.x + 0.125) * TAU) * half * std::f32::consts::SQRT_2).extend(height)
    };
    let paint = |texel: &Texel| {
        let at = texel.position;
        let joint = ramp(0.0, 0.07, zigzag((at.x + at.y) / 32.0 + (at.z / 17.0).floor() / 2.0))
            * ramp(0.0, 0.16, zigzag(at.z / 17.0));
        let carving = 1.0 - 0.45 * bump(15.0, 2.5, at.x.abs() + at.y.abs());
        let stone = rgb(0x5c5560) * (0.75 + 0.5 * clouds(at / 9.0));
        lava_lit(if at.z > 67.0 { stone * 1.15 * carving } else { stone * (0.45 + 0.55 * joint) }, at + Vec3::Z * 45.0)
    };
    static_model("wall", &[Piece::new([4, 7], block, paint)])
}

/// A tapering stone with a gilded tip, and a line of signs that glow.
pub(crate) fn obelisk() -> (Model, Image) {
    let profile = [[-12.0, 80.0], [34.0, 76.0], [36.0, 56.0], [300.0, 36.0], [350.0, 0.0]];
    let shape = |uv: Vec2| {
        let [height, reach] = profile[(uv.y * 4.0).round() as usize];
        (Vec2::from_angle(uv.x * TAU) * reach).extend(height)
    };
    let paint = |texel: &Texel| {
        let at = texel.position;
        let across = 1.0 - zigzag(texel.uv.x * 4.0);
        let signs = ramp(0.4, 0.3, across) * bump(0.5, 0.07, clouds(at / 15.0)) * ramp(60.0, 80.0, at.z);
        let stone =
            rgb(0x8c7450) * (0.7 + 0.5 * clouds(at / 11.0)) * (0.75 + 0.25 * ramp(0.0, 0.1, zigzag(at.z / 66.0)));
        lava_lit(if at.z > 296.0 { rgb(0xe8b850) } else { stone.lerp(rgb(0xffd870) * 1.3, signs) }, at)
    };
    static_model("obelisk", &[Piece::new([4, 4], shape, paint)])
}

/// A cluster of jade that has grown out of a rock.
pub(crate) fn crystal() -> (Model, Image) {
    let facets =
        |texel: &Texel| rgb(0x0c4840).lerp(rgb(0x58e8b8), texel.uv.y.powi(2) * 0.7 + 0.3 * (texel.uv.x * 5.0).fract());
    let shard = |[x, y, radius, height]: [f32; 4]| {
        let ring =
            |share: f32, thickness: f32| [x * (0.4 + share), y * (0.4 + share), height * share, radius * thickness];
        limb([5, 2], &[ring(0.05, 0.7), ring(0.75, 1.0), ring(1.0, 0.0)], facets).shading(Shading::Unlit)
    };
    let shards =
        [[5.0, 0.0, 34.0, 250.0], [62.0, -25.0, 24.0, 160.0], [-55.0, -35.0, 22.0, 135.0], [-25.0, 55.0, 26.0, 175.0]];
    let mut pieces = Vec::from(shards.map(shard));
    pieces.push(lump([9, 5], [0.0, 0.0, 5.0], [95.0, 85.0, 55.0], 0.12, rock));
    static_model("crystal", &pieces)
}

/// A rib of some great beast.
pub(crate) fn rib() -> (Model, Image) {
    let bone = |texel: &Texel| {
        lava_lit(crate::materials::horn(texel) * 0.7 * (0.7 + 0.5 * clouds(texel.position / 14.0)), texel.position)
    };
    let rib = |y: f32, size: f32| {
        limb(
            [7, 7],
            &[
                [-50.0, y, -12.0, 30.0],
                [-75.0 * size, y, 130.0 * size, 24.0],
                [-25.0 * size, y, 250.0 * size, 15.0],
                [75.0 * size, y, 300.0 * size, 0.0],
            ],
            bone,
        )
    };
    static_model("rib", &[rib(-85.0, 0.75), rib(0.0, 1.0), rib(85.0, 0.85)])
}
