//! Everything from the collar down. The camera looks from above, so the team's colour goes on top.

use glam::{Vec2, Vec3, vec2};

use crate::materials::*;
use crate::tools::curves::{ramp, zigzag};
use crate::tools::paint::{Paint, TEAM, Texel, inside};
use crate::tools::piece::{Piece, Weights, blend, chain};
use crate::tools::tube::{Ring, Tube};

pub(super) fn pieces() -> Vec<Piece> {
    let mut pieces = vec![torso(), belt(), collar(), skirt(), overskirt(), tabard(), cape(), sleeve(), leg(), foot()];
    pieces.extend(pauldrons());
    pieces.extend(hands());
    pieces
}

fn torso() -> Piece {
    let rings = [
        [0.5, 0.0, 88.0, 2.8, 2.8],
        [0.0, 0.0, 84.0, 4.5, 5.5],
        [0.0, 0.0, 81.0, 7.5, 13.0],
        [0.8, 0.0, 74.0, 9.6, 13.0],
        [0.5, 0.0, 66.0, 8.0, 10.4],
        [0.0, 0.0, 56.0, 6.6, 8.2],
    ];
    let paint = |texel: &Texel| {
        let Vec3 { x, y, z } = texel.position;
        let lapel = if x > 0.0 { y.abs() - (z - 55.0) * 0.26 } else { 9.0 };
        let shirt = cloth(IVORY, texel) * (0.8 + 0.2 * ramp(0.0, 0.4, zigzag((z - y.abs() * 0.6) / 4.0)));
        let robe = trim(cloth(ROBE, texel).lerp(shirt, inside(lapel, CRISP)), lapel, 1.9, texel);
        let clasped = if x > 0.0 { jewel(robe, vec2(y, z - 77.0), 2.1, texel) } else { robe };
        trim(clasped.lerp(skin(texel), inside(84.0 - z, CRISP)), z - 84.0, 1.2, texel)
    };
    Piece::tube([12, 5], &Tube::new(Vec3::X, &rings), paint).along(&[
        (0.0, "Neck"),
        (0.3, "Chest"),
        (0.6, "Chest"),
        (0.85, "Waist"),
        (1.0, "Hips"),
    ])
}

fn belt() -> Piece {
    let tube =
        Tube::new(Vec3::X, &[[0.0, 0.0, 61.0, 7.6, 9.3], [0.0, 0.0, 57.5, 8.8, 10.4], [0.0, 0.0, 54.0, 9.0, 10.8]]);
    let buckle = |uv: Vec2| ramp(0.1, 0.0, (uv.x - 0.5).abs());
    let paint = |texel: &Texel| {
        let strap = edged(leather(texel), texel.top().min(texel.bottom()), 1.1, texel);
        jewel(strap, vec2(texel.off_centre(), texel.position.z - 57.5), 2.5, texel)
    };
    Piece::new([12, 2], |uv| tube.displaced(uv, buckle(uv)) + Vec3::Z * buckle(uv) * (2.0 - 5.0 * uv.y), paint)
        .along(&[(0.0, "Waist"), (0.6, "Hips")])
        .detail(1.2)
}

