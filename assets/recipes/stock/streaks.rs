//! Ribbons, gradients and lightning, as the light that each adds. A ribbon's newest end is on the left.

use std::f32::consts::TAU;

use glam::{IVec3, Vec2, vec2};

use super::canvas::{bell, noise};
use crate::tools::curves::ramp;
use crate::tools::noise::hash;

/// 1 along the middle of a strip and 0 at its two sides.
fn between_sides(place: Vec2, softness: f32) -> f32 {
    ramp(0.48, 0.48 - softness, (place.y - 0.5).abs())
}

/// Strands that thin out towards the old end.
pub(super) fn ribbon(place: Vec2) -> f32 {
    let strands = 0.75 + 0.45 * noise(place * vec2(1.5, 10.0), 3.0);
    let body = bell(place.y - 0.5, 0.24 - 0.1 * place.x) * between_sides(place, 0.15);
    0.7 * strands * body * ramp(0.005, 0.05, place.x) * ramp(0.99, 0.25, place.x)
}

/// The broad smear behind a blade.
pub(super) fn blur(place: Vec2) -> f32 {
    let strands = 0.8 + 0.3 * noise(place * vec2(0.6, 9.0), 8.0);
    0.5 * strands * between_sides(place, 0.22) * ramp(0.008, 0.06, place.x) * ramp(0.99, 0.0, place.x)
}

/// A name does not say which way a gradient runs, so this fades to both the top and the bottom.
pub(super) fn gradient(place: Vec2) -> f32 {
    0.4 * between_sides(place, 0.48).powf(1.3)
}

/// A jagged line from about -1 to 1, which repeats each time `along` gains 1.
fn jag(along: f32, seed: i32) -> f32 {
    let octave = |corners: i32, weight: f32| {
        let place = along * corners as f32;
        let corner = |index: i32| hash(IVec3::new(index.rem_euclid(corners), corners, seed)) * 2.0 - 1.0;
        let index = place.floor();
        weight * (corner(index as i32) + (corner(index as i32 + 1) - corner(index as i32)) * (place - index))
    };
    octave(5, 0.7) + octave(13, 0.35) + octave(31, 0.14)
}

fn arc(distance: f32, width: f32) -> f32 {
    0.7 * bell(distance, width) + 0.18 * bell(distance, 4.5 * width)
}

/// A bolt from left to right that joins up with itself, with a fainter one twined round it.
pub(super) fn bolt(place: Vec2) -> f32 {
    let off = |seed, reach: f32| place.y - 0.5 - reach * jag(place.x, seed);
    (arc(off(1, 0.17), 0.04) + 0.35 * arc(off(2, 0.3), 0.014)) * between_sides(place, 0.12)
}

/// Bolts that fly out from the centre.
fn forks(at: Vec2, count: i32) -> f32 {
    let forks = (0..count).map(|fork| {
        let random = |channel| hash(IVec3::new(fork, count, channel));
        let on_fork = Vec2::from_angle((fork as f32 + 0.6 * random(0)) * TAU / count as f32).rotate(at);
        let off = on_fork.y - 0.2 * jag(on_fork.x * 0.6, fork) * ramp(0.0, 0.35, on_fork.x);
        arc(off, 0.022) * ramp(-0.05, 0.05, on_fork.x) * ramp(0.75 + 0.25 * random(1), 0.35, on_fork.x)
    });
    forks.fold(0.0, f32::max)
}

pub(super) fn zap(at: Vec2) -> f32 {
    0.85 * forks(at, 5) + 0.35 * bell(at.length(), 0.16) + 0.12 * bell(at.length(), 0.45)
}

pub(super) fn lightning_ball(at: Vec2) -> f32 {
    let radius = at.length();
    let shell = arc(radius - 0.66 - 0.09 * jag(at.to_angle() / TAU * 2.0, 9), 0.02);
    0.65 * forks(at, 8).max(0.6 * shell) + 0.3 * bell(radius, 0.2) + 0.12 * ramp(0.9, 0.2, radius)
}
