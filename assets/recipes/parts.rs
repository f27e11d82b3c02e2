//! The working parts of stages and modes. Each has its foot at height 0, and the game scales it.

use std::f32::consts::{PI, TAU};

use cinderlock_mdx::{Image, Interpolation, Model, Sequence, Track};
use glam::{Quat, Vec2, Vec3, vec2, vec3};

use crate::materials::{cloth, edged, enamel, gold, hide, jewel, trim};
use crate::tools::animate::record;
use crate::tools::assemble::assemble;
use crate::tools::curves::{ramp, zigzag};
use crate::tools::noise::clouds;
use crate::tools::paint::{Paint, TEAM, Texel, inside, rgb};
use crate::tools::piece::{Piece, Shading};
use crate::tools::shapes::lump;
use crate::tools::skeleton::Skeleton;
use crate::tools::tube::Tube;

const STONES: usize = 8;
const CROWN_POINTS: usize = 6;

fn stand() -> Sequence {
    Sequence { name: "Stand".into(), ..Sequence::default() }
}

/// `at`, turned about the middle into the first of `count` equal sectors, which lies along X.
fn folded(at: Vec2, count: usize) -> Vec2 {
    let sector = TAU / count as f32;
    Vec2::from_angle(-(at.to_angle() / sector).round() * sector).rotate(at)
}

fn spotted(texel: &Texel) -> Paint {
    let at = texel.position.truncate();
    let inner = folded(at, 5).distance(vec2(52.0, 0.0)) - 15.0;
    let outer = (folded(-at, 5) - vec2(84.0, 0.0)) * vec2(1.7, 1.0);
    let spot = (at.length() - 18.0).min(inner).min(outer.length() - 17.0) + 5.0 * (clouds(texel.position * 0.08) - 0.5);
    let skin = rgb(0x780840).lerp(rgb(0xf83048), ramp(70.0, 128.0, texel.position.z))
        * (0.85 + 0.35 * clouds(texel.position * 0.06));
    (skin * (1.0 - 0.35 * ramp(5.0, 0.0, spot))).lerp(rgb(0xfff4d0) * 1.1, inside(spot, 1.5))
}

/// A fat toadstool of radius 100. Its Attack squashes it and lets it spring back.
pub(crate) fn bumper() -> (Model, Image) {
    let cap = Tube::lathe(&[[70.0, 90.0], [80.0, 100.0], [102.0, 86.0], [122.0, 50.0], [129.0, 0.0]]);
    let stalk = Tube::lathe(&[[-2.0, 72.0], [16.0, 80.0], [46.0, 64.0], [78.0, 50.0]]);
    let gills = |texel: &Texel| rgb(0xffd8a0) * (0.7 + 0.6 * zigzag(texel.uv.x * 24.0));
    let pieces = [
        Piece::tube([20, 7], &cap, spotted).detail(1.4),
        Piece::tube([20, 1], &Tube::lathe(&[[78.0, 48.0], [70.0, 90.0]]), gills).detail(0.6),
        Piece::tube([12, 3], &stalk, |texel| cloth(rgb(0xffe0b0) * 1.25, texel)).detail(0.6),
    ];
    let skeleton = Skeleton::new(&[]);
    let (mut model, image) = assemble("bumper", &skeleton, &pieces, 256);
    record(&mut model, &skeleton, stand(), 2000, |_, _| {});
    let attack = Sequence { name: "Attack".into(), flags: Sequence::NON_LOOPING, ..Sequence::default() };
    record(&mut model, &skeleton, attack, 300, |_, _| {});

    let breath = [(0, 1.0), (500, 1.03), (1000, 1.0), (1500, 0.97), (2000, 1.0)];
    let spring = [(0, 1.0), (40, 0.6), (70, 0.66), (130, 1.32), (190, 0.86), (245, 1.08), (300, 1.0)];
    let keys = model.sequences.iter().zip([&breath[..], &spring[..]]).flat_map(|(sequence, heights)| {
        // It widens as it flattens, so that its volume stays the same.
        let scale = |height: f32| Vec2::splat(height.sqrt().recip()).extend(height);
        heights.iter().map(move |&(time, height)| (sequence.start as i32 + time, scale(height)))
    });
    model.bones[0].node.scale = Some(Track::new(Interpolation::Linear, keys));
    (model, image)
}

