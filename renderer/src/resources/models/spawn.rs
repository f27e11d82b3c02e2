//! The models that a model's events and emitters give off.

use super::handle::ModelId;

/// What to leave in the world when an event fires or an emitter of models throws.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spawn {
    /// It plays its Birth, or else its first sequence, and gives off no models of its own.
    pub model: ModelId,
    /// Whether it is put level with the feet of the actor that leaves it, as a footprint is.
    pub lies_on_ground: bool,
}

impl Spawn {
    /// Leaves `model` where the event's or the emitter's node is.
    pub fn new(model: ModelId) -> Self {
        Self { model, lies_on_ground: false }
    }
}
