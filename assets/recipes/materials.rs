//! The paints of characters, and the ornaments that recur on them.

use glam::{Vec2, vec3};

use crate::tools::curves::{bump, ramp, zigzag};
use crate::tools::noise::clouds;
use crate::tools::paint::{Paint, TEAM, Texel, inside, rgb};

pub(crate) const ROBE: Paint = rgb(0x3a2c48);
/// Brighter than white, so that it is still light once shade is baked into it.
pub(crate) const SNOW: Paint = Paint::new(1.22, 1.19, 1.12, 0.0);
pub(crate) const NIGHT: Paint = rgb(0x221c30);
pub(crate) const SKIN: Paint = rgb(0xf0bf9c);
pub(crate) const INK: Paint = rgb(0x160e18);

/// The softness of a sharp edge, which is about a texel.
pub(crate) const CRISP: f32 = 0.3;

/// `dye` in hanging folds, with light on their ridges.
pub(crate) fn cloth(dye: Paint, texel: &Texel) -> Paint {
    let folds = clouds(texel.position * vec3(0.24, 0.24, 0.035));
    let weave = 0.95 + 0.1 * clouds(texel.position * 1.3);
    dye * (0.62 + 0.42 * ramp(0.28, 0.66, folds)) * weave + rgb(0xfff0e0) * 0.07 * ramp(0.56, 0.76, folds)
}

/// White fur, in tufts.
pub(crate) fn fur(texel: &Texel) -> Paint {
    SNOW * (0.72 + 0.3 * ramp(0.3, 0.6, clouds(texel.position * vec3(0.5, 0.5, 0.2))))
}

/// Pale, polished steel.
pub(crate) fn steel(texel: &Texel) -> Paint {
    rgb(0x8894b0).lerp(SNOW, 0.45 + 0.4 * texel.normal.z.abs() + 0.5 * (clouds(texel.position * 0.2) - 0.5))
}

/// The team's colour as a glossy lacquer.
pub(crate) fn enamel(texel: &Texel) -> Paint {
    let gloss = ramp(0.86, 1.0, texel.normal.dot(vec3(0.3, 0.1, 0.95)));
    TEAM * (0.78 + 0.25 * clouds(texel.position * 0.3)) + rgb(0xffffff) * 0.2 * gloss
}

/// Gold, where `shine` runs from the shadow, at 0, to the highlight.
pub(crate) fn gold(shine: f32, texel: &Texel) -> Paint {
    let shine = shine + 0.5 * (clouds(texel.position * 0.45) - 0.5);
    rgb(0x6b3d14).lerp(rgb(0xe0a535), ramp(0.0, 0.6, shine)).lerp(rgb(0xfff3b8), ramp(0.65, 1.15, shine))
}

pub(crate) fn gilded(texel: &Texel) -> Paint {
    gold(0.62 + 0.35 * texel.normal.z, texel)
}

pub(crate) fn leather(texel: &Texel) -> Paint {
    rgb(0x3a2219).lerp(rgb(0x70452a), clouds(texel.position * 0.35))
}

pub(crate) fn skin(texel: &Texel) -> Paint {
    SKIN.lerp(rgb(0xc97f68), ramp(0.4, -0.9, texel.normal.z) * 0.7)
}

/// Lays a raised band of gold, `width` wide, where `distance` is 0, with a line of shadow to each side.
pub(crate) fn trim(under: Paint, distance: f32, width: f32, texel: &Texel) -> Paint {
    let beyond = distance.abs() - width / 2.0;
    let shadowed = under * (1.0 - 0.6 * ramp(1.1, 0.0, beyond));
    shadowed.lerp(gold(0.3 + 0.65 * bump(0.0, width * 0.7, distance), texel), inside(beyond, CRISP))
}

/// Runs a band of gold along an edge that is `distance` away.
pub(crate) fn edged(under: Paint, distance: f32, width: f32, texel: &Texel) -> Paint {
    trim(under, distance - width / 2.0, width + CRISP, texel)
}

/// Embroiders the warlock's sign, a flame of three tongues, about the origin of `at`; it is about `2 * size` tall.
pub(crate) fn flame_sign(under: Paint, at: Vec2, size: f32, texel: &Texel) -> Paint {
    let tongue = |at: Vec2, radius: f32, height: f32| {
        let rise = (at.y / height).clamp(0.0, 1.0);
        let width = radius * (1.0 - rise * rise * (3.0 - 2.0 * rise));
        if at.y < 0.0 { at.length() - radius } else { (at.x.abs() - width).max(at.y - height) }
    };
    let at = Vec2::new(at.x.abs(), at.y) / size + Vec2::Y * 0.5;
    let outer = Vec2::from_angle(0.3).rotate(at - Vec2::new(0.52, 0.05));
    let hollow = tongue(at + Vec2::Y * 0.06, 0.17, 0.7);
    let distance = tongue(at, 0.36, 1.65).max(-hollow).min(tongue(outer, 0.11, 0.9)) * size;
    let shadowed = under * (1.0 - 0.55 * ramp(1.0, 0.0, distance));
    shadowed.lerp(gold(0.5 + 0.45 * ramp(0.0, -0.9, distance), texel), inside(distance, CRISP))
}

