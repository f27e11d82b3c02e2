//! The warlocks and the foes, and the models that they wear.

mod animator;
mod character_model;
pub(super) mod foes;
pub(super) mod model_cache;
pub(super) mod warlock;
