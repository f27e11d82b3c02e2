//! How his bones follow the handles.

use glam::{Vec3, vec3};

use crate::tools::curves::ramp;
use crate::tools::skeleton::Puppet;
use crate::tools::stance::{Handle, Stance, degrees};

/// Poses him at `time` of `motion`. What hangs from him follows late, and ripples every `ripple_ms`.
pub(super) fn pose(puppet: &mut Puppet, motion: impl Fn(f32) -> Stance, time: f32, ripple_ms: f32) {
    let stance = motion(time);
    let (hips, chest, head) =
        (stance.turn(Handle::HipsTurn), stance.turn(Handle::ChestTurn), stance.turn(Handle::HeadTurn));
    puppet.shift("Hips", stance.place(Handle::Hips));
    puppet.turn("Hips", hips);
    puppet.turn("Waist", hips.slerp(chest, 0.5));
    puppet.turn("Chest", chest);
    puppet.turn("Neck", chest.slerp(head, 0.5));
    puppet.turn("Head", head);

    let trailing = |link: f32, phase: f32| {
        let earlier = motion(time - 55.0 * link);
        let Vec3 { x: swing, y: lift, z: ripple } = earlier.place(Handle::Cape);
        let wave = (time / ripple_ms * std::f32::consts::TAU - 1.3 * link + phase).sin();
        degrees(vec3(swing, lift + ripple * wave * (0.4 + 0.4 * link), earlier.place(Handle::ChestTurn).z * 0.7))
    };
    puppet.turn("Hair 1", head.slerp(trailing(0.5, 2.0), 0.6));
    puppet.turn("Hair 2", trailing(1.5, 2.0));

    for side in [Side::LEFT, Side::RIGHT] {
        side.pose_arm(puppet, &stance);
        side.pose_leg(puppet, &stance);
        for link in 0..3 {
            puppet.turn(&side.bone(&format!("Cape {}", link + 1)), trailing(link as f32, 0.5 * side.sign));
        }
    }
}

struct Side {
    letter: char,
    /// Of its Y.
    sign: f32,
    /// Wrist, hand, ankle and foot.
    handles: [Handle; 4],
    /// Degrees that the fingers close by.
    grip: f32,
}

impl Side {
    const LEFT: Self = {
        use Handle::*;
        Self { letter: 'L', sign: 1.0, handles: [LeftWrist, LeftHandTurn, LeftAnkle, LeftFootTurn], grip: 0.0 }
    };
    const RIGHT: Self = {
        use Handle::*;
        Self { letter: 'R', sign: -1.0, handles: [RightWrist, RightHandTurn, RightAnkle, RightFootTurn], grip: 48.0 }
    };

    fn bone(&self, stem: &str) -> String {
        format!("{stem} {}", self.letter)
    }

    fn pose_arm(&self, puppet: &mut Puppet, stance: &Stance) {
        let [arm, forearm, hand] = ["Arm", "Forearm", "Hand"].map(|stem| self.bone(stem));
        let (chest, hand_turn) = (puppet.rotation("Chest"), stance.turn(self.handles[1]));
        puppet.reach([&arm, &forearm, &hand], stance.place(self.handles[0]), chest * vec3(-0.8, 0.7 * self.sign, -0.6));
        puppet.turn(&hand, hand_turn);
        puppet.turn(&self.bone("Fingers"), hand_turn * degrees(Vec3::Z * self.grip * -self.sign));
        puppet.turn(&self.bone("Pauldron"), chest.slerp(puppet.rotation(&arm), 0.18));
    }

    fn pose_leg(&self, puppet: &mut Puppet, stance: &Stance) {
        let [thigh, shin, foot] = ["Thigh", "Shin", "Foot"].map(|stem| self.bone(stem));
        let hips = puppet.rotation("Hips");
        puppet.reach([&thigh, &shin, &foot], stance.place(self.handles[2]), hips * vec3(1.0, 0.2 * self.sign, 0.0));
        puppet.turn(&foot, stance.turn(self.handles[3]));

        // The knee pushes the front of the robe ahead of it, and the heel kicks up the back.
        let swing = |joint: &str| {
            let limb = hips.inverse() * (puppet.position(joint) - puppet.position(&thigh));
            vec3(limb.y.atan2(limb.x.hypot(limb.z)), (-limb.x).atan2(-limb.z), 0.0).map(f32::to_degrees)
        };
        let (knee, heel) = (swing(&shin) + Vec3::Y * 10.0, swing(&foot));
        let front = knee.with_y(knee.y * (0.3 + 0.45 * ramp(5.0, -15.0, knee.y)));
        let back = heel.with_y(heel.y * (0.15 + 0.55 * ramp(-5.0, 15.0, heel.y)));
        puppet.turn(&self.bone("Skirt Front"), hips * degrees(front * vec3(0.6, 1.0, 1.0)));
        puppet.turn(&self.bone("Skirt Back"), hips * degrees(back * vec3(0.6, 1.0, 1.0)));
    }
}