/// A dark stone with a cap and a rune in the team's colour.
fn runestone(texel: &Texel) -> Paint {
    let Vec2 { x: across, y: up } = vec2(zigzag(texel.uv.x * 4.0) - 1.0, texel.position.z);
    let rune = ((across * 13.0).abs() + 0.6 * (up - 15.0).abs() - 5.5).abs() - 1.3;
    let rock = hide(rgb(0x1c1828), rgb(0x686480), texel);
    rock.lerp(TEAM * 1.1 + rgb(0x282828), inside(rune.min(29.0 - up), 1.0))
}

/// A ring of low runestones of radius 100, with an open middle.
pub(crate) fn portal() -> (Model, Image) {
    let kerb = |uv: Vec2| {
        let [radius, height] = [[100.0, 0.0], [97.0, 6.0], [75.0, 6.0], [72.0, 0.0]][(uv.y * 3.0).round() as usize];
        (Vec2::from_angle(uv.x * TAU) * radius).extend(height)
    };
    let inlaid = |texel: &Texel| {
        let off_band = (texel.position.truncate().length() - 85.0).abs() - 7.0;
        hide(rgb(0x14101c), rgb(0x403c54), texel).lerp(TEAM * 1.2, inside(off_band, 1.5))
    };
    let mut pieces = vec![Piece::new([3 * STONES, 3], kerb, inlaid)];
    pieces.extend((0..STONES).map(|index| {
        let turn = Quat::from_rotation_z((index as f32 + 0.5) / STONES as f32 * TAU);
        let stone = move |uv: Vec2| {
            let peak = if index % 2 == 0 { 48.0 } else { 38.0 };
            let [height, width] = [[0.0, 1.0], [peak - 10.0, 0.85], [peak, 0.0]][(uv.y * 2.0).round() as usize];
            let corner = Vec2::from_angle((uv.x + 0.125) * TAU) * vec2(14.0, 20.0) * width;
            turn * (corner + vec2(88.0 - 0.1 * height, 0.0)).extend(height)
        };
        Piece::new([4, 2], stone, runestone).detail(1.4)
    }));
    let skeleton = Skeleton::new(&[]);
    let (mut model, image) = assemble("portal", &skeleton, &pieces, 256);
    record(&mut model, &skeleton, stand(), 1000, |_, _| {});
    (model, image)
}

