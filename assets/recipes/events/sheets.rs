//! Sheets of cells in greys, which the models tint.

use std::f32::consts::TAU;

use cinderlock_mdx::Image;
use glam::{IVec3, Vec2, Vec3, vec2};

use crate::tools::curves::{bump, ramp};
use crate::tools::noise::{clouds, hash};
use crate::tools::paint::{inside, picture};

/// A brightness and a coverage.
pub(super) type Sample = (f32, f32);

/// A sheet that is `across` cells each way. `sample` is given a cell's number and a point from -1 to 1, with Y down.
pub(super) fn sheet(across: u32, cell_pixels: u32, sample: impl Fn(u32, Vec2) -> Sample) -> Image {
    picture(across * cell_pixels, |place| {
        let place = place * across as f32;
        let at = place.fract() * 2.0 - 1.0;
        let (brightness, coverage) = sample(place.y as u32 * across + place.x as u32, at);
        // A clear border keeps neighbours out of each other's mipmaps.
        let border = ramp(0.97, 0.88, at.abs().max_element());
        // Fewer greys make a smaller file, and the tint hides the steps.
        let grey = (brightness.clamp(0.0, 1.0) * 31.0).round() / 31.0;
        Vec3::splat(grey).extend(coverage.clamp(0.0, 1.0) * border)
    })
}

pub(super) fn noise(at: Vec2, scale: f32, seed: f32) -> f32 {
    clouds((at * scale).extend(seed))
}

/// Noise that depends only on the direction from the centre.
fn round_noise(at: Vec2, scale: f32, seed: f32) -> f32 {
    noise(at.normalize_or_zero(), scale, seed)
}

pub(super) const BLOOD_ACROSS: u32 = 4;
/// The sheet has two stains, each spreading over this many cells.
pub(super) const BLOOD_FRAMES: u32 = 8;

pub(super) fn blood() -> Image {
    sheet(BLOOD_ACROSS, 96, |cell, at| {
        let stain = (cell / BLOOD_FRAMES) as i32;
        let spread = ((cell % BLOOD_FRAMES + 1) as f32 / BLOOD_FRAMES as f32).sqrt();
        let at = at * (0.45 + 1.1 * round_noise(at, 3.5, 20.0 + stain as f32));
        // Pools and droplets are metaballs, so that those which touch run together.
        let ball = |index: i32| {
            let [turn, reach, size] = [0, 1, 2].map(|channel| hash(IVec3::new(index, channel, stain + 5)));
            let (reach, radius) =
                if index < 6 { (0.36 * reach, 0.18 + 0.1 * size) } else { (0.45 + 0.25 * reach, 0.025 + 0.035 * size) };
            let centre = Vec2::from_angle(turn * TAU) * reach;
            let radius = radius * ramp(reach - 0.15, reach + 0.15, spread) * spread;
            (radius * radius / at.distance_squared(centre).max(1e-5)).powi(2)
        };
        let depth = (0..26).map(ball).sum::<f32>() * (0.3 + 1.4 * noise(at, 6.0, stain as f32));
        (0.6 + 0.25 * ramp(0.0, 0.6, at.length()) + 0.25 * noise(at, 4.0, 30.0), ramp(0.55, 1.1, depth))
    })
}

pub(super) const MARKS_ACROSS: u32 = 3;

/// The cells of the sheet of large marks.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    Scorch,
    Crater,
    Cracks,
    Dirt,
    Runes,
    Embers,
    /// The first of three rings, each wider than the last.
    Ripple,
}

pub(super) fn marks() -> Image {
    const SHAPES: [fn(Vec2) -> Sample; Mark::Ripple as usize] = [scorch, crater, cracks, dirt, runes, embers];
    sheet(MARKS_ACROSS, 128, |cell, at| match SHAPES.get(cell as usize) {
        Some(shape) => shape(at),
        None => ripple(at, 0.36 + 0.2 * (cell - Mark::Ripple as u32) as f32),
    })
}

fn scorch(at: Vec2) -> Sample {
    let reach = 0.4 + 0.75 * round_noise(at, 5.0, 1.0);
    (ramp(0.0, 0.8, at.length()), ramp(reach, 0.2, at.length()) * (0.7 + 0.6 * noise(at, 6.0, 2.0)))
}

