//! Footprints and tracks.

use cinderlock_mdx::{Image, Splat};
use glam::{Vec2, vec2};

use super::marks::{glowing, splat};
use super::sheets::{self, noise};
use crate::tools::curves::{ramp, zigzag};
use crate::tools::paint::inside;

const ACROSS: u32 = 4;

/// The signed distance to a left foot's print, with +Y ahead and +X towards the other foot.
type Outline = fn(Vec2) -> f32;

/// Each has a cell for the left foot and then one for the right.
const FEET: [(&str, Outline); 8] = [
    ("boot", boot),
    ("bare", bare),
    ("paw", paw),
    ("hoof", hoof),
    ("cloven", cloven),
    ("claw", claw),
    ("wheel", wheel),
    ("trail", trail),
];

pub(super) fn sheet() -> Image {
    sheets::sheet(ACROSS, 64, |cell, at| {
        let (_, outline) = FEET[cell as usize / 2];
        let distance = outline(at * vec2(if cell % 2 == 0 { 1.0 } else { -1.0 }, -1.0));
        // Tracks fade at their ends, so that one runs into the next.
        (1.0, inside(distance, 0.07) * (0.7 + 0.5 * noise(at, 5.0, cell as f32)) * ramp(1.0, 0.75, at.y.abs()))
    })
}

pub(super) fn splats() -> Vec<(String, Splat)> {
    let mut splats = Vec::new();
    for (first_cell, (foot, _)) in (0..).step_by(2).zip(FEET) {
        for (size, scale) in [("small", 13.0), ("large", 20.0)] {
            for (cell, side) in (first_cell..).zip(["left", "right"]) {
                let print = |colour, stay_ms| splat("prints", ACROSS, cell, scale, colour, stay_ms);
                let mut dark = print(0x140e0a, 1500);
                dark.colours[1].w = 0.65;
                splats.push((format!("print-{foot}-{size}-{side}"), dark));
                if foot == "cloven" {
                    splats.push((format!("print-flame-{size}-{side}"), glowing(print(0xff9030, 900), 0xa01400)));
                }
            }
        }
    }
    splats
}

fn oval(at: Vec2, [x, y]: [f32; 2], [width, length]: [f32; 2]) -> f32 {
    (((at - vec2(x, y)) / vec2(width, length)).length() - 1.0) * width.min(length)
}

fn union(distances: impl IntoIterator<Item = f32>) -> f32 {
    distances.into_iter().fold(f32::MAX, f32::min)
}

fn boot(at: Vec2) -> f32 {
    let sole = oval(at - Vec2::X * 0.14 * at.y, [0.0, 0.26], [0.33, 0.58]).max(-0.18 - at.y);
    sole.min(oval(at, [0.0, -0.5], [0.26, 0.33]).max(at.y + 0.33))
}

fn bare(at: Vec2) -> f32 {
    let toes = [(0.22, 0.68, 0.13), (-0.02, 0.68, 0.085), (-0.19, 0.6, 0.075), (-0.33, 0.48, 0.065)];
    let sole = [([0.0, 0.24], [0.33, 0.27]), ([-0.12, -0.12], [0.17, 0.45]), ([0.0, -0.56], [0.22, 0.25])];
    let toes = union(toes.map(|(x, y, radius)| oval(at, [x, y], [radius; 2])));
    toes.min(union(sole.map(|(centre, size)| oval(at, centre, size))))
}

fn paw(at: Vec2) -> f32 {
    let toes = [[-0.5, 0.1], [-0.19, 0.44], [0.19, 0.48], [0.5, 0.16]].map(|toe| oval(at, toe, [0.14, 0.21]));
    union(toes).min(oval(at, [0.0, -0.2], [0.27, 0.3])).min(oval(at, [0.0, -0.36], [0.42, 0.22]))
}

fn hoof(at: Vec2) -> f32 {
    (oval(at, [0.0, 0.0], [0.44, 0.54]).abs() - 0.12).max(-0.42 - at.y + 0.1 * at.x)
}

fn cloven(at: Vec2) -> f32 {
    oval(at, [0.0, -0.04 + 0.1 * at.x], [0.48, 0.68]).max(0.08 + 0.1 * at.y.max(0.0) - at.x.abs()).max(-0.55 - at.y)
}

fn claw(at: Vec2) -> f32 {
    let from_heel = at - vec2(0.0, -0.42);
    let toe =
        |(angle, length): (f32, f32)| oval(Vec2::from_angle(angle).rotate(from_heel), [0.0, length], [0.1, length]);
    union([(-0.6, 0.48), (0.0, 0.62), (0.6, 0.4)].map(toe)).min(from_heel.length() - 0.2)
}

fn wheel(at: Vec2) -> f32 {
    (at.x.abs() - 0.27).max((zigzag(at.y * 3.0 + at.x) - 0.75) * 0.2)
}

fn trail(at: Vec2) -> f32 {
    ((at.x - 0.16 * (at.y * 3.2).sin()).abs() - 0.17).abs() - 0.09
}
