//! The rig of two-legged foes. Wrists are placed from the shoulder, in arm's lengths, and the hips in leg's lengths.

use cinderlock_mdx::{Image, Model};
use glam::{Vec3, vec3};

use super::{Motions, footfall, wave};
use crate::tools::assemble::assemble;
use crate::tools::piece::Piece;
use crate::tools::skeleton::{Poser, Skeleton};
use crate::tools::stance::Handle::*;
use crate::tools::stance::{Stance, degrees, sample_keys};

/// The pivots of a biped's bones. An arm's and a leg's are those of the left side, from the body outward.
pub(super) struct Anatomy {
    pub hips: [f32; 3],
    pub chest: [f32; 3],
    pub head: [f32; 3],
    pub arm: [[f32; 3]; 3],
    pub leg: [[f32; 3]; 3],
}

pub(super) const ARM: &[(f32, &str)] = &[(0.3, "Arm L"), (0.7, "Forearm L")];
pub(super) const LEG: &[(f32, &str)] = &[(0.3, "Thigh L"), (0.7, "Shin L")];

pub(super) fn bake(
    name: &str,
    Anatomy { hips, chest, head, arm, leg }: Anatomy,
    pieces: &[Piece],
    side: u32,
) -> (Model, Image) {
    let skeleton = Skeleton::new(&[
        ("Hips", "Root", hips),
        ("Chest", "Hips", chest),
        ("Head", "Chest", head),
        ("Wing L", "Chest", [-10.0, 8.0, arm[0][2]]),
        ("Arm L", "Chest", arm[0]),
        ("Forearm L", "Arm L", arm[1]),
        ("Hand L", "Forearm L", arm[2]),
        ("Thigh L", "Hips", leg[0]),
        ("Shin L", "Thigh L", leg[1]),
        ("Foot L", "Shin L", leg[2]),
    ]);
    let (mut model, image) = assemble(name, &skeleton, pieces, side);
    let stride = 2.1 * leg[0][2];
    let motions = Motions { stand, walk, attack, spell, slide, death };
    motions.record(&mut model, &skeleton, stride, |poser, stance, phase| pose(poser, stance, phase, stride));
    (model, image)
}

fn pose(poser: &mut Poser, stance: Stance, phase: Option<f32>, stride: f32) {
    let skeleton = poser.skeleton;
    let height = skeleton.pivot("Thigh L").z;
    let chest = stance.turn(ChestTurn);
    poser.shift("Hips", stance.place(Hips) * height);
    poser.turn("Hips", stance.turn(HipsTurn));
    poser.turn("Chest", chest);
    poser.turn("Head", stance.turn(HeadTurn));
    for (side, sign, wrist, hand_turn, ankle) in
        [("L", 1.0, LeftWrist, LeftHandTurn, LeftAnkle), ("R", -1.0, RightWrist, RightHandTurn, RightAnkle)]
    {
        let [arm, forearm, hand, thigh, shin, foot, wing] =
            ["Arm", "Forearm", "Hand", "Thigh", "Shin", "Foot", "Wing"].map(|stem| format!("{stem} {side}"));
        let length = skeleton.pivot(&arm).distance(skeleton.pivot(&forearm))
            + skeleton.pivot(&forearm).distance(skeleton.pivot(&hand));
        let target = poser.position(&arm) + stance.place(wrist) * length;
        poser.reach([&arm, &forearm, &hand], target, chest * vec3(-0.7, sign, -0.3));
        poser.turn(&hand, poser.rotation(&forearm) * stance.turn(hand_turn));
        let step = phase.map_or(Vec3::ZERO, |phase| footfall(phase + 0.25 - 0.25 * sign, stride));
        poser.reach(
            [&thigh, &shin, &foot],
            skeleton.pivot(&foot) + step + stance.place(ankle) * height,
            vec3(1.0, 0.3 * sign, 0.3),
        );
        poser.turn(&foot, degrees(vec3(0.0, 1.5 * step.z, 10.0 * sign)));
        let Vec3 { y: lift, z: sweep, .. } = stance.place(Cape);
        poser.turn(&wing, chest * degrees(vec3(lift * sign, 0.0, sweep * sign)));
    }
}

/// Places the left wrist, and the right one as its reflection.
fn with_wrists(stance: Stance, [x, y, z]: [f32; 3]) -> Stance {
    stance.with(&[(LeftWrist, [x, y, z]), (RightWrist, [x, -y, z])])
}

fn ready() -> Stance {
    with_wrists(Stance::default(), [0.3, 0.32, -0.75]).with(&[
        (Hips, [0.0, 0.0, -0.06]),
        (ChestTurn, [0.0, 5.0, 0.0]),
        (HeadTurn, [0.0, -6.0, 0.0]),
    ])
}

fn stand(time: f32) -> Stance {
    let breath = wave(time, 1.0);
    let late = wave(time - 0.15, 1.0);
    ready().nudged(&[
        (Hips, [0.0, 0.0, 0.025 * breath]),
        (ChestTurn, [0.0, -3.0 * late, 0.0]),
        (HeadTurn, [0.0, 0.0, 7.0 * wave(time + 0.3, 1.0)]),
        (LeftWrist, [0.0, 0.03 * late, 0.03 * late]),
        (RightWrist, [0.0, -0.03 * late, 0.03 * late]),
        (Cape, [0.0, 7.0 * late, 0.0]),
    ])
}

