//! Particles, sprites and marks on the ground.

pub(super) mod aim;
pub(super) mod events;
pub(super) mod fire;
pub(super) mod hazards;
pub(super) mod missiles;
pub(super) mod particles;
pub(super) mod prewarm;
pub(super) mod statuses;
