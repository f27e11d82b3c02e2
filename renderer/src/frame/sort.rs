//! Orders actors by their distance from the camera, as blending needs.

use glam::Vec3;

use crate::scene::Actor;

#[derive(Default)]
pub(super) struct DepthOrder {
    keys: Vec<SortKey>,
}

struct SortKey {
    distance_squared: f32,
    actor: usize,
}

impl DepthOrder {
    /// Actors at the same distance keep their order.
    pub(super) fn far_to_near<'a>(&'a mut self, actors: &'a [Actor], eye: Vec3) -> impl Iterator<Item = &'a Actor> {
        self.keys.clear();
        self.keys.extend(actors.iter().enumerate().map(|(index, actor)| SortKey {
            distance_squared: eye.distance_squared(actor.transform.translation.into()),
            actor: index,
        }));
        // A stable sort would allocate.
        self.keys
            .sort_unstable_by(|a, b| b.distance_squared.total_cmp(&a.distance_squared).then(a.actor.cmp(&b.actor)));
        self.keys.iter().map(|key| &actors[key.actor])
    }
}