fn walk(time: f32) -> Stance {
    let lead = wave(time + 0.25, 1.0);
    let sway = wave(time, 1.0);
    ready().nudged(&[
        (Hips, [0.0, 0.07 * sway, -0.09 - 0.05 * wave(time + 0.08, 2.0)]),
        (HipsTurn, [4.0 * sway, 0.0, -9.0 * lead]),
        (ChestTurn, [-6.0 * sway, 9.0, 13.0 * lead]),
        (LeftWrist, [-0.38 * lead, 0.0, 0.05]),
        (RightWrist, [0.38 * lead, 0.0, 0.05]),
        (Cape, [0.0, 10.0 * wave(time, 2.0), 14.0]),
    ])
}

/// Both arms go slowly up, and come down at once.
fn attack(time: f32) -> Stance {
    let raised = with_wrists(ready(), [-0.05, 0.2, 0.85]).with(&[
        (Hips, [-0.12, 0.0, 0.0]),
        (ChestTurn, [0.0, -22.0, 0.0]),
        (HeadTurn, [0.0, -20.0, 0.0]),
        (Cape, [0.0, 25.0, -10.0]),
    ]);
    let struck = with_wrists(ready(), [0.7, -0.1, -0.68]).with(&[
        (Hips, [0.2, 0.0, -0.3]),
        (HipsTurn, [0.0, 18.0, 0.0]),
        (ChestTurn, [0.0, 48.0, 0.0]),
        (HeadTurn, [0.0, 12.0, 0.0]),
        (RightHandTurn, [0.0, 40.0, 0.0]),
        (LeftAnkle, [0.35, 0.0, 0.0]),
        (Cape, [0.0, -12.0, 30.0]),
    ]);
    let over = with_wrists(raised * 0.5 + struck * 0.5, [0.85, 0.05, 0.35]);
    sample_keys(
        &[
            (0.0, ready()),
            (0.3, raised),
            (0.5, raised.nudged(&[(ChestTurn, [0.0, -5.0, 0.0])])),
            (0.56, over),
            (0.6, struck),
            (0.75, struck),
            (1.0, ready()),
        ],
        time,
    )
}

/// The foe hunches, and then roars with its arms flung wide.
fn spell(time: f32) -> Stance {
    let hunched = with_wrists(ready(), [0.5, -0.2, -0.4]).with(&[
        (Hips, [0.0, 0.0, -0.28]),
        (ChestTurn, [0.0, 32.0, 0.0]),
        (HeadTurn, [0.0, 30.0, 0.0]),
        (Cape, [0.0, -10.0, 35.0]),
    ]);
    let roar = with_wrists(ready(), [0.0, 0.75, 0.55]).with(&[
        (Hips, [0.0, 0.0, 0.0]),
        (ChestTurn, [0.0, -24.0, 0.0]),
        (HeadTurn, [0.0, -48.0, 0.0]),
        (Cape, [0.0, 30.0, -22.0]),
    ]);
    sample_keys(&[(0.0, ready()), (0.25, hunched), (0.45, hunched), (0.6, roar), (0.8, roar), (1.0, ready())], time)
}

fn slide(time: f32) -> Stance {
    ready().with(&[
        (Hips, [-0.12, 0.0, -0.22]),
        (ChestTurn, [5.0 * wave(time, 2.0), -20.0, 0.0]),
        (HeadTurn, [0.0, -20.0, 0.0]),
        (LeftWrist, [0.55, 0.55, 0.25 * wave(time, 2.0)]),
        (RightWrist, [0.55, -0.55, -0.25 * wave(time, 2.0)]),
        (LeftAnkle, [0.4, 0.1, 0.0]),
        (RightAnkle, [-0.3, -0.1, 0.0]),
        (Cape, [0.0, 12.0 * wave(time, 3.0), -30.0]),
    ])
}

fn death(time: f32) -> Stance {
    let fallen = with_wrists(ready(), [-0.35, 0.85, -0.2]).with(&[
        (Hips, [-0.6, 0.0, -0.72]),
        (HipsTurn, [0.0, -78.0, 0.0]),
        (ChestTurn, [0.0, -88.0, 0.0]),
        (HeadTurn, [25.0, -95.0, 0.0]),
        (LeftAnkle, [0.25, 0.15, 0.0]),
        (RightAnkle, [0.1, -0.2, 0.0]),
        (Cape, [0.0, -15.0, -35.0]),
    ]);
    sample_keys(
        &[
            (0.0, ready()),
            (0.2, spell(0.6)),
            (0.4, slide(0.1)),
            (0.65, fallen),
            (0.75, fallen.nudged(&[(Hips, [0.0, 0.0, 0.07])])),
            (0.87, fallen),
            (1.0, fallen),
        ],
        time,
    )
}
