//! The logo and the icon: bevelled gold, hot from below.

use cinderlock_mdx::Image;
use glam::{Vec2, Vec4, vec2};

use super::{CAP, glyph};
use crate::tools::curves::{bump, ramp};
use crate::tools::noise::clouds;
use crate::tools::paint::{inside, picture, pixel, rgb};

/// The signed distance to a convex, anticlockwise polygon. It is negative inside.
fn distance(part: &[Vec2], at: Vec2) -> f32 {
    let edges = part.iter().zip(part.iter().cycle().skip(1));
    let mut nearest = f32::MAX;
    let mut is_inside = true;
    for (&from, &to) in edges {
        let along = ((at - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
        nearest = nearest.min(at.distance(from.lerp(to, along)));
        is_inside &= (to - from).perp_dot(at - from) >= 0.0;
    }
    if is_inside { -nearest } else { nearest }
}

/// The signed distance to a flame about the origin, 2 tall.
fn flame(at: Vec2) -> f32 {
    let tongue = |at: Vec2, radius: f32, height: f32| {
        let rise = (at.y / height).clamp(0.0, 1.0);
        let across = (at.x - 0.16 * rise * (rise * 6.0).sin()).abs();
        if at.y < 0.0 {
            at.length() - radius
        } else {
            (0.8 * (across - radius * (1.0 - rise.powf(1.3)))).max(at.y - height)
        }
    };
    let side = |x: f32, turn: f32, height: f32| tongue(Vec2::from_angle(turn).rotate(at - vec2(x, -0.4)), 0.3, height);
    tongue(at + Vec2::Y * 0.45, 0.5, 1.5).min(side(-0.3, -0.25, 0.95)).min(side(0.3, 0.3, 0.8))
}

fn fire(depth: f32) -> Vec4 {
    rgb(0xe8380c).lerp(rgb(0xffa020), ramp(0.0, 0.18, depth)).lerp(rgb(0xfff6c0), ramp(0.18, 0.42, depth)) + Vec4::W
}

/// `shape` in gold with a dark edge, premultiplied. `heat` runs from 0 to 1.
fn gild(shape: impl Fn(Vec2) -> f32, at: Vec2, heat: f32, pixel_size: f32) -> Vec4 {
    let here = shape(at);
    let toward_light = vec2(-0.5, 0.85) * pixel_size;
    let bevel = (shape(at + toward_light) - shape(at - toward_light)) / (2.0 * pixel_size) * ramp(-3.4, -2.4, here);
    let crack = bump(0.5, 0.02, clouds((at / 17.0).extend(1.0))) * heat;
    let metal = rgb(0xffe9a0).lerp(rgb(0xf0a838), ramp(0.0, 0.6, heat)).lerp(rgb(0xd84410), ramp(0.55, 1.05, heat));
    let lit = metal * (0.9 + 0.38 * bevel) * (0.9 + 0.2 * clouds((at / 3.0).extend(4.0))) + rgb(0xffd060) * 0.6 * crack;
    let glow = (rgb(0xc03008) + Vec4::W * 0.8) * 0.6 * ramp(13.0, 0.0, here).powi(2);
    glow.lerp(rgb(0x1c0c0c) + Vec4::W, inside(here - 2.2, pixel_size)).lerp(lit.with_w(1.0), inside(here, pixel_size))
}

/// The game's name in gold, with a flame in its O.
pub(crate) fn logo() -> Image {
    const WIDTH: u32 = 1920;
    const HEIGHT: u32 = 420;
    let mut parts = Vec::<Vec<Vec2>>::new();
    let mut pen = 0.0;
    let mut flame_centre = Vec2::ZERO;
    for (nth, letter) in "CINDERLOCK".chars().enumerate() {
        let glyph = glyph(letter).expect("the face has every capital");
        let size = if nth % 9 == 0 { 1.25 } else { 1.0 };
        let corner = vec2(pen, CAP * (1.0 - size) * 0.75);
        parts.extend(glyph.parts.iter().map(|part| part.iter().map(|point| corner + point * size).collect()));
        if letter == 'O' {
            flame_centre = vec2(pen + glyph.advance / 2.0, CAP * 0.47);
        }
        pen += glyph.advance * size - 0.5;
    }
    let pixel_size = (pen + 30.0) / WIDTH as f32;
    let word = |at: Vec2| {
        parts.iter().filter(|part| (part[0].x - at.x).abs() < 70.0).map(|part| distance(part, at)).fold(50.0, f32::min)
    };
    Image::from_fn(WIDTH, HEIGHT, |x, y| {
        let at = vec2(x as f32 * pixel_size - 15.0, CAP / 2.0 - 4.0 - (y as f32 - HEIGHT as f32 / 2.0) * pixel_size);
        let to_flame = flame((at - flame_centre) / 18.0);
        pixel(gild(word, at, 1.0 - at.y / CAP, pixel_size).lerp(fire(-to_flame), inside(to_flame * 18.0, pixel_size)))
    })
}

pub(crate) fn icon() -> Image {
    const SIDE: u32 = 256;
    picture(SIDE, |place| {
        let at = (place - 0.5) * vec2(100.0, -100.0);
        let pixel_size = 100.0 / SIDE as f32;
        let octagon = |at: Vec2| at.abs().max_element().max(at.abs().element_sum() * 0.72) - 43.0;
        let ring = gild(|at| octagon(at).abs() - 4.0, at, place.y, pixel_size);
        let ground = (rgb(0x1c1018) + Vec4::W) * inside(octagon(at), pixel_size);
        let to_flame = flame(at / 31.0);
        let edge = inside(octagon(at) - 6.2, pixel_size);
        let colour = (ring + ground * (1.0 - ring.w)).lerp(fire(-to_flame), inside(to_flame * 31.0, pixel_size));
        // An icon is not premultiplied.
        colour.with_w(edge)
    })
}
