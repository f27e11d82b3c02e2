//! The rig of foes that swim in the air. `Hips` moves the body, in heights of its hover, and `HeadTurn` opens the jaws.

use cinderlock_mdx::{Image, Model};
use glam::{Vec3, vec3};

use super::{Motions, wave};
use crate::tools::assemble::assemble;
use crate::tools::piece::Piece;
use crate::tools::skeleton::{Poser, Skeleton};
use crate::tools::stance::Handle::*;
use crate::tools::stance::{Stance, degrees, sample_keys};

/// The ground that one beat of the tail covers.
const STRIDE: f32 = 130.0;

/// The pivots of a floater's bones. The brow and the jaw share a hinge, and the fin is the left one.
pub(super) struct Anatomy {
    pub body: [f32; 3],
    pub hinge: [f32; 3],
    pub fin: [f32; 3],
    pub tail: [[f32; 3]; 2],
}

pub(super) fn bake(
    name: &str,
    Anatomy { body, hinge, fin, tail }: Anatomy,
    pieces: &[Piece],
    side: u32,
) -> (Model, Image) {
    let skeleton = Skeleton::new(&[
        ("Body", "Root", body),
        ("Brow", "Body", hinge),
        ("Jaw", "Body", hinge),
        ("Fin L", "Body", fin),
        ("Tail", "Body", tail[0]),
        ("Tail Tip", "Tail", tail[1]),
    ]);
    let (mut model, image) = assemble(name, &skeleton, pieces, side);
    let motions = Motions { stand, walk, attack, spell, slide, death };
    motions.record(&mut model, &skeleton, STRIDE, |poser, stance, _| pose(poser, stance));
    (model, image)
}

/// `Cape` gives the degrees of the tail's swing, the fins' lift and the tip's swing.
fn pose(poser: &mut Poser, stance: Stance) {
    let body = stance.turn(HipsTurn);
    let gape = stance.place(HeadTurn).y;
    let Vec3 { x: swing, y: lift, z: flick } = stance.place(Cape);
    poser.shift("Body", stance.place(Hips) * poser.skeleton.pivot("Body").z);
    poser.turn("Body", body);
    for (bone, turn) in [
        ("Brow", vec3(0.0, -0.6 * gape, 0.0)),
        ("Jaw", vec3(0.0, 0.4 * gape, 0.0)),
        ("Fin L", vec3(lift, 0.0, 0.0)),
        ("Fin R", vec3(-lift, 0.0, 0.0)),
        ("Tail", vec3(0.0, 0.0, swing)),
        ("Tail Tip", vec3(0.0, 0.0, swing + flick)),
    ] {
        poser.turn(bone, body * degrees(turn));
    }
}

fn swim(time: f32, effort: f32) -> Stance {
    Stance::default().with(&[
        (Hips, [0.0, 0.0, 0.05 * wave(time, 1.0)]),
        (HipsTurn, [0.0, 2.0 * wave(time + 0.25, 1.0), -3.0 * effort * wave(time, 1.0)]),
        (HeadTurn, [0.0, 5.0 * wave(time - 0.1, 1.0), 0.0]),
        (
            Cape,
            [8.0 * wave(time, 1.0), 12.0 * wave(time - 0.3, 1.0), 12.0 * wave(time - 0.2, 1.0)].map(|by| by * effort),
        ),
    ])
}

fn stand(time: f32) -> Stance {
    swim(time, 1.0)
}

fn walk(time: f32) -> Stance {
    swim(time, 2.0).nudged(&[(HipsTurn, [0.0, 6.0, 0.0])])
}

/// It draws back with its jaws wide, and snaps forward.
fn attack(time: f32) -> Stance {
    let drawn = stand(0.0).with(&[
        (Hips, [-0.25, 0.0, 0.25]),
        (HipsTurn, [0.0, -16.0, 0.0]),
        (HeadTurn, [0.0, 42.0, 0.0]),
        (Cape, [14.0, 38.0, 20.0]),
    ]);
    let struck = stand(0.0).with(&[
        (Hips, [0.35, 0.0, -0.25]),
        (HipsTurn, [0.0, 14.0, 0.0]),
        (HeadTurn, [0.0, -26.0, 0.0]),
        (Cape, [-10.0, -24.0, -16.0]),
    ]);
    sample_keys(
        &[(0.0, stand(0.0)), (0.3, drawn), (0.52, drawn), (0.6, struck), (0.75, struck), (1.0, stand(0.0))],
        time,
    )
}

/// It rears, and gapes ever wider while it shudders.
fn spell(time: f32) -> Stance {
    let agape = stand(0.0).with(&[
        (Hips, [-0.1, 0.0, 0.15]),
        (HipsTurn, [0.0, -22.0, 0.0]),
        (HeadTurn, [0.0, 66.0, 0.0]),
        (Cape, [0.0, 30.0, 0.0]),
    ]);
    let keys = [(0.0, stand(0.0)), (0.15, agape * 0.75), (0.6, agape), (0.8, agape), (1.0, stand(0.0))];
    sample_keys(&keys, time).nudged(&[(HipsTurn, [3.0 * wave(time, 6.0), 0.0, 0.0])])
}

fn slide(time: f32) -> Stance {
    swim(2.0 * time, 2.0).nudged(&[(HipsTurn, [14.0 * wave(time, 2.0), -20.0, 0.0]), (HeadTurn, [0.0, 20.0, 0.0])])
}

fn death(time: f32) -> Stance {
    let beached = Stance::default().with(&[
        (Hips, [0.0, 0.0, -0.6]),
        (HipsTurn, [72.0, 0.0, 15.0]),
        (HeadTurn, [0.0, -12.0, 0.0]),
        (Cape, [-16.0, -45.0, -20.0]),
    ]);
    let bounced = beached.nudged(&[(Hips, [0.0, 0.0, 0.1])]);
    let throe = spell(0.6);
    sample_keys(
        &[
            (0.0, stand(0.0)),
            (0.2, throe),
            (0.4, throe),
            (0.65, beached),
            (0.75, bounced),
            (0.87, beached),
            (1.0, beached),
        ],
        time,
    )
}
