//! What a seat has achieved.

use serde::{Deserialize, Serialize};

/// What a seat has achieved in the match so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// The points from kills, assists and rounds won.
    pub points: u32,
    /// The kills made. A death in lava counts for whoever hit the victim last.
    pub kills: u32,
    /// The rounds won.
    pub rounds: u32,
    /// The damage dealt by spells.
    pub damage: f32,
    /// The deaths of those whom the seat had hurt more than their killer had. In a siege, the friends revived.
    pub assists: u32,
    /// The part of `points` that is from the latest round.
    pub round_points: u32,
    /// The Fireballs thrown.
    pub shots: u32,
    /// The Fireballs that hit an enemy.
    pub shots_landed: u32,
    /// The ticks spent burning in lava.
    pub lava_ticks: u32,
}

impl Score {
    pub(crate) fn award(&mut self, points: u32) {
        self.points += points;
        self.round_points += points;
    }
}
