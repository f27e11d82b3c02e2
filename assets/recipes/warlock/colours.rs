//! What he is made of: cloth, gold, leather and skin, and the ornaments that recur on them.

use glam::{Vec2, vec3};

use crate::tools::curves::{bump, ramp};
use crate::tools::noise::clouds;
use crate::tools::paint::{Paint, TEAM, Texel, inside, rgb};

pub(super) const ROBE: Paint = rgb(0x3a2c48);
pub(super) const IVORY: Paint = rgb(0xe6dac0);
pub(super) const SKIN: Paint = rgb(0xf0bf9c);
pub(super) const INK: Paint = rgb(0x160e18);

/// About a texel.
pub(super) const CRISP: f32 = 0.3;

/// `dye` in hanging folds, with light on their ridges.
pub(super) fn cloth(dye: Paint, texel: &Texel) -> Paint {
    let folds = clouds(texel.position * vec3(0.24, 0.24, 0.035));
    let weave = 0.95 + 0.1 * clouds(texel.position * 1.3);
    dye * (0.62 + 0.42 * ramp(0.28, 0.66, folds)) * weave + rgb(0xfff0e0) * 0.07 * ramp(0.56, 0.76, folds)
}

/// The team's colour as a glossy lacquer.
pub(super) fn enamel(texel: &Texel) -> Paint {
    let gloss = ramp(0.86, 1.0, texel.normal.dot(vec3(0.3, 0.1, 0.95)));
    TEAM * (0.78 + 0.25 * clouds(texel.position * 0.3)) + rgb(0xffffff) * 0.2 * gloss
}

/// `shine` runs from the shadow, at 0, to the highlight.
pub(super) fn gold(shine: f32, texel: &Texel) -> Paint {
    let shine = shine + 0.5 * (clouds(texel.position * 0.45) - 0.5);
    rgb(0x6b3d14).lerp(rgb(0xe0a535), ramp(0.0, 0.6, shine)).lerp(rgb(0xfff3b8), ramp(0.65, 1.15, shine))
}

pub(super) fn gilded(texel: &Texel) -> Paint {
    gold(0.62 + 0.35 * texel.normal.z, texel)
}

pub(super) fn leather(texel: &Texel) -> Paint {
    rgb(0x3a2219).lerp(rgb(0x70452a), clouds(texel.position * 0.35))
}

pub(super) fn skin(texel: &Texel) -> Paint {
    SKIN.lerp(rgb(0xc97f68), ramp(0.4, -0.9, texel.normal.z) * 0.7)
}

/// Lays a raised band of gold, `width` wide, where `distance` is 0, with a line of shadow to each side.
pub(super) fn trim(under: Paint, distance: f32, width: f32, texel: &Texel) -> Paint {
    let beyond = distance.abs() - width / 2.0;
    let shadowed = under * (1.0 - 0.6 * ramp(1.1, 0.0, beyond));
    shadowed.lerp(gold(0.3 + 0.65 * bump(0.0, width * 0.7, distance), texel), inside(beyond, CRISP))
}

/// Runs a band of gold along an edge that is `distance` away.
pub(super) fn edged(under: Paint, distance: f32, width: f32, texel: &Texel) -> Paint {
    trim(under, distance - width / 2.0, width + CRISP, texel)
}

/// Embroiders his sign, a flame of three tongues, about the origin of `at`; it is about `2 * size` tall.
pub(super) fn flame_sign(under: Paint, at: Vec2, size: f32, texel: &Texel) -> Paint {
    let tongue = |at: Vec2, girth: f32, height: f32| {
        let rise = (at.y / height).clamp(0.0, 1.0);
        let width = girth * (1.0 - rise * rise * (3.0 - 2.0 * rise));
        if at.y < 0.0 { at.length() - girth } else { (at.x.abs() - width).max(at.y - height) }
    };
    let at = Vec2::new(at.x.abs(), at.y) / size + Vec2::Y * 0.5;
    let outer = Vec2::from_angle(0.3).rotate(at - Vec2::new(0.52, 0.05));
    let hollow = tongue(at + Vec2::Y * 0.06, 0.17, 0.7);
    let distance = tongue(at, 0.36, 1.65).max(-hollow).min(tongue(outer, 0.11, 0.9)) * size;
    let shadowed = under * (1.0 - 0.55 * ramp(1.0, 0.0, distance));
    shadowed.lerp(gold(0.5 + 0.45 * ramp(0.0, -0.9, distance), texel), inside(distance, CRISP))
}

/// Sets a round, fiery stone where `at` is zero.
pub(super) fn jewel(under: Paint, at: Vec2, radius: f32, texel: &Texel) -> Paint {
    let glint = ramp(0.45, 0.1, (at / radius - Vec2::new(0.0, 0.35)).length());
    let stone = rgb(0xffb030).lerp(rgb(0xb01c08), ramp(0.1, 1.0, at.length() / radius)).lerp(rgb(0xffffe8), glint);
    trim(under.lerp(stone, inside(at.length() - radius, CRISP)), at.length() - radius * 1.15, radius * 0.45, texel)
}
