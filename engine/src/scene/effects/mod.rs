//! All that shows of spells, hits and statuses.
//!
//! The looks say what an effect is made of, and [`player`] shows one at a [`site`]. The other files decide which
//! effect is due, and where. Lengths are in world units, times in seconds, and colours are premultiplied: a colour with
//! no alpha only adds light.

pub(super) mod aim;
pub(super) mod draw;
pub(super) mod events;
pub(super) mod hazards;
pub(super) mod hill;
pub(super) mod markers;
pub(super) mod missiles;
pub(super) mod models;
pub(super) mod particles;
pub(super) mod pickups;
pub(super) mod player;
pub(super) mod prewarm;
pub(super) mod regalia;
pub(super) mod site;
pub(super) mod spells;
mod statuses;
