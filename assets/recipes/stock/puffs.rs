//! Smoke, dust and flame, singly and in sheets.

use cinderlock_mdx::Image;
use glam::{Vec2, Vec3, Vec4, vec2, vec3};

use super::canvas::{bell, bordered, cell, grey, noise};
use crate::tools::curves::{ramp, spline};
use crate::tools::paint::picture;

/// A billow that swells, churns and comes apart as `age` goes from 0 to 1. It is lit from the top left.
fn billow(at: Vec2, age: f32) -> Vec4 {
    let size = 0.95 + 0.2 * age.sqrt();
    let lumps = |at: Vec2| noise(at / size * 2.1 + vec2(0.0, 0.8 * age), 5.3 + 3.0 * age);
    let here = lumps(at);
    let body = ramp(0.95, 0.1, at.length() / size - (0.22 + 0.12 * age) * here) * ramp(0.98, 0.7, at.length());
    let holes = ramp(-2.0 + 1.1 * age, 0.7, here);
    grey(0.78 + 0.22 * (lumps(at + 0.12) - here).clamp(-1.0, 1.0), 0.72 * body * holes)
}

pub(super) fn smoke(at: Vec2) -> Vec4 {
    billow(at, 0.3) * grey(1.0, 0.9 + 0.15 * noise(at * 6.0, 1.0))
}

pub(super) fn dust(at: Vec2) -> Vec4 {
    let body = ramp(0.95, 0.0, at.length() - 0.15 * noise(at * 2.0, 14.0)) * ramp(0.98, 0.7, at.length());
    grey(0.78 + 0.12 * noise(at * 3.0, 2.0), body * (0.46 + 0.24 * noise(at * 5.0, 17.0)))
}

/// A ragged ball of fire with tongues that lick upward.
pub(super) fn flame(at: Vec2) -> f32 {
    let swayed = at + vec2(0.14 * noise(at * 2.0, 30.0), -0.12);
    let licks = noise(swayed * vec2(3.4, 1.6), 33.0);
    let from_heart = (swayed * vec2(1.2, 1.0)).length() - licks * (0.16 + 0.2 * ramp(0.3, -0.6, at.y));
    ramp(0.85, 0.05, from_heart) * (0.55 + 0.14 * licks) * ramp(0.98, 0.65, at.length())
}

pub(super) fn shadow(at: Vec2) -> Vec4 {
    grey(1.0, 0.7 * ramp(0.95, 0.2, at.length()))
}

pub(super) fn cloud(at: Vec2, age: f32) -> Vec4 {
    billow(at, age) * grey(1.0, 1.0 - 0.3 * age)
}

pub(super) fn fading_cloud(at: Vec2, age: f32) -> Vec4 {
    billow(at, age) * grey(1.0, 1.0 - 0.93 * age)
}

/// A ball of fire that cools from yellow through red to smoke.
pub(super) fn burning_cloud(at: Vec2, age: f32) -> Vec4 {
    const HEAT: [Vec3; 4] = [vec3(0.4, 0.12, 0.05), vec3(0.9, 0.28, 0.05), vec3(1.0, 0.56, 0.12), vec3(1.0, 0.85, 0.4)];
    let puff = cloud(at, age);
    spline(&HEAT, (0.22 + 1.25 * puff.w) * (1.0 - 0.5 * age)).extend(puff.w)
}

/// A texel that darkens when it multiplies. Modulating ignores alpha but for a cut-off, so thin parts must be white.
/// With its alpha it still shows as a puff when a model adds it.
fn modulating(at: Vec2, density: f32, darkness: f32) -> Vec4 {
    let alpha = bordered(at, grey(1.0, density)).w;
    grey(1.0 - darkness * (alpha - 0.02).max(0.0), alpha)
}

pub(super) fn modulating_glow(place: Vec2) -> Vec4 {
    let (at, _) = cell(place, 1);
    modulating(at, bell(at.length(), 0.5) * ramp(1.0, 0.6, at.length()), 0.8)
}

pub(super) fn modulating_smoke(place: Vec2) -> Vec4 {
    let (at, _) = cell(place, 1);
    modulating(at, smoke(at).w, 1.0)
}

pub(super) fn modulating_clouds() -> Image {
    picture(256, |place| {
        let (at, age) = cell(place, 8);
        modulating(at, cloud(at, age).w, 0.55)
    })
}
