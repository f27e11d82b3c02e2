//! The numbers of a rule set. `rules/classic.toml` says what each means.
//!
//! The ranges are chosen so that every round ends: overtime takes the whole floor, and the weakest
//! lava outpaces the strongest regeneration.

use serde::Deserialize;

use crate::ParseError;
use crate::document::{self, Version, count, number, seconds};

const BUILT_IN: [(&str, &str); 1] = [("classic", include_str!("../rules/classic.toml"))];

/// A rule set. Times are held in ticks.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    #[serde(rename = "version")]
    _version: Version,
    pub(crate) warlock: WarlockRules,
    pub(crate) fireball: MissileRules,
    pub(crate) arena: ArenaRules,
    pub(crate) lava: LavaRules,
    pub(crate) rounds: RoundRules,
    pub(crate) score: ScoreRules,
}

impl Rules {
    /// Warlock 0.99, as measured.
    pub fn classic() -> Self {
        Self::named("classic").expect("a test parses every built-in rule set")
    }

    /// The names of the built-in rule sets.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|(name, _)| *name)
    }

    /// The TOML of a built-in rule set, whatever the letter case of `name`.
    pub fn source(name: &str) -> Option<&'static str> {
        BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, text)| *text)
    }

    /// A built-in rule set.
    pub fn named(name: &str) -> Option<Self> {
        Self::parse(Self::source(name)?).ok()
    }

    /// Reads a rule file, refusing unknown keys and values out of range.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        document::parse(text)
    }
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
    #[serde(deserialize_with = "number::<0, 200, _>")]
    pub radius: f32,
    #[serde(deserialize_with = "seconds::<0, 10, _>")]
    pub cast_point: u32,
    #[serde(deserialize_with = "number::<0, 1, _>")]
    pub friction: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MissileRules {
    #[serde(deserialize_with = "number::<0, 1000, _>")]
    pub damage: f32,
    #[serde(deserialize_with = "number::<1, 5000, _>")]
    pub speed: f32,
    #[serde(deserialize_with = "seconds::<0, 10, _>")]
    pub lifetime: u32,
    #[serde(deserialize_with = "number::<1, 1000, _>")]
    pub hit_radius: f32,
    #[serde(deserialize_with = "seconds::<0, 600, _>")]
    pub cooldown: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ArenaRules {
    #[serde(deserialize_with = "number::<128, 2048, _>")]
    pub half_width: f32,
    #[serde(deserialize_with = "number::<64, 256, _>")]
    pub tile: f32,
    #[serde(deserialize_with = "seconds::<0, 3600, _>")]
    pub overtime: u32,
    #[serde(deserialize_with = "seconds::<1, 120, _>")]
    pub overtime_interval: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LavaRules {
    #[serde(deserialize_with = "number::<5, 1000, _>")]
    pub damage: f32,
    #[serde(deserialize_with = "number::<0, 100, _>")]
    pub damage_per_round: f32,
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
