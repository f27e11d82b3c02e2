//! Solid and liquid things that emitters throw. They are opaque inside, so that a cut-out mode keeps them.

use std::f32::consts::TAU;

use glam::{IVec3, Vec2, Vec4, vec2, vec3};

use super::canvas::{bell, grey, noise, round_noise};
use crate::tools::curves::ramp;
use crate::tools::noise::{hash, tiled_voronoi};
use crate::tools::paint::inside;

/// How far `at` is towards the outline of a chipped stone, which is at 1, and which way the nearest side faces.
fn stone(at: Vec2) -> (f32, Vec2) {
    let sides = (0..7).map(|side| {
        let random = |channel| hash(IVec3::new(side, 3, channel));
        let facing = Vec2::from_angle((side as f32 + 0.6 * random(0)) * TAU / 7.0);
        (at.dot(facing) / (0.48 + 0.2 * random(1)), facing)
    });
    sides.fold((0.0, Vec2::ZERO), |nearest, side| if side.0 > nearest.0 { side } else { nearest })
}

pub(super) fn rock(at: Vec2) -> Vec4 {
    let (out, facing) = stone(at);
    let lit = 0.6 - 0.22 * facing.element_sum() * ramp(0.45, 0.55, out + 0.1 * noise(at * 3.0, 4.0));
    grey(lit + 0.1 * noise(at * 7.0, 1.0), inside(out - 1.0, 0.1))
}

/// A lump of lava, crusted in places, in a faint glow.
pub(super) fn ember(at: Vec2) -> Vec4 {
    let out = at.length() / (0.52 + 0.13 * round_noise(at, 1.3, 2.0));
    let heat = ramp(1.25, 0.0, out) * (0.55 + 0.8 * noise(at * 4.5, 6.0));
    let colour = vec3(0.5, 0.1, 0.03).lerp(vec3(1.0, 0.72, 0.3), heat.clamp(0.0, 1.0));
    colour.extend((0.9 * ramp(1.15, 0.7, out)).max(0.35 * ramp(0.95, 0.2, at.length())))
}

/// A field that is above 1 inside `count` scattered drops, which run together where they meet.
fn scatter(at: Vec2, count: i32, radius: f32) -> f32 {
    let drops = (0..count).map(|drop| {
        let random = |channel| hash(IVec3::new(drop, count, channel));
        let out = ((drop as f32 + 0.3) / count as f32).sqrt();
        let centre = Vec2::from_angle(drop as f32 * 2.4 + random(0)) * 0.74 * out;
        std::f32::consts::E * bell(at.distance(centre), radius * (1.2 - 0.7 * out) * (0.6 + 0.7 * random(1)))
    });
    drops.sum()
}

pub(super) fn splash(at: Vec2) -> Vec4 {
    let reach = 0.3 + 0.36 * ramp(-0.2, 1.0, round_noise(at, 2.6, 11.0));
    let field = scatter(at, 22, 0.075) + 2.7 * bell(at.length(), reach);
    grey(0.75 + 0.15 * noise(at * 4.0, 3.0), 0.9 * ramp(0.7, 1.3, field))
}

pub(super) fn drops(at: Vec2) -> Vec4 {
    let field = |at| scatter(at, 11, 0.14);
    grey(0.7 + 0.25 * (field(at + 0.04) - field(at)), 0.82 * ramp(0.4, 1.6, field(at)))
}

pub(super) fn foam(at: Vec2) -> Vec4 {
    let walls = bell(tiled_voronoi(at * 0.5 + 0.5 + 0.03 * noise(at * 3.0, 1.0), 11, 3).inset, 0.2);
    grey(0.95, (0.4 + 0.22 * walls) * ramp(0.9, 0.2, at.length() - 0.2 * noise(at * 2.5, 5.0)))
}

/// Scorched ground, split from the middle.
pub(super) fn cracks(at: Vec2) -> Vec4 {
    let near = ramp(0.92, 0.1, at.length() - 0.12 * round_noise(at, 3.0, 2.0));
    let plates = tiled_voronoi(at * 0.5 + 0.5 + 0.015 * noise(at * 6.0, 1.0), 7, 5);
    let crack = bell(plates.inset, 0.03 + 0.08 * near);
    grey(0.45 + 0.4 * crack, near * (0.4 + 0.1 * plates.value) + 0.5 * crack * near.sqrt())
}

pub(super) fn leaf(at: Vec2) -> Vec4 {
    let outline = at.x.abs() - 0.4 * (1.0 - (at.y / 0.82).powi(2));
    grey(0.55 + 0.3 * ramp(0.0, 0.2, at.x.abs()), inside(outline, 0.1))
}

/// A board that turns through most of half a circle.
pub(super) fn plank(at: Vec2, age: f32) -> Vec4 {
    let at = Vec2::from_angle(0.3 + age * TAU * 0.375).rotate(at);
    grey(0.7 + 0.25 * noise(at * vec2(1.0, 9.0), 2.0), inside((at.abs() - vec2(0.78, 0.17)).max_element(), 0.08))
}
