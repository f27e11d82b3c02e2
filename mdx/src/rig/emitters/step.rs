//! What all of an actor's emitters share while they advance.

use crate::rig::timeline::SampleTime;

pub(super) struct Step<'a> {
    pub now: &'a SampleTime,
    pub previous: Option<&'a SampleTime>,
    pub seconds: f32,
    /// How many more particles and ribbon edges the actor may have.
    pub budget: usize,
    pub rng: &'a mut fastrand::Rng,
}

impl Step<'_> {
    /// A random number from -1 to 1.
    pub(super) fn random_signed(&mut self) -> f32 {
        self.rng.f32() * 2.0 - 1.0
    }
}