/// A gold crown of radius 30, which turns and bobs. It is unlit, so that it shines in every biome.
pub(crate) fn crown() -> (Model, Image) {
    let wall = |uv: Vec2, inset: f32| {
        let height = uv.y * (28.0 - 15.0 * zigzag(uv.x * CROWN_POINTS as f32));
        (Vec2::from_angle(uv.x * TAU) * (25.0 + 0.06 * height - inset * (1.0 - uv.y))).extend(height)
    };
    let chased = |texel: &Texel| {
        let stone = (folded(texel.position.truncate(), CROWN_POINTS).y).abs() + 0.8 * (texel.position.z - 12.0).abs();
        let metal = gold(0.68 + 0.4 * texel.uv.y.powi(2), texel).lerp(rgb(0x6b3d14), inside(stone - 5.0, 0.6));
        metal.lerp(rgb(0xf01838), inside(stone - 4.0, 0.6))
    };
    let band = Tube::lathe(&[[-1.0, 23.0], [0.0, 27.5], [4.0, 28.0], [5.5, 25.0]]);
    let quads = [2 * CROWN_POINTS, 2];
    let mut pieces = vec![
        Piece::new(quads, |uv| wall(uv, 0.0), chased).detail(1.5),
        Piece::new(quads, |uv| wall(uv.with_x(1.0 - uv.x), 2.5), |texel| gold(0.55 * texel.uv.y, texel)),
        Piece::tube([12, 3], &band, |texel| gold(0.5 + 0.5 * texel.normal.z, texel)),
    ];
    pieces.extend((0..CROWN_POINTS).map(|index| {
        let tip = wall(vec2(index as f32 / CROWN_POINTS as f32, 1.0), 0.0) * vec3(0.97, 0.97, 1.0);
        lump([5, 3], tip.into(), [3.4; 3], 0.0, |texel| gold(0.85 + 0.3 * texel.normal.z, texel))
    }));
    let pieces = Vec::from_iter(pieces.into_iter().map(|piece| piece.shading(Shading::Unlit)));
    let skeleton = Skeleton::new(&[]);
    let (mut model, image) = assemble("crown", &skeleton, &pieces, 128);
    record(&mut model, &skeleton, stand(), 4000, |poser, time| {
        let angle = time / 4000.0 * TAU;
        poser.shift("Root", Vec3::Z * (4.0 + 3.0 * (2.0 * angle).sin()));
        poser.turn("Root", Quat::from_rotation_z(angle) * Quat::from_rotation_x(0.08));
    });
    (model, image)
}

/// A pickup's casket, 80 units long, in the team's colour and gold. It turns about its middle.
pub(crate) fn casket() -> (Model, Image) {
    const HALF: Vec2 = vec2(40.0, 27.0);
    const DEPTH: f32 = 30.0;
    const RIM: f32 = 6.0;
    fn panel(texel: &Texel) -> Paint {
        edged(enamel(texel) * 1.2, texel.side().min(texel.top()).min(texel.bottom()), RIM, texel)
    }
    let corners = [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)].map(|signs| signs * HALF);
    let mut pieces = Vec::from_iter((0..4).map(|side| {
        let shape = |uv: Vec2| {
            let foot = corners[side].lerp(corners[(side + 1) % 4], uv.x) * (0.86 + 0.14 * uv.y);
            foot.extend(DEPTH * (uv.y - 1.0))
        };
        Piece::new([1, 1], shape, panel)
    }));
    let arch = |share: f32| Vec2::from_angle(PI * (1.0 - share)) * vec2(HALF.y, 22.0);
    let lid = |uv: Vec2| vec3(HALF.x * (2.0 * uv.x - 1.0), arch(uv.y).x, arch(uv.y).y);
    let banded = |texel: &Texel| {
        let strapped = trim(panel(texel), texel.position.x, 9.0, texel);
        jewel(strapped, texel.position.truncate(), 6.0, texel)
    };
    pieces.push(Piece::new([1, 6], lid, banded).detail(1.3));
    pieces.extend([0.0, PI].map(|turn| {
        let end = |uv: Vec2| Quat::from_rotation_z(turn) * vec3(HALF.x, arch(uv.x).x * uv.y, arch(uv.x).y * uv.y);
        Piece::new([6, 1], end, |texel| edged(enamel(texel), texel.bottom(), RIM, texel))
    }));
    let clasp = |texel: &Texel| gold(0.8 + 0.3 * texel.normal.z, texel);
    pieces.push(lump([6, 3], [0.0, HALF.y, -3.0], [9.0, 4.0, 11.0], 0.0, clasp).mirrored());
    let skeleton = Skeleton::new(&[]);
    let (mut model, image) = assemble("casket", &skeleton, &pieces, 128);
    record(&mut model, &skeleton, stand(), 5000, |poser, time| {
        poser.turn("Root", Quat::from_rotation_z(time / 5000.0 * TAU) * Quat::from_rotation_x(0.12));
    });
    (model, image)
}
