//! A pillar.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A pillar that is standing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pillar {
    /// Unique within the round.
    pub id: u32,
    /// Of its middle.
    pub position: Vec2,
    /// Its radius.
    pub radius: f32,
    /// From 1 down to 0.
    pub soundness: f32,
    pub(crate) last_attacker: Option<usize>,
}
