//! Glows, stars and other points of light. Each gives the light that it adds, and keeps its bright part small,
//! since models stack dozens of them.

use std::f32::consts::{FRAC_PI_4, TAU};

use glam::{Vec2, Vec2Swizzles, Vec4, vec2};

use super::canvas::{bell, distance_to_segment, emit, kaleidoscope, noise, round_noise};
use crate::tools::curves::ramp;

pub(super) fn glow(at: Vec2) -> f32 {
    let radius = at.length();
    (0.34 * bell(radius, 0.46) + 0.38 * bell(radius, 0.2)) * ramp(1.0, 0.55, radius)
}

/// A glow with no hot centre.
pub(super) fn halo(at: Vec2) -> f32 {
    0.42 * ramp(1.0, 0.0, at.length()).powf(1.7)
}

/// `count` rays that taper to nothing at `length`, with one pointing up.
fn rays(at: Vec2, count: f32, length: f32, width: f32) -> f32 {
    let on_ray = kaleidoscope(at.yx(), count);
    let left = (1.0 - on_ray.x / length).max(0.0);
    bell(on_ray.y, width * (0.25 + 0.75 * left)) * left
}

fn core(at: Vec2) -> f32 {
    0.35 * bell(at.length(), 0.13) + 0.15 * bell(at.length(), 0.38)
}

pub(super) fn flare(at: Vec2) -> f32 {
    let radius = at.length();
    let corona = 0.42 * (-3.6 * radius).exp() * (1.0 + 0.6 * round_noise(at, 5.0, 2.0) * ramp(0.05, 0.4, radius));
    (0.6 * bell(radius, 0.17) + corona) * ramp(1.0, 0.5, radius)
}

pub(super) fn lens_flare(at: Vec2) -> f32 {
    let ring = 0.05 * bell(at.length() - 0.55, 0.06);
    0.8 * flare(at * 1.1) + 0.5 * rays(at.yx(), 2.0, 0.98, 0.04) + 0.2 * rays(at, 6.0, 0.7, 0.03) + ring
}

pub(super) fn four_points(at: Vec2) -> f32 {
    core(at) + 0.7 * rays(at, 4.0, 0.98, 0.085)
}

pub(super) fn six_points(at: Vec2) -> f32 {
    core(at) + 0.6 * rays(at, 6.0, 0.92, 0.075)
}

pub(super) fn eight_points(at: Vec2) -> f32 {
    let turned = Vec2::from_angle(FRAC_PI_4).rotate(at);
    core(at) + (0.7 * rays(at, 4.0, 0.98, 0.06)).max(0.55 * rays(turned, 4.0, 0.62, 0.05))
}

/// Many rays of uneven length.
pub(super) fn burst(at: Vec2) -> f32 {
    let reach = 0.55 + 0.42 * ramp(-0.3, 0.7, round_noise(at, 4.5, 7.0));
    0.8 * core(at) + 0.36 * (1.0 - at.length() / reach).max(0.0).powf(1.6)
}

/// A glint that turns and twinkles. It never goes out, since models often stop on the last cell.
pub(super) fn sparkle(at: Vec2, age: f32) -> Vec4 {
    let size = 0.8 + 0.2 * (age * TAU * 2.0).sin();
    emit(four_points(Vec2::from_angle(age * 1.4).rotate(at) / size))
}

pub(super) fn snowflake(at: Vec2) -> f32 {
    let at = kaleidoscope(at.yx(), 6.0);
    let twig = |root: f32, length: f32| distance_to_segment(at, vec2(root, 0.0), vec2(root + 0.6 * length, length));
    let distance = distance_to_segment(at, Vec2::ZERO, vec2(0.8, 0.0)).min(twig(0.3, 0.17)).min(twig(0.55, 0.13));
    0.65 * bell(distance, 0.04) + 0.2 * bell(at.length(), 0.45)
}

/// A ball of bright veins.
pub(super) fn energy(at: Vec2) -> f32 {
    let radius = at.length();
    let bent = at + 0.2 * vec2(noise(at * 1.5, 3.0), noise(at * 1.5, 8.0));
    let veins = |layer| bell(round_noise(bent, 2.4, layer + 1.5 * radius), 0.1 + 0.04 / radius.max(0.1));
    (0.08 + 0.22 * (veins(12.5) + veins(31.0))) * ramp(0.95, 0.15, radius) + 0.2 * bell(radius, 0.25)
}

/// Drifting strands of mist.
pub(super) fn wisp(at: Vec2) -> f32 {
    let bent = at + 0.3 * vec2(noise(at * 1.2, 21.0), noise(at * 1.2, 25.0));
    let strands = bell(noise(bent * vec2(3.2, 1.2), 4.5), 0.3);
    (0.06 + 0.3 * strands) * ramp(1.0, 0.15, at.length().midpoint(bent.length()))
}

pub(super) fn swirl(at: Vec2) -> f32 {
    let radius = at.length();
    let wound = Vec2::from_angle(4.5 * radius).rotate(at);
    let arms = 0.5 + 0.3 * (3.0 * wound.to_angle()).sin() + 0.45 * round_noise(wound, 3.0, 1.5 * radius);
    0.45 * ramp(0.15, 1.1, arms) * ramp(0.98, 0.45, radius) * ramp(0.02, 0.35, radius)
}
