//! The rig of many-legged foes. The hips are its thorax, the chest its abdomen, and the wrists its front feet.

use cinderlock_mdx::{Image, Model};
use glam::{Vec3, vec3};

use super::{Motions, footfall, wave};
use crate::tools::assemble::assemble;
use crate::tools::paint::Painter;
use crate::tools::piece::Piece;
use crate::tools::shapes::{limb, sliver};
use crate::tools::skeleton::{BoneRow, Poser, Skeleton};
use crate::tools::stance::Handle::*;
use crate::tools::stance::{Stance, degrees, sample_keys};

const LEG_BONES: [[&str; 3]; 4] = [
    ["Thigh 1 L", "Shin 1 L", "Foot 1 L"],
    ["Thigh 2 L", "Shin 2 L", "Foot 2 L"],
    ["Thigh 3 L", "Shin 3 L", "Foot 3 L"],
    ["Thigh 4 L", "Shin 4 L", "Foot 4 L"],
];

pub(super) struct Anatomy {
    pub body: [f32; 3],
    pub head: [f32; 3],
    pub jaw: [f32; 3],
    pub tail: [f32; 3],
    /// The hip, the knee and the foot of each left leg, front first.
    pub legs: &'static [[[f32; 3]; 3]],
    pub leg_quads: [usize; 2],
    pub leg_radius: f32,
    pub leg_paint: Painter,
    pub stride: f32,
}

pub(super) fn bake(name: &str, anatomy: Anatomy, mut pieces: Vec<Piece>, side: u32) -> (Model, Image) {
    let Anatomy { body, head, jaw, tail, legs, leg_quads: quads, leg_radius: radius, leg_paint: paint, stride } =
        anatomy;
    let is_seen_from_afar = pieces.iter().any(Piece::is_seen_from_afar);
    let mut rows: Vec<BoneRow> =
        vec![("Body", "Root", body), ("Head", "Body", head), ("Jaw L", "Head", jaw), ("Tail", "Body", tail)];
    for (&[hip, knee, foot], [thigh, shin, toe]) in legs.iter().zip(LEG_BONES) {
        rows.extend([(thigh, "Body", hip), (shin, thigh, knee), (toe, shin, foot)]);
        let ring = |at: Vec3, share: f32| at.extend(radius * share).to_array();
        let [hip, knee, foot] = [hip, knee, foot].map(Vec3::from);
        let bow = knee.lerp(foot, 0.35) + Vec3::Y * radius;
        pieces.push(limb([quads[0], 1], &[ring(hip, 0.9), ring(knee, 0.7)], paint).on(thigh).mirrored());
        let lower = limb(quads, &[ring(knee + (knee - foot) * 0.2, 0.0), ring(bow, 1.15), ring(foot, 0.0)], paint);
        let lower = lower.on(shin).mirrored();
        let whole = sliver([hip * vec3(1.0, 0.0, 1.0), knee, foot], 1.3 * radius, paint);
        let whole = whole.weighted(move |uv, _| vec![(if uv.y < 0.25 { thigh } else { shin }, 1.0)]);
        pieces.push(if is_seen_from_afar { lower.seen_from_afar(whole) } else { lower });
    }
    let skeleton = Skeleton::new(&rows);
    let (mut model, image) = assemble(name, &skeleton, &pieces, side);
    let motions = Motions { stand, walk, attack, spell, slide, death };
    motions
        .record(&mut model, &skeleton, stride, |poser, stance, phase| pose(poser, stance, phase, legs.len(), stride));
    (model, image)
}

/// `Cape` holds how far its jaws gape, in degrees, and how far its legs have curled up, from 0 to 1.
fn pose(poser: &mut Poser, stance: Stance, phase: Option<f32>, pairs: usize, stride: f32) {
    let body = stance.turn(HipsTurn);
    let Vec3 { x: gape, y: curl, .. } = stance.place(Cape);
    poser.shift("Body", stance.place(Hips));
    poser.turn("Body", body);
    poser.turn("Head", body * stance.turn(HeadTurn));
    poser.turn("Tail", body * stance.turn(ChestTurn));
    for (side, sign) in [("L", 1.0), ("R", -1.0)] {
        poser.turn(&format!("Jaw {side}"), poser.rotation("Head") * degrees(Vec3::Z * gape * sign));
        for pair in 0..pairs {
            let [thigh, shin, foot] = ["Thigh", "Shin", "Foot"].map(|stem| format!("{stem} {} {side}", pair + 1));
            // Neighbours are half a stride apart, so that it always stands on a tripod or more.
            let step = phase.map_or(Vec3::ZERO, |phase| footfall(phase + 0.5 * pair as f32 + 0.25 * sign, stride));
            let raised = if pair == 0 { stance.place(LeftWrist) * vec3(1.0, sign, 1.0) } else { Vec3::ZERO };
            let curled = poser.position(&thigh) + body * vec3(0.0, 6.0 * sign, -22.0);
            let target = (poser.skeleton.pivot(&foot) + step + raised).lerp(curled, curl);
            poser.reach([&thigh, &shin, &foot], target, body * vec3(0.0, 0.5 * sign, 1.0));
        }
    }
}