fn crater(at: Vec2) -> Sample {
    let height = |at: Vec2| {
        let radius = at.length() + 0.16 * (noise(at, 4.0, 3.0) - 0.5);
        0.5 * bump(0.5, 0.22, radius) - ramp(0.5, 0.05, radius) + 0.14 * noise(at, 9.0, 4.0)
    };
    let slope = height(at + 0.02) - height(at - 0.02);
    let reach = 0.65 + 0.45 * round_noise(at, 6.0, 5.0);
    (0.55 + 0.35 * height(at) + 1.3 * slope, ramp(reach, 0.55, at.length()))
}

/// 1 on a crack, of which a few run outward and one runs round.
fn crack_lines(at: Vec2) -> f32 {
    const SPOKES: f32 = 9.0;
    let radius = at.length();
    let turn = at.to_angle() / TAU * SPOKES + 1.3 * noise(at, 3.5, 6.0);
    let to_spoke = (turn - turn.round()).abs() * TAU / SPOKES * radius;
    let to_ring = (radius - 0.2 - 0.4 * noise(at, 3.0, 7.0)).abs();
    inside((to_spoke - 0.04 * (0.9 - radius)).min(to_ring - 0.01), 0.025) * ramp(0.9, 0.7, radius)
}

fn cracks(at: Vec2) -> Sample {
    let lines = crack_lines(at);
    (1.0 - 0.8 * lines, lines.max(0.5 * ramp(0.75, 0.1, at.length())))
}

fn dirt(at: Vec2) -> Sample {
    (0.55 + 0.5 * noise(at, 7.0, 8.0), ramp(0.8, 0.45, at.length() + 0.5 * (noise(at, 4.0, 9.0) - 0.5)))
}

fn runes(at: Vec2) -> Sample {
    let radius = at.length();
    let petal = |index: u8| (at.distance(Vec2::from_angle(f32::from(index) * TAU / 7.0) * 0.4) - 0.26).abs();
    let petals = (0..7).map(petal).fold(f32::MAX, f32::min);
    let turn = at.to_angle() / TAU * 12.0;
    let beads = (vec2((turn - turn.round()) * TAU / 12.0 * radius, radius - 0.75).length() - 0.03).abs();
    let rings = (radius - 0.84).abs().min((radius - 0.66).abs());
    let distance = rings.min(beads).min(petals);
    (1.0, inside(distance - 0.01, 0.025).max(0.3 * ramp(0.09, 0.0, distance)))
}

fn embers(at: Vec2) -> Sample {
    let coals = ramp(0.45, 0.75, noise(at, 8.0, 10.0));
    (1.0, (0.2 + 0.7 * coals).max(crack_lines(at)) * ramp(0.9, 0.3, at.length()))
}

fn ripple(at: Vec2, radius: f32) -> Sample {
    (1.0, bump(radius, 0.09, at.length()) + 0.5 * bump(radius * 0.6, 0.07, at.length()))
}

pub(super) const PARTICLES_ACROSS: u32 = 2;

/// The cells of the sheet of particles.
#[derive(Clone, Copy)]
pub(super) enum Particle {
    Glow,
    Puff,
    Drop,
    Chip,
}

pub(super) fn particles() -> Image {
    const SHAPES: [fn(Vec2) -> Sample; 4] = [glow, puff, droplet, chip];
    sheet(PARTICLES_ACROSS, 64, |cell, at| SHAPES[cell as usize](at))
}

fn glow(at: Vec2) -> Sample {
    (1.0, 0.6 * ramp(0.9, 0.0, at.length()).powi(2) + 0.4 * ramp(0.35, 0.0, at.length()))
}

fn puff(at: Vec2) -> Sample {
    let billow = |at| noise(Vec2::from_angle(0.6).rotate(at), 1.7, 11.0);
    let coverage = ramp(0.85, 0.05, at.length() + 0.7 * (billow(at) - 0.5)) * ramp(0.92, 0.7, at.length());
    (0.85 + 0.6 * (billow(at + 0.08) - billow(at - 0.08)), coverage)
}

fn droplet(at: Vec2) -> Sample {
    (0.7 + 0.3 * ramp(0.6, 0.0, at.distance(vec2(-0.2, -0.25))), inside(at.length() - 0.7, 0.25))
}

fn chip(at: Vec2) -> Sample {
    let faces = [(0.3, 0.6), (1.5, 0.5), (2.6, 0.7), (3.9, 0.45), (5.2, 0.6)];
    let outside = faces.map(|(angle, reach)| at.dot(Vec2::from_angle(angle)) - reach).into_iter().fold(-1.0, f32::max);
    (0.6 + 0.4 * inside(at.y + 0.5 * at.x, 0.1), inside(outside, 0.08))
}
