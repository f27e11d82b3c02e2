//! A cracked heart in the queen's colour, afloat over a carved post and ringed with splinters of ice.

use std::f32::consts::TAU;

use cinderlock_mdx::{Image, Model};
use glam::{Quat, Vec2, Vec3, vec2};

use super::{Motions, wave};
use crate::materials::*;
use crate::tools::assemble::assemble;
use crate::tools::curves::{ramp, zigzag};
use crate::tools::noise::clouds;
use crate::tools::paint::{Paint, Texel, inside, rgb};
use crate::tools::piece::{Piece, Shading};
use crate::tools::shapes::crystal;
use crate::tools::skeleton::{Poser, Skeleton};
use crate::tools::stance::Handle::*;
use crate::tools::stance::{Stance, sample_keys};
use crate::tools::tube::Tube;

const SPLINTERS: usize = 4;

fn heart(texel: &Texel) -> Paint {
    let facet = [0.9, 0.45, 0.7, 0.3, 0.8, 0.5][(texel.uv.x * 6.0) as usize % 6];
    let crack = (clouds(texel.position * 0.075) - 0.5).abs();
    let body = rgb(0x700858).lerp(rgb(0xff38b0), facet + 0.3 * (texel.uv.y - 0.4));
    body.lerp(rgb(0xffa0e0), 0.6 * ramp(0.07, 0.0, crack)).lerp(rgb(0xffffff), ramp(0.024, 0.012, crack))
}

/// Dark ice, with a scowling face to the front and another to the back.
fn carved(texel: &Texel) -> Paint {
    let Vec3 { y, z, .. } = texel.position;
    let eye = (vec2(y.abs() - 7.0, z - 37.0 - 0.5 * y.abs()) / vec2(4.6, 2.8)).length() - 1.0;
    let mouth = ((z - 25.0 - 4.0 * zigzag(y / 6.0)).abs() - 2.0).max(y.abs() - 10.0);
    let post = hide(rgb(0x0c1040), rgb(0x3048c0), texel);
    post.lerp(rgb(0x90f0ff), inside((3.0 * eye).min(mouth).min(texel.bottom() - 3.0), 0.6))
}

pub(crate) fn bake() -> (Model, Image) {
    let skeleton = Skeleton::new(&[
        ("Post", "Root", [0.0, 0.0, 0.0]),
        ("Heart", "Root", [0.0, 0.0, 86.0]),
        ("Splinters", "Root", [0.0, 0.0, 76.0]),
    ]);
    let post = Tube::lathe(&[[-2.0, 28.0], [14.0, 21.0], [32.0, 18.0], [48.0, 17.0], [55.0, 18.0]]);
    let shard = |turns: f32, [from, low]: [f32; 2], [to, high]: [f32; 2], radius| {
        let outward = Vec2::from_angle(turns * TAU);
        crystal((outward * from).extend(low), (outward * to).extend(high), 0.4, radius, ice).shading(Shading::Unlit)
    };
    let mut pieces = vec![
        Piece::tube([8, 4], &post, carved).on("Post").shading(Shading::Unlit).detail(1.3),
        Piece::tube([8, 1], &Tube::lathe(&[[55.0, 18.0], [58.0, 0.0]]), |_| rgb(0x2030a0)).on("Post").detail(0.3),
        crystal(Vec3::Z * 56.0, Vec3::Z * 136.0, 0.42, 21.0, heart).on("Heart").shading(Shading::Unlit).detail(1.5),
    ];
    for turns in (0..SPLINTERS).map(|index| (index as f32 + 0.5) / SPLINTERS as f32) {
        pieces.push(shard(turns, [14.0, -4.0], [42.0, 30.0], 8.0));
        pieces.push(shard(turns, [30.0, 58.0], [38.0, 96.0], 5.0).on("Splinters"));
    }
    let (mut model, image) = assemble("rime_totem", &skeleton, &pieces, 128);
    let motions = Motions { stand, walk: stand, attack, spell: attack, slide, death };
    motions.record(&mut model, &skeleton, 0.0, |poser, stance, _| pose(poser, stance));
    (model, image)
}

/// `Hips` moves the heart, `ChestTurn` tips the post, and `Cape` gives the splinters' turns and their lift.
fn pose(poser: &mut Poser, stance: Stance) {
    let Vec3 { x: turns, y: lift, .. } = stance.place(Cape);
    poser.turn("Post", stance.turn(ChestTurn));
    poser.shift("Heart", stance.place(Hips));
    poser.turn("Heart", stance.turn(HipsTurn));
    poser.shift("Splinters", Vec3::Z * lift);
    poser.turn("Splinters", Quat::from_rotation_z(turns * TAU));
}

/// The splinters are alike, so the loop closes when each has reached the next one's place.
fn stand(time: f32) -> Stance {
    Stance::default().with(&[
        (Hips, [0.0, 0.0, 3.0 * wave(time, 1.0)]),
        (HipsTurn, [0.0, 0.0, 10.0 * wave(time + 0.25, 1.0)]),
        (Cape, [time / SPLINTERS as f32, -3.0 * wave(time, 1.0), 0.0]),
    ])
}

/// The heart rises amid whirling splinters, and nods at its target.
fn attack(time: f32) -> Stance {
    let raised = stand(0.0).with(&[(Hips, [-8.0, 0.0, 20.0]), (HipsTurn, [0.0, -20.0, 0.0]), (Cape, [0.0, 24.0, 0.0])]);
    let thrown =
        stand(0.0).with(&[(Hips, [16.0, 0.0, 2.0]), (HipsTurn, [0.0, 40.0, 0.0]), (ChestTurn, [0.0, 6.0, 0.0])]);
    sample_keys(&[(0.0, stand(0.0)), (0.35, raised), (0.52, raised), (0.6, thrown), (1.0, stand(0.0))], time)
        .nudged(&[(Cape, [ramp(0.0, 1.0, time), 0.0, 0.0])])
}

fn slide(time: f32) -> Stance {
    stand(time)
        .nudged(&[(HipsTurn, [12.0 * wave(time, 3.0), 0.0, 0.0]), (ChestTurn, [-4.0 * wave(time, 3.0), 0.0, 0.0])])
}

fn death(time: f32) -> Stance {
    let jolted = stand(0.0).with(&[(Hips, [4.0, 0.0, 16.0]), (Cape, [0.1, 10.0, 0.0])]);
    let toppled = Stance::default().with(&[
        (Hips, [36.0, 10.0, -74.0]),
        (HipsTurn, [0.0, 95.0, 30.0]),
        (ChestTurn, [0.0, -75.0, 0.0]),
        (Cape, [0.3, -72.0, 0.0]),
    ]);
    sample_keys(&[(0.0, stand(0.0)), (0.15, jolted), (0.5, toppled), (0.6, toppled), (1.0, toppled)], time)
}
