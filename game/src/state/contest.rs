//! What a round is being fought for.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::defs::game_mode::GameMode;
use crate::defs::seats::{MAX_SEATS, SeatSet};

/// The goal of a round on a stage, and how near each seat is to it. A siege and a sandbox have the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contest {
    /// The match's mode. A deciding round between the tied is for the last side standing, whatever this is.
    pub mode: GameMode,
    /// The tick at which the round's time is up.
    pub ends_at: Option<u32>,
    /// The tick at which time next takes ground. There is none while it takes ground all the time.
    pub shrinks_at: Option<u32>,
    /// The tick from which it is sudden death.
    pub sudden_death_at: Option<u32>,
    /// The circle to hold.
    pub hill: Option<Hill>,
    /// The tally that wins the round at once, or 0.
    pub goal: u32,
    /// For each seat, its kills in a deathmatch, the ticks for which its side has held the hill, or the damage that it
    /// has dealt in a fight with an avatar.
    pub tallies: [u32; MAX_SEATS],
    /// For each seat that is dead, the tick at which it comes back.
    pub returns_at: [Option<u32>; MAX_SEATS],
    /// The avatar, or the kings.
    pub(crate) champions: SeatSet,
    /// In a round between the tied, those.
    pub(crate) contenders: SeatSet,
}

impl Contest {
    /// Whether `seat` is the avatar or a king.
    pub fn is_champion(&self, seat: usize) -> bool {
        self.champions.contains(seat)
    }

    /// Whether this round is one that only those who are tied can win.
    pub fn is_deciding(&self) -> bool {
        !self.contenders.is_empty()
    }

    /// Whether `seat` can win this round.
    pub fn is_contender(&self, seat: usize) -> bool {
        !self.is_deciding() || self.contenders.contains(seat)
    }

    /// Whether it is sudden death at `tick`.
    pub fn is_sudden_death(&self, tick: u32) -> bool {
        self.sudden_death_at.is_some_and(|from| tick >= from)
    }
}

/// The circle that a side must hold alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hill {
    /// Its middle.
    pub at: Vec2,
    /// Its radius.
    pub radius: f32,
    /// Where it goes next.
    pub next: Vec2,
    /// The tick from which it glides there.
    pub moves_at: u32,
    /// A seat of the side that is alone in it.
    pub holder: Option<usize>,
    /// Whether enemies are in it together.
    pub is_contested: bool,
}

/// The points that deeds give in this round.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Rewards {
    pub kill: u32,
    pub assist: u32,
    pub round: u32,
}

/// What makes a warlock more than its items do, for a whole round. Each is a factor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Might {
    pub health: f32,
    pub damage: f32,
    pub knockback: f32,
    pub size: f32,
}

impl Default for Might {
    fn default() -> Self {
        Self { health: 1.0, damage: 1.0, knockback: 1.0, size: 1.0 }
    }
}
