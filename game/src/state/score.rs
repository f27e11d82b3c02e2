//! What a seat has achieved.

use serde::{Deserialize, Serialize};

/// What a seat has achieved in the match so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// From kills, assists and rounds won.
    pub points: u32,
    /// Lava deaths count for whoever hit the victim last.
    pub kills: u32,
    /// Rounds won.
    pub rounds: u32,
    /// Damage dealt by spells.
    pub damage: f32,
    /// Deaths of those whom it had hurt more than their killer had. In a siege, friends revived.
    pub assists: u32,
    /// Of its points, those from the latest round.
    pub round_points: u32,
    /// Fireballs thrown.
    pub shots: u32,
    /// Fireballs that hit an enemy.
    pub shots_landed: u32,
    /// Ticks spent burning.
    pub lava_ticks: u32,
}

impl Score {
    pub(crate) fn award(&mut self, points: u32) {
        self.points += points;
        self.round_points += points;
    }
}
