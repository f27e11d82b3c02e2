//! How the warlock's bones follow the handles.

use glam::{Vec3, vec3};

use crate::tools::curves::ramp;
use crate::tools::skeleton::Poser;
use crate::tools::stance::{Handle, Stance, degrees};

/// Poses the warlock at `time` of `motion`. What hangs from him follows late, and ripples every `ripple_ms`.
pub(super) fn pose(poser: &mut Poser, motion: impl Fn(f32) -> Stance, time: f32, ripple_ms: f32) {
    let stance = motion(time);
    let hips = stance.turn(Handle::HipsTurn);
    let chest = stance.turn(Handle::ChestTurn);
    let head = stance.turn(Handle::HeadTurn);
    poser.shift("Hips", stance.place(Handle::Hips));
    poser.turn("Hips", hips);
    poser.turn("Waist", hips.slerp(chest, 0.5));
    poser.turn("Chest", chest);
    poser.turn("Neck", chest.slerp(head, 0.5));
    poser.turn("Head", head);

    let trailing = |link: f32, phase: f32| {
        let earlier = motion(time - 55.0 * link);
        let Vec3 { x: swing, y: lift, z: ripple } = earlier.place(Handle::Cape);
        let wave = (time / ripple_ms * std::f32::consts::TAU - 1.3 * link + phase).sin();
        degrees(vec3(swing, lift + ripple * wave * (0.4 + 0.4 * link), earlier.place(Handle::ChestTurn).z * 0.7))
    };
    poser.turn("Hair 1", head.slerp(trailing(0.5, 2.0), 0.6));
    poser.turn("Hair 2", trailing(1.5, 2.0));

    for side in [Side::LEFT, Side::RIGHT] {
        side.pose_arm(poser, &stance);
        side.pose_leg(poser, &stance);
        // Wings beat as a cape ripples, and sweep back as it lifts.
        let Vec3 { y: lift, z: ripple, .. } = motion(time - 60.0).place(Handle::Cape);
        let beat = (time / ripple_ms * std::f32::consts::TAU).sin() * ripple;
        poser.turn(&side.bone("Wing"), chest * degrees(vec3(beat, 0.0, 0.45 * lift.min(60.0)) * side.sign));
        for link in 0..3 {
            poser.turn(&side.bone(&format!("Cape {}", link + 1)), trailing(link as f32, 0.5 * side.sign));
        }
    }
}

struct Side {
    letter: char,
    /// The sign of Y on this side.
    sign: f32,
    wrist: Handle,
    hand_turn: Handle,
    ankle: Handle,
    foot_turn: Handle,
    /// Degrees that the fingers close by.
    grip: f32,
}

impl Side {
    const LEFT: Self = Self {
        letter: 'L',
        sign: 1.0,
        wrist: Handle::LeftWrist,
        hand_turn: Handle::LeftHandTurn,
        ankle: Handle::LeftAnkle,
        foot_turn: Handle::LeftFootTurn,
        grip: 0.0,
    };
    const RIGHT: Self = Self {
        letter: 'R',
        sign: -1.0,
        wrist: Handle::RightWrist,
        hand_turn: Handle::RightHandTurn,
        ankle: Handle::RightAnkle,
        foot_turn: Handle::RightFootTurn,
        grip: 48.0,
    };

    fn bone(&self, stem: &str) -> String {
        format!("{stem} {}", self.letter)
    }

    fn pose_arm(&self, poser: &mut Poser, stance: &Stance) {
        let [arm, forearm, hand] = ["Arm", "Forearm", "Hand"].map(|stem| self.bone(stem));
        let chest = poser.rotation("Chest");
        let hand_turn = stance.turn(self.hand_turn);
        poser.reach([&arm, &forearm, &hand], stance.place(self.wrist), chest * vec3(-0.8, 0.7 * self.sign, -0.6));
        poser.turn(&hand, hand_turn);
        poser.turn(&self.bone("Fingers"), hand_turn * degrees(Vec3::Z * self.grip * -self.sign));
        poser.turn(&self.bone("Pauldron"), chest.slerp(poser.rotation(&arm), 0.18));
    }

    fn pose_leg(&self, poser: &mut Poser, stance: &Stance) {
        let [thigh, shin, foot] = ["Thigh", "Shin", "Foot"].map(|stem| self.bone(stem));
        let hips = poser.rotation("Hips");
        poser.reach([&thigh, &shin, &foot], stance.place(self.ankle), hips * vec3(1.0, 0.2 * self.sign, 0.0));
        poser.turn(&foot, stance.turn(self.foot_turn));

        // The knee pushes the front of the robe ahead of it, and the heel kicks up the back.
        let swing = |joint: &str| {
            let limb = hips.inverse() * (poser.position(joint) - poser.position(&thigh));
            vec3(limb.y.atan2(limb.x.hypot(limb.z)), (-limb.x).atan2(-limb.z), 0.0).map(f32::to_degrees)
        };
        let knee = swing(&shin) + Vec3::Y * 10.0;
        let heel = swing(&foot);
        let front = knee.with_y(knee.y * (0.3 + 0.45 * ramp(5.0, -15.0, knee.y)));
        let back = heel.with_y(heel.y * (0.15 + 0.55 * ramp(-5.0, 15.0, heel.y)));
        poser.turn(&self.bone("Skirt Front"), hips * degrees(front * vec3(0.6, 1.0, 1.0)));
        poser.turn(&self.bone("Skirt Back"), hips * degrees(back * vec3(0.6, 1.0, 1.0)));
    }
}
