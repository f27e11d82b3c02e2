//! The patterns that are set into a whole floor. Red is its dark stone, green its coloured stone, and blue its metal.

use std::f32::consts::TAU;

use cinderlock_mdx::Image;
use glam::{IVec2, Vec2, Vec3, vec2};

use crate::tools::curves::zigzag;
use crate::tools::noise::hash;
use crate::tools::paint::{inside, picture};

const SIDE: u32 = 1024;
const SOFT: f32 = 3.0 / SIDE as f32;
const DARK: Vec3 = Vec3::X;
const COLOURED: Vec3 = Vec3::Y;
const METAL: Vec3 = Vec3::Z;
/// Half the width of the strip of metal round each shape.
const TRIM: f32 = 0.003;
/// The ring of letters lies at this radius, and the emblem within it.
const LETTERS_RADIUS: f32 = 0.43;

/// A place about some centre, where the floor's edge is at 1.
#[derive(Clone, Copy)]
struct Polar {
    radius: f32,
    turn: f32,
}

impl Polar {
    fn of(offset: Vec2) -> Self {
        Self { radius: offset.length(), turn: offset.to_angle() / TAU }
    }

    fn ring(self, middle: f32, half_width: f32) -> f32 {
        (self.radius - middle).abs() - half_width
    }

    /// The distance to the nearest of `count` spokes.
    fn to_spoke(self, count: f32, offset: f32) -> f32 {
        zigzag(self.turn * count + offset) * TAU * self.radius / count / 2.0
    }

    /// Points that taper to nothing at `reach`.
    fn rays(self, count: f32, offset: f32, reach: f32, taper: f32) -> f32 {
        self.to_spoke(count, offset) - taper * (reach - self.radius)
    }

    fn gear(self, teeth: f32, radius: f32) -> f32 {
        let tooth = (self.to_spoke(teeth, 0.0) - 1.3 * radius / teeth).max(self.radius - 1.18 * radius);
        tooth.min(self.radius - radius)
    }
}

/// Signed distances and their stones, from the bottom up.
type Emblem = [(f32, Vec3); 4];

pub(crate) fn sun() -> Image {
    inlay(|at| {
        let swaying = |offset: f32| offset + 0.1 * (at.radius * 17.0).sin();
        [
            (at.rays(8.0, swaying(0.5), 0.75, 0.19), DARK),
            (at.rays(8.0, swaying(0.0), 0.97, 0.19), COLOURED),
            (at.radius - 0.32, DARK),
            (at.radius - 0.17, COLOURED),
        ]
    })
}

pub(crate) fn gear() -> Image {
    inlay(|at| {
        let windows = at.ring(0.46, 0.15).max(0.07 - at.to_spoke(6.0, 0.0));
        [(at.gear(16.0, 0.78), COLOURED), (windows, DARK), (at.gear(8.0, 0.19), DARK), (at.radius - 0.08, COLOURED)]
    })
}

pub(crate) fn star() -> Image {
    inlay(|at| {
        [
            (at.ring(0.6, 0.06), DARK),
            (at.rays(6.0, 0.5, 0.72, 0.22), DARK),
            (at.rays(6.0, 0.0, 0.98, 0.17), COLOURED),
            (at.rays(6.0, 0.5, 0.3, 0.6), DARK),
        ]
    })
}

/// Sets `emblem` in the middle and in each corner, among rings and avenues.
fn inlay(emblem: fn(Polar) -> Emblem) -> Image {
    const CORNER: f32 = 0.76;
    const CORNER_RADIUS: f32 = 0.14;
    picture(SIDE, |place| {
        let offset = place * 2.0 - 1.0;
        let (at, corner) = (Polar::of(offset), Polar::of(offset.abs() - CORNER));
        let sized = |about: Polar, size: f32| {
            emblem(Polar { radius: about.radius / size, ..about }).map(|(distance, stone)| (distance * size, stone))
        };
        let teeth = (at.to_spoke(24.0, 0.5) - 0.85 * (0.83 - at.radius)).max(0.76 - at.radius);
        let setting = [
            ((at.to_spoke(4.0, 0.0) - 0.055).max(at.ring(0.72, 0.27)), 0.6 * COLOURED),
            (at.rays(4.0, 0.5, 0.7, 0.35).max(LETTERS_RADIUS - at.radius), 0.6 * DARK),
            (teeth, 0.7 * COLOURED),
            (at.ring(0.74, 0.025), DARK),
            (at.ring(LETTERS_RADIUS, 0.045), DARK),
            (corner.radius - CORNER_RADIUS - 0.01, 0.6 * DARK),
        ];
        let mut stones = Vec3::ZERO;
        for (distance, stone) in setting.into_iter().chain(sized(at, 0.38)).chain(sized(corner, CORNER_RADIUS)) {
            stones = stones.lerp(stone, inside(distance, SOFT)).lerp(METAL, inside(distance.abs() - TRIM, SOFT));
        }
        let letter = LETTERS_RADIUS * rune(at.turn, at.radius / LETTERS_RADIUS);
        stones.lerp(METAL, inside(letter - TRIM, SOFT)).extend(1.0)
    })
}

/// The distance to the strokes of the made-up letter at this place on a ring of radius 1.
fn rune(turn: f32, radius: f32) -> f32 {
    const LETTERS: f32 = 44.0;
    let letter = (turn * LETTERS).floor();
    let at = vec2((turn * LETTERS - letter - 0.5) * TAU * radius / LETTERS, radius - 1.0);
    let stroke = |from: Vec2, to: Vec2| {
        at.distance(from.lerp(to, ((at - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0)))
    };
    let pick = |which: i32, choices: f32| (hash(IVec2::new(letter as i32, which).extend(9)) * choices).floor();
    let branch = |index: i32| {
        let root = vec2(0.0, (pick(index, 3.0) - 1.0) * 0.04);
        let tip = vec2((pick(index + 8, 2.0) - 0.5) * 0.06, (pick(index + 16, 4.0) - 1.5) * 0.03);
        stroke(root, tip)
    };
    (0..3).map(branch).fold(stroke(vec2(0.0, -0.05), vec2(0.0, 0.05)), f32::min)
}
