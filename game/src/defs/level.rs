//! How hard a bot or a siege is.

use serde::{Deserialize, Serialize};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Level {
    /// The second of the five.
    Easy,
    /// The third.
    Normal,
    /// The fourth.
    Hard,
    // Version 1 recordings hold a level by its position here.
    /// The first, which a child beats. A siege takes it for easy.
    Novice,
    /// The fifth, which punishes a veteran. A siege takes it for hard.
    Master,
}

impl Level {
    /// Every level, from the weakest up.
    pub const ALL: &[Self] = &[Self::Novice, Self::Easy, Self::Normal, Self::Hard, Self::Master];
}
