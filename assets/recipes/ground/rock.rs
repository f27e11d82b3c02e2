//! The grains of the floor's sides and of the scenery, one to a channel. Each is a half on average.

use cinderlock_mdx::Image;
use glam::{Vec2, Vec4, vec2};

use super::pavings::warped;
use crate::tools::curves::ramp;
use crate::tools::noise::{hash, tiled_clouds, tiled_voronoi};
use crate::tools::paint::picture;

const SIDE: u32 = 384;

pub(crate) fn grains() -> Image {
    picture(SIDE, |place| Vec4::new(crag(place), blocks(place), plates(place), streaks(place)))
}

/// Beds of stone, each chip lit along its top.
fn crag(place: Vec2) -> f32 {
    let chip = |place: Vec2| tiled_voronoi(warped(place, 6, 0.05, 90) * vec2(1.0, 2.0), 3, 13);
    let (here, above) = (chip(place), chip(place + vec2(0.0, 0.012)));
    let relief = (here.inset.min(0.12) - above.inset.min(0.12)) * 1.1;
    0.3 + 0.13 * here.value + 0.28 * tiled_clouds(place, 9, 92) + relief - 0.12 * ramp(0.04, 0.0, here.inset)
}

/// The place within a cell of a bond, in texels from its middle, with half the cell's size and its random number.
fn bond(place: Vec2, count: Vec2) -> (Vec2, Vec2, f32) {
    let at = place * count;
    let at = at.with_x((at.x + at.y.floor() / 2.0) % count.x);
    let size = SIDE as f32 / count;
    ((at.fract_gl() - 0.5) * size, size / 2.0, hash(at.as_ivec2().extend(14)))
}

fn blocks(place: Vec2) -> f32 {
    let (within, half, random) = bond(place, vec2(4.0, 8.0));
    let inset = (half - within.abs()).min_element() - 4.0 * ramp(0.5, 0.75, tiled_clouds(place, 16, 93));
    let bevel = ramp(7.0, 2.0, half.y - within.y.abs()) * within.y.signum();
    (0.34 + 0.14 * random + 0.24 * tiled_clouds(place, 10, 94) + 0.1 * bevel) * (0.55 + 0.45 * ramp(0.0, 3.0, inset))
}

fn plates(place: Vec2) -> f32 {
    let (within, half, random) = bond(place, vec2(3.0, 4.0));
    let inset = (half - within.abs()).min_element();
    let rivet = vec2(within.x.rem_euclid(32.0) - 16.0, within.y.abs() - half.y + 12.0);
    let stud = ramp(6.0, 4.0, rivet.length()) * 0.24 - ramp(9.0, 5.0, rivet.length()) * 0.08;
    let stains = tiled_clouds(place * vec2(4.0, 1.0), 4, 95);
    (0.33 + 0.1 * random + 0.26 * stains + stud) * (0.5 + 0.5 * ramp(0.5, 3.5, inset))
}

fn streaks(place: Vec2) -> f32 {
    0.25 + 0.5 * ramp(0.25, 0.75, tiled_clouds(place * vec2(6.0, 1.0), 3, 96))
}
