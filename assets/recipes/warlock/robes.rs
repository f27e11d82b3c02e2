//! What hangs from a warlock. The camera looks from above, so the team's colour goes on top.

use glam::{Vec2, Vec3, vec2};

use crate::materials::*;
use crate::tools::curves::{ramp, zigzag};
use crate::tools::paint::{Paint, TEAM, Texel, inside};
use crate::tools::piece::{Piece, Weights, blend, chain};
use crate::tools::tube::{Ring, Tube};

pub(super) fn collar() -> Piece {
    let rings = [[-3.5, 0.0, 97.0, 11.5, 14.0], [-1.5, 0.0, 89.0, 7.6, 9.0], [-0.5, 0.0, 81.0, 7.2, 8.0]];
    let tube = Tube::new(Vec3::X, &rings).arc(62.0, 298.0);
    // It peaks behind each ear and dips at the nape, where the hair falls over it.
    let dip = |u: f32| 0.42 * ramp(0.25, 0.0, (u - 0.5).abs()) + 0.4 * ramp(0.2, 0.0, u.min(1.0 - u));
    let paint = |texel: &Texel| edged(cloth(TEAM, texel) * 0.9, texel.top().min(texel.side()), 1.5, texel);
    Piece::new([10, 2], |uv| tube.at(uv.with_y(dip(uv.x) + uv.y * (1.0 - dip(uv.x)))), paint).on("Chest")
}

/// Each quarter of the robe follows its own bone, more so toward the hem.
fn skirt_weights(_: Vec2, at: Vec3) -> Weights {
    let left = ramp(-7.0, 7.0, at.y);
    let front = blend(vec![("Skirt Front R", 1.0)], vec![("Skirt Front L", 1.0)], left);
    let back = blend(vec![("Skirt Back R", 1.0)], vec![("Skirt Back L", 1.0)], left);
    blend(vec![("Hips", 1.0)], blend(back, front, ramp(-10.0, 10.0, at.x)), ramp(57.0, 42.0, at.z))
}

/// Cloth that hangs from a tube in `folds` folds, with a point at the hem under each.
pub(super) fn pleated(tube: Tube, folds: f32, depth: f32, points: f32) -> impl Fn(Vec2) -> Vec3 {
    move |uv| {
        let crease = zigzag(uv.x * folds);
        tube.displaced(uv.with_y(uv.y * (1.0 - points * crease)), depth * uv.y * (0.5 - crease))
    }
}

/// A robe of `dye` that hangs to the height `hem`, where it is `flare` times as wide as usual.
pub(super) fn skirt(dye: Paint, hem: f32, flare: f32) -> Piece {
    let ring = |share: f32, depth: f32, width: f32| {
        let spread = 1.0 + (flare - 1.0) * share;
        [-2.0 * share, 0.0, 56.0 + (hem - 56.0) * share, depth * spread, width * spread]
    };
    let rings = [ring(0.0, 7.6, 9.4), ring(0.28, 11.5, 13.8), ring(0.63, 14.5, 17.0), ring(1.0, 19.5, 22.5)];
    let paint = move |texel: &Texel| {
        let band = texel.bottom() - 12.0;
        let dyed = cloth(dye, texel).lerp(cloth(TEAM, texel), inside(band, CRISP));
        edged(trim(dyed, band, 1.3, texel), texel.bottom().min(texel.side()), 1.7, texel)
    };
    Piece::new([16, 5], pleated(Tube::new(Vec3::X, &rings).arc(24.0, 336.0), 8.0, 2.4, 0.07), paint)
        .weighted(skirt_weights)
        .detail(0.85)
}

pub(super) fn overskirt() -> Piece {
    let rings = [[0.0, 0.0, 55.5, 8.8, 10.6], [-0.3, 0.0, 46.0, 13.0, 15.6], [-0.6, 0.0, 32.0, 16.6, 20.6]];
    let tube = Tube::new(Vec3::X, &rings).arc(-140.0, -35.0);
    let paint = |texel: &Texel| {
        let lined = trim(cloth(SNOW, texel), texel.bottom().min(texel.side()) - 4.0, 0.6, texel);
        edged(lined, texel.bottom().min(texel.side()), 1.6, texel)
    };
    Piece::new([4, 3], |uv| tube.at(uv.with_y(uv.y * (0.6 + 0.4 * zigzag(uv.x)))), paint)
        .weighted(skirt_weights)
        .mirrored()
}

