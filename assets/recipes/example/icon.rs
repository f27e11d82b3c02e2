//! Icicle's icon: a cut crystal that flies up and to the right.

use cinderlock_mdx::Image;
use glam::{Vec2, vec2};

use crate::tools::curves::{bump, ramp};
use crate::tools::paint::{Paint, inside, picture, rgb};

const SIDE: u32 = 96;
const SOFTNESS: f32 = 2.5 / SIDE as f32;

/// Each crystal's tail, shoulder and tip along the flight, its place across it, and its half width.
const CRYSTALS: [[f32; 5]; 3] =
    [[-0.82, -0.42, 0.16, 0.4, 0.115], [-0.82, -0.42, 0.16, -0.4, 0.115], [-1.08, -0.1, 1.16, 0.0, 0.235]];

fn crystal(under: Paint, at: Vec2, [tail, shoulder, tip, middle, half_width]: [f32; 5]) -> Paint {
    let across = at.y - middle;
    let width = half_width * ((at.x - tail) / (shoulder - tail)).min((tip - at.x) / (tip - shoulder));
    let distance = across.abs() - width;
    let is_front = inside(shoulder + 0.6 * across.abs() - at.x, SOFTNESS);
    let upper = rgb(0x9cdcff).lerp(rgb(0xffffff), is_front);
    let lower = rgb(0x2468d0).lerp(rgb(0x54b4f8), is_front);
    let facet = lower.lerp(upper, inside(across, SOFTNESS));
    let halo = under + rgb(0x2c84e0) * 0.7 * ramp(0.24, 0.0, distance) * ramp(-0.2, 0.0, width);
    halo.lerp(rgb(0x081838), inside(distance - 0.03, SOFTNESS) * ramp(-0.03, 0.0, width))
        .lerp(facet, inside(distance, SOFTNESS))
}

pub(super) fn icicle() -> Image {
    picture(SIDE, |place| {
        let centred = 2.0 * place - 1.0;
        let at = Vec2::from_angle(std::f32::consts::FRAC_PI_4).rotate(centred);
        let night = rgb(0x143c78).lerp(rgb(0x060c20), ramp(0.1, 1.3, centred.length()));
        let ice = CRYSTALS.into_iter().fold(night, |under, shape| crystal(under, at, shape));
        let glint = (centred - vec2(0.5, -0.5)).abs();
        let rays = bump(0.0, 0.045, glint.min_element()) * ramp(0.42, 0.0, glint.max_element());
        (ice + rays + 0.6 * ramp(0.2, 0.0, glint.length())).min(Paint::ONE).with_w(1.0)
    })
}