fn collar() -> Piece {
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
fn pleated(tube: Tube, folds: f32, depth: f32, points: f32) -> impl Fn(Vec2) -> Vec3 {
    move |uv| {
        let crease = zigzag(uv.x * folds);
        tube.displaced(uv.with_y(uv.y * (1.0 - points * crease)), depth * uv.y * (0.5 - crease))
    }
}

fn skirt() -> Piece {
    let rings = [
        [0.0, 0.0, 56.0, 7.6, 9.4],
        [-0.5, 0.0, 43.0, 11.5, 13.8],
        [-1.0, 0.0, 27.0, 14.5, 17.0],
        [-2.0, 0.0, 10.0, 19.5, 22.5],
    ];
    let paint = |texel: &Texel| {
        let hem = texel.bottom() - 9.0;
        let dyed = cloth(ROBE, texel).lerp(cloth(TEAM, texel), inside(hem, CRISP));
        edged(trim(dyed, hem, 1.3, texel), texel.bottom().min(texel.side()), 1.7, texel)
    };
    Piece::new([16, 5], pleated(Tube::new(Vec3::X, &rings).arc(24.0, 336.0), 8.0, 2.4, 0.07), paint)
        .weighted(skirt_weights)
        .detail(0.85)
}

fn overskirt() -> Piece {
    let rings = [[0.0, 0.0, 55.5, 8.8, 10.6], [-0.3, 0.0, 46.0, 13.0, 15.6], [-0.6, 0.0, 32.0, 16.6, 20.6]];
    let tube = Tube::new(Vec3::X, &rings).arc(-140.0, -35.0);
    let paint = |texel: &Texel| {
        let lined = trim(cloth(IVORY, texel), texel.bottom().min(texel.side()) - 4.0, 0.6, texel);
        edged(lined, texel.bottom().min(texel.side()), 1.6, texel)
    };
    Piece::new([4, 3], |uv| tube.at(uv.with_y(uv.y * (0.6 + 0.4 * zigzag(uv.x)))), paint)
        .weighted(skirt_weights)
        .mirrored()
}

fn tabard() -> Piece {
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

fn cape() -> Piece {
    let rings = [
        [-2.0, 0.0, 84.0, 6.5, 10.5],
        [-5.0, 0.0, 74.0, 8.5, 16.0],
        [-9.0, 0.0, 56.0, 9.5, 19.0],
        [-13.5, 0.0, 35.0, 11.0, 23.0],
        [-18.5, 0.0, 11.0, 12.5, 28.0],
    ];
    let paint = |texel: &Texel| {
        let border = texel.bottom().min(texel.side());
        let field = cloth(TEAM, texel) * (0.8 + 0.24 * ramp(10.0, 70.0, texel.position.z));
        let banded =
            trim(field.lerp(cloth(ROBE, texel), inside(texel.bottom() - 6.5, CRISP)), texel.bottom() - 6.5, 0.9, texel);
        edged(flame_sign(banded, vec2(texel.position.y, texel.position.z - 50.0), 11.5, texel), border, 1.6, texel)
    };
    let weights = |uv: Vec2, at: Vec3| {
        let left = chain(&[(0.05, "Chest"), (0.25, "Cape 1 L"), (0.6, "Cape 2 L"), (0.9, "Cape 3 L")], uv.y);
        let right = chain(&[(0.05, "Chest"), (0.25, "Cape 1 R"), (0.6, "Cape 2 R"), (0.9, "Cape 3 R")], uv.y);
        blend(right, left, ramp(-12.0, 12.0, at.y))
    };
    Piece::new([8, 7], pleated(Tube::new(Vec3::X, &rings).arc(105.0, 255.0), 4.0, 3.0, 0.09), paint)
        .weighted(weights)
        .detail(1.15)
}

fn sleeve() -> Piece {
    let rings = [
        [0.0, 12.5, 81.0, 4.4, 4.4],
        [-1.5, 17.5, 72.0, 4.3, 4.3],
        [-2.2, 21.0, 64.5, 4.0, 4.2],
        [4.5, 22.6, 61.0, 4.8, 4.4],
        [12.0, 24.0, 57.5, 8.0, 5.6],
    ];
    let paint = |texel: &Texel| {
        let cuff = texel.bottom() - 6.0;
        let dyed = cloth(ROBE, texel).lerp(cloth(TEAM, texel), inside(cuff, CRISP));
        edged(trim(dyed, cuff, 0.9, texel), texel.bottom(), 1.6, texel)
    };
    Piece::tube([8, 5], &Tube::new(Vec3::new(1.0, 0.0, 1.0), &rings), paint)
        .along(&[(-0.2, "Chest"), (0.15, "Arm L"), (0.35, "Arm L"), (0.65, "Forearm L")])
        .mirrored()
}

fn leg() -> Piece {
    let rings = [
        [0.0, 5.0, 52.0, 5.4, 5.0],
        [2.2, 6.5, 40.0, 5.0, 4.6],
        [4.0, 7.0, 29.0, 4.6, 4.2],
        [1.6, 7.3, 18.0, 4.2, 3.7],
        [0.0, 7.5, 5.0, 3.0, 2.8],
    ];
    let paint = |texel: &Texel| {
        let boot = texel.position.z - 24.0 - 4.0 * texel.normal.x;
        trim((cloth(ROBE, texel) * 0.8).lerp(leather(texel), inside(boot, CRISP)), boot, 1.8, texel)
    };
    Piece::tube([6, 4], &Tube::new(Vec3::X, &rings), paint)
        .along(&[(0.3, "Thigh L"), (0.7, "Shin L"), (0.8, "Shin L"), (1.2, "Foot L")])
        .detail(0.7)
        .mirrored()
}

fn foot() -> Piece {
    let rings = [
        [-4.6, 7.5, 3.2, 0.0, 0.0],
        [-2.6, 7.5, 4.0, 4.4, 3.3],
        [3.5, 7.8, 3.2, 3.4, 3.9],
        [9.5, 8.2, 2.0, 2.1, 3.2],
        [15.0, 8.4, 3.6, 0.0, 0.0],
    ];
    let paint = |texel: &Texel| leather(texel).lerp(gilded(texel), inside(8.0 - texel.position.x, CRISP));
    Piece::tube([6, 4], &Tube::new(Vec3::Z, &rings), paint).on("Foot L").detail(0.8).mirrored()
}

/// Each pauldron is two leaves of lacquer, one over the other, and a horn that sweeps back from them.
fn pauldrons() -> [Piece; 3] {
    fn lacquer(texel: &Texel) -> Paint {
        let ribbed = trim(enamel(texel), texel.off_centre(), 0.7, texel);
        edged(ribbed, texel.side().min(texel.top()), 1.7, texel)
    }
    let leaf = |rings: &[Ring]| Piece::tube([6, 6], &Tube::new(Vec3::Z, rings).arc(-98.0, 98.0), lacquer);
    let upper = [
        [0.0, 7.5, 81.0, 4.0, 6.5],
        [0.0, 14.0, 81.0, 8.0, 11.0],
        [-0.5, 22.0, 81.5, 6.6, 10.4],
        [-1.5, 28.5, 84.0, 3.4, 5.8],
        [-3.0, 34.0, 90.0, 0.0, 0.0],
    ];
    let lower = [
        [0.0, 15.0, 78.0, 5.0, 8.6],
        [-0.5, 21.5, 75.0, 5.6, 9.0],
        [-1.0, 27.0, 73.0, 3.4, 6.0],
        [-1.5, 32.0, 73.5, 0.0, 0.0],
    ];
    let horn = [
        [2.0, 15.0, 86.0, 4.4, 1.8],
        [0.0, 17.0, 92.5, 2.8, 1.3],
        [-3.5, 19.5, 97.5, 1.5, 0.8],
        [-9.0, 22.0, 101.0, 0.0, 0.0],
    ];
    [
        leaf(&upper).on("Pauldron L").detail(1.3).mirrored(),
        leaf(&lower).weighted(|_, _| vec![("Pauldron L", 3.0), ("Arm L", 1.0)]).mirrored(),
        Piece::tube([4, 3], &Tube::new(Vec3::X, &horn), gilded).on("Pauldron L").mirrored(),
    ]
}

/// The hands are large, so that they read from afar. The palms face inward.
fn hands() -> Vec<Piece> {
    let palm = [
        [8.0, 23.4, 60.6, 2.0, 1.9],
        [12.5, 24.2, 60.0, 2.3, 1.8],
        [16.0, 25.0, 60.0, 3.7, 1.8],
        [18.6, 25.0, 60.0, 3.5, 1.1],
    ];
    let digit = |rings: &[Ring]| Piece::tube([4, 3], &Tube::new(Vec3::Z, rings), skin).mirrored();
    let finger = |spread: f32| {
        let ring = |x: f32, y: f32, fan: f32, radius: f32| [x, y, 60.0 + spread * fan, radius, radius];
        digit(&[
            ring(17.5, 25.0, 2.3, 1.35),
            ring(21.0, 24.6, 2.9, 1.25),
            ring(23.4, 22.8, 3.2, 1.05),
            ring(24.4, 20.2, 3.2, 0.0),
        ])
        .along(&[(0.0, "Hand L"), (0.3, "Fingers L")])
    };
    let thumb = [
        [13.5, 23.8, 61.2, 1.6, 1.6],
        [15.4, 22.2, 63.0, 1.4, 1.4],
        [17.8, 21.0, 63.8, 1.1, 1.1],
        [20.2, 21.0, 64.0, 0.0, 0.0],
    ];
    vec![
        Piece::tube([6, 3], &Tube::new(Vec3::Z, &palm), skin).along(&[(0.1, "Forearm L"), (0.5, "Hand L")]).mirrored(),
        digit(&thumb).on("Hand L"),
        finger(-1.0),
        finger(0.0),
        finger(1.0),
    ]
}