pub(super) fn tabard() -> Piece {
    let rings = [
        [7.0, 0.0, 55.0, 2.2, 4.6],
        [11.5, 0.0, 42.0, 2.0, 5.6],
        [14.0, 0.0, 28.0, 1.8, 6.6],
        [16.5, 0.0, 13.0, 1.6, 6.4],
    ];
    let tube = Tube::new(Vec3::X, &rings).arc(-80.0, 80.0);
    let paint = |texel: &Texel| {
        let signed = flame_sign(cloth(TEAM, texel), vec2(texel.position.y, texel.position.z - 29.0), 5.0, texel);
        edged(signed, texel.bottom().min(texel.side()), 1.3, texel)
    };
    Piece::new([4, 4], |uv| tube.at(uv.with_y(uv.y * (0.85 + 0.15 * zigzag(uv.x)))), paint)
        .weighted(skirt_weights)
        .detail(1.2)
}

/// The cut of a cape. It is of the team's colour, between a yoke and a border of other values.
#[derive(Clone, Copy)]
pub(super) struct Cape {
    /// The height that it hangs to.
    pub hem: f32,
    /// Half its width there.
    pub width: f32,
    /// The share of its length that is cut away between its points.
    pub tatters: f32,
    pub yoke: Paint,
    pub border: Paint,
}

impl Cape {
    pub(super) fn piece(self) -> Piece {
        let Self { hem, width, tatters, yoke, border } = self;
        let height = move |share: f32| 84.0 + (hem - 84.0) * share;
        let ring = |share: f32, x: f32, depth: f32, spread: f32| {
            [x, 0.0, height(share), depth, 16.0 + (width - 16.0) * spread]
        };
        let rings = [
            [-2.0, 0.0, 84.0, 6.5, 10.5],
            ring(0.14, -5.0, 8.5, 0.0),
            ring(0.38, -9.5, 9.5, 0.25),
            ring(0.67, -15.0, 11.0, 0.6),
            ring(1.0, -21.0, 12.5, 1.0),
        ];
        let paint = move |texel: &Texel| {
            let Vec3 { y, z, .. } = texel.position;
            let (below_yoke, above_border) = (texel.top() - 20.0 + 0.55 * y.abs(), texel.bottom() - 10.0);
            let field = flame_sign(cloth(TEAM, texel) * 1.12, vec2(y, z - height(0.52)), 0.15 * (84.0 - hem), texel);
            let yoked = trim(field.lerp(cloth(yoke, texel), inside(below_yoke, CRISP)), below_yoke, 0.9, texel);
            let banded = trim(yoked.lerp(cloth(border, texel), inside(above_border, CRISP)), above_border, 0.9, texel);
            edged(banded, texel.side(), 1.4, texel)
        };
        let weights = move |uv: Vec2, at: Vec3| {
            // A short cape reaches only part of the way down the bones.
            let place = uv.y * (84.0 - hem) / 73.0;
            let left = chain(&[(0.05, "Chest"), (0.25, "Cape 1 L"), (0.6, "Cape 2 L"), (0.9, "Cape 3 L")], place);
            let right = chain(&[(0.05, "Chest"), (0.25, "Cape 1 R"), (0.6, "Cape 2 R"), (0.9, "Cape 3 R")], place);
            blend(right, left, ramp(-12.0, 12.0, at.y))
        };
        Piece::new([8, 7], pleated(Tube::new(Vec3::X, &rings).arc(105.0, 255.0), 4.0, 3.0, tatters), paint)
            .weighted(weights)
            .detail(1.15)
    }
}

/// A short cloak all round the shoulders, `width` to each side, whose hem has six points.
pub(super) fn mantle(width: f32, paint: impl Fn(&Texel) -> Paint + 'static) -> Piece {
    let rings = [
        [-0.5, 0.0, 88.0, 5.5, 6.0],
        [-1.0, 0.0, 85.5, 11.0, 0.65 * width],
        [-1.5, 0.0, 78.0, 14.5, 0.92 * width],
        [-2.0, 0.0, 68.0, 16.0, width],
    ];
    Piece::new([12, 3], pleated(Tube::new(Vec3::X, &rings).arc(14.0, 346.0), 6.0, 1.5, 0.2), paint)
        .weighted(|_, at| {
            let shoulder = if at.y > 0.0 { "Pauldron L" } else { "Pauldron R" };
            blend(vec![("Chest", 1.0)], vec![(shoulder, 1.0)], ramp(8.0, 20.0, at.y.abs()))
        })
        .detail(1.1)
}

/// A leaf of the team's lacquer over each shoulder.
pub(super) fn pauldron(rings: &[Ring]) -> Piece {
    let lacquer = |texel: &Texel| {
        let ribbed = trim(enamel(texel), texel.off_centre(), 0.7, texel);
        edged(ribbed, texel.side().min(texel.top()), 1.7, texel)
    };
    Piece::tube([6, 6], &Tube::new(Vec3::Z, rings).arc(-98.0, 98.0), lacquer).on("Pauldron L").detail(1.2).mirrored()
}
