//! Particles, sprites and splats: all that shows of spells, hits and statuses.
//!
//! The numbers in these files are art, tuned by eye. Lengths are in world units, times in seconds, and colours are
//! premultiplied: a colour with no alpha only adds light.

pub(super) mod aim;
pub(super) mod bursts;
pub(super) mod draw;
pub(super) mod emitters;
pub(super) mod events;
pub(super) mod hazards;
pub(super) mod markers;
mod missile_looks;
pub(super) mod missiles;
pub(super) mod particles;
mod presets;
pub(super) mod prewarm;
pub(super) mod statuses;
