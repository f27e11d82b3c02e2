//! The two ways in which a warlock dies. Either leaves the hat behind.

use cinderlock_mdx::{Model, Sequence};
use glam::{Vec3, vec3};

use super::motions::{flail, ready};
use super::posing::pose;
use crate::tools::animate::record;
use crate::tools::curves::ramp;
use crate::tools::skeleton::{Poser, Skeleton};
use crate::tools::stance::Handle::*;
use crate::tools::stance::{Stance, degrees, sample_keys};

const LENGTH_MS: u32 = 1500;
/// Deep enough to hide the tip of the longest staff.
const PLUNGE_DEPTH: f32 = 190.0;

/// How a hat flies from the head to where it comes to rest.
struct Toss {
    /// When it leaves the head, and when it lands.
    ms: [f32; 2],
    rest: Vec3,
    /// How far it rises over the straight way there.
    arc: f32,
}

pub(super) fn record_all(model: &mut Model, skeleton: &Skeleton) {
    let mut add = |name: &str, motion: fn(f32) -> Stance, toss: Toss| {
        let sequence = Sequence { name: name.into(), flags: Sequence::NON_LOOPING, ..Sequence::default() };
        record(model, skeleton, sequence, LENGTH_MS, |poser, time| {
            pose(poser, motion, time, 500.0);
            toss.pose(poser, time);
        });
    };
    add("Death", fall, Toss { ms: [100.0, 1100.0], rest: vec3(-42.0, 44.0, 9.0), arc: 95.0 });
    add("Death Swim", plunge, Toss { ms: [160.0, 1200.0], rest: vec3(0.0, 0.0, 14.0), arc: 85.0 });
}

/// The start and the end of each death.
pub(super) fn spans(model: &Model) -> impl Iterator<Item = [i32; 2]> {
    let deaths = model.sequences.iter().filter(|sequence| sequence.name.starts_with("Death"));
    deaths.map(|death| [death.start as i32, death.end as i32])
}

impl Toss {
    fn pose(&self, poser: &mut Poser, time: f32) {
        let [leaves, lands] = self.ms;
        let flown = ((time - leaves) / (lands - leaves)).clamp(0.0, 1.0);
        let rocking = ((time - lands).max(0.0) / 48.0).sin() * ramp(LENGTH_MS as f32, lands, time);
        let position =
            poser.skeleton.pivot("Hat").lerp(self.rest, flown) + Vec3::Z * self.arc * 4.0 * flown * (1.0 - flown);
        let turn = degrees(vec3(12.0 * rocking, -12.0 * flown, 0.0) + Vec3::Z * 360.0 * flown);
        let loose = ramp(leaves - 60.0, leaves, time);
        poser.place("Hat", poser.position("Hat").lerp(position, loose));
        poser.turn("Hat", poser.rotation("Hat").slerp(turn, loose));
    }
}

/// The warlock springs up, flails, and drops out of sight with the staff held high.
fn plunge(time: f32) -> Stance {
    let height = 26.0 * ramp(0.0, 220.0, time) - (26.0 + PLUNGE_DEPTH) * ramp(220.0, 1300.0, time);
    let reaching = ready().with(&[
        (HeadTurn, [0.0, -40.0, 0.0]),
        (LeftWrist, [4.0, 22.0, 108.0]),
        (LeftHandTurn, [0.0, -80.0, 0.0]),
        (RightWrist, [4.0, -22.0, 108.0]),
        (Cape, [0.0, 110.0, 14.0]),
    ]);
    let stance = sample_keys(&[(0.0, ready()), (150.0, flail(2.0 * time)), (550.0, reaching)], time);
    stance.nudged(&[Hips, LeftWrist, RightWrist, LeftAnkle, RightAnkle].map(|handle| (handle, [0.0, 0.0, height])))
}

/// The warlock arches, drops to his knees and falls on his face, so that the cape still shows whose body it is.
fn fall(time: f32) -> Stance {
    let arch = ready().with(&[
        (Hips, [-5.0, 0.0, -1.0]),
        (HipsTurn, [0.0, -10.0, 0.0]),
        (ChestTurn, [4.0, -32.0, 8.0]),
        (HeadTurn, [0.0, -55.0, 10.0]),
        (LeftWrist, [-10.0, 38.0, 92.0]),
        (LeftHandTurn, [-30.0, -50.0, 60.0]),
        (RightWrist, [-10.0, -38.0, 88.0]),
        (RightHandTurn, [28.0, -24.0, -30.0]),
        (Cape, [0.0, -2.0, 6.0]),
    ]);
    let kneel = ready().with(&[
        (Hips, [0.0, 0.0, -24.0]),
        (HipsTurn, [0.0, 4.0, 0.0]),
        (ChestTurn, [-4.0, 6.0, 0.0]),
        (HeadTurn, [8.0, 4.0, 0.0]),
        (LeftWrist, [6.0, 27.0, 32.0]),
        (LeftHandTurn, [0.0, 60.0, 10.0]),
        (RightWrist, [12.0, -30.0, 52.0]),
        (RightHandTurn, [22.0, 22.0, -10.0]),
        (LeftAnkle, [-19.0, 9.0, 8.0]),
        (LeftFootTurn, [0.0, 100.0, 0.0]),
        (RightAnkle, [-21.0, -9.0, 8.0]),
        (RightFootTurn, [0.0, 100.0, 0.0]),
        (Cape, [0.0, 34.0, 6.0]),
    ]);
    let slump = kneel.nudged(&[
        (Hips, [3.0, 0.0, -2.0]),
        (HipsTurn, [0.0, 10.0, 0.0]),
        (ChestTurn, [0.0, 22.0, 0.0]),
        (HeadTurn, [0.0, 40.0, 0.0]),
        (LeftWrist, [10.0, 0.0, -4.0]),
        (RightWrist, [8.0, -2.0, -9.0]),
        (RightHandTurn, [4.0, 22.0, 0.0]),
    ]);
    let prone = kneel.with(&[
        (Hips, [12.0, 0.0, -43.0]),
        (HipsTurn, [0.0, 84.0, 0.0]),
        (ChestTurn, [0.0, 90.0, 6.0]),
        (HeadTurn, [20.0, 98.0, 14.0]),
        (LeftWrist, [52.0, 34.0, 4.0]),
        (LeftHandTurn, [80.0, 0.0, 20.0]),
        (RightWrist, [38.0, -38.0, 9.0]),
        (RightHandTurn, [0.0, 89.0, -22.0]),
        (LeftAnkle, [-31.0, 14.0, 7.0]),
        (LeftFootTurn, [0.0, 150.0, 0.0]),
        (RightAnkle, [-33.0, -8.0, 7.0]),
        (RightFootTurn, [0.0, 150.0, 0.0]),
        (Cape, [0.0, 82.0, 0.0]),
    ]);
    let impact = prone.with(&[(Cape, [0.0, 108.0, 8.0])]);
    let bounce = prone.nudged(&[(Hips, [0.5, 0.0, 2.5]), (ChestTurn, [0.0, -7.0, 0.0]), (Cape, [0.0, 8.0, 4.0])]);
    let keys = [
        (0.0, ready()),
        (200.0, arch),
        (560.0, kneel),
        (800.0, slump),
        (1060.0, impact),
        (1170.0, bounce),
        (1300.0, prone),
        (1500.0, prone),
    ];
    sample_keys(&keys, time)
}
