//! The foes of a siege, who keep to a grid. Only a siege runs these systems.
//!
//! They name a foe by its index in the siege's list, which holds until [`collisions::slide_foes`] clears the dead away.

pub(crate) mod attacks;
pub(crate) mod collisions;
pub(crate) mod difficulty;
pub(crate) mod hazards;
mod interception;
pub(crate) mod placement;
pub(crate) mod pursuit;
pub(crate) mod revival;
pub(crate) mod sight;
#[cfg(test)]
mod tests;
pub(crate) mod waves;
pub(crate) mod wind_up;
pub(crate) mod wounds;
