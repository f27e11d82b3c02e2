//! The six characters. Each has an outline of its own from above, and beside its team's colour a dark and a light
//! value, so that it shows on any floor.

mod hat;
mod hood;
mod horns;
mod prince;
mod sun;
mod wings;

pub(crate) use hat::character as hat;
pub(crate) use hood::character as hood;
pub(crate) use horns::character as horns;
pub(crate) use prince::character as prince;
pub(crate) use sun::character as sun;
pub(crate) use wings::character as wings;
