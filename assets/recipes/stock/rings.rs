//! Shock waves, rings and runes, as the light that each adds.

use std::f32::consts::TAU;

use glam::{IVec3, Vec2, Vec2Swizzles, vec2};

use super::canvas::{bell, distance_to_segment, kaleidoscope, noise, round_noise};
use crate::tools::curves::ramp;
use crate::tools::noise::hash;

/// A front that is sharp outside and fades over `depth` inside.
fn front(radius: f32, at_radius: f32, depth: f32) -> f32 {
    if radius > at_radius { bell(radius - at_radius, 0.04) } else { ((radius - at_radius) / depth).exp() }
}

pub(super) fn shockwave(at: Vec2) -> f32 {
    let radius = at.length();
    let depth = 0.11 * (1.0 + 0.35 * round_noise(at, 7.0, 1.0));
    0.55 * front(radius, 0.83, depth) * ramp(0.15, 0.55, radius)
}

/// A ring of streaks that fly outward.
pub(super) fn blast(at: Vec2) -> f32 {
    let radius = at.length();
    let streaks = ramp(-0.8, 0.9, round_noise(at, 11.0, 4.0 + radius));
    let edge = 0.76 + 0.05 * streaks;
    (0.3 + 0.25 * streaks) * front(radius, edge, 0.08 + 0.12 * streaks) * ramp(0.12, 0.5, radius)
}

pub(super) fn ripple(at: Vec2) -> f32 {
    let radius = at.length() + 0.022 * noise(at * 4.0, 6.0);
    let crests = front(radius, 0.82, 0.06) + 0.45 * front(radius, 0.62, 0.05) + 0.2 * front(radius, 0.42, 0.04);
    crests * (0.48 + 0.22 * noise(at * 9.0, 2.0))
}

pub(super) fn fire(at: Vec2) -> f32 {
    let radius = at.length();
    let tongues = round_noise(Vec2::from_angle(0.12 * noise(at * 4.0, 3.0)).rotate(at), 6.0, 4.0 * radius);
    let width = if radius > 0.62 { 0.16 + 0.12 * tongues } else { 0.09 + 0.04 * tongues };
    bell(radius - 0.62, width.max(0.03)) * (0.48 + 0.2 * noise(at * 7.0, 9.0))
}

pub(super) fn plain(at: Vec2) -> f32 {
    let off = at.length() - 0.8;
    0.65 * bell(off, 0.035) + 0.14 * bell(off, 0.1)
}

pub(super) fn bubble(at: Vec2) -> f32 {
    let radius = at.length();
    0.5 * front(radius, 0.8, 0.1) + 0.05 * ramp(0.84, 0.78, radius) + 0.5 * bell(at.distance(vec2(-0.3, -0.38)), 0.13)
}

/// The distance to a made-up letter that fills -1 to 1 in height: a stave and three branches.
fn letter(at: Vec2, seed: i32) -> f32 {
    let branches = (0..3).map(|branch| {
        let pick = |channel: i32, count: f32| (hash(IVec3::new(seed, branch, channel)) * count).floor();
        let root = vec2(0.0, branch as f32 * 0.8 - 0.8);
        let tip = vec2(pick(0, 2.0) * 1.3 - 0.65, (root.y + pick(1, 2.0) * 1.2 - 0.6).clamp(-1.0, 1.0));
        distance_to_segment(at, root, tip)
    });
    branches.fold(distance_to_segment(at, Vec2::NEG_Y, Vec2::Y), f32::min)
}

/// A line with a faint glow round it.
fn stroke(distance: f32, width: f32) -> f32 {
    0.6 * bell(distance, width) + 0.13 * bell(distance, 3.5 * width)
}

/// A band of letters round a seven-pointed star.
pub(super) fn rune_circle(at: Vec2) -> f32 {
    const LETTERS: f32 = 21.0;
    let radius = at.length();
    let round = at.to_angle().rem_euclid(TAU) / TAU * LETTERS;
    let in_band = vec2((round.fract() - 0.5) * TAU / LETTERS * radius, 0.75 - radius);
    let letters = letter(in_band / 0.06, round as i32) * 0.06;
    let on_point = kaleidoscope(at.yx(), 7.0);
    let star = distance_to_segment(on_point, vec2(0.63, 0.0), Vec2::from_angle(2.0 * TAU / 7.0) * 0.63);
    let circles = [0.86, 0.64, 0.2].map(|circle| (radius - circle).abs());
    stroke(circles.into_iter().fold(letters.min(star), f32::min), 0.011)
}

/// A diamond with an eye, between two arcs.
pub(super) fn rune(at: Vec2) -> f32 {
    let diamond = distance_to_segment(at.abs(), vec2(0.0, 0.74), vec2(0.36, 0.0));
    let arcs = (at.length() - 0.66).abs().max(at.y.abs() - 0.36);
    stroke(diamond.min(arcs).min((at.length() - 0.05).max(0.0)), 0.05)
}
