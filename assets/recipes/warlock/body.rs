//! The trunk and the limbs, which all the characters share.

use glam::{Vec2, Vec3, vec2};

use crate::materials::*;
use crate::tools::curves::{ramp, zigzag};
use crate::tools::paint::{Paint, TEAM, Texel, inside};
use crate::tools::piece::Piece;
use crate::tools::tube::{Ring, Tube};

/// The trunk, the arms and the legs, in a robe of `dye`.
pub(super) fn clothed(dye: Paint) -> Vec<Piece> {
    vec![torso(dye), belt(), sleeve(dye), leg()]
}

pub(super) fn feet_and_hands() -> Vec<Piece> {
    hands().into_iter().chain([foot()]).collect()
}

fn torso(dye: Paint) -> Piece {
    let rings = [
        [0.5, 0.0, 88.0, 2.8, 2.8],
        [0.0, 0.0, 84.0, 4.5, 5.5],
        [0.0, 0.0, 81.0, 7.5, 13.0],
        [0.8, 0.0, 74.0, 9.6, 13.0],
        [0.5, 0.0, 66.0, 8.0, 10.4],
        [0.0, 0.0, 56.0, 6.6, 8.2],
    ];
    let paint = move |texel: &Texel| {
        let Vec3 { x, y, z } = texel.position;
        let lapel = if x > 0.0 { y.abs() - (z - 55.0) * 0.26 } else { 9.0 };
        let shirt = cloth(SNOW, texel) * (0.8 + 0.2 * ramp(0.0, 0.4, zigzag((z - y.abs() * 0.6) / 4.0)));
        let robe = trim(cloth(dye, texel).lerp(shirt, inside(lapel, CRISP)), lapel, 1.9, texel);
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

fn sleeve(dye: Paint) -> Piece {
    let rings = [
        [0.0, 12.5, 81.0, 4.4, 4.4],
        [-1.5, 17.5, 72.0, 4.3, 4.3],
        [-2.2, 21.0, 64.5, 4.0, 4.2],
        [4.5, 22.6, 61.0, 4.8, 4.4],
        [12.0, 24.0, 57.5, 8.0, 5.6],
    ];
    let paint = move |texel: &Texel| {
        let cuff = texel.bottom() - 9.0;
        let dyed = cloth(dye, texel).lerp(cloth(TEAM, texel), inside(cuff, CRISP));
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
