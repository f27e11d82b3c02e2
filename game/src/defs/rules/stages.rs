//! Stages as data. Positions and radii are shares of the arena's size.

use cinderlock_tables::{AtMost, Number};
use serde::Deserialize;

use super::parts::Parts;
use crate::defs::values::Pair;

pub(crate) const MAX_PLATES: usize = 64;

/// Plates of stone in lava. Places and radii are shares of the arena's size.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Stage {
    /// How it loses its ground.
    pub runs_out: Erosion,
    /// Warlocks start no further out than this.
    #[serde(with = "Number::<0, 1>")]
    pub spawn: f32,
    /// The radius of the lava in its middle at the start.
    #[serde(default, with = "Number::<0, 1>")]
    pub hole: f32,
    /// The share by which time takes it faster.
    #[serde(default, with = "Number::<0, 9>")]
    pub haste: f32,
    /// The share by which its lava hurts more, or below 0 less.
    #[serde(default, with = "Number::<{ -1 }, 9>")]
    pub heat: f32,
    /// Whether a tilted wall stands at radius 1.
    #[serde(default)]
    pub walled: bool,
    /// The place of each pillar.
    #[serde(default, with = "AtMost::<32, Pair<1>>")]
    pub pillars: Vec<Pair<1>>,
    /// Its ground.
    #[serde(with = "AtMost::<MAX_PLATES, PlateRules>")]
    pub plates: Vec<PlateRules>,
    /// What else it has.
    #[serde(default)]
    pub parts: Parts,
    /// Whether it is left out.
    #[serde(default)]
    pub banned: bool,
}

/// How a stage loses its ground.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Erosion {
    /// Plates lose a ring at a time.
    Shrinking,
    /// The lava rises up their slopes.
    Flooding,
    /// The hole in the middle widens.
    Opening,
    /// Plates go in a random order.
    Sinking,
}

impl Erosion {
    pub(crate) fn is_gradual(self) -> bool {
        matches!(self, Self::Flooding | Self::Opening)
    }
}

/// All that is within `radius` of a place, or of a line.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct PlateRules {
    /// Its place, which is the middle if left out.
    #[serde(default)]
    pub at: Pair<1>,
    /// The other end of the line, for a bridge.
    pub to: Option<Pair<1>>,
    /// How far it reaches.
    #[serde(with = "Number::<0, 1>")]
    pub radius: f32,
    /// Whether it has corners.
    #[serde(default)]
    pub square: bool,
    /// How far it rises for each unit inland.
    #[serde(default, with = "Number::<0, 1>")]
    pub slope: f32,
    /// How high its edge stands.
    #[serde(default, with = "Number::<0, 200>")]
    pub height: f32,
    /// The share of its radius that it loses at high tide.
    #[serde(default, with = "Number::<0, 1>")]
    pub ebbs: f32,
    /// The share of the tide's time that its ebb is ahead by.
    #[serde(default, with = "Number::<0, 1>")]
    pub phase: f32,
    /// Whether it wears away only after the others have sunk.
    #[serde(default)]
    pub lasts: bool,
}
