//! Turns a shape into a picture that suits its filter modes. A shape's `at` runs from -1 to 1, with y down.

use cinderlock_mdx::Image;
use glam::{Vec2, Vec3, Vec4};

use crate::tools::curves::ramp;
use crate::tools::noise::clouds;
use crate::tools::paint::picture;

/// A bell curve that is 1 at a `distance` of 0, and about a third at `width`.
pub(super) fn bell(distance: f32, width: f32) -> f32 {
    (-(distance / width).powi(2)).exp()
}

/// Noise from about -1 to 1. It changes smoothly with `layer`, so that a sheet can move through it.
pub(super) fn noise(at: Vec2, layer: f32) -> f32 {
    (clouds(at.extend(layer)) - 0.5) * 3.0
}

/// Noise that depends only on the direction from the centre.
pub(super) fn round_noise(at: Vec2, scale: f32, layer: f32) -> f32 {
    noise(at.normalize_or_zero() * scale, layer)
}

pub(super) fn distance_to_segment(at: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = (at - from).dot(to - from) / from.distance_squared(to).max(1e-9);
    at.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}

/// `at`, turned and mirrored into the first half of the first of `count` equal sectors.
pub(super) fn kaleidoscope(at: Vec2, count: f32) -> Vec2 {
    let sector = std::f32::consts::TAU / count;
    let angle = at.to_angle();
    Vec2::from_angle((angle - (angle / sector).round() * sector).abs()) * at.length()
}

pub(super) fn grey(brightness: f32, alpha: f32) -> Vec4 {
    Vec3::splat(brightness).extend(alpha)
}

/// The texel that adds `amount` of light. Alpha carries most of it, so that blending leaves no dark fringe. Colour
/// carries the rest, so that a mode that ignores alpha still shows the shape.
pub(super) fn emit(amount: f32) -> Vec4 {
    let amount = amount.clamp(0.0, 0.92);
    grey(amount.powf(0.3), amount.powf(0.7))
}

/// Fades a texel out before the edge, where clamping would smear it and a sheet's next cell begins.
pub(super) fn bordered(at: Vec2, texel: Vec4) -> Vec4 {
    let texel = texel.clamp(Vec4::ZERO, Vec4::ONE);
    texel.with_w(texel.w * ramp(0.96, 0.88, at.abs().max_element()))
}

/// Takes the colour to black where alpha runs out, for readers that add colour without alpha.
fn black_where_clear(texel: Vec4) -> Vec4 {
    (texel.truncate() * ramp(0.002, 0.03, texel.w)).extend(texel.w)
}

pub(super) fn sprite(side: u32, shape: impl Fn(Vec2) -> Vec4) -> Image {
    sheet(1, side, |at, _| shape(at))
}

/// A round sprite of light, from the amount that it adds.
pub(super) fn light(side: u32, amount: fn(Vec2) -> f32) -> Image {
    sprite(side, |at| emit(amount(at) * ramp(0.98, 0.86, at.length())))
}

/// Light that may run off two edges, to be repeated along a ribbon or a beam. Its `place` runs from 0 to 1.
pub(super) fn strip(side: u32, amount: fn(Vec2) -> f32) -> Image {
    picture(side, |place| black_where_clear(emit(amount(place))))
}

/// The point in its cell of a `place` on a sheet, and the cell's age: 0 for the first, row by row to 1 for the last.
pub(super) fn cell(place: Vec2, across: u32) -> (Vec2, f32) {
    let across = across as f32;
    let corner = (place * across).floor();
    ((place * across - corner) * 2.0 - 1.0, (corner.y * across + corner.x) / (across * across - 1.0).max(1.0))
}

/// The frames of an animation, `across` each way.
pub(super) fn sheet(across: u32, cell_side: u32, shape: impl Fn(Vec2, f32) -> Vec4) -> Image {
    picture(across * cell_side, |place| {
        let (at, age) = cell(place, across);
        black_where_clear(bordered(at, shape(at, age)))
    })
}