fn stand(time: f32) -> Stance {
    Stance::default().with(&[
        (Hips, [0.0, 0.0, 1.2 * wave(time, 1.0)]),
        (ChestTurn, [0.0, 4.0 * wave(time - 0.2, 1.0), 0.0]),
        (HeadTurn, [0.0, 0.0, 8.0 * wave(time + 0.3, 1.0)]),
        (Cape, [8.0 * wave(time, 3.0), 0.0, 0.0]),
    ])
}

fn walk(time: f32) -> Stance {
    Stance::default().with(&[
        (Hips, [0.0, 0.0, -2.0 + 1.2 * wave(time, 2.0)]),
        (HipsTurn, [3.0 * wave(time, 1.0), 0.0, 4.0 * wave(time + 0.25, 1.0)]),
        (ChestTurn, [0.0, 0.0, -9.0 * wave(time + 0.1, 1.0)]),
        (Cape, [10.0 * wave(time, 1.0), 0.0, 0.0]),
    ])
}

/// The foe rears, and lunges.
fn attack(time: f32) -> Stance {
    let reared = Stance::default().with(&[
        (Hips, [-8.0, 0.0, 7.0]),
        (HipsTurn, [0.0, -26.0, 0.0]),
        (HeadTurn, [0.0, -14.0, 0.0]),
        (ChestTurn, [0.0, 24.0, 0.0]),
        (LeftWrist, [0.0, 0.0, 42.0]),
        (Cape, [38.0, 0.0, 0.0]),
    ]);
    let lunge = Stance::default().with(&[
        (Hips, [17.0, 0.0, -4.0]),
        (HipsTurn, [0.0, 10.0, 0.0]),
        (HeadTurn, [0.0, 16.0, 0.0]),
        (LeftWrist, [20.0, -8.0, 0.0]),
        (Cape, [-16.0, 0.0, 0.0]),
    ]);
    sample_keys(
        &[(0.0, stand(0.0)), (0.3, reared), (0.48, reared), (0.6, lunge), (0.75, lunge), (1.0, stand(0.0))],
        time,
    )
}

/// The foe hoists its abdomen, which shudders and then jerks.
fn spell(time: f32) -> Stance {
    let hoisted = Stance::default().with(&[
        (Hips, [3.0, 0.0, -4.0]),
        (HipsTurn, [0.0, 12.0, 0.0]),
        (HeadTurn, [0.0, -20.0, 0.0]),
        (ChestTurn, [0.0, 38.0, 6.0 * wave(time, 7.0)]),
        (Cape, [30.0, 0.0, 0.0]),
    ]);
    sample_keys(
        &[(0.0, stand(0.0)), (0.3, hoisted), (0.5, hoisted), (0.6, hoisted * 1.6), (0.75, hoisted), (1.0, stand(0.0))],
        time,
    )
}

fn slide(time: f32) -> Stance {
    Stance::default().with(&[
        (Hips, [-5.0, 0.0, -6.0]),
        (HipsTurn, [7.0 * wave(time, 3.0), -12.0, 0.0]),
        (LeftWrist, [4.0, 0.0, 22.0 + 8.0 * wave(time, 4.0)]),
        (Cape, [30.0, 0.0, 0.0]),
    ])
}

/// The foe is flipped on its back, and its legs curl.
fn death(time: f32) -> Stance {
    let over = |roll: f32, rise: f32, curl: f32| {
        Stance::default().with(&[
            (Hips, [0.0, 0.0, rise]),
            (HipsTurn, [roll, 0.0, 0.0]),
            (ChestTurn, [0.0, -12.0 * curl, 0.0]),
            (HeadTurn, [0.0, 45.0 * curl, 0.0]),
            (Cape, [25.0, curl, 0.0]),
        ])
    };
    sample_keys(
        &[
            (0.0, stand(0.0)),
            (0.18, over(80.0, 26.0, 0.8)),
            (0.4, over(188.0, -6.0, 1.0)),
            (0.6, over(170.0, -5.0, 0.9)),
            (0.8, over(180.0, -7.0, 1.0)),
            (1.0, over(180.0, -7.0, 1.0)),
        ],
        time,
    )
}
