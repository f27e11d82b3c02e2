//! What a match is played for, and the switches that change how.

use serde::{Deserialize, Serialize};

/// What wins a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GameMode {
    /// Be the last side standing.
    #[default]
    Rounds,
    /// The same, with teams drawn anew for each round. Points are each player's own.
    Shuffle,
    /// Make the most kills in the time. The dead return.
    Deathmatch,
    /// One giant fights all the others, and whoever hurt it most is the next. Damage gives the points.
    Avatar,
    /// Each team has a king, whose death wounds the rest.
    King,
    /// Hold a moving circle alone. The dead return.
    Hill,
}

impl GameMode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Rounds, Self::Shuffle, Self::Deathmatch, Self::Avatar, Self::King, Self::Hill];

    /// Its name in files and on the command line.
    pub fn key(self) -> &'static str {
        match self {
            Self::Rounds => "rounds",
            Self::Shuffle => "shuffle",
            Self::Deathmatch => "deathmatch",
            Self::Avatar => "avatar",
            Self::King => "king",
            Self::Hill => "hill",
        }
    }

    /// Whether it makes its own teams in each round, so that each seat is ranked by itself.
    pub fn is_personal(self) -> bool {
        matches!(self, Self::Shuffle | Self::Avatar)
    }
}

/// A switch that changes one thing. Any of them combine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Variant {
    /// All the ground is ice.
    Ice,
    /// Attacks can be cast again at once. Travel and defence wait a quarter of their time.
    NoCooldowns,
    /// Any hit from an enemy kills.
    OneHit,
    /// Every hit throws its victim into the air, where it stays for longer.
    LowGravity,
    /// Spells are dealt at random in each round, whatever the growth.
    RandomSpells,
    /// Everyone is dealt the same spells, whatever the growth.
    Mirror,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] =
        &[Self::Ice, Self::NoCooldowns, Self::OneHit, Self::LowGravity, Self::RandomSpells, Self::Mirror];

    /// Its name in files and on the command line.
    pub fn key(self) -> &'static str {
        match self {
            Self::Ice => "ice",
            Self::NoCooldowns => "no_cooldowns",
            Self::OneHit => "one_hit",
            Self::LowGravity => "low_gravity",
            Self::RandomSpells => "random_spells",
            Self::Mirror => "mirror",
        }
    }
}