/// Sets a round, fiery stone where `at` is zero.
pub(crate) fn jewel(under: Paint, at: Vec2, radius: f32, texel: &Texel) -> Paint {
    let glint = ramp(0.45, 0.1, (at / radius - Vec2::new(0.0, 0.35)).length());
    let stone = rgb(0xffb030).lerp(rgb(0xb01c08), ramp(0.1, 1.0, at.length() / radius)).lerp(rgb(0xffffe8), glint);
    trim(under.lerp(stone, inside(at.length() - radius, CRISP)), at.length() - radius * 1.15, radius * 0.45, texel)
}

/// Glossy plates that overlap down a piece, each with a shadow under its lip and a light edge.
pub(crate) fn chitin(dark: Paint, light: Paint, plates: f32, texel: &Texel) -> Paint {
    let within = (texel.uv.y * plates + 0.3 * zigzag(texel.uv.x)).fract();
    let lit = ramp(-0.5, 0.9, texel.normal.z) * (0.45 + 0.55 * within) + 0.3 * (clouds(texel.position * 0.3) - 0.5);
    let gloss = ramp(0.88, 1.0, texel.normal.dot(vec3(0.25, 0.2, 0.94))) * 0.25 + 0.2 * ramp(0.85, 0.97, within);
    dark.lerp(light, lit) * (0.35 + 0.65 * ramp(0.0, 0.16, within)) + rgb(0xfff0d8) * gloss
}

/// Mottled skin that is paler where the light falls.
pub(crate) fn hide(dark: Paint, light: Paint, texel: &Texel) -> Paint {
    let blotches = clouds(texel.position * 0.11);
    let pores = clouds(texel.position * 0.7);
    dark.lerp(light, ramp(-0.7, 0.9, texel.normal.z) * 0.75 + 0.6 * (blotches - 0.4)) * (0.85 + 0.3 * pores)
}

/// Horn that is dark at its root, and pale at its tip.
pub(crate) fn horn(texel: &Texel) -> Paint {
    rgb(0x4a3426).lerp(rgb(0xfff2d0), ramp(0.0, 0.7, texel.uv.y)) * (0.82 + 0.18 * zigzag(texel.top() / 3.0))
}

pub(crate) fn iron(texel: &Texel) -> Paint {
    let shine = 0.4 + 0.45 * texel.normal.z + 0.6 * (clouds(texel.position * vec3(0.1, 0.5, 0.2)) - 0.5);
    rgb(0x1c1a24).lerp(rgb(0x5c5c74), ramp(0.0, 0.8, shine)).lerp(rgb(0xc4c8dc), ramp(0.8, 1.2, shine))
}

/// Rock that fire shows through. `open` is how wide its cracks are, about 0.03.
pub(crate) fn cinder(open: f32, texel: &Texel) -> Paint {
    let crack = (clouds(texel.position * 0.075 + 3.0) - 0.5).abs();
    let rock = hide(rgb(0x201a20), rgb(0x6c5c5c), texel);
    let fire = rgb(0xff4c08).lerp(rgb(0xffe070), ramp(open * 0.7, 0.0, crack)) * 1.35;
    (rock + rgb(0x701800) * ramp(3.0 * open, 0.0, crack)).lerp(fire, ramp(open, open * 0.6, crack))
}

/// A paint for unlit pieces, which is brightest where it faces up.
pub(crate) fn glowing(deep: Paint, bright: Paint, texel: &Texel) -> Paint {
    deep.lerp(bright, ramp(-0.4, 0.9, texel.normal.z + clouds(texel.position * 0.4) - 0.5))
}

/// The facets of an unlit [`crystal`](crate::tools::shapes::crystal), with bright edges and a white tip.
pub(crate) fn ice(texel: &Texel) -> Paint {
    let facet = [0.75, 0.3, 0.55, 0.1, 0.65, 0.25][(texel.uv.x * 6.0) as usize % 6];
    let depth = facet + 0.9 * (texel.uv.y - 0.5) + 0.4 * (clouds(texel.position * 0.12) - 0.5);
    let body = rgb(0x1444b8).lerp(rgb(0x48b0f8), ramp(-0.2, 0.5, depth)).lerp(rgb(0xeafaff), ramp(0.45, 1.1, depth));
    let edge = ramp(0.2, 0.0, zigzag(texel.uv.x * 6.0)).max(bump(0.5, 0.025, texel.uv.y));
    body.lerp(rgb(0xf0fcff), 0.7 * edge)
}
