//! The kinds of thing on a stage, and of deed, that events name.

use serde::{Deserialize, Serialize};

/// What a [`Fixture`](crate::Fixture) is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FixtureKind {
    /// Ground on which slides go on and on.
    Ice,
    /// Ground that grips.
    Snow,
    /// Ground that carries whoever is on it.
    Belt,
    /// A disc of ground that moves or turns.
    Platform,
    /// A hexagon of ground that breaks.
    Tile,
    /// A post that throws back harder than it is hit.
    Bumper,
    /// Two mouths. What goes into one comes out of the other.
    Portal,
    /// A gale over the whole stage.
    Wind,
    /// The rise and fall of the whole shore.
    Tide,
}

/// What a pickup gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PickupKind {
    /// Health.
    Heal,
    /// An empty knockback meter.
    Calm,
    /// Three Fireballs for each one, for a while.
    Triple,
    /// A faster walk, for a while.
    Haste,
    /// Size, weight and strength, for a while.
    Giant,
    /// Nearly no harm from lava, for a while.
    LavaBoots,
    /// Every spell ready.
    Refresh,
    /// One more spell at its top level, for a while.
    Borrow,
}

impl PickupKind {
    pub(crate) const COUNT: usize = Self::ALL.len();

    /// Every kind.
    pub const ALL: &[Self] = {
        use PickupKind::*;
        &[Heal, Calm, Triple, Haste, Giant, LavaBoots, Refresh, Borrow]
    };

    /// Its name in files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Heal => "heal",
            Self::Calm => "calm",
            Self::Triple => "triple",
            Self::Haste => "haste",
            Self::Giant => "giant",
            Self::LavaBoots => "lava_boots",
            Self::Refresh => "refresh",
            Self::Borrow => "borrow",
        }
    }
}

/// A deed that is called out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Feat {
    /// The match's first kill.
    FirstBlood,
    /// Kills that follow each other closely.
    MultiKill,
    /// Three or more kills with no death between.
    Spree,
    /// A kill of one's own last killer.
    Revenge,
    /// Getting out of the lava with almost no health.
    NarrowEscape,
    /// Leading as the last round begins.
    MatchPoint,
    /// A kill of a king or of the avatar.
    Regicide,
}
