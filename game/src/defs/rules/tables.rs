//! The rule file's plain tables, and the range of each value.

use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::defs::document::{count, number, seconds};
use crate::defs::names::variant;

/// How warlocks come by spells beyond Fireball and Scourge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Growth {
    /// Each seat picks a card before each round, last place first.
    Draft,
    /// Each seat spends gold between rounds.
    Shop,
    /// Each seat is dealt one spell from each column, anew in each round.
    Random,
    /// Warlocks have Fireball and Scourge only.
    #[serde(alias = "fireball only")]
    None,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MatchRules {
    pub stage: Spanned<String>,
    #[serde(deserialize_with = "variant")]
    pub growth: Growth,
    #[serde(deserialize_with = "count::<0, 12, _>")]
    pub teams: u32,
    pub ghosts: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Quirks {
    #[serde(deserialize_with = "seconds::<0, 1, _>")]
    pub order_delay: u32,
    pub jumpy_drawing: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WarlockRules {
    #[serde(deserialize_with = "number::<1, 1000, _>")]
    pub health: f32,
    #[serde(deserialize_with = "number::<0, 4, _>")]
    pub regeneration: f32,
    #[serde(deserialize_with = "number::<1, 1000, _>")]
    pub speed: f32,
    #[serde(deserialize_with = "number::<0, 4, _>")]
    pub turn_rate: f32,
    #[serde(deserialize_with = "number::<1, 180, _>")]
    pub walk_window_deg: f32,
    #[serde(deserialize_with = "number::<1, 200, _>")]
    pub arrival_radius: f32,
    #[serde(deserialize_with = "number::<1, 200, _>")]
    pub radius: f32,
    #[serde(deserialize_with = "number::<1, 3, _>")]
    pub size: f32,
    #[serde(deserialize_with = "seconds::<0, 10, _>")]
    pub cast_point: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PhysicsRules {
    #[serde(deserialize_with = "number::<0, 1, _>")]
    pub friction: f32,
    #[serde(deserialize_with = "number::<0, 1, _>")]
    pub air_friction: f32,
    #[serde(deserialize_with = "number::<0, 1, _>")]
    pub knockback_while_dashing: f32,
    #[serde(deserialize_with = "number::<100, 10_000, _>")]
    pub gravity: f32,
    #[serde(deserialize_with = "number::<100, 50_000, _>")]
    pub prop_push: f32,
    #[serde(deserialize_with = "number::<0, 720, _>")]
    pub curve_deg: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ArenaRules {
    #[serde(deserialize_with = "number::<400, 2048, _>")]
    pub size: f32,
    #[serde(deserialize_with = "number::<0, 80, _>")]
    pub size_per_warlock: f32,
    #[serde(deserialize_with = "number::<0, 128, _>")]
    pub size_per_living_pair: f32,
    pub shrinks_with_time: bool,
    #[serde(deserialize_with = "seconds::<0, 3600, _>")]
    pub shrink_after: u32,
    #[serde(deserialize_with = "seconds::<1, 120, _>")]
    pub shrink_interval: u32,
    #[serde(deserialize_with = "number::<32, 512, _>")]
    pub ring: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LavaRules {
    #[serde(deserialize_with = "number::<5, 1000, _>")]
    pub damage: f32,
    #[serde(deserialize_with = "number::<0, 100, _>")]
    pub damage_per_round: f32,
    #[serde(deserialize_with = "number::<0, 1, _>")]
    pub knockback_share: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PillarRules {
    #[serde(deserialize_with = "number::<10, 120, _>")]
    pub radius: f32,
    #[serde(deserialize_with = "number::<1, 100_000, _>")]
    pub health: f32,
    #[serde(deserialize_with = "number::<0, 1000, _>")]
    pub health_per_warlock: f32,
    #[serde(deserialize_with = "number::<0, 1000, _>")]
    pub damage: f32,
    #[serde(deserialize_with = "number::<0, 2000, _>")]
    pub area: f32,
    #[serde(deserialize_with = "number::<0, 3000, _>")]
    pub lift: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RoundRules {
    #[serde(deserialize_with = "count::<1, 99, _>")]
    pub count: u32,
    #[serde(deserialize_with = "count::<0, 99, _>")]
    pub deciding: u32,
    #[serde(deserialize_with = "number::<50, 2048, _>")]
    pub spawn_radius: f32,
    #[serde(deserialize_with = "number::<0, 128, _>")]
    pub spawn_radius_per_warlock: f32,
    #[serde(deserialize_with = "seconds::<0, 60, _>")]
    pub protection: u32,
    #[serde(deserialize_with = "seconds::<0, 600, _>")]
    pub joining: u32,
    #[serde(deserialize_with = "seconds::<0, 60, _>")]
    pub pause: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScoreRules {
    #[serde(deserialize_with = "count::<0, 100, _>")]
    pub kill: u32,
    #[serde(deserialize_with = "count::<0, 100, _>")]
    pub assist: u32,
    #[serde(deserialize_with = "count::<0, 100, _>")]
    pub round: u32,
}
