//! What falls onto the stage to be taken.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::defs::kinds::PickupKind;

/// No more than this lie or fall at once.
pub(crate) const MAX_PICKUPS: usize = 6;

/// A gift for whoever touches it first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pickup {
    /// What it gives.
    pub kind: PickupKind,
    /// Where it lands.
    pub at: Vec2,
    /// The tick on which it began to fall. No two share one.
    pub announced: u32,
    /// The tick from which it can be taken.
    pub lands_at: u32,
    /// The tick on which it goes, if its ground lasts so long.
    pub expires: u32,
}

impl Pickup {
    /// A warlock whose body comes this near takes it.
    pub const RADIUS: f32 = 45.0;
}
