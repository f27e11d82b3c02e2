//! The draft, the shop and its items.

use serde::Deserialize;

use crate::defs::document::{ByLevel, count, number, seconds};
use crate::defs::item::{Item, Perks};
use crate::defs::names::optional_variant;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DraftRules {
    #[serde(deserialize_with = "seconds::<1, 120, _>")]
    pub pick_time: u32,
    #[serde(deserialize_with = "count::<1, 12, _>")]
    pub most_turns: u32,
    #[serde(deserialize_with = "number::<0, 1, _>")]
    pub twist_chance: f32,
    #[serde(deserialize_with = "number::<1, 3, _>")]
    pub faster: f32,
    #[serde(deserialize_with = "number::<1, 3, _>")]
    pub heavier: f32,
    #[serde(deserialize_with = "number::<0, 1, _>")]
    pub quicker: f32,
    #[serde(deserialize_with = "count::<1, 20, _>")]
    pub upgrade_levels: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShopRules {
    #[serde(deserialize_with = "seconds::<1, 600, _>")]
    pub first_time: u32,
    #[serde(deserialize_with = "seconds::<1, 600, _>")]
    pub time: u32,
    #[serde(deserialize_with = "count::<0, 10_000, _>")]
    pub gold: u32,
    #[serde(deserialize_with = "count::<0, 10_000, _>")]
    pub gold_per_round: u32,
}

impl ShopRules {
    /// All the gold that a seat has been given by the start of `round`.
    pub(crate) fn total_gold(&self, round: u32) -> u32 {
        self.gold + self.gold_per_round * (round - 1)
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ItemRules {
    /// It has as many levels as prices.
    pub price: ByLevel<0, 10_000>,
    #[serde(deserialize_with = "optional_variant")]
    pub excludes: Option<Item>,
    speed: ByLevel<{ -500 }, 500>,
    regeneration: ByLevel<{ -4 }, 4>,
    health: ByLevel<0, 1000>,
    knockback: ByLevel<{ -1 }, 5>,
    range: ByLevel<{ -1 }, 5>,
    duration: ByLevel<{ -1 }, 5>,
    curses: ByLevel<{ -1 }, 5>,
    life_steal: ByLevel<0, 2>,
    scourge_levels: ByLevel<0, 20>,
    ward: ByLevel<0, 20>,
}

impl ItemRules {
    pub(crate) fn added_to(&self, sum: Perks, level: u8) -> Perks {
        Perks {
            speed: sum.speed + self.speed.at(level),
            regeneration: sum.regeneration + self.regeneration.at(level),
            health: sum.health + self.health.at(level),
            knockback: sum.knockback + self.knockback.at(level),
            range: sum.range + self.range.at(level),
            duration: sum.duration + self.duration.at(level),
            curses: sum.curses + self.curses.at(level),
            life_steal: sum.life_steal + self.life_steal.at(level),
            scourge_levels: sum.scourge_levels + self.scourge_levels.at(level),
            ward: sum.ward + self.ward.at(level),
        }
    }
}
