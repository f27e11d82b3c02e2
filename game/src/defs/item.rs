//! Items, and what they add up to.

use serde::{Deserialize, Serialize};

/// What the shop sells beside spells. The last three are masteries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the rule files say what each does")]
pub enum Item {
    Boots,
    Cape,
    Pendant,
    Helmet,
    CursedPendant,
    PocketWatch,
    BloodSword,
    LavaTreads,
    Duration,
    Range,
    LifeSteal,
}

impl Item {
    /// In the order of the variants.
    pub const ALL: &[Self] = {
        use Item::*;
        &[Boots, Cape, Pendant, Helmet, CursedPendant, PocketWatch, BloodSword, LavaTreads, Duration, Range, LifeSteal]
    };
}

/// What items add up to. Shares are 0 where they change nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Perks {
    /// Units a second.
    pub speed: f32,
    /// Health a second.
    pub regeneration: f32,
    /// More at the start of each round.
    pub health: f32,
    /// The share by which it is pushed further.
    pub knockback: f32,
    /// The share by which its spells reach further.
    pub range: f32,
    /// The share by which its own spells last longer.
    pub duration: f32,
    /// The share by which curses on it last longer.
    pub curses: f32,
    /// The share of the damage that it deals that heals it.
    pub life_steal: f32,
    /// Added to Scourge's.
    pub scourge_levels: f32,
    /// For how many seconds Scourge in lava wards it.
    pub ward: f32,
}
