//! The floors' pavings. Alpha is the distance from a joint or a crack, where moss grows and heat shows.

use cinderlock_mdx::Image;
use glam::{Vec2, Vec4, vec2, vec3};

use crate::tools::curves::{bump, ramp};
use crate::tools::noise::{hash, tiled_clouds, tiled_voronoi};
use crate::tools::paint::{picture, rgb};

/// The units of ground that the paving covers each way, one to a texel.
const SPAN: f32 = 512.0;
const TILE: f32 = 128.0;
/// Alpha reaches 1 this far from a joint.
const JOINT_RANGE: f32 = 26.0;

pub(super) fn warped(place: Vec2, count: i32, by: f32, seed: i32) -> Vec2 {
    place + (vec2(tiled_clouds(place, count, seed), tiled_clouds(place, count, seed + 1)) - 0.5) * by
}

/// The brightness of a height field that is lit from the top left. Flat ground gives 1.
fn emboss(at: Vec2, height: impl Fn(Vec2) -> f32) -> f32 {
    let toward_light = vec2(-0.45, -0.6);
    1.0 + height(at - toward_light) - height(at + toward_light)
}

/// How a floor's stones are laid.
#[derive(Clone, Copy)]
enum Layout {
    /// Rectangles, with every other row shifted by the share `row_shift` of one.
    Slabs { size: Vec2, row_shift: f32 },
    /// Irregular stones, `count` each way.
    Cobbles { count: i32 },
}

/// Colours as `0xRRGGBB`. Stones alternate between the first and the second.
#[derive(Clone, Copy)]
struct Colours {
    first: u32,
    second: u32,
    rare: u32,
    joint: u32,
}

/// Where a point lies on its stone.
struct StoneSample {
    /// A random number from 0 to 1 that is the same all over the stone.
    random: f32,
    /// The distance in from the stone's chipped edge.
    inset: f32,
    /// The distance from the stone's middle along each axis.
    from_centre: Vec2,
}

#[derive(Clone, Copy)]
pub(crate) struct Paving {
    layout: Layout,
    colours: Colours,
    veins: f32,
    /// How far what lies in the joints has spread over the stones.
    overgrowth: f32,
    /// The strength of a slab's inlay, by the distance from its middle along each axis.
    ornament: fn(Vec2) -> f32,
}

const PLAIN: Paving = Paving {
    layout: Layout::Slabs { size: Vec2::splat(TILE), row_shift: 0.0 },
    colours: Colours { first: 0, second: 0, rare: 0, joint: 0 },
    veins: 0.0,
    overgrowth: 0.0,
    ornament: |_| 0.0,
};

pub(crate) const MARBLE: Paving = Paving {
    colours: Colours { first: 0x8a8992, second: 0x7c7d89, rare: 0x8f8a8a, joint: 0x454048 },
    veins: 0.07,
    ..PLAIN
};
pub(crate) const BASALT: Paving = Paving {
    layout: Layout::Cobbles { count: 5 },
    colours: Colours { first: 0x7a7672, second: 0x66646a, rare: 0x8a7868, joint: 0x4a2c24 },
    overgrowth: 0.15,
    ..PLAIN
};
pub(crate) const SANDSTONE: Paving = Paving {
    layout: Layout::Slabs { size: vec2(TILE, 64.0), row_shift: 0.5 },
    colours: Colours { first: 0x9c8763, second: 0x937d5a, rare: 0x8c7050, joint: 0x5c4a34 },
    overgrowth: 0.25,
    ..PLAIN
};
pub(crate) const BRONZE: Paving = Paving {
    colours: Colours { first: 0x4e6468, second: 0x566c70, rare: 0x4c5a60, joint: 0x283638 },
    overgrowth: 0.1,
    ornament: |at| ramp(5.5, 3.5, at.distance(Vec2::splat(47.0))),
    ..PLAIN
};
pub(crate) const MOSSY: Paving = Paving {
    layout: Layout::Cobbles { count: 4 },
    colours: Colours { first: 0x80867a, second: 0x747c72, rare: 0x8a8a74, joint: 0x46583a },
    overgrowth: 0.9,
    ..PLAIN
};
pub(crate) const FLAGSTONE: Paving = Paving {
    layout: Layout::Slabs { size: Vec2::splat(TILE), row_shift: 0.5 },
    colours: Colours { first: 0x70798c, second: 0x667084, rare: 0x7c7f88, joint: 0x383c4c },
    overgrowth: 0.15,
    ..PLAIN
};
pub(crate) const WARREN: Paving = Paving {
    layout: Layout::Cobbles { count: 8 },
    colours: Colours { first: 0x6e6478, second: 0x665c72, rare: 0x70707a, joint: 0x3c3448 },
    overgrowth: 0.5,
    ..PLAIN
};
pub(crate) const THRONE: Paving = Paving {
    colours: Colours { first: 0x76666a, second: 0x4e4a54, rare: 0x5e5058, joint: 0x2c242a },
    veins: 0.08,
    ornament: |at| 0.6 * bump(30.0, 2.5, at.element_sum()),
    ..PLAIN
};
pub(crate) const ICE: Paving = Paving {
    layout: Layout::Cobbles { count: 3 },
    colours: Colours { first: 0x7f97aa, second: 0x728ca2, rare: 0x8aa0b0, joint: 0x58748e },
    veins: 0.1,
    ..PLAIN
};

