//! The warlocks and the foes, and the models that they wear.

mod animator;
pub(super) mod character_model;
mod corpse;
mod foe;
pub(super) mod foes;
pub(super) mod model_cache;
pub(super) mod pacer;
mod recoil;
pub(super) mod warlock;
