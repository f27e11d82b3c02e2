//! Orders actors by their distance from the camera, as blending needs.

use glam::Vec3;

use crate::scene::Actor;

#[derive(Default)]
pub(super) struct DepthOrder {
    /// The inverted bits of a squared distance, over an actor's index. Positive floats sort as their bits do.
    keys: Vec<u64>,
}

impl DepthOrder {
    /// The actors' indices. Those at the same distance keep their order.
    pub(super) fn far_to_near(&mut self, actors: &[Actor], eye: Vec3) -> impl Iterator<Item = usize> {
        let nearness = |actor: &Actor| !eye.distance_squared(actor.transform.translation.into()).to_bits();
        self.keys.clear();
        self.keys.extend((0..).zip(actors).map(|(index, actor)| u64::from(nearness(actor)) << u32::BITS | index));
        self.keys.sort_unstable();
        self.keys.iter().map(|&key| key as u32 as usize)
    }
}