impl Paving {
    fn stone(&self, at: Vec2) -> StoneSample {
        let at = at.rem_euclid(Vec2::splat(SPAN));
        let chips = ramp(0.52, 0.75, tiled_clouds(at / SPAN, 22, 1)) * 4.0;
        match self.layout {
            Layout::Cobbles { count } => {
                let cell = tiled_voronoi(at / SPAN, count, 3);
                StoneSample {
                    random: cell.value,
                    inset: cell.inset * SPAN / count as f32 - chips,
                    from_centre: Vec2::MAX,
                }
            }
            Layout::Slabs { size, row_shift } => {
                let at = at.with_x((at.x + (at.y / size.y).floor() % 2.0 * row_shift * size.x) % SPAN);
                let corner = (at / size).floor() * size;
                let from_centre = (at - corner - size / 2.0).abs();
                let beyond = from_centre - size / 2.0 + 7.0;
                let inset = 7.0 - beyond.max(Vec2::ZERO).length() - beyond.max_element().min(0.0);
                StoneSample { random: hash(corner.as_ivec2().extend(6)), inset: inset - chips, from_centre }
            }
        }
    }

    fn texel(&self, place: Vec2) -> Vec4 {
        let at = place * SPAN;
        let Colours { first, second, rare, joint } = self.colours;
        let [first, second, rare, joint] = [first, second, rare, joint].map(|hex| rgb(hex).truncate());
        let StoneSample { random, inset, from_centre } = self.stone(at);
        let is_chequered = matches!(self.layout, Layout::Slabs { row_shift: 0.0, .. });
        let which =
            if is_chequered { ((at / TILE).as_ivec2().element_sum() % 2) as f32 } else { (random * 7.0).fract() };
        let base = first.lerp(second, which).lerp(rare, ramp(0.55, 1.0, random) * 0.7);
        // Each stone is cut from another part of the block, so veins stop at its edge.
        let block = place + vec2(random * 7.0, random * 13.0);
        let veins = bump(0.5, 0.035, tiled_clouds(block, 4, 2)) * ramp(0.35, 0.65, tiled_clouds(block, 6, 3));
        let mottle = 0.8 + 0.3 * tiled_clouds(block, 10, 4) + 0.1 * tiled_clouds(place, 64, 5);
        let from_crack = tiled_voronoi(warped(place, 16, 0.035, 6), 5, 1).inset;
        let crack = if random > 0.62 { ramp(0.016, 0.0, from_crack) } else { 0.0 };
        let light = emboss(at, |at| {
            let StoneSample { inset, from_centre, .. } = self.stone(at);
            0.6 * ramp(0.0, 7.0, inset) + 0.3 * (self.ornament)(from_centre)
        });
        let grime = 0.9 + 0.1 * ramp(0.0, 26.0, inset);
        let stone = (base * mottle + self.veins * veins)
            .lerp(vec3(0.66, 0.53, 0.3), 0.7 * (self.ornament)(from_centre))
            * light
            * grime
            * (1.0 - 0.25 * crack);
        let spread = self.overgrowth * 40.0 * ramp(0.4, 0.75, tiled_clouds(place, 5, 9));
        let filling = joint * (0.7 + 0.6 * tiled_clouds(place, 40, 7));
        let colour = filling.lerp(stone, ramp(0.4, 2.2, inset) * (0.35 + 0.65 * ramp(-6.0, 2.0, inset - spread)));
        colour.extend((inset.max(0.0) / JOINT_RANGE).min(0.12 + 4.0 * from_crack))
    }

    pub(crate) fn picture(&self) -> Image {
        picture(SPAN as u32, |place| self.texel(place))
    }
}
