//! What items add up to.

use serde::{Deserialize, Serialize};

/// What a handicap and items add up to for one warlock. Each is 0 where it changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Perks {
    /// Extra walking speed, in units a second.
    pub speed: f32,
    /// Extra regeneration, in health a second.
    pub regeneration: f32,
    /// Extra health at the start of each round.
    pub health: f32,
    /// The share by which the warlock is pushed further.
    pub knockback: f32,
    /// The share by which its spells reach further.
    pub range: f32,
    /// The share by which its own spells last longer.
    pub duration: f32,
    /// The share by which curses on it last longer.
    pub curses: f32,
    /// The share of the damage that it deals that heals it.
    pub life_steal: f32,
    /// Extra levels of the spell in the Scourge slot.
    pub scourge_levels: f32,
    /// The seconds for which a cast in lava wards the warlock.
    pub ward: f32,
    /// The damage that is taken off each hit that it deals or takes.
    #[serde(default)]
    pub softening: f32,
    /// The levels by which one of its spells may go beyond the top.
    #[serde(default)]
    pub extra_levels: f32,
}
