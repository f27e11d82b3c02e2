//! The handles that a character is animated by.

use std::ops::{Add, Mul};

use glam::{EulerRot, Quat, Vec3};

use super::curves::spline;

/// Places are in model space. Turns are degrees about X, Y and Z: lean right, lean forward, turn left.
#[derive(Clone, Copy)]
pub(crate) enum Handle {
    /// The offset of the hips from their rest.
    Hips,
    HipsTurn,
    ChestTurn,
    HeadTurn,
    LeftWrist,
    LeftHandTurn,
    RightWrist,
    RightHandTurn,
    LeftAnkle,
    LeftFootTurn,
    RightAnkle,
    RightFootTurn,
    /// Degrees: the cape's swing to the left, its lift, and the depth of its ripple.
    Cape,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Stance([Vec3; Handle::Cape as usize + 1]);

impl Stance {
    pub(crate) fn with(mut self, settings: &[(Handle, [f32; 3])]) -> Self {
        for &(handle, value) in settings {
            self.0[handle as usize] = value.into();
        }
        self
    }

    pub(crate) fn nudged(self, offsets: &[(Handle, [f32; 3])]) -> Self {
        self + Self::default().with(offsets)
    }

    pub(crate) fn place(&self, handle: Handle) -> Vec3 {
        self.0[handle as usize]
    }

    pub(crate) fn turn(&self, handle: Handle) -> Quat {
        degrees(self.place(handle))
    }
}

impl Add for Stance {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|handle| self.0[handle] + other.0[handle]))
    }
}

impl Mul<f32> for Stance {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|value| value * factor))
    }
}

pub(crate) fn degrees(turn: Vec3) -> Quat {
    Quat::from_euler(EulerRot::ZYX, turn.z.to_radians(), turn.y.to_radians(), turn.x.to_radians())
}

/// The stance at `time` on a smooth path through `(time, stance)` keys.
pub(crate) fn sample_keys(keys: &[(f32, Stance)], time: f32) -> Stance {
    let next = keys.partition_point(|(key_time, _)| *key_time < time).clamp(1, keys.len() - 1);
    let within = ((time - keys[next - 1].0) / (keys[next].0 - keys[next - 1].0)).clamp(0.0, 1.0);
    let stances: Vec<Stance> = keys.iter().map(|(_, stance)| *stance).collect();
    spline(&stances, (next as f32 - 1.0 + within) / (keys.len() - 1) as f32)
}
