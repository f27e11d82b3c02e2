//! Stages as data. Positions and radii are shares of the arena's size.

use serde::Deserialize;

use crate::defs::document::{Pair, at_most, number};
use crate::defs::names::variant;

pub(crate) const MAX_PLATES: usize = 64;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stage {
    #[serde(deserialize_with = "variant")]
    pub runs_out: Erosion,
    /// Warlocks start no further out than this.
    #[serde(deserialize_with = "number::<0, 1, _>")]
    pub spawn: f32,
    #[serde(default, deserialize_with = "number::<0, 1, _>")]
    pub hole: f32,
    #[serde(default, deserialize_with = "number::<0, 9, _>")]
    pub haste: f32,
    #[serde(default)]
    pub walled: bool,
    #[serde(default, deserialize_with = "at_most::<32, _, _>")]
    pub pillars: Vec<Pair<1>>,
    #[serde(deserialize_with = "at_most::<MAX_PLATES, _, _>")]
    pub plates: Vec<PlateRules>,
}

/// How a stage loses its ground.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Erosion {
    Shrinking,
    Flooding,
    Opening,
    Sinking,
}

impl Erosion {
    pub(crate) fn is_gradual(self) -> bool {
        matches!(self, Self::Flooding | Self::Opening)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlateRules {
    #[serde(default)]
    pub at: Pair<1>,
    pub to: Option<Pair<1>>,
    #[serde(deserialize_with = "number::<0, 1, _>")]
    pub radius: f32,
    #[serde(default)]
    pub square: bool,
    #[serde(default, deserialize_with = "number::<0, 1, _>")]
    pub slope: f32,
    #[serde(default)]
    pub lasts: bool,
}
