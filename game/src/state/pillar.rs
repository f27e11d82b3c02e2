//! Pillars stop missiles and warlocks, and burst when they have taken enough damage.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A pillar that is standing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pillar {
    /// A number that is unique within the round.
    pub id: u32,
    /// The position of its middle.
    pub position: Vec2,
    /// Its radius.
    pub radius: f32,
    /// The share of its health that is left, from 1 down to 0.
    pub soundness: f32,
    pub(crate) last_attacker: Option<usize>,
}

impl Pillar {
    /// The ids of the pillars that spells raise begin here.
    pub(crate) const FIRST_RAISED_ID: u32 = 1 << 20;

    /// Whether a spell has raised it, and holds it up.
    pub fn is_raised(&self) -> bool {
        self.id >= Self::FIRST_RAISED_ID
    }
}
